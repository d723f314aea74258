#pragma once

#include "core/model/graph.h"

namespace savelens {

/// For each node, whether its value is used, and only ever to update variables. TensorFlow 1's Keras marks its
/// optimizers' moments as trainable, and this is what tells them from weights.
std::vector<bool> servesOnlyUpdates(const Body& body);

}  // namespace savelens
