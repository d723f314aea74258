#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/drawing/layout/geometry.h"

namespace savelens {

/// Fills the area with one nearly square tile for each size, in proportion. The sizes must be positive and falling.
std::vector<Rect> layOutTreemap(std::span<const uint64_t> sizes, Rect area);

}  // namespace savelens
