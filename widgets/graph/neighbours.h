#pragma once

#include "core/drawing/picture/picture.h"

namespace savelens {

/// The box that an arrow key leads to: the nearest one in that direction, and one that an edge leads to before others.
/// kNone if there is none.
ItemId neighbourOf(const Picture& picture, const Picture::Box& from, Point direction, std::span<const ItemId> linked);

}  // namespace savelens
