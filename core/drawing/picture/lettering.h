#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Text is measured by a table of Inter's widths, and not by a font, so that a layout is the same everywhere.

namespace savelens {

enum class Lettering : uint8_t { Title, Detail, Tag };

constexpr int pixelSize(Lettering lettering) {
  if (lettering == Lettering::Title) return 13;
  return lettering == Lettering::Detail ? 11 : 9;
}

/// Of valid UTF-8.
double textWidth(std::string_view text, Lettering lettering);

/// Made printable, and with its middle left out if it is too wide. A number or a shape is never cut.
std::string fitted(std::string_view text, Lettering lettering, double width);

}  // namespace savelens
