#pragma once

#include "core/analysis/graph/call_graph.h"

namespace savelens {

/// An eager tensor that TensorFlow 2 functions close over. It is a top-level node, which they take as an argument.
struct Capture {
  uint32_t object = kNone;
  uint32_t node = kNone;
  std::map<uint32_t, uint32_t> argumentOf;  ///< By function.
  /// Every call of those functions passes this very tensor there, so the argument could change its type.
  bool isExclusive = true;
};

std::vector<Capture> findCaptures(const Graph& graph, const CallGraph& calls);

}  // namespace savelens
