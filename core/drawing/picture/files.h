#pragma once

#include <string>

#include "core/drawing/picture/picture.h"

// A picture as a file. A name from the model is never anything but text in one.

namespace savelens {

std::string svgOf(const Picture& picture, const Palette& palette);
/// The boxes and edges for Graphviz to lay out, with open scopes as clusters.
std::string dotOf(const Picture& picture);

}  // namespace savelens
