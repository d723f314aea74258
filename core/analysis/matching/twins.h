#pragma once

#include "core/model/model.h"

namespace savelens {

/// A variable that was never trained, and the one in its place in the copy of the network that was.
struct Twin {
  uint32_t idle = kNone;  ///< Both are nodes at the top level of the first graph.
  uint32_t trained = kNone;
};

/// Empty unless the network was built more than once, and a copy of it takes no part in training.
std::vector<Twin> findTwins(const Model& model);

/// What training does with the variables of a graph's top level. Each list has an entry for each node.
struct Training {
  Training(const Model& model, const Graph& graph);

  std::vector<bool> isTrainable;
  /// An op changes it. An optimizer counts only if its saved state shows that it has run.
  std::vector<bool> isUpdated;
  /// Some such update depends on its value.
  std::vector<bool> feedsAnUpdate;
  bool hasGradients = false;
};

}  // namespace savelens
