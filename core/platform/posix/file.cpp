#include "core/platform/file.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "core/base/reason.h"
#include "core/platform/machine.h"
#include "core/platform/native_path.h"
#include "core/platform/path.h"
#include "core/platform/posix/descriptor.h"

namespace savelens {
namespace {

const char* orCurrentFolder(const std::string& path) {
  return path.empty() ? "." : path.c_str();
}

Descriptor openFolder(const std::string& path) {
  return Descriptor(open(orCurrentFolder(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

}  // namespace

absl::Status systemError(int number) {
  const absl::StatusCode code = number == ENOTDIR ? absl::StatusCode::kNotFound : absl::ErrnoToStatusCode(number);
  return {code, std::generic_category().message(number)};
}

std::filesystem::path nativePath(const std::string& path) {
  return path;
}

bool isTooLongForOtherPrograms(const std::string& /*path*/) {
  return false;
}

absl::StatusOr<File> File::adopt(Descriptor descriptor) {
  if (!descriptor.valid()) return lastSystemError();
  File file;
  file.m_descriptor = std::make_shared<const Descriptor>(std::move(descriptor));
  return file;
}

absl::StatusOr<File> File::open(const std::string& path) {
  // Without O_NONBLOCK, opening a FIFO waits for a writer.
  absl::StatusOr<File> file = adopt(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)));
  if (!file.ok()) return file;
  struct stat status{};
  if (fstat(file->m_descriptor->get(), &status) != 0) return lastSystemError();
  if (!S_ISREG(status.st_mode))
    return makeError(absl::StatusCode::kFailedPrecondition, SL_TEXT("reasons", "Not a regular file"));
  file->m_size = static_cast<uint64_t>(status.st_size);
  return file;
}

absl::StatusOr<File> File::create(const std::string& path) {
  return adopt(Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)));
}

absl::StatusOr<File> File::createTemporary() {
  std::string path = joinPath(temporaryFolder(), "savelens-XXXXXX");
  absl::StatusOr<File> file = adopt(Descriptor(mkostemp(path.data(), O_CLOEXEC)));
  if (!file.ok()) return file;
  unlink(path.c_str());
  file->m_flushed.reset();
  return file;
}

absl::StatusOr<File> File::lockFolder(const std::string& path) {
  absl::StatusOr<File> folder = adopt(openFolder(path));
  return folder.ok() && flock(folder->m_descriptor->get(), LOCK_EX | LOCK_NB) != 0 ? lastSystemError() : folder;
}

size_t File::read(uint64_t offset, std::span<char> buffer) const {
  size_t done = 0;
  while (done < buffer.size()) {
    const ssize_t got =
        pread(m_descriptor->get(), &buffer[done], buffer.size() - done, static_cast<off_t>(offset + done));
    if (got < 0 && errno == EINTR) continue;
    if (got <= 0) break;
    done += static_cast<size_t>(got);
  }
  return done;
}

absl::Status File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(m_descriptor->get(), bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return lastSystemError();
    bytes.remove_prefix(static_cast<size_t>(written));
    m_size += static_cast<uint64_t>(written);
  }
  // The device works while we copy, so the flush at the end finds little left.
  constexpr uint64_t kBatchBytes = uint64_t{16} << 20U;
  if (m_flushed && m_size - *m_flushed >= kBatchBytes) {
    sync_file_range(m_descriptor->get(), 0, 0, SYNC_FILE_RANGE_WRITE);
    m_flushed = m_size;
  }
  return absl::OkStatus();
}

void File::uncache(uint64_t offset, uint64_t size) const {
  posix_fadvise(m_descriptor->get(), static_cast<off_t>(offset), static_cast<off_t>(size), POSIX_FADV_DONTNEED);
}

absl::Status File::finish() {
  return fsync(m_descriptor->get()) == 0 ? absl::OkStatus() : lastSystemError();
}

FileInfo fileInfo(const std::string& path) {
  struct stat status{};
  if (stat(orCurrentFolder(path), &status) != 0) return {};
  EntryKind kind = EntryKind::Special;
  if (S_ISREG(status.st_mode)) kind = EntryKind::File;
  if (S_ISDIR(status.st_mode)) kind = EntryKind::Folder;
  const auto seconds = static_cast<uint64_t>(status.st_mtim.tv_sec);
  return {kind, static_cast<uint64_t>(status.st_size),
          static_cast<int64_t>(seconds * 1'000'000'000U + static_cast<uint64_t>(status.st_mtim.tv_nsec))};
}

absl::StatusOr<std::vector<FolderEntry>> listFolder(const std::string& path) {
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(orCurrentFolder(path)), closedir);
  if (!stream) return lastSystemError();
  std::vector<FolderEntry> entries;
  while (const dirent* entry = readdir(stream.get())) {
    const std::string name = entry->d_name;
    if (name == "." || name == "..") continue;
    entries.push_back({name, entry->d_type == DT_REG ? EntryKind::File : fileInfo(joinPath(path, name)).kind});
  }
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

std::string canonicalPath(const std::string& path) {
  std::error_code error;
  const std::filesystem::path absolute = std::filesystem::absolute(orCurrentFolder(path), error);
  const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute, error);
  return std::string(withoutTrailingSlashes((error ? absolute.lexically_normal() : resolved).native()));
}

uint64_t freeBytesIn(const std::string& folder) {
  struct statvfs disk{};
  return statvfs(orCurrentFolder(folder), &disk) == 0 ? uint64_t{disk.f_bavail} * disk.f_frsize : 0;
}

std::string temporaryFolder() {
  const std::string folder = environmentVariable("TMPDIR");
  return isAbsolute(folder) ? folder : "/tmp";
}

absl::StatusOr<std::string> makeUniqueFolder(const std::string& start) {
  std::string path = start + "XXXXXX";
  if (mkdtemp(path.data()) == nullptr) return lastSystemError();
  return path;
}

absl::Status requireAbsent(const std::string& path) {
  struct stat status{};
  return lstat(path.c_str(), &status) == 0 ? absl::AlreadyExistsError("File exists") : absl::OkStatus();
}

absl::Status makeFolders(const std::string& path) {
  std::error_code error;
  if (!path.empty()) std::filesystem::create_directories(path, error);
  return error ? absl::FailedPreconditionError(error.message()) : absl::OkStatus();
}

absl::Status renameWithoutReplacing(const std::string& from, const std::string& to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return absl::OkStatus();
  if (errno != EINVAL && errno != ENOSYS) return lastSystemError();
  // NFS and some others lack the flag.
  if (absl::Status absent = requireAbsent(to); !absent.ok()) return absent;
  return rename(from.c_str(), to.c_str()) == 0 ? absl::OkStatus() : lastSystemError();
}

void syncFolder(const std::string& path) {
  if (const Descriptor folder = openFolder(path); folder.valid()) fsync(folder.get());
}

void removeTree(const std::string& path) {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

bool removeEmptyFolder(const std::string& path) {
  return rmdir(path.c_str()) == 0;
}

void raiseOpenFileLimit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace savelens
