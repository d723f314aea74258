#include "widgets/window/drop_zones.h"

#include <QPainter>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {

DropZones::DropZones(QWidget* window) : QWidget(window) {
  setObjectName("dropZones");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
}

void DropZones::cover(bool canMatch) {
  m_canMatch = canMatch;
  setGeometry(parentWidget()->rect());
  raise();
  show();
}

QRect DropZones::areaOf(Zone zone) const {
  const int top = height() * 3 / 5;
  const int middle = m_canMatch ? width() / 2 : 0;
  if (zone == Zone::Open) return {0, 0, width(), top};
  return zone == Zone::Match ? QRect(0, top, middle, height() - top)
                             : QRect(middle, top, width() - middle, height() - top);
}

DropZones::Zone DropZones::pointAt(QPoint point) {
  m_zone = Zone::Open;
  for (const Zone zone : {Zone::Match, Zone::Compare})
    if (isVisible() && areaOf(zone).contains(point)) m_zone = zone;
  update();
  return m_zone;
}

void DropZones::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(rect(), theme().canvas);
  QFont large = boldFont(font());
  large.setPointSizeF(font().pointSizeF() * 1.5);
  for (const auto& [zone, title, hint] :
       {std::tuple(Zone::Open, SL_TEXT("drop", "Open"), SL_TEXT("drop", "in a new tab")),
        std::tuple(Zone::Match, SL_TEXT("drop", "Match"), SL_TEXT("drop", "Will the open checkpoint restore into it?")),
        std::tuple(Zone::Compare, SL_TEXT("drop", "Compare"), SL_TEXT("drop", "What differs from the open model?"))}) {
    const QRect area = areaOf(zone).adjusted(12, 12, -12, -12);
    if (!area.isValid()) continue;
    painter.setPen(QPen(zone == m_zone ? theme().accent.line : theme().outline, 2, Qt::DashLine));
    painter.setBrush(zone == m_zone ? theme().accent.fill : theme().base);
    painter.drawRoundedRect(area, 14, 14);
    painter.setFont(large);
    painter.setPen(theme().text);
    painter.drawText(area.translated(0, -14), Qt::AlignCenter, translated(title));
    painter.setFont(font());
    painter.setPen(theme().faint);
    painter.drawText(area.translated(0, 16), Qt::AlignCenter, translated(hint));
  }
}

}  // namespace savelens
