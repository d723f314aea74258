#include <algorithm>

#include "core/platform/machine.h"
#include "core/platform/path.h"
#include "core/platform/windows/system.h"

namespace savelens {
namespace {

template <class Visit>
absl::Status forEachEntry(const std::string& folder, Visit visit) {
  const std::wstring place = systemPath(folder);
  if (place.empty()) return systemError(ERROR_PATH_NOT_FOUND);
  WIN32_FIND_DATAW entry{};
  HANDLE first = FindFirstFileExW((place + (place.ends_with(L'\\') ? L"*" : L"\\*")).c_str(), FindExInfoBasic, &entry,
                                  FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  // A drive's root has no "." and "..", so it can be empty.
  if (first == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_FILE_NOT_FOUND ? absl::OkStatus() : lastSystemError();
  const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
  for (bool more = true; more; more = FindNextFileW(first, &entry) != 0)
    if (const std::string name = narrowed(entry.cFileName); name != "." && name != "..")
      visit(name, entry.dwFileAttributes);
  return GetLastError() == ERROR_NO_MORE_FILES ? absl::OkStatus() : lastSystemError();
}

EntryKind kindOf(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryKind::Folder : EntryKind::File;
}

bool mayBeALink(DWORD attributes) {
  return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

/// A virus scanner or the indexer opens each new file for a moment, and meanwhile neither it nor its folder can move.
template <class Attempt>
bool patiently(std::chrono::milliseconds patience, Attempt attempt) {
  const auto end = std::chrono::steady_clock::now() + patience;
  while (attempt() == 0) {
    const DWORD error = GetLastError();
    const bool mayPass =
        error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION || error == ERROR_DIR_NOT_EMPTY;
    if (!mayPass || std::chrono::steady_clock::now() > end) return false;
    Sleep(20);
  }
  return true;
}

/// With links, short names and letter case as they are stored. Empty if nothing is there.
std::string finalPath(const std::string& path) {
  const Handle file = openShared(systemPath(path), 0);
  if (!file.valid()) return {};
  const std::wstring found =
      textFrom([&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
  if (!found.empty()) return asPath(narrowed(found));
  // RAM disks and some cloud drives cannot tell.
  return asPath(narrowed(
      textFrom([&](wchar_t* text, DWORD size) { return GetLongPathNameW(systemPath(path).c_str(), text, size); })));
}

template <class Attributes>
FileInfo infoFrom(const Attributes& about) {
  constexpr uint64_t kTicksBefore1970 = 116'444'736'000'000'000;
  const uint64_t ticks = uint64_t{about.ftLastWriteTime.dwHighDateTime} << 32U | about.ftLastWriteTime.dwLowDateTime;
  return {kindOf(about.dwFileAttributes), sizeOf(about), static_cast<int64_t>((ticks - kTicksBefore1970) * 100)};
}

}  // namespace

FileInfo fileInfo(const std::string& path) {
  const std::wstring place = systemPath(path);
  WIN32_FILE_ATTRIBUTE_DATA own{};
  if (GetFileAttributesExW(place.c_str(), GetFileExInfoStandard, &own) == 0) return {};
  if (!mayBeALink(own.dwFileAttributes)) return infoFrom(own);
  const Handle file = openShared(place, 0);
  BY_HANDLE_FILE_INFORMATION target{};
  return file.valid() && GetFileInformationByHandle(file.get(), &target) != 0 ? infoFrom(target) : FileInfo();
}

absl::Status requireAbsent(const std::string& path) {
  return GetFileAttributesW(systemPath(path).c_str()) != INVALID_FILE_ATTRIBUTES
             ? absl::AlreadyExistsError("File exists")
             : absl::OkStatus();
}

absl::StatusOr<std::vector<FolderEntry>> listFolder(const std::string& path) {
  std::vector<FolderEntry> entries;
  absl::Status status = forEachEntry(path, [&](const std::string& name, DWORD attributes) {
    entries.push_back({name, mayBeALink(attributes) ? fileInfo(joinPath(path, name)).kind : kindOf(attributes)});
  });
  if (!status.ok()) return status;
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

std::string canonicalPath(const std::string& path) {
  const std::string absolute = asPath(narrowed(systemPath(path)));
  if (absolute.empty()) return path;
  std::string_view existing = absolute;
  std::string found;
  while ((found = finalPath(std::string(existing))).empty() && folderOf(existing) != existing)
    existing = folderOf(existing);
  const std::string_view rest = std::string_view(absolute).substr(existing.size());
  std::string whole = found.empty() ? absolute : joinPath(found, rest.substr(rest.starts_with('/') ? 1 : 0));
  whole.resize(std::max(withoutTrailingSlashes(whole).size(), rootOf(whole).size()));
  return whole;
}

std::string temporaryFolder() {
  if (std::string chosen = asPath(environmentVariable("TMPDIR")); isAbsolute(chosen)) return chosen;
  return std::string(withoutTrailingSlashes(
      asPath(narrowed(textFrom([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); })))));
}

uint64_t freeBytesIn(const std::string& folder) {
  ULARGE_INTEGER available{};
  std::wstring path = systemPath(folder);
  // A share is found only with it.
  if (!path.ends_with(L'\\')) path += L'\\';
  return GetDiskFreeSpaceExW(path.c_str(), &available, nullptr, nullptr) != 0 ? available.QuadPart : 0;
}

absl::Status makeFolders(const std::string& path) {
  if (fileInfo(path).kind == EntryKind::Folder) return absl::OkStatus();
  if (const std::string above(folderOf(path)); above != path)
    if (absl::Status status = makeFolders(above); !status.ok()) return status;
  if (CreateDirectoryW(systemPath(path).c_str(), nullptr) != 0) return absl::OkStatus();
  const absl::Status failure = lastSystemError();
  return fileInfo(path).kind == EntryKind::Folder ? absl::OkStatus() : absl::FailedPreconditionError(failure.message());
}

/// It has the rights of the folder around it, and the temporary folder is the user's own.
absl::StatusOr<std::string> makeUniqueFolder(const std::string& start) {
  std::string path = start + randomName();
  if (CreateDirectoryW(systemPath(path).c_str(), nullptr) == 0) return lastSystemError();
  if (baseName(path).starts_with('.')) SetFileAttributesW(systemPath(path).c_str(), FILE_ATTRIBUTE_HIDDEN);
  return path;
}

absl::Status renameWithoutReplacing(const std::string& from, const std::string& to) {
  // Onto a folder, the failure would pass for a scanner's.
  if (absl::Status absent = requireAbsent(to); !absent.ok()) return absent;
  const auto move = [&] {
    return MoveFileExW(systemPath(from).c_str(), systemPath(to).c_str(), MOVEFILE_WRITE_THROUGH);
  };
  if (patiently(std::chrono::seconds(60), move)) return absl::OkStatus();
  // We move only what we have made, so this is about another program's handle.
  return GetLastError() == ERROR_ACCESS_DENIED ? systemError(ERROR_SHARING_VIOLATION) : lastSystemError();
}

void syncFolder(const std::string& path) {
  if (const Handle folder = openShared(systemPath(path), GENERIC_WRITE); folder.valid()) FlushFileBuffers(folder.get());
}

void removeTree(const std::string& path) {
  const std::wstring place = systemPath(path);
  const DWORD attributes = GetFileAttributesW(place.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return;
  const bool isFolder = kindOf(attributes) == EntryKind::Folder;
  // A link goes at once. Its attributes would not tell it from a folder in OneDrive.
  if (isFolder && (RemoveDirectoryW(place.c_str()) != 0 || GetLastError() != ERROR_DIR_NOT_EMPTY)) return;
  if (isFolder)
    forEachEntry(path, [&](const std::string& name, DWORD) { removeTree(joinPath(path, name)); }).IgnoreError();
  patiently(std::chrono::milliseconds(200),
            [&] { return isFolder ? RemoveDirectoryW(place.c_str()) : DeleteFileW(place.c_str()); });
}

bool removeEmptyFolder(const std::string& path) {
  return RemoveDirectoryW(systemPath(path).c_str()) != 0;
}

}  // namespace savelens
