#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// One checkpoint of a training folder.
struct StepHealth {
  enum class State : uint8_t { NotChecked, Sound, NotFinite, Damaged };

  std::string name;
  std::string path;
  State state = State::NotChecked;
  Message problem;
};

Label labelOf(StepHealth::State state);

/// Those beside the model, oldest first, and not yet checked.
std::vector<StepHealth> listSteps(const Model& model);

/// Reads the values of each step from the newest back: to the first that is whole and finite, or of all.
std::vector<StepHealth> checkSteps(const Model& model, bool all, Progress& progress);

/// Null if there is none.
const StepHealth* lastSoundStep(const std::vector<StepHealth>& steps);

}  // namespace savelens
