#pragma once

#include <vector>

#include "core/analysis/graph/call_graph.h"
#include "core/analysis/graph/variable_links.h"
#include "core/model/model.h"

namespace savelens {

/// The variables and constant arrays of floats that a node takes, in the order of its inputs: through reads and casts,
/// and out of its function through the calls. An argument that the calls fill with different tensors gives none.
std::vector<TensorId> weightsOf(const Model& model, const VariableLinks& links, const CallGraph& calls, NodeId node);

/// Which of these constants serve as weights. A graph also holds NaN and infinity on purpose, as fill values, masks
/// and defaults, so a constant counts only if freezing made it, or if it spells out an array that goes into arithmetic.
std::vector<TensorId> frozenWeights(const Model& model, const std::vector<TensorId>& constants);

}  // namespace savelens
