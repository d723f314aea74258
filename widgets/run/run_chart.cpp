#include "widgets/run/run_chart.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include "core/base/quantities.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/run/run_painting.h"

namespace savelens {

RunChart::RunChart() {
  setObjectName("runChart");
  setAccessibleName(translated(SL_TEXT("run", "Layers against steps")));
  setFont(smallFont(font()));
  setFocusPolicy(Qt::TabFocus);
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void RunChart::setView(RunViewPtr view) {
  m_view = std::move(view);
  if (m_pointed.layer >= m_view->layers() || m_pointed.step >= m_view->steps()) m_pointed = {};
  redraw();
}

void RunChart::setMeasure(RunMeasure measure) {
  m_measure = measure;
  redraw();
}

void RunChart::setChosenStep(int step) {
  m_chosenStep = step;
  update();
}

void RunChart::redraw() {
  m_scale = scaleOf(*m_view, m_measure);
  m_picture = {};
  update();
}

RunAreas RunChart::areas() const {
  return {*m_view, size(), fontMetrics().height()};
}

void RunChart::paintEvent(QPaintEvent* /*event*/) {
  const RunAreas parts = areas();
  if (m_picture.size() != size() * devicePixelRatio()) {
    m_picture = QPixmap(size() * devicePixelRatio());
    m_picture.setDevicePixelRatio(devicePixelRatio());
    m_picture.fill(theme().base);
    QPainter painter(&m_picture);
    painter.setFont(font());
    painter.setRenderHint(QPainter::Antialiasing);
    paintRun(painter, *m_view, parts, m_measure);
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, m_picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().accent.line, 1.2, Qt::DashLine));
  for (const QRectF& area : {parts.loss, parts.plot})
    if (m_chosenStep >= 0 && !area.isEmpty())
      painter.drawLine(QLineF(parts.xOf(m_chosenStep), area.top(), parts.xOf(m_chosenStep), area.bottom()));
  if (m_pointed.layer >= 0) paintHighlight(painter, *m_view, parts, m_measure, m_scale, m_pointed);
}

RunCell RunChart::cellAt(QPointF point) const {
  const RunAreas parts = areas();
  const double across = (point.x() - parts.map.left()) / parts.map.width();
  if (parts.map.width() <= 0 || across < 0 || across >= 1 || m_view->steps() == 0 || point.y() >= parts.map.bottom())
    return {};
  RunCell cell{-1, static_cast<int>(across * m_view->steps())};
  if (point.y() >= parts.map.top() && m_view->layers() > 0)
    cell.layer = static_cast<int>((point.y() - parts.map.top()) / parts.map.height() * m_view->layers());
  double nearest = 24;
  for (int layer = 0; layer < m_view->layers() && parts.plot.contains(point); ++layer) {
    const double value = m_view->value(layer, cell.step, m_measure);
    const double distance = std::abs(parts.plot.bottom() - m_scale.shareOf(value) * parts.plot.height() - point.y());
    if (std::isnan(value) || distance >= nearest) continue;
    nearest = distance;
    cell.layer = layer;
  }
  return cell;
}

QString RunChart::describe(RunCell cell) const {
  const TimelineStep& step = m_view->timeline.steps[cell.step];
  QStringList lines{shown(step.name) + " · " + translated(labelOf(step.state).title)};
  const auto add = [&](Text title, double value) {
    if (!std::isnan(value)) lines += translated({SL_TEXT("compare", "%1: %2"), title, formatValue(value)});
  };
  if (cell.layer < 0) {
    add(SL_TEXT("run", "Loss"), m_view->timeline.lossAt(cell.step));
    if (!step.problem.empty()) lines += translated(step.problem);
    return lines.join('\n');
  }
  lines.prepend(shown(m_view->timeline.tracks->layers[cell.layer].name));
  for (const RunMeasure measure : {RunMeasure::Norm, RunMeasure::Largest, RunMeasure::Movement})
    add(titleOf(measure), m_view->value(cell.layer, cell.step, measure));
  return lines.join('\n');
}

void RunChart::mouseMoveEvent(QMouseEvent* event) {
  const RunCell cell = cellAt(event->position());
  if (std::exchange(m_pointed, cell) == cell) return;
  setCursor(cell.step >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
  QToolTip::showText(event->globalPosition().toPoint(), cell.step >= 0 ? plainToolTip(describe(cell)) : QString(),
                     this);
  update();
}

void RunChart::mousePressEvent(QMouseEvent* event) {
  const RunCell cell = event->button() == Qt::LeftButton ? cellAt(event->position()) : RunCell();
  if (cell.step >= 0) emit stepClicked(cell.step);
  if (cell.layer >= 0) emit cellClicked(cell);
}

void RunChart::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_pointed.layer >= 0) return emit cellClicked(m_pointed);
  if (key < Qt::Key_Left || key > Qt::Key_Down || m_view->cells.empty()) return QWidget::keyPressEvent(event);
  const auto towards = [&](int less, int more) {
    return static_cast<int>(key == more) - static_cast<int>(key == less);
  };
  m_pointed = {std::clamp(m_pointed.layer + towards(Qt::Key_Up, Qt::Key_Down), 0, m_view->layers() - 1),
               std::clamp(m_chosenStep + towards(Qt::Key_Left, Qt::Key_Right), 0, m_view->steps() - 1)};
  emit stepClicked(m_pointed.step);
  setAccessibleDescription(describe(m_pointed));
  QToolTip::showText(mapToGlobal(areas().cellRect(m_pointed).bottomRight().toPoint()),
                     plainToolTip(describe(m_pointed)), this);
  update();
}

void RunChart::leaveEvent(QEvent* /*event*/) {
  m_pointed = {};
  update();
}

}  // namespace savelens
