#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

class MountedFileSystem final : public FileSystem {
 public:
  MountedFileSystem(FileSystemPtr outer, std::string place, FileSystemPtr inner)
      : m_outer(std::move(outer)), m_place(std::move(place)), m_inner(std::move(inner)) {}

  [[nodiscard]] FileInfo info(const std::string& path) const override {
    return isInside(path) ? m_inner->info(rest(path)) : m_outer->info(path);
  }
  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    return isInside(folder) ? m_inner->list(rest(folder)) : m_outer->list(folder);
  }
  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    return isInside(path) ? m_inner->open(rest(path)) : m_outer->open(path);
  }
  [[nodiscard]] std::string canonical(const std::string& path) const override {
    if (!isInside(path)) return m_outer->canonical(path);
    return std::string(withoutTrailingSlashes(m_outer->canonical(m_place) + m_inner->canonical(rest(path))));
  }
  [[nodiscard]] absl::Status outage() const override { return m_outer->outage(); }
  void willOpen(const ByteSource& file) const override { m_outer->willOpen(file); }

 private:
  [[nodiscard]] bool isInside(const std::string& path) const { return isWithin(path, m_place); }
  [[nodiscard]] std::string rest(const std::string& path) const { return path.substr(m_place.size()); }

  FileSystemPtr m_outer;
  std::string m_place;
  FileSystemPtr m_inner;
};

}  // namespace

FileSystemPtr mountedFileSystem(FileSystemPtr outer, std::string place, FileSystemPtr inner) {
  return std::make_shared<MountedFileSystem>(std::move(outer), std::move(place), std::move(inner));
}

}  // namespace savelens
