#pragma once

#include "core/analysis/network/dataflow.h"

namespace savelens {

/// What a vertex is there for.
enum class Purpose : uint8_t {
  Network,
  Plumbing,  ///< Savers, initializers and summaries.
  Training,  ///< The backward pass and the optimizer.
};

std::vector<bool> findPlumbing(const Dataflow& flow, const Adjacency& adjacency);
std::vector<Purpose> findPurposes(const Dataflow& flow, const Adjacency& adjacency);

/// Whether the node belongs to the update of a batch normalization's statistics, by the scope that TensorFlow gives it.
inline bool updatesMovingAverage(std::string_view name) {
  return name.find("AssignMovingAvg") != std::string_view::npos;
}

}  // namespace savelens
