#pragma once

#include "core/model/model.h"

namespace savelens {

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
