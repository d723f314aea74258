#pragma once

#include "core/analysis/network/dataflow.h"
#include "core/model/network_summary.h"

namespace savelens {

/// The weights of a network of ops, and the vertices that use them.
struct WeightUses {
  std::vector<NetworkSummary::Weight> weights;
  std::vector<std::pair<uint32_t, uint32_t>> uses;  ///< A vertex, and a weight.
  std::vector<bool> isHandedOn;                     ///< For each vertex: it is a weight, or just reads one.
};

/// Its variables, but for counters, seeds and state. Constants count in a network that has no variables, and in XLA
/// modules.
WeightUses findWeights(const Dataflow& flow, const Adjacency& adjacency);

/// The weights of a top level that are not among these, such as those that only a loss uses. No optimizer's state.
std::vector<NetworkSummary::Weight> otherWeights(const std::shared_ptr<const CallTree>& tree,
                                                 const std::vector<NetworkSummary::Weight>& known);

/// From the keys of a checkpoint alone.
std::vector<NetworkSummary::Weight> savedWeights(const Model& model);

}  // namespace savelens
