#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/model/registry/release.h"

namespace savelens {

/// The oldest known release that has all the ops and attributes of the graph, apart from those that none has.
/// Null if no one release has them all.
const Release* oldestRelease(const Graph& graph, const CallGraph& calls);

/// "TensorFlow 2.4 and later"
Message describeOldest(const Release& release);

}  // namespace savelens
