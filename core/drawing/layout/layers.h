#pragma once

#include "core/drawing/layout/layered.h"
#include "core/model/grouping.h"

namespace savelens {

/// One connected graph on its way through the stages of a layered drawing.
///
/// An arc that skips layers passes each in a slot of its own. Long arcs with a common end share those slots, as a
/// lane, so that a saver which reads every variable adds one line to the picture and not hundreds.
struct Layers {
  /// The vertices come first, and then the places where lanes pass.
  struct Slot {
    uint32_t layer = 0;
    uint32_t position = 0;  ///< Within the layer.
    double width = 0;
    double x = 0;  ///< Of the middle.
  };
  /// Joins slots of neighbouring layers.
  struct Link {
    uint32_t upper = 0;
    uint32_t lower = 0;
    double upperOffset = 0;
    double lowerOffset = 0;
  };
  /// The consecutive slots that an arc passes between its ends.
  struct Passage {
    uint32_t first = 0;
    uint32_t count = 0;
    bool drawn = true;
  };

  size_t vertexCount = 0;
  std::vector<Slot> slots;
  std::vector<Link> links;
  std::vector<Passage> passages;  ///< One for each arc.
  std::vector<std::vector<uint32_t>> rows;
  Grouping above;  ///< The links that end in each slot.
  Grouping below;  ///< The links that start there.

  [[nodiscard]] bool isLane(uint32_t slot) const { return slot >= vertexCount; }
};

/// Gives each vertex its layer, and each long arc its lane.
Layers assignLayers(std::span<const Vertex> vertices, std::span<const Arc> arcs);
/// Fills the rows, in an order with few crossings.
void orderRows(Layers& layers);
/// Gives each slot its x, keeping main paths and lanes straight.
void placeSlots(Layers& layers);

}  // namespace savelens
