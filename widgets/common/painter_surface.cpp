#include "widgets/common/painter_surface.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace savelens {
namespace {

/// In pixels and without hinting, so that text keeps its width at every zoom.
QFont fontOf(Lettering lettering) {
  QFont font = QGuiApplication::font();
  font.setPixelSize(pixelSize(lettering));
  font.setWeight(lettering == Lettering::Title ? QFont::DemiBold : QFont::Normal);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

}  // namespace

void PainterSurface::use(std::optional<Rgb> fill, Stroke stroke, Qt::PenCapStyle ends) {
  QPen pen(QColor(stroke.colour), stroke.width, stroke.width > 0 ? Qt::SolidLine : Qt::NoPen, ends, Qt::RoundJoin);
  // Qt draws a line of at most a pixel many times faster if it is told that that is what it is.
  if (const double pixels = stroke.width * m_painter.deviceTransform().m11(); pixels <= 1.3 && ends == Qt::FlatCap)
    pen.setWidth(0);
  if (stroke.dashed) pen.setDashPattern({4, 3});
  m_painter.setPen(pen);
  m_painter.setBrush(fill ? QBrush(QColor(*fill)) : QBrush());
}

void PainterSurface::box(const Rect& rect, double radius, std::optional<Rgb> fill, Stroke stroke) {
  if (radius == 0 && stroke.width == 0 && fill) return m_painter.fillRect(toQt(rect), QColor(*fill));
  use(fill, stroke);
  radius > 0 ? m_painter.drawRoundedRect(toQt(rect), radius, radius) : m_painter.drawRect(toQt(rect));
}

void PainterSurface::route(std::span<const Point> points, Stroke stroke) {
  QPainterPath path({points[0].x, points[0].y});
  for (size_t i = 1; i < points.size(); ++i) {
    const Point from = points[i - 1];
    const Point to = points[i];
    const double middle = (from.y + to.y) / 2;
    from.x == to.x ? path.lineTo(to.x, to.y) : path.cubicTo(from.x, middle, to.x, middle, to.x, to.y);
  }
  use({}, stroke);
  m_painter.drawPath(path);
}

void PainterSurface::polyline(std::span<const Point> points, std::optional<Rgb> fill, Stroke stroke) {
  QPolygonF polygon;
  for (const Point& point : points) polygon += QPointF(point.x, point.y);
  use(fill, stroke, m_painter.testRenderHint(QPainter::Antialiasing) ? Qt::RoundCap : Qt::FlatCap);
  fill ? m_painter.drawPolygon(polygon) : m_painter.drawPolyline(polygon);
}

void PainterSurface::scaledText(std::string_view text, const Rect& room, Align align, Lettering lettering, Rgb colour,
                                double scale) {
  if (scale != 1) {
    m_painter.save();
    m_painter.translate(room.x, room.y);
    m_painter.scale(scale, scale);
    scaledText(text, {0, 0, room.width / scale, room.height / scale}, align, lettering, colour, 1);
    return m_painter.restore();
  }
  std::optional<QFont>& font = m_fonts.at(static_cast<size_t>(lettering));
  if (!font) font = fontOf(lettering);
  const QFontMetricsF metrics(*font);
  QString words = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
  double width = metrics.horizontalAdvance(words);
  // Only in another font than the layout has counted on.
  if (width > room.width + 6)
    width = metrics.horizontalAdvance(words = metrics.elidedText(words, Qt::ElideMiddle, room.width + 6));
  m_painter.setFont(*font);
  m_painter.setPen(QColor(colour));
  m_painter.drawText(QPointF(room.x + (room.width - width) * static_cast<int>(align) / 2,
                             room.centre().y + 0.36 * pixelSize(lettering)),
                     words);
}

}  // namespace savelens
