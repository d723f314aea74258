#pragma once

#include <functional>

#include "core/restore/result.h"

// The work of a restore test is done by a fresh process, so that a crash in a driver is a result and frees everything.
// `worker` is the path of savelens-cli.
namespace savelens {

GpuSurvey surveyGpus(const std::string& worker, const Progress& progress);

/// `observe` is called on this thread. After a cancellation, the result holds what had arrived.
RestoreResult runRestore(const std::string& worker, std::shared_ptr<const RestorePlan> plan, Progress& progress,
                         const std::function<void(const Update&)>& observe = {});

}  // namespace savelens
