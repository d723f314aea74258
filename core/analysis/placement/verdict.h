#pragma once

#include <map>

#include "core/analysis/placement/faults.h"

namespace savelens {

/// How one graph places on a machine, and what would fix it.
struct PlacementVerdict {
  /// A tie, between nodes that may lie in different bodies.
  struct Link {
    NodeId from;
    NodeId to;
    Tie::Kind kind = Tie::Kind::Class;
  };
  /// Kept small, as is a Move: each of a million nodes may have one.
  struct Fault {
    NodeId node;
    NodeId requester;  ///< Whose device it has: itself, or the loop or branch around it.
    NodeId binder;
    PlacementFault::Kind kind = PlacementFault::Kind::BadName;
    bool softHides = false;
    bool inClash = false;
    bool latent = false;
    bool isFixable = false;
    bool isAcrossCall = false;  ///< Its group reaches into a call that returns a resource.
    bool isAtLoad = true;       ///< It is of the top level, or of a function that is placed along with that.
    bool hasChain = false;      ///< It is the one of its kind that `chains` explains.
  };
  struct Move {
    NodeId node;
    PlacementFault::Kind cause = PlacementFault::Kind::BadName;
    bool isAtLoad = true;
    uint32_t change = 0;  ///< Into `changes`.
  };

  struct Moves {
    std::vector<Move> all;
    std::vector<RequestChange> changes;
  };

  std::vector<DeviceId> devices;  ///< Of the top-level nodes. Empty if the graph is not complete.
  std::vector<Fault> faults;      ///< The top level's come first.
  std::shared_ptr<Moves> moves = std::make_shared<Moves>();  ///< Shared with the repairs that make them.
  /// From a node to its binder, for the first fault of each kind that has a binder.
  std::map<PlacementFault::Kind, std::vector<Link>> chains;
  bool isPartial = false;  ///< Some functions were too many, or nested too deeply, to look into.
};

PlacementVerdict judgePlacement(const Graph& graph, uint32_t index, const CallGraph& calls, const Release& release,
                                uint32_t gpus);

}  // namespace savelens
