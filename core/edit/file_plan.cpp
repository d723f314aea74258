#include "core/edit/file_plan.h"

#include <mutex>

#include "core/platform/path.h"

namespace savelens {
namespace {

/// Opened on its first read, since most files of a training folder never get one.
class LazySource final : public ByteSource {
 public:
  LazySource(FileSystemPtr fileSystem, std::string path, uint64_t size)
      : m_fileSystem(std::move(fileSystem)), m_path(std::move(path)), m_size(size) {}

  [[nodiscard]] uint64_t size() const override { return m_size; }
  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    std::call_once(m_opened, [&] { m_source = m_fileSystem->open(m_path).value_or(nullptr); });
    return m_source ? m_source->read(offset, buffer) : 0;
  }

 private:
  FileSystemPtr m_fileSystem;
  std::string m_path;
  uint64_t m_size;
  mutable std::once_flag m_opened;
  mutable SourcePtr m_source;
};

}  // namespace

PlannedFile::Change PlannedFile::change() const {
  if (origin.empty()) return Change::Created;
  if (content) return Change::Rewritten;
  return name == origin ? Change::Copied : Change::Renamed;
}

Label labelOf(PlannedFile::Change change) {
  // In the order of the enum.
  constexpr std::array kLabels{
      Label{"copied", SL_TEXT("repair", "copied")}, Label{"renamed", SL_TEXT("repair", "renamed")},
      Label{"rewritten", SL_TEXT("repair", "rewritten")}, Label{"created", SL_TEXT("repair", "new")}};
  return kLabels.at(static_cast<size_t>(change));
}

uint64_t FilePlan::bytes() const {
  uint64_t total = 0;
  for (const PlannedFile& file : files) total += file.size;
  return total;
}

FileSystemPtr mountPlannedFiles(const Model& model, const std::vector<PlannedFile>& files, const std::string& place) {
  std::map<std::string, SourcePtr> sources;
  for (const PlannedFile& file : files)
    sources[file.name] =
        file.atHand() ? file.atHand()
                      : std::make_shared<LazySource>(model.fileSystem, joinPath(model.folder, file.origin), file.size);
  return mountedFileSystem(diskFileSystem(), place, fileSystemOf(sources));
}

std::string pathInCopy(const Model& model, const FilePlan& plan, const std::string& target) {
  const std::string folder(withoutTrailingSlashes(target));
  return plan.open.empty() && !model.isTrainingCheckpoint() ? folder : joinPath(folder, plan.open);
}

std::string pathToJudge(const Model& model, const FilePlan& plan, const std::string& target) {
  return model.isWholeFolder ? target : pathInCopy(model, plan, target);
}

}  // namespace savelens
