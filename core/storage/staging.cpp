#include "core/storage/staging.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <set>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

constexpr std::string_view kStagingPrefix = ".savelens-partial-";

Descriptor openFolder(const std::string& path) {
  return Descriptor(open(path.empty() ? "." : path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

/// The lock dies with its process, which is how an abandoned folder is told from a busy one.
bool tryLock(const Descriptor& folder) {
  return folder.valid() && flock(folder.get(), LOCK_EX | LOCK_NB) == 0;
}

void removeTree(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

void removeAbandoned(const std::string& parent) {
  for (const FolderEntry& entry : diskFileSystem()->entries(parent)) {
    if (!entry.name.starts_with(kStagingPrefix)) continue;
    const std::string path = joinPath(parent, entry.name);
    // An empty one may be in the instant between its making and its locking.
    if (diskFileSystem()->entries(path).empty()) continue;
    if (const Descriptor folder = openFolder(path); tryLock(folder)) removeTree(path);
  }
}

absl::Status makeFolders(const std::string& path) {
  std::error_code error;
  if (!path.empty()) std::filesystem::create_directories(path, error);
  return error ? absl::FailedPreconditionError(error.message()) : absl::OkStatus();
}

/// Best effort: some file systems cannot sync a folder.
void syncFolder(const std::string& path) {
  if (const Descriptor folder = openFolder(path); folder.valid()) fsync(folder.get());
}

absl::Status requireAbsent(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 ? absl::AlreadyExistsError("File exists") : absl::OkStatus();
}

absl::Status renameWithoutReplacing(const std::string& from, const std::string& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return absl::OkStatus();
  if (errno != EINVAL && errno != ENOSYS) return lastSystemError();
  // NFS and some others lack the flag.
  if (absl::Status absent = requireAbsent(to); !absent.ok()) return absent;
  return rename(from.c_str(), to.c_str()) == 0 ? absl::OkStatus() : lastSystemError();
}

}  // namespace

absl::Status OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(m_file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return lastSystemError();
    bytes.remove_prefix(static_cast<size_t>(written));
    m_unsent += static_cast<uint64_t>(written);
  }
  // The device works while we copy, so the flush at the end finds little left.
  constexpr uint64_t kBatchBytes = uint64_t{16} << 20U;
  if (m_unsent >= kBatchBytes) {
    sync_file_range(m_file.get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    m_unsent = 0;
  }
  return absl::OkStatus();
}

absl::Status OutputFile::finish() {
  return fsync(m_file.get()) == 0 ? absl::OkStatus() : lastSystemError();
}

absl::StatusOr<std::unique_ptr<Staging>> Staging::begin(const std::string& target) {
  if (target.empty() || isUrl(target))
    return worded(absl::StatusCode::kInvalidArgument, SL_TEXT("reasons", "Not a local path"));
  // Resolved, so that a detour such as "new/.." makes no folder on the way.
  const std::string path = diskFileSystem()->canonical(target);
  for (const std::string& spelling : {std::string(withoutTrailingSlashes(target)), path})
    if (absl::Status absent = requireAbsent(spelling); !absent.ok()) return absent;
  const std::string parent(folderOf(path));
  std::string existing = parent;
  while (existing.size() > 1 && requireAbsent(existing).ok()) existing = std::string(folderOf(existing));
  if (absl::Status made = makeFolders(parent); !made.ok()) return made;
  removeAbandoned(parent);

  std::string folder = joinPath(parent, kStagingPrefix) + "XXXXXX";
  if (mkdtemp(folder.data()) == nullptr) return lastSystemError();
  Descriptor lock = openFolder(folder);
  tryLock(lock);  // Where locks do not work, nobody else can take one and remove the folder either.
  return std::make_unique<Staging>(path, std::move(folder), std::move(existing), std::move(lock));
}

Staging::Staging(std::string target, std::string folder, std::string existing, Descriptor lock)
    : m_target(std::move(target)),
      m_folder(std::move(folder)),
      m_existing(std::move(existing)),
      m_lock(std::move(lock)) {}

Staging::~Staging() {
  removeTree(m_folder);
  // Only an empty folder can be removed, so after a commit these stay.
  std::string made(folderOf(m_target));
  while (made.size() > m_existing.size() && rmdir(made.c_str()) == 0) made = std::string(folderOf(made));
}

absl::StatusOr<OutputFile> Staging::add(const std::string& name) {
  const std::vector<std::string_view> components = split(name, '/');
  if (name.starts_with('/') || std::ranges::count(components, "..") > 0)
    return worded(absl::StatusCode::kInvalidArgument, SL_TEXT("reasons", "The name leads out of the folder"));
  Descriptor file(open(partPath(m_names.size()).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file.valid()) return lastSystemError();
  m_names.push_back(name);
  return OutputFile(std::move(file));
}

absl::StatusOr<std::string> Staging::assemble(const std::vector<std::string>& emptyFolders) {
  std::set<std::string> folders;
  for (const std::string& name : emptyFolders)
    if (absl::Status status = makeFolders(joinPath(assembledPath(), name)); !status.ok()) return status;
  for (size_t i = 0; i < m_names.size(); ++i) {
    const std::string path = m_names[i].empty() ? assembledPath() : joinPath(assembledPath(), m_names[i]);
    const std::string folder(folderOf(path));
    absl::Status status = folders.insert(folder).second ? makeFolders(folder) : absl::OkStatus();
    if (status.ok()) status = renameWithoutReplacing(partPath(i), path);
    if (!status.ok()) return absl::FailedPreconditionError(status.message());
  }
  std::ranges::for_each(folders, syncFolder);
  return assembledPath();
}

absl::Status Staging::commit() {
  absl::Status status = renameWithoutReplacing(assembledPath(), m_target);
  if (status.ok()) syncFolder(std::string(folderOf(m_target)));
  return status;
}

std::string Staging::assembledPath() const {
  return joinPath(joinPath(m_folder, "whole"), baseName(m_target));
}

std::string Staging::partPath(size_t index) const {
  return joinPath(m_folder, std::to_string(index) + ".part");
}

Message describeWriteFailure(const absl::Status& status, const std::string& target) {
  if (absl::IsCancelled(status)) return SL_TEXT("output", "Cancelled. Nothing was written.");
  if (absl::IsAlreadyExists(status))
    return {SL_TEXT("output", "%1 already exists, and Savelens never replaces anything. Choose a new name."), target};
  return {SL_TEXT("output", "%1 could not be written: %2. Nothing was left behind."), target, reasonOf(status)};
}

absl::Status writeNewFile(const std::string& target, std::string_view bytes) {
  const absl::StatusOr<std::unique_ptr<Staging>> staging = Staging::begin(target);
  absl::StatusOr<OutputFile> file = staging.ok() ? (*staging)->add("") : staging.status();
  absl::Status status = file.ok() ? file->write(bytes) : file.status();
  if (status.ok()) status = file->finish();
  if (status.ok()) status = (*staging)->assemble().status();
  return status.ok() ? (*staging)->commit() : status;
}

}  // namespace savelens
