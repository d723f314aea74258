#pragma once

#include "core/drawing/picture/picture.h"

namespace savelens {

/// A title that is enlarged, so that it can be read from far out.
struct FarTitle {
  const Picture::Box* box = nullptr;
  Rect rect;
  double scale = 1;
};

/// For as many of the visible boxes as have room, the outermost first: in the box, or else beside it.
std::vector<FarTitle> placeFarTitles(std::span<const Picture::Box* const> boxes, const Rect& visible, double zoom);

}  // namespace savelens
