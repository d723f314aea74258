#pragma once

#include "core/model/model.h"

namespace savelens {

/// For a graph with no signature: its placeholders, and the results that nothing uses, the deepest first.
Signature likelySignature(const Model& model, uint32_t graph);

}  // namespace savelens
