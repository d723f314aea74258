#include "core/storage/file_system.h"

namespace savelens {
namespace {

class FileSource final : public ByteSource {
 public:
  FileSource(File file, std::string path) : m_file(std::move(file)), m_path(std::move(path)) {}

  [[nodiscard]] uint64_t size() const override { return m_file.size(); }
  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    return offset < size() ? m_file.read(offset, buffer.first(std::min<uint64_t>(buffer.size(), size() - offset))) : 0;
  }
  [[nodiscard]] std::optional<StoredPlace> placeOf(ByteRange range) const override {
    return m_path.empty() ? std::nullopt : std::optional(StoredPlace{m_path, range.offset});
  }

 private:
  File m_file;
  std::string m_path;
};

class DiskFileSystem final : public FileSystem {
 public:
  /// A checkpoint keeps all its shards open, and some have more than the default limit of 1,024.
  DiskFileSystem() { raiseOpenFileLimit(); }

  [[nodiscard]] bool isDisk() const override { return true; }
  [[nodiscard]] FileInfo info(const std::string& path) const override { return fileInfo(path); }
  [[nodiscard]] std::string canonical(const std::string& path) const override { return canonicalPath(path); }
  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    return listFolder(folder);
  }
  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    absl::StatusOr<File> file = File::open(path);
    if (!file.ok()) return file.status();
    return std::make_shared<FileSource>(*std::move(file), path);
  }
};

}  // namespace

FileSystemPtr diskFileSystem() {
  static const FileSystemPtr kDisk = std::make_shared<DiskFileSystem>();
  return kDisk;
}

SourcePtr fileSource(File file) {
  return std::make_shared<FileSource>(std::move(file), "");
}

}  // namespace savelens
