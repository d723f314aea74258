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

/// "weights.##.keras" for "weights.05-0.23.keras".
std::string seriesOfStep(std::string name) {
  static const RE2 kNumber(R"([-_]*([0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?|nan|inf))");
  RE2::GlobalReplace(&name, kNumber, "#");
  return name;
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
/// One that is called an epoch or a step is tried first.
void number(std::span<RunStep> steps) {
  static const RE2 kCalled("(?i)(?:epoch|step|iter)s?[-_=]?([0-9]+)");
  static const RE2 kNumber(R"(([0-9]+|nan|inf)(\.[0-9]+)?)");
  std::vector<std::vector<int64_t>> columns(1);
  for (const RunStep& step : steps) {
    re2::StringPiece rest(step.name);
    std::string whole;
    std::string fraction;
    if (RE2::PartialMatch(step.name, kCalled, &whole)) columns[0].push_back(stepNumber(whole));
    for (size_t column = 1; RE2::FindAndConsume(&rest, kNumber, &whole, &fraction); ++column) {
      columns.resize(std::max(columns.size(), column + 1));
      if (fraction.empty() && parseDigits(whole)) columns[column].push_back(stepNumber(whole));
    }
  }
  const auto telling = std::ranges::find_if(
      columns, [&](const auto& column) { return std::set(column.begin(), column.end()).size() == steps.size(); });
  for (size_t i = 0; i < steps.size() && telling != columns.end(); ++i) steps[i].number = (*telling)[i];
  std::ranges::sort(steps, naturalLess, &RunStep::name);
  std::ranges::stable_sort(steps, {}, &RunStep::number);
}

/// The longest series is the run. Returns its steps.
std::span<RunStep> setAside(std::vector<RunStep>& steps) {
  std::map<std::string, size_t> sizes;
  for (const RunStep& step : steps) ++sizes[seriesOfStep(step.name)];
  const auto longest = std::ranges::max_element(sizes, {}, [](const auto& series) { return series.second; });
  if (longest == sizes.end() || longest->second < 2) return steps;
  for (RunStep& step : steps) step.isAside = seriesOfStep(step.name) != longest->first;
  return std::ranges::stable_partition(steps, &RunStep::isAside);
}

TrainingRun listSiblings(const FileSystem& fileSystem, const std::string& folder, std::string_view own,
                         EntryKind kind) {
  TrainingRun run{folder};
  for (const FolderEntry& entry : fileSystem.entries(folder)) {
    if (entry.kind != kind || !areNumberedAlike(entry.name, own, kind == EntryKind::File)) continue;
    stamp(run.steps.emplace_back(RunStep{entry.name, joinPath(folder, entry.name)}), fileSystem,
          joinPath(folder, entry.name));
  }
  number(setAside(run.steps));
  return run;
}

std::string pathOf(const Step& step, const std::string& folder) {
  return joinPath(folder, step.name.empty() ? step.index : step.name);
}

TrainingRun listCheckpoints(const Model& model) {
  const FileSystem& fileSystem = *model.fileSystem;
  Model folder;
  Progress progress;
  folder.fileSystem = model.fileSystem;
  folder.folder = model.folder;
  readStateFile({folder, progress});
  const Steps steps = surveySteps(fileSystem, model.folder, model.step()->name);
  const Step* named = folder.state ? namedStep(steps, *folder.state) : nullptr;
  TrainingRun run{model.folder};
  for (const Step& step : steps) {
    if (step.isGraphOnly()) continue;
    RunStep& own = run.steps.emplace_back(RunStep{step.name, pathOf(step, model.folder), stepNumber(step.name)});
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

std::string pathInRun(const Model& model) {
  return model.isTrainingCheckpoint() ? pathOf(*model.step(), model.folder) : model.tensorflowPath;
}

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
    return areNumberedAlike(baseName(other.path), own, isEpochFile(model)) && naturalLess(baseName(other.path), own);
  });
}

}  // namespace savelens
