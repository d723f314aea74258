#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/analysis/keys/key_match.h"
#include "core/analysis/matching/match.h"
#include "core/analysis/placement/verdict.h"
#include "core/model/model.h"

namespace savelens {

/// What follows from a model's graphs for one target. Needs no tensor values.
struct Analysis {
  Analysis(const Model& model, const Target& wanted) : Analysis(model, wanted, wanted.gpuCount()) {
    knowsGpus = wanted.knowsItsGpus();
  }
  /// For a caller that has asked the driver how many GPUs this machine has.
  Analysis(const Model& model, Target wanted, uint32_t gpuCount);

  Target target;
  uint32_t gpus = 0;      ///< The target's, or this machine's.
  bool knowsGpus = true;  ///< If not, that is a guess, on which no request may be changed unasked.
  // One for each graph.
  std::vector<CallGraph> calls;
  std::vector<PlacementVerdict> placements;

  KeyMatch keys;
  std::vector<Twin> twins;
  std::optional<Match> match;  ///< With the model that the target names.

  /// Null also if the two cannot be matched.
  [[nodiscard]] const Match* matched() const { return match && match->obstacle.empty() ? &*match : nullptr; }
};

}  // namespace savelens
