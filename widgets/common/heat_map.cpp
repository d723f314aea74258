#include "widgets/common/heat_map.h"

#include <cmath>

#include <QMouseEvent>
#include <QPainter>

#include "core/base/quantities.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

constexpr int kScaleRoom = 88;

QColor shadeOf(double value, double largest) {
  const Palette& palette = theme().palette;
  if (!std::isfinite(value)) return theme().error.line;
  // The least value stands out from none.
  return {blend(palette.base, palette[value > 0 ? Hue::Accent : Hue::Brown].line,
                value != 0 ? 0.08 + 0.92 * std::abs(value) / largest : 0)};
}

}  // namespace

HeatMap::HeatMap(const QString& title) {
  setAccessibleName(title);
  setToolTip(title);
  setFont(smallFont(font()));
  setMinimumWidth(200);
  hide();
}

void HeatMap::setCells(size_t columns, std::vector<double> cells) {
  m_columns = columns;
  m_cells = std::move(cells);
  m_least = m_most = 0;
  for (const double cell : m_cells) {
    if (!std::isfinite(cell)) continue;
    m_least = std::min(m_least, cell);
    m_most = std::max(m_most, cell);
  }
  setVisible(m_cells.size() > 1);
  update();
}

QRect HeatMap::pictureRect() const {
  constexpr int kThinnest = 28;
  const QRect room = rect().adjusted(8, 12, -kScaleRoom, -12);
  const QSize cells(static_cast<int>(m_columns), static_cast<int>(m_cells.size() / std::max<size_t>(m_columns, 1)));
  const QSize size = cells.scaled(room.size(), Qt::KeepAspectRatio).expandedTo({kThinnest, kThinnest});
  return {QPoint(room.right() - size.width(), room.center().y() - size.height() / 2), size};
}

QImage HeatMap::image() const {
  QImage image(static_cast<int>(m_columns), static_cast<int>(m_cells.size() / m_columns), QImage::Format_RGB32);
  for (size_t i = 0; i < m_cells.size(); ++i)
    image.setPixelColor(static_cast<int>(i % m_columns), static_cast<int>(i / m_columns),
                        shadeOf(m_cells[i], std::max(m_most, -m_least)));
  return image;
}

void HeatMap::paintScale(QPainter& painter, const QRect& picture) const {
  const QRect bar(picture.right() + 10, 12, 8, height() - 24);
  for (int y = 0; y < bar.height(); ++y)
    painter.fillRect(bar.x(), bar.y() + y, bar.width(), 1,
                     shadeOf(std::lerp(m_most, m_least, y / (bar.height() - 1.0)), std::max(m_most, -m_least)));
  painter.setPen(theme().outline);
  painter.drawRect(bar.adjusted(-1, -1, 0, 0));
  painter.setPen(theme().faint);
  const QRect words(bar.right() + 6, bar.top() - 2, kScaleRoom, bar.height() + 4);
  painter.drawText(words, Qt::AlignTop, QString::number(m_most, 'g', 3));
  painter.drawText(words, Qt::AlignBottom, QString::number(m_least, 'g', 3));
}

void HeatMap::paintEvent(QPaintEvent* /*event*/) {
  constexpr int kMaxMarks = 100;
  if (m_cells.empty()) return;
  QPainter painter(this);
  const QRect picture = pictureRect();
  const QImage cells = image();
  painter.drawImage(picture, cells);
  painter.setPen(theme().outline);
  painter.drawRect(picture.adjusted(-1, -1, 0, 0));
  paintScale(painter, picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().text, 1.2));
  for (int i = 0, marks = 0; i < std::ssize(m_cells) && marks < kMaxMarks; ++i) {
    if (std::isfinite(m_cells[i])) continue;
    const auto [row, column] = std::div(i, cells.width());
    painter.drawEllipse(picture.topLeft() + QPointF((column + 0.5) * picture.width() / cells.width(),
                                                    (row + 0.5) * picture.height() / cells.height()),
                        4, 4);
    ++marks;
  }
}

void HeatMap::mousePressEvent(QMouseEvent* event) {
  const QRectF picture = pictureRect();
  const QPointF inside = event->position() - picture.topLeft();
  if (picture.contains(event->position())) emit clicked({inside.x() / picture.width(), inside.y() / picture.height()});
}

}  // namespace savelens
