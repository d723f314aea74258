#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/drawing/layout/geometry.h"

namespace savelens {

// Draws a flat, acyclic graph in layers, from top to bottom.

struct Vertex {
  /// A port is where an arc crosses the drawing's upper or lower border. It has no size.
  enum class Kind : uint8_t { Box, Entry, Exit };

  Size size;
  Kind kind = Kind::Box;
};

struct Arc {
  uint32_t from = 0;
  uint32_t to = 0;
  /// Where the arc must touch its boxes, measured from their middles.
  std::optional<double> fromOffset;
  std::optional<double> toOffset;
};

/// Runs downwards. Each step is straight down, or an S-curve with upright ends.
using Route = std::vector<Point>;

struct Drawing {
  Size size;
  std::vector<Rect> boxes;    ///< One for each vertex.
  std::vector<Route> routes;  ///< One for each arc. Empty for the longest arcs of a graph too dense to draw whole.
};

/// Unconnected parts are packed side by side. Boxes do not overlap, and routes cross no box.
Drawing drawLayered(std::span<const Vertex> vertices, std::span<const Arc> arcs);

}  // namespace savelens
