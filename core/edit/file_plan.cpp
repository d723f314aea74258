#include "core/edit/file_plan.h"

#include <mutex>

#include "core/platform/path.h"

namespace savelens {
namespace {

/// Opened on its first read, since most files of a training folder never get one.
SourcePtr lazySource(const FileSystemPtr& fileSystem, const std::string& path, uint64_t size) {
  const auto state = std::make_shared<std::pair<std::once_flag, SourcePtr>>();
  return sourceOf(size, [=](uint64_t offset, std::span<char> buffer) {
    std::call_once(state->first, [&] { state->second = fileSystem->open(path).value_or(nullptr); });
    return state->second ? state->second->read(offset, buffer) : 0;
  });
}

}  // namespace

PlannedFile::Change PlannedFile::change() const {
  if (origin.empty()) return Change::Created;
  if (content) return Change::Rewritten;
  return name == origin ? Change::Copied : Change::Renamed;
}

int PlannedFile::writingOrder() const {
  if (baseName(name) == kStateFileName || baseName(name).starts_with("saved_model.")) return 2;
  return name.ends_with(".index") ? 1 : 0;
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
        file.source() ? file.source() : lazySource(model.fileSystem, joinPath(model.folder, file.origin), file.size);
  return mountedFileSystem(diskFileSystem(), place, fileSystemOf(sources));
}

std::string pathInCopy(const Model& model, const FilePlan& plan, const std::string& target) {
  const std::string folder(withoutTrailingSlashes(target));
  return plan.open.empty() && (!model.isTrainingCheckpoint() || plan.conversion != nullptr)
             ? folder
             : joinPath(folder, plan.open);
}

std::vector<AlteredParts> FilePlan::alteredParts() const {
  std::vector<AlteredParts> single;
  std::map<std::string, size_t> places;
  for (const Alteration& edit : alterations) {
    const auto [place, isNew] = places.try_emplace(edit.part, single.size());
    if (isNew) single.push_back({{edit.part}});
    single[place->second].edits = single[place->second].edits.then(edit.what);
  }
  std::vector<AlteredParts> alike;
  places.clear();
  for (const AlteredParts& one : single) {
    const auto [place, isNew] = places.try_emplace(one.edits.render(), alike.size());
    isNew ? alike.push_back(one) : alike[place->second].names.push_back(one.names.front());
  }
  return alike;
}

std::string pathToJudge(const Model& model, const FilePlan& plan, const std::string& target) {
  return model.isWholeFolder && plan.conversion == nullptr ? target : pathInCopy(model, plan, target);
}

}  // namespace savelens
