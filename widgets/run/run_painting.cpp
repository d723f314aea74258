#include "widgets/run/run_painting.h"

#include <algorithm>
#include <numbers>

#include <QImage>
#include <QPainter>
#include <QPainterPath>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

using State = TimelineStep::State;

constexpr int kMaxLines = 120;

QColor colourOf(State state) {
  switch (state) {
    case State::Sound: return theme().good.line;
    case State::Exploded: return theme().warning.line;
    case State::NotFinite: return theme().error.line;
    case State::Damaged: return theme().text;
    case State::BeingWritten: return theme().accent.line;
    case State::NotChecked: break;
  }
  return theme().border;
}

bool hasHuePerLayer(const RunView& view) {
  return std::cmp_less_equal(view.layers(), kSeriesLength);
}

QColor colourOfLayer(const RunView& view, int layer) {
  return hasHuePerLayer(view) ? theme()[hueInSeries(layer)].line : theme().edge;
}

double yOf(const QRectF& area, const LogScale& scale, double value) {
  return area.bottom() - scale.shareOf(value) * area.height();
}

/// It breaks where there is no value.
QPainterPath lineOf(const RunView& view, const RunAreas& areas, RunMeasure measure, const LogScale& scale, int layer) {
  QPainterPath line;
  bool isDrawing = false;
  for (int step = 0; step < view.steps(); ++step) {
    const double value = view.value(layer, step, measure);
    const QPointF point(areas.xOf(step), yOf(areas.plot, scale, value));
    if (!std::isnan(value) && !isDrawing) line.moveTo(point - QPointF(0.5, 0));
    if (!std::isnan(value)) line.lineTo(point);
    isDrawing = !std::isnan(value) && !view.timeline.steps[step].isAside;
  }
  return line;
}

class RunPainter {
 public:
  RunPainter(QPainter& painter, const RunView& view, const RunAreas& areas, RunMeasure measure)
      : m_painter(painter),
        m_view(view),
        m_areas(areas),
        m_measure(measure),
        m_scale(scaleOf(view, measure)),
        m_line(painter.fontMetrics().height()) {}

  void paint() {
    paintAxis();
    if (!m_areas.loss.isEmpty()) paintLosses();
    paintLines();
    paintLegend();
    if (m_view.layers() == 0) return;
    paintCells();
    paintLayerNames();
  }

 private:
  void write(const QRectF& area, int alignment, const QString& text, const QColor& colour) {
    m_painter.setPen(colour);
    m_painter.drawText(area, alignment,
                       m_painter.fontMetrics().elidedText(text, Qt::ElideLeft, static_cast<int>(area.width())));
  }

  [[nodiscard]] QRectF above(const QRectF& area) const {
    return {area.left(), area.top() - m_line - 3, area.width(), m_line};
  }
  [[nodiscard]] QRectF beside(double y) const { return {12, y - m_line / 2, m_areas.map.left() - 20, m_line}; }

  void paintAxis() {
    const QRectF& axis = m_areas.axis;
    const double width = axis.width() / m_view.steps();
    write(beside(axis.top() + m_line / 2), Qt::AlignRight, translated(SL_TEXT("cli", "Step")), theme().faint);
    double free = 0;
    for (int place = 0; place < m_view.steps(); ++place) {
      const TimelineStep& step = m_view.timeline.steps[place];
      const double gap = width > 6 ? 1 : 0;
      m_painter.fillRect(
          QRectF(axis.left() + place * width + gap, axis.bottom() - 8, std::max(width - 2 * gap, 1.0), 6),
          colourOf(step.state));
      const QString label =
          step.number >= 0 && !step.isAside ? QString::number(step.number) : shown(step.name).left(12);
      const double room = m_painter.fontMetrics().horizontalAdvance(label) + 10;
      if (m_areas.xOf(place) - room / 2 < free) continue;
      write({m_areas.xOf(place) - room / 2, axis.top(), room, m_line}, Qt::AlignCenter, label, theme().faint);
      free = m_areas.xOf(place) + room / 2;
    }
  }

  /// Of the strip's colours.
  void paintLegend() {
    QRectF room = above(m_areas.plot);
    for (const State state : {State::BeingWritten, State::Damaged, State::NotFinite, State::Exploded, State::Sound}) {
      if (std::ranges::count(m_view.timeline.steps, state, &TimelineStep::state) == 0) continue;
      const QString label = translated(labelOf(state).title);
      const double left = room.right() - m_painter.fontMetrics().horizontalAdvance(label) - 17;
      if (left < room.left() + 12 * m_line) return;
      write(room, Qt::AlignRight, label, theme().faint);
      m_painter.fillRect(QRectF(left, room.center().y() - 3, 12, 6), colourOf(state));
      room.setRight(left - 12);
    }
  }

  void paintFrame(const QRectF& area, const LogScale& scale, const QString& title) {
    write(above(area), Qt::AlignLeft, title, theme().text);
    m_painter.fillRect(area, theme().canvas);
    for (int place = 0; place < m_view.steps(); ++place) {
      const State state = m_view.timeline.steps[place].state;
      if (state != State::Exploded && state != State::NotFinite) continue;
      const QRectF column = m_areas.cellRect({0, place});
      m_painter.fillRect(QRectF(column.left(), area.top(), column.width(), area.height()).toAlignedRect(),
                         (state == State::Exploded ? theme().warning : theme().error).fill);
    }
    for (const double tick : scale.ticks(static_cast<int>(area.height() / (1.5 * m_line)))) {
      const double y = yOf(area, scale, tick);
      write(beside(y), Qt::AlignRight,
            QString::number(tick, 'g', 3).replace("e+0", "e").replace("e+", "e").replace("e-0", "e-"), theme().faint);
      m_painter.setPen(theme().border);
      m_painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
  }

  void paintLosses() {
    LogScale scale;
    for (const LossCurve& curve : *m_view.timeline.losses)
      for (const LossCurve::Point& point : curve.points) scale.include(point.value);
    paintFrame(m_areas.loss, scale, translated(SL_TEXT("run", "Loss")));
    QRectF legend = above(m_areas.loss);
    const std::array colours{theme().text, theme().accent.line, theme()[Hue::Teal].line};
    for (size_t i = 0; const LossCurve& curve : *m_view.timeline.losses) {
      const QColor colour = colours.at(i++ % colours.size());
      // Of the many points on one pixel, the last is enough.
      QPolygonF line;
      for (const auto& [place, value] : curve.points) {
        const QPointF point(m_areas.xOf(place), yOf(m_areas.loss, scale, value));
        if (line.size() > 1 && point.x() - line[line.size() - 2].x() < 0.5) line.removeLast();
        if (std::isfinite(value)) line.append(point);
      }
      write(legend, Qt::AlignRight, shown(curve.name), colour);
      legend.setRight(legend.right() - m_painter.fontMetrics().horizontalAdvance(shown(curve.name)) - 14);
      m_painter.setPen(QPen(colour, 1.3));
      m_painter.drawPolyline(line);
    }
  }

  void paintLines() {
    paintFrame(m_areas.plot, m_scale, translated({SL_TEXT("run", "%1 of each layer"), titleOf(m_measure)}));
    const int stride = (m_view.layers() + kMaxLines - 1) / kMaxLines;
    const bool areFew = hasHuePerLayer(m_view);
    for (int layer = 0; layer < m_view.layers(); layer += stride)
      m_painter.strokePath(lineOf(m_view, m_areas, m_measure, m_scale, layer),
                           QPen(colourOfLayer(m_view, layer), areFew ? 1.6 : 0.7, Qt::SolidLine, Qt::RoundCap));
    if (const int culprit = onsetLayer(); culprit >= 0 && !areFew)
      m_painter.strokePath(lineOf(m_view, m_areas, m_measure, m_scale, culprit), QPen(theme().error.line, 1.8));
  }

  [[nodiscard]] int onsetLayer() const {
    const Timeline& timeline = m_view.timeline;
    return timeline.onset ? static_cast<int>(timeline.tracks->all[timeline.onset->track].layer) : -1;
  }

  /// Sizes differ too much between layers to share a scale, so each is held against its own first. From -1 to 1.
  [[nodiscard]] std::vector<double> shades() const {
    std::vector<double> all;
    double widest = std::numbers::ln2;
    for (int layer = 0; layer < m_view.layers(); ++layer) {
      double first = 0;
      for (int step = 0; step < m_view.steps(); ++step) {
        const double value = m_view.value(layer, step, m_measure);
        if (!(first > 0)) first = value;
        double shade = std::isnan(value) ? value : 0;
        if (value > 0)
          shade = m_measure == RunMeasure::Movement ? 0.1 + 0.9 * m_scale.shareOf(value) : std::log(value / first);
        widest = std::fmax(widest, std::abs(shade));
        all.push_back(shade);
      }
    }
    if (m_measure != RunMeasure::Movement)
      for (double& shade : all) shade = std::copysign(std::sqrt(std::abs(shade) / widest), shade);
    return all;
  }

  void paintCells() {
    const Palette& palette = theme().palette;
    write(above(m_areas.map), Qt::AlignLeft,
          translated(m_measure == RunMeasure::Movement
                         ? SL_TEXT("run", "By layer: the stronger the blue, the larger the change")
                         : SL_TEXT("run", "Since its first step: blue has grown, and brown has shrunk")),
          theme().text);
    if (!std::ranges::all_of(m_view.cells, &Timeline::LayerFigures::isFinite))
      write(above(m_areas.map), Qt::AlignRight, translated(SL_TEXT("run", "red is not finite")), theme().error.line);
    // Where cells share a pixel, the strongest shows.
    const QSize size = QSize(m_view.steps(), m_view.layers()).boundedTo(m_areas.map.size().toSize()).expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    image.fill(theme().chrome);
    std::vector<double> strengths(static_cast<size_t>(size.width()) * size.height(), -1);
    const std::vector<double> all = shades();
    for (int i = 0; i < std::ssize(all); ++i) {
      const auto [layer, step] = std::div(i, m_view.steps());
      const QPoint pixel(static_cast<int>(int64_t{step} * size.width() / m_view.steps()),
                         static_cast<int>(int64_t{layer} * size.height() / m_view.layers()));
      const double strength = m_view.cells[i].isFinite ? std::abs(all[i]) : 2;
      double& strongest = strengths[pixel.y() * size.width() + pixel.x()];
      if (!(strength > strongest)) continue;
      strongest = strength;
      image.setPixelColor(
          pixel, strength > 1
                     ? theme().error.line
                     : QColor(blend(palette.base, palette[all[i] < 0 ? Hue::Brown : Hue::Accent].line, strength)));
    }
    m_painter.drawImage(m_areas.map, image);
    m_painter.setPen(theme().border);
    for (int layer = 0; layer < m_view.layers() && m_areas.map.height() / m_view.layers() > 9; ++layer)
      m_painter.drawLine(QLineF(m_areas.map.left(), m_areas.cellRect({layer, 0}).top(), m_areas.map.right(),
                                m_areas.cellRect({layer, 0}).top()));
    m_painter.drawRect(m_areas.map);
  }

  void paintLayerNames() {
    const int culprit = onsetLayer();
    const double culpritY = culprit >= 0 ? m_areas.cellRect({culprit, 0}).center().y() : -m_line;
    double free = 0;
    for (int layer = 0; layer < m_view.layers(); ++layer) {
      const double y = m_areas.cellRect({layer, 0}).center().y();
      if (layer != culprit && (y < free || std::abs(y - culpritY) < m_line - 2)) continue;
      free = y + m_line - 2;
      const bool hasSwatch = hasHuePerLayer(m_view);
      if (hasSwatch) m_painter.fillRect(QRectF(m_areas.map.left() - 16, y - 1.5, 11, 3), colourOfLayer(m_view, layer));
      const bool isUnmoved = std::ranges::binary_search(m_view.timeline.unmovedLayers, static_cast<uint32_t>(layer));
      const QColor usual = isUnmoved ? theme().faint : theme().text;
      write(beside(y).adjusted(0, 0, hasSwatch ? -14 : 0, 0), Qt::AlignRight,
            shown(m_view.timeline.tracks->layers[layer].name), layer == culprit ? theme().error.line : usual);
    }
  }

  QPainter& m_painter;
  const RunView& m_view;
  const RunAreas& m_areas;
  RunMeasure m_measure;
  LogScale m_scale;
  double m_line;
};

}  // namespace

Text titleOf(RunMeasure measure) {
  // In the order of the enum.
  constexpr std::array kTitles{SL_TEXT("run", "Norm"), SL_TEXT("run", "Largest value"),
                               SL_TEXT("run", "Change per step")};
  return kTitles.at(static_cast<size_t>(measure));
}

void paintRun(QPainter& painter, const RunView& view, const RunAreas& areas, RunMeasure measure) {
  if (view.steps() > 0) RunPainter(painter, view, areas, measure).paint();
}

void paintHighlight(QPainter& painter, const RunView& view, const RunAreas& areas, RunMeasure measure,
                    const LogScale& scale, RunCell cell) {
  const QColor colour = hasHuePerLayer(view) ? colourOfLayer(view, cell.layer) : theme().accent.line;
  painter.strokePath(lineOf(view, areas, measure, scale, cell.layer), QPen(colour, 3, Qt::SolidLine, Qt::RoundCap));
  painter.setPen(QPen(theme().text, 1.5));
  painter.drawRect(areas.cellRect(cell));
  if (const double value = view.value(cell.layer, cell.step, measure); !std::isnan(value))
    painter.drawEllipse(QPointF(areas.xOf(cell.step), yOf(areas.plot, scale, value)), 4, 4);
}

}  // namespace savelens
