#pragma once

#include <limits>
#include <memory>

#include <QRect>

#include "core/analysis/run/timeline.h"

namespace savelens {

enum class RunMeasure : uint8_t { Norm, Largest, Movement };

/// A timeline with the figures of each layer at each step, which are worked out off the GUI thread.
struct RunView {
  explicit RunView(Timeline own = {});

  [[nodiscard]] int layers() const { return static_cast<int>(timeline.tracks->layers.size()); }
  [[nodiscard]] int steps() const { return static_cast<int>(timeline.steps.size()); }
  [[nodiscard]] const Timeline::LayerFigures& at(int layer, int step) const { return cells[layer * steps() + step]; }
  /// NaN where there is none.
  [[nodiscard]] double value(int layer, int step, RunMeasure measure) const;

  Timeline timeline;
  std::vector<Timeline::LayerFigures> cells;
};

using RunViewPtr = std::shared_ptr<const RunView>;

struct RunCell {
  int layer = -1;
  int step = -1;

  bool operator==(const RunCell&) const = default;
};

/// Where the parts of the chart lie. They share one axis of steps.
struct RunAreas {
  RunAreas(const RunView& view, QSize size, int lineHeight);

  /// Of a step's middle. `place` may lie between two.
  [[nodiscard]] double xOf(double place) const { return map.left() + (place + 0.5) * map.width() / steps; }
  [[nodiscard]] QRectF cellRect(RunCell cell) const;

  int steps;
  int layers;
  QRectF axis;
  QRectF loss;  ///< Empty if none was logged.
  QRectF plot;
  QRectF map;
};

/// Places values on a logarithmic axis, from 0 to 1.
class LogScale {
 public:
  void include(double value);
  [[nodiscard]] bool empty() const { return m_least > m_most; }
  [[nodiscard]] double shareOf(double value) const;
  [[nodiscard]] std::vector<double> ticks(int most) const;

 private:
  [[nodiscard]] std::pair<double, double> range() const;

  double m_least = std::numeric_limits<double>::infinity();
  double m_most = -std::numeric_limits<double>::infinity();
};

LogScale scaleOf(const RunView& view, RunMeasure measure);

}  // namespace savelens
