#include <algorithm>
#include <dirent.h>
#include <fcntl.h>
#include <filesystem>
#include <sys/resource.h>
#include <sys/stat.h>

#include "core/base/reason.h"
#include "core/platform/path.h"
#include "core/platform/posix/descriptor.h"
#include "core/storage/file_system.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

/// Reads with pread: a mapping would crash us when a running trainer truncates the file.
class DiskSource final : public ByteSource {
 public:
  DiskSource(Descriptor file, uint64_t size) : m_file(std::move(file)), m_size(size) {}

  [[nodiscard]] uint64_t size() const override { return m_size; }

  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    if (offset >= m_size) return 0;
    const size_t wanted = std::min<uint64_t>(buffer.size(), m_size - offset);
    size_t done = 0;
    while (done < wanted) {
      const ssize_t got = pread(m_file.get(), buffer.data() + done, wanted - done, static_cast<off_t>(offset + done));
      if (got < 0 && errno == EINTR) continue;
      if (got <= 0) break;
      done += static_cast<size_t>(got);
    }
    return done;
  }

 private:
  Descriptor m_file;
  uint64_t m_size;
};

const char* orCurrentFolder(const std::string& path) {
  return path.empty() ? "." : path.c_str();
}

class DiskFileSystem final : public FileSystem {
 public:
  DiskFileSystem() {
    // A checkpoint keeps all its shards open, and some have more than the default limit of 1,024.
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
  }

  [[nodiscard]] FileInfo info(const std::string& path) const override {
    struct stat status{};
    if (stat(orCurrentFolder(path), &status) != 0) return {};
    EntryKind kind = EntryKind::Special;
    if (S_ISREG(status.st_mode)) kind = EntryKind::File;
    if (S_ISDIR(status.st_mode)) kind = EntryKind::Folder;
    const auto seconds = static_cast<uint64_t>(status.st_mtim.tv_sec);
    return {kind, static_cast<uint64_t>(status.st_size),
            static_cast<int64_t>(seconds * 1'000'000'000U + static_cast<uint64_t>(status.st_mtim.tv_nsec))};
  }

  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    const std::unique_ptr<DIR, int (*)(DIR*)> stream(opendir(orCurrentFolder(folder)), closedir);
    if (!stream) return lastSystemError();
    std::vector<FolderEntry> entries;
    while (const dirent* entry = readdir(stream.get())) {
      std::string name = entry->d_name;
      if (name == "." || name == "..") continue;
      const EntryKind kind = entry->d_type == DT_REG ? EntryKind::File : info(joinPath(folder, name)).kind;
      entries.push_back({std::move(name), kind});
    }
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
  }

  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file.valid() || fstat(file.get(), &status) != 0) return lastSystemError();
    if (!S_ISREG(status.st_mode))
      return worded(absl::StatusCode::kFailedPrecondition, SL_TEXT("reasons", "Not a regular file"));
    return descriptorSource(std::move(file), static_cast<uint64_t>(status.st_size));
  }

  [[nodiscard]] std::string canonical(const std::string& path) const override {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(orCurrentFolder(path), error);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(absolute, error);
    return std::string(withoutTrailingSlashes((error ? absolute.lexically_normal() : resolved).native()));
  }
};

}  // namespace

FileSystemPtr diskFileSystem() {
  static const FileSystemPtr kDisk = std::make_shared<DiskFileSystem>();
  return kDisk;
}

SourcePtr descriptorSource(Descriptor file, uint64_t size) {
  return std::make_shared<DiskSource>(std::move(file), size);
}

}  // namespace savelens
