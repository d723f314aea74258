#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/analysis/graph/variable_links.h"

namespace savelens {

/// The variables and constant arrays of floats that a node takes, in the order of its inputs: through reads and casts,
/// and out of its function through the calls. An argument that the calls fill with different tensors gives none.
std::vector<TensorId> weightsOf(const Model& model, const VariableLinks& links, const CallGraph& calls, NodeId node);

}  // namespace savelens
