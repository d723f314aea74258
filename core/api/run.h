#pragma once

#include "core/analysis/run/timeline.h"
#include "core/diagnosis/finding.h"

// Reading a training run. After a cancellation the results mean nothing.
namespace savelens {

/// The steps as they are now. Those that `before` has read, and that have not changed since, keep their figures.
Timeline listTimeline(const Model& model, const Timeline& before = {});

/// Reads up to so many of the steps that are still unread, from the oldest on, and judges all that has been read.
/// False if there were none.
bool readNextSteps(Timeline& timeline, const Model& model, size_t most, Progress& progress);

/// Reads the event logs beside the steps, and judges anew.
void takeLosses(Timeline& timeline, const Model& model);

/// Unless `all` is set, a long run is sampled, and read in full only if a sample is not sound.
Timeline readTimeline(const Model& model, bool all, Progress& progress);

/// The finding that the model is an exploded step of the run, if it is.
std::vector<Finding> findExplosion(const Timeline& timeline, const Model& model);

}  // namespace savelens
