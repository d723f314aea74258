#pragma once

#include <array>

#include <QFont>
#include <QRectF>

#include "core/drawing/picture/surface.h"

class QPainter;

namespace savelens {

inline QRectF toQt(const Rect& rect) {
  return {rect.x, rect.y, rect.width, rect.height};
}

class PainterSurface : public Surface {
 public:
  explicit PainterSurface(QPainter& painter) : m_painter(painter) {}

  void box(const Rect& rect, double radius, std::optional<Rgb> fill, Stroke stroke) override;
  void route(std::span<const Point> points, Stroke stroke) override;
  void polyline(std::span<const Point> points, std::optional<Rgb> fill, Stroke stroke) override;
  void scaledText(std::string_view text, const Rect& room, Align align, Lettering lettering, Rgb colour,
                  double scale) override;

 private:
  void use(std::optional<Rgb> fill, Stroke stroke, Qt::PenCapStyle ends = Qt::FlatCap);

  QPainter& m_painter;
  std::array<std::optional<QFont>, 3> m_fonts;
};

}  // namespace savelens
