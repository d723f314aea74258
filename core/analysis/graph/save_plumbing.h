#pragma once

#include <vector>

#include "core/model/graph.h"

namespace savelens {

bool isSaverOp(std::string_view op);

/// Whether TensorFlow 2 made the function to save or restore a model.
bool isSaverFunction(std::string_view name);

/// For each top-level node, whether it serves only to save or restore the variables.
std::vector<bool> findSavePlumbing(const Body& body);

}  // namespace savelens
