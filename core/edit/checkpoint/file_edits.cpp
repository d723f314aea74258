#include <set>

#include "core/base/strings.h"
#include "core/edit/checkpoint/key_edits.h"
#include "core/edit/draft.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

/// Whether a state file can hold its name.
bool canBeNamed(const Step& step) {
  return !step.name.empty() && isUtf8(step.name);
}

/// Its whole steps, by relative paths. A history that the original records is kept as it is, because a Saver deletes
/// the steps that its state file lists.
StateFile stateOfCopy(const Draft& draft) {
  const Model& model = draft.original();
  const StateFile original = model.state ? *model.state : StateFile();
  StateFile state{.current = draft.stepName() + model.step()->pattern()};
  const bool timed = !original.timestamps.empty() && original.timestamps.size() == original.history.size();
  const StepFinder finder(model.steps);
  std::set<const Step*> listed;
  for (size_t i = 0; i < original.history.size(); ++i) {
    const Step* step = finder.meantBy(original.history[i]);
    const bool isOpen = step == model.step();
    if (!isOpen && (step == nullptr || !model.isWholeFolder || !step->isWhole() || !canBeNamed(*step))) continue;
    if (!listed.insert(step).second) continue;
    state.history.push_back(isOpen ? state.current : step->name + step->pattern());
    if (timed) state.timestamps.push_back(original.timestamps[i]);
  }
  if (!listed.contains(model.step())) {
    state.history.push_back(state.current);
    state.timestamps.clear();
  }
  if (!state.timestamps.empty()) state.lastPreservedTimestamp = original.lastPreservedTimestamp;
  return state;
}

/// It does not if it leads back to the original, or to a step that the copy lacks.
bool stateFitsCopy(const Draft& draft, const StateFile& state) {
  const Model& model = draft.original();
  const auto isInCopy = [&](const std::string& entry) {
    const bool isOpenStep = stepOfEntry(entry) == draft.stepName();
    return entry == baseName(entry) && (isOpenStep || (model.isWholeFolder && draft.stepName() == model.step()->name));
  };
  return isInCopy(state.current) && std::ranges::all_of(state.history, isInCopy) &&
         stepOfEntry(state.current) == draft.stepName();
}

struct StateFilePass {
  static constexpr Draft::Stage kStage = Draft::Stage::FileNames;

  bool regenerates = false;
  bool isDeclined = false;
  bool usesPlainNames = false;

  void operator()(Draft& draft) const {
    const Model& model = draft.original();
    if (!model.isTrainingCheckpoint()) return;
    if (usesPlainNames || (regenerates && !canBeNamed(*model.step()))) draft.renameStep(plainStepName(model));
    const bool isStale = model.state && model.state->parsed && !model.state->isMisnamed && !isDeclined &&
                         !stateFitsCopy(draft, *model.state);
    if (regenerates || isStale) draft.write({{kStateFileName, memorySource(writeStateFile(stateOfCopy(draft)))}});
  }
};

}  // namespace

std::string plainStepName(const Model& model) {
  std::string name = withoutPatternCharacters(model.step()->name.empty() ? "model.ckpt" : model.step()->name);
  for (size_t valid = 0; (valid = validUtf8Length(name)) < name.size();) name[valid] = '_';
  while (name != model.step()->name && model.steps.find(name) != nullptr) name.insert(0, "fixed-");
  return name;
}

Change correctFiles(std::vector<FileId> files) {
  return [files = std::move(files)](Draft& draft) {
    for (const FileId file : files) draft.correct(file);
  };
}

Change regenerateStateFile() {
  return [](Draft& draft) { draft.pass<StateFilePass>().regenerates = true; };
}

Change usePlainNames() {
  return [](Draft& draft) { draft.pass<StateFilePass>().usesPlainNames = true; };
}

void updateStateFile(Draft& draft, bool isDeclined) {
  draft.pass<StateFilePass>().isDeclined = isDeclined;
}

}  // namespace savelens
