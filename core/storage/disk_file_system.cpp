#include "core/storage/file_system.h"

namespace savelens {
namespace {

class DiskFileSystem final : public FileSystem {
 public:
  /// A checkpoint keeps all its shards open, and some have more than the default limit of 1,024.
  DiskFileSystem() { raiseOpenFileLimit(); }

  [[nodiscard]] FileInfo info(const std::string& path) const override { return fileInfo(path); }
  [[nodiscard]] std::string canonical(const std::string& path) const override { return canonicalPath(path); }
  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    return listFolder(folder);
  }
  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    absl::StatusOr<File> file = File::open(path);
    if (!file.ok()) return file.status();
    return fileSource(*std::move(file));
  }
};

}  // namespace

FileSystemPtr diskFileSystem() {
  static const FileSystemPtr kDisk = std::make_shared<DiskFileSystem>();
  return kDisk;
}

SourcePtr fileSource(File file) {
  const auto open = std::make_shared<const File>(std::move(file));
  return sourceOf(open->size(), [open](uint64_t offset, std::span<char> buffer) { return open->read(offset, buffer); });
}

}  // namespace savelens
