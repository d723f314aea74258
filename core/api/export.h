#pragma once

#include "core/analysis/values/value_scan.h"
#include "core/api/plan.h"
#include "core/base/progress.h"
#include "core/storage/temporary_folder.h"

namespace savelens {

struct ExportResult {
  Message failure;   ///< Empty if the copy was written.
  std::string open;  ///< The path to give TensorFlow.
  Report report;     ///< What is left in the copy.

  [[nodiscard]] bool written() const { return failure.empty(); }
};

/// Why the copy cannot go to `target`; empty if nothing is known to stand in the way. Asks no server.
Message checkTarget(const Model& model, const std::string& target);

/// Writes the plan out of sight, opens and diagnoses that copy, and only then moves it into place or uploads it.
ExportResult exportCopy(const Model& model, const Plan& plan, const std::string& target, Progress& progress);

/// Writes the model's files as they are into a new folder within that temporary one. Returns why that failed, if it
/// did.
Message copyUnchanged(const Model& model, const TemporaryFolder& within, const std::string& target, Progress& progress);

/// The path that TensorFlow is given once the plan has been written to `target`.
std::string pathInCopy(const Model& model, const Plan& plan, const std::string& target);
/// The path that is diagnosed. A training folder is judged as a folder, so that its state file counts.
std::string pathToJudge(const Model& model, const Plan& plan, const std::string& target);
/// For the plan's target. A variable that was dropped on request is no error.
Report diagnoseCopy(const Model& copy, const ValueScan* scan, const Plan& plan);

}  // namespace savelens
