#pragma once

#include <map>

#include "core/analysis/keys/key_match.h"

namespace savelens {

/// For top-level nodes that saved functions have captured: the object that each stands for.
std::map<uint32_t, uint32_t> capturedObjects(const Graph& graph);

/// For each variable node that a restore fills: what it reads. Where a TensorFlow 2 model's restore op and its objects
/// differ, the objects count, as they do in tf.saved_model.load.
std::map<uint32_t, WantedKey> storedVariables(const Model& model, uint32_t graph, const KeyMatch& keys);

}  // namespace savelens
