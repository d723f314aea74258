#pragma once

#include <span>

#include "core/drawing/layout/geometry.h"
#include "core/drawing/picture/lettering.h"
#include "core/drawing/picture/palette.h"

namespace savelens {

/// What a picture is drawn on: the window, an image or an SVG file.
class Surface {
 public:
  struct Stroke {
    Rgb colour = 0;
    double width = 0;  ///< None if it is 0.
    bool dashed = false;
  };
  enum class Align : uint8_t { Left, Centre, Right };

  virtual ~Surface() = default;

  virtual void box(const Rect& rect, double radius, std::optional<Rgb> fill, Stroke stroke) = 0;
  /// Each step runs straight down, or in an S-curve with upright ends.
  virtual void route(std::span<const Point> points, Stroke stroke) = 0;
  /// Straight steps, with round ends. It is closed if it is filled.
  virtual void polyline(std::span<const Point> points, std::optional<Rgb> fill, Stroke stroke) = 0;
  /// One line, centred from top to bottom.
  void text(std::string_view text, const Rect& room, Align align, Lettering lettering, Rgb colour) {
    scaledText(text, room, align, lettering, colour, 1);
  }
  /// With letters of that many times their usual size.
  virtual void scaledText(std::string_view text, const Rect& room, Align align, Lettering lettering, Rgb colour,
                          double scale) = 0;
};

/// The sign of a severity. Each has a shape of its own, so that colour is never the only difference.
void drawBadge(Surface& surface, const Rect& rect, std::optional<Severity> severity, const Palette& palette);

}  // namespace savelens
