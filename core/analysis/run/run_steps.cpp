#include "core/analysis/run/run_steps.h"

#include <algorithm>
#include <re2/re2.h>

#include "core/base/strings.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

/// "weights." for "weights.05-0.23.keras". Empty also for a bare number.
std::string_view beforeNumber(std::string_view name) {
  return name.substr(0, name.find_first_of("0123456789"));
}

bool isNumbered(std::string_view name) {
  return beforeNumber(name).size() < name.size();
}

/// "epoch-3" and ".weights.h5".
std::pair<std::string_view, std::string_view> splitEnding(std::string_view name) {
  const size_t dot = name.ends_with(".weights.h5") ? name.rfind(".weights.h5") : std::min(name.rfind('.'), name.size());
  return {name.substr(0, dot), name.substr(dot)};
}

bool isSibling(std::string_view name, std::string_view own, bool areFiles) {
  const auto [stem, ending] = areFiles ? splitEnding(name) : std::pair(name, std::string_view());
  const auto [ownStem, ownEnding] = areFiles ? splitEnding(own) : std::pair(own, std::string_view());
  return isNumbered(stem) && isNumbered(ownStem) && beforeNumber(stem) == beforeNumber(ownStem) && ending == ownEnding;
}

void stamp(RunStep& step, const FileSystem& fileSystem, const std::string& path, int depth = 0) {
  const FileInfo info = fileSystem.info(path);
  if (info.kind == EntryKind::File) step.bytes += info.size;
  step.modifiedNanoseconds = std::max(step.modifiedNanoseconds, info.modifiedNanoseconds);
  if (info.kind == EntryKind::Folder && depth < 2)
    for (const FolderEntry& entry : fileSystem.entries(path))
      stamp(step, fileSystem, joinPath(path, entry.name), depth + 1);
}

/// By the first whole number in their names that tells them all apart: a size or a loss may come before the epoch.
void number(std::vector<RunStep>& steps) {
  static const RE2 kNumber(R"(([0-9]+)(\.[0-9]+)?)");
  std::vector<std::vector<int64_t>> columns;
  for (const RunStep& step : steps) {
    re2::StringPiece rest(step.name);
    std::string whole;
    std::string fraction;
    for (size_t column = 0; RE2::FindAndConsume(&rest, kNumber, &whole, &fraction); ++column) {
      columns.resize(std::max(columns.size(), column + 1));
      if (fraction.empty()) columns[column].push_back(stepNumber(whole));
    }
  }
  const auto telling = std::ranges::find_if(
      columns, [&](const auto& column) { return std::set(column.begin(), column.end()).size() == steps.size(); });
  for (size_t i = 0; i < steps.size() && telling != columns.end(); ++i) steps[i].number = (*telling)[i];
  std::ranges::sort(steps, naturalLess, &RunStep::name);
  std::ranges::stable_sort(steps, {}, &RunStep::number);
}

TrainingRun listSiblings(const FileSystem& fileSystem, const std::string& folder, std::string_view own,
                         EntryKind kind) {
  TrainingRun run{folder};
  for (const FolderEntry& entry : fileSystem.entries(folder)) {
    if (entry.kind != kind || !isSibling(entry.name, own, kind == EntryKind::File)) continue;
    stamp(run.steps.emplace_back(RunStep{entry.name, joinPath(folder, entry.name)}), fileSystem,
          joinPath(folder, entry.name));
  }
  number(run.steps);
  return run;
}

/// The longest series is the run.
void setAside(std::vector<RunStep>& steps) {
  std::map<std::string_view, size_t> sizes;
  for (const RunStep& step : steps) sizes[beforeNumber(step.name)] += isNumbered(step.name) ? 1 : 0;
  const auto longest = std::ranges::max_element(sizes, {}, [](const auto& series) { return series.second; });
  if (longest == sizes.end() || longest->second < 2) return;
  for (RunStep& step : steps) step.isAside = !isNumbered(step.name) || beforeNumber(step.name) != longest->first;
  std::ranges::stable_partition(steps, &RunStep::isAside);
}

TrainingRun listCheckpoints(const Model& model) {
  const FileSystem& fileSystem = *model.fileSystem;
  Model folder;
  Progress progress;
  folder.fileSystem = model.fileSystem;
  folder.folder = model.folder;
  readStateFile({folder, progress});
  const std::vector<Step> steps =
      surveySteps(fileSystem, model.folder, fileSystem.entries(model.folder), model.step()->name);
  const Step* named = folder.state ? namedStep(steps, *folder.state) : nullptr;
  TrainingRun run{model.folder};
  for (const Step& step : steps) {
    if (step.isGraphOnly()) continue;
    RunStep& own = run.steps.emplace_back(
        RunStep{step.name, joinPath(model.folder, step.name.empty() ? step.index : step.name), stepNumber(step.name)});
    own.isFinished = named != nullptr && &step <= named;
    if (!step.index.empty()) stamp(own, fileSystem, joinPath(model.folder, step.index));
    for (const auto* files : {&step.shards, &step.tables, &step.leftovers})
      for (const std::string& file : *files) stamp(own, fileSystem, joinPath(model.folder, file));
  }
  setAside(run.steps);
  return run;
}

bool isEpochFile(const Model& model) {
  return model.isOneFile() && !model.format->holdsOnlyArrays;
}

}  // namespace

TrainingRun listRun(const Model& model) {
  if (model.isTrainingCheckpoint()) return listCheckpoints(model);
  if (isEpochFile(model))
    return listSiblings(*model.fileSystem, model.folder, model.files.front().name, EntryKind::File);
  if (model.format != &kSavedModelFormat) return {};
  TrainingRun run =
      listSiblings(*model.fileSystem, parentFolder(model.folder), baseName(model.folder), EntryKind::Folder);
  std::erase_if(run.steps, [&](const RunStep& step) {
    return std::ranges::none_of(model.fileSystem->entries(step.path), [](const FolderEntry& entry) {
      return entry.name == "variables" || entry.name.starts_with("saved_model.");
    });
  });
  return run;
}

bool seemsToHaveEarlierSteps(const Model& model) {
  if (model.isTrainingCheckpoint())
    return std::ranges::any_of(std::span(model.steps).first(model.openedStep), &Step::exists);
  if (!isEpochFile(model) && model.format != &kSavedModelFormat) return false;
  const std::string_view own = isEpochFile(model) ? std::string_view(model.files.front().name) : baseName(model.folder);
  return std::ranges::any_of(model.alternatives, [&](const Alternative& other) {
    return isSibling(baseName(other.path), own, isEpochFile(model)) && naturalLess(baseName(other.path), own);
  });
}

}  // namespace savelens
