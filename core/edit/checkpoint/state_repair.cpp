#include "core/edit/checkpoint/state_repair.h"

#include <algorithm>
#include <set>

#include "core/base/strings.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/platform/path.h"

namespace savelens {

bool canBeNamed(const Step& step) {
  return !step.name.empty() && isUtf8(step.name);
}

std::string plainStepName(const Model& model) {
  std::string name = withoutPatternCharacters(model.step()->name.empty() ? "model.ckpt" : model.step()->name);
  for (size_t valid = 0; (valid = validUtf8Length(name)) < name.size();) name[valid] = '_';
  while (name != model.step()->name && findStep(model.steps, name) != nullptr) name.insert(0, "fixed-");
  return name;
}

StateFile stateOfCopy(const Draft& draft) {
  const Model& model = draft.model();
  const StateFile original = model.state.value_or(StateFile());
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

bool stateFitsCopy(const Draft& draft, const StateFile& state) {
  const Model& model = draft.model();
  const auto isInCopy = [&](const std::string& entry) {
    const bool isOpenStep = stepOfEntry(entry) == draft.stepName();
    return entry == baseName(entry) && (isOpenStep || (model.isWholeFolder && draft.stepName() == model.step()->name));
  };
  return isInCopy(state.current) && std::ranges::all_of(state.history, isInCopy) &&
         stepOfEntry(state.current) == draft.stepName();
}

}  // namespace savelens
