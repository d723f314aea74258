#include <vector>

#include "core/drawing/picture/surface.h"

namespace savelens {

void drawBadge(Surface& surface, const Rect& rect, std::optional<Severity> severity, const Palette& palette) {
  // On a grid of 16 by 16.
  const double unit = rect.width / 16;
  const auto placed = [&](std::vector<Point> points) {
    for (Point& point : points) point = {rect.x + point.x * unit, rect.y + point.y * unit};
    return points;
  };
  const auto write = [&](std::vector<Point> points) {
    surface.polyline(placed(std::move(points)), {}, {palette.base, 1.8 * unit});
  };
  const Rgb colour = palette[hueOf(severity)].line;
  if (severity == Severity::Warning) {
    surface.polyline(placed({{8, 1.2}, {15, 14}, {1, 14}}), colour, {colour, 2 * unit});
  } else {
    surface.box(rect, rect.width / 2, colour, {});
  }
  if (!severity) return write({{4.6, 8.3}, {7, 10.7}, {11.4, 5.6}});
  const double top = severity == Severity::Warning ? 5.2 : 4.2;
  const double bar = severity == Severity::Note ? 7.5 : top;
  const double dot = severity == Severity::Note ? 4.4 : top + 7.3;
  write({{8, bar}, {8, bar + 4.2}});
  write({{8, dot}, {8, dot + 0.05}});
}

}  // namespace savelens
