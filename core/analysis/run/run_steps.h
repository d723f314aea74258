#pragma once

#include <string>
#include <vector>

#include "core/model/model.h"

namespace savelens {

/// A checkpoint of a training folder, the Keras file of an epoch, or a numbered export.
struct RunStep {
  std::string name;
  std::string path;
  int64_t number = -1;
  bool isAside = false;     ///< It is of another series than the rest, as "best" among "ckpt-N".
  bool isFinished = false;  ///< The state file names it, or a later one.
  uint64_t bytes = 0;
  int64_t modifiedNanoseconds = 0;

  bool operator==(const RunStep&) const = default;
};

struct TrainingRun {
  std::string folder;
  std::vector<RunStep> steps;  ///< Those aside, and then the others from the oldest on.
};

/// The model's own `path` among the steps of its run.
std::string pathInRun(const Model& model);

/// The run that the model is a step of, as its folder is now. It has no steps if the model is of none.
TrainingRun listRun(const Model& model);

/// Without a look at the folder.
bool seemsToHaveEarlierSteps(const Model& model);

}  // namespace savelens
