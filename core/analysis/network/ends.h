#pragma once

#include "core/analysis/network/dataflow.h"

namespace savelens {

/// Those of the tree's signature. A top level has its likely ones: the results that nothing uses, short of any loss,
/// the deepest first, and the placeholders and queues that they need. A function has none.
Ends endsOf(const std::shared_ptr<const CallTree>& tree);

/// The likely ends of a graph, with the shapes that the file records.
Signature likelySignature(const Model& model, uint32_t graph);

}  // namespace savelens
