#pragma once

#include <string>

#include "core/drawing/picture/picture.h"
#include "core/drawing/picture/surface.h"

namespace savelens {

/// What stands out around the selection.
struct Emphasis {
  ItemId selected = kNone;
  std::vector<ItemId> inputs;  ///< Sorted, as are the outputs.
  std::vector<ItemId> outputs;
  std::shared_ptr<const std::vector<bool>> traced;    ///< For each item. If it is set, the others fade.
  std::shared_ptr<const std::vector<bool>> kept;      ///< Likewise, by a cut. A trace comes first.
  std::vector<std::pair<ItemId, std::string>> flags;  ///< Beside the ends of that cut.

  /// With the boxes that feed the item, and those that it feeds.
  static Emphasis around(const Picture& picture, ItemId item);
};

struct Viewport {
  Rect visible;
  double zoom = 1;

  /// Corners and curves can be seen, and are worth smoothing.
  [[nodiscard]] bool showsShapes() const { return zoom >= 0.2; }
};

/// Draws in the picture's coordinates, and leaves out what is out of sight or too small to see.
void drawPicture(Surface& surface, const Picture& picture, const Palette& palette, const Viewport& view,
                 const Emphasis& emphasis = {});

/// The whole picture with a margin, and its legend below, as for a file.
Rect pageOf(const Picture& picture);
void drawPage(Surface& surface, const Picture& picture, const Palette& palette);

std::string svgOf(const Picture& picture, const Palette& palette);
/// The boxes and edges for Graphviz to lay out, with open scopes as clusters.
std::string dotOf(const Picture& picture);

}  // namespace savelens
