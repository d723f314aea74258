#pragma once

#include "core/analysis/placement/faults.h"

namespace savelens {

/// How one graph places on a machine, and what would fix it.
struct PlacementVerdict {
  struct Fault {
    PlacementFault::Kind kind = PlacementFault::Kind::BadName;
    NodeId node;
    uint32_t binder = kNone;  ///< In the same body.
    bool softHides = false;
    bool inClash = false;
    bool latent = false;
    bool isFixable = false;
    std::vector<Tie> chain;  ///< From the node to its binder. Only the first fault of each kind has one.
  };
  struct Move {
    NodeId node;
    RequestChange change;
    PlacementFault::Kind cause = PlacementFault::Kind::BadName;
  };

  std::vector<DeviceId> devices;  ///< Of the top-level nodes. Empty if the graph is not complete.
  std::vector<Fault> faults;      ///< The top level's come first.
  std::vector<Move> moves;
};

PlacementVerdict judgePlacement(const Graph& graph, uint32_t index, const CallGraph& calls, const Release& release,
                                uint32_t gpus);

}  // namespace savelens
