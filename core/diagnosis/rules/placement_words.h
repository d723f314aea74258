#pragma once

#include "core/diagnosis/evidence.h"

namespace savelens {

/// What is wrong with nodes that share a kind of fault. `subjects` has one entry for each.
Message describePlacement(const Evidence& evidence, const std::vector<const PlacementVerdict::Fault*>& faults,
                          const Subjects& subjects);
/// What TensorFlow prints. It names the first node of the group, which we leave open.
std::string placerMessage(const Evidence& evidence, const PlacementVerdict::Fault& fault);
/// One change, to any number of nodes.
struct NodeMoves {
  std::vector<NodeId> nodes;
  std::optional<std::string> device;
  bool unties = false;  ///< Drops their _class attribute.
};

Message describeMoves(const Evidence& evidence, const std::vector<NodeMoves>& edits);

}  // namespace savelens
