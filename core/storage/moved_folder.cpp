#include "core/storage/moved_folder.h"

#include "core/platform/path.h"

namespace savelens {
namespace {

class MovedFolder final : public FileSystem {
 public:
  MovedFolder(std::string folder, const std::string& place)
      : m_folder(std::move(folder)), m_place(withoutTrailingSlashes(place)), m_canonicalPlace(canonicalPath(place)) {}

  [[nodiscard]] bool isDisk() const override { return true; }
  [[nodiscard]] FileInfo info(const std::string& path) const override { return fileInfo(now(path)); }
  [[nodiscard]] absl::StatusOr<std::vector<FolderEntry>> list(const std::string& folder) const override {
    return listFolder(now(folder));
  }
  [[nodiscard]] absl::StatusOr<SourcePtr> open(const std::string& path) const override {
    return diskFileSystem()->open(now(path));
  }
  [[nodiscard]] std::string canonical(const std::string& path) const override { return canonicalPath(path); }

 private:
  [[nodiscard]] std::string now(const std::string& path) const {
    if (isWithin(path, m_place) && path.find("..", m_place.size()) == std::string::npos)
      return m_folder + path.substr(m_place.size());
    const std::string whole = canonicalPath(path);
    return isWithin(whole, m_canonicalPlace) ? m_folder + whole.substr(m_canonicalPlace.size()) : whole;
  }

  std::string m_folder;
  std::string m_place;
  std::string m_canonicalPlace;
};

}  // namespace

FileSystemPtr diskAfterMoving(std::string folder, const std::string& place) {
  return std::make_shared<MovedFolder>(std::move(folder), place);
}

}  // namespace savelens
