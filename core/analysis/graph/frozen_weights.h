#pragma once

#include <vector>

#include "core/model/model.h"

namespace savelens {

/// Which of these constants serve as weights. A graph also holds NaN and infinity on purpose, as fill values, masks
/// and defaults, so a constant counts only if freezing made it, or if it spells out an array that goes into arithmetic.
std::vector<TensorId> frozenWeights(const Model& model, const std::vector<TensorId>& constants);

}  // namespace savelens
