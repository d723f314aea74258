#pragma once

#include "core/analysis/compare/comparison.h"
#include "core/analysis/run/run_steps.h"
#include "core/api/examination.h"
#include "widgets/document/marks.h"

namespace savelens {

/// All that is known of the open model at one moment. Immutable, so workers and views share it freely.
struct Snapshot : Examination {
  std::shared_ptr<const Outline> outline;
  std::shared_ptr<const std::vector<Finding>> tested;  ///< What the last restore test found, if anything.
  std::shared_ptr<const Comparison> comparison;        ///< With another model, if the user has asked for one.

  std::shared_ptr<const TrainingRun> run;  ///< As it was on opening. Null unless the model is a step of one.
  Marks marks;

  [[nodiscard]] std::vector<TensorId> weightsOf(NodeId node) const;
  /// The tensor itself, the one that a node holds, or else the node's first weight. kNone if there is none.
  [[nodiscard]] TensorId tensorOf(const Part& part) const;
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

}  // namespace savelens
