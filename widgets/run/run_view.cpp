#include "widgets/run/run_view.h"

#include <algorithm>

namespace savelens {

RunView::RunView(Timeline own) : timeline(std::move(own)) {
  for (int layer = 0; layer < layers(); ++layer)
    for (int step = 0; step < steps(); ++step) cells.push_back(timeline.figuresOf(layer, step));
}

double RunView::value(int layer, int step, RunMeasure measure) const {
  const Timeline::LayerFigures& cell = at(layer, step);
  return std::array{cell.norm, cell.largest, cell.change}.at(static_cast<size_t>(measure));
}

RunAreas::RunAreas(const RunView& view, QSize size, int lineHeight)
    : steps(std::max(view.steps(), 1)), layers(std::max(view.layers(), 1)) {
  const double left = std::clamp(size.width() * 0.2, 110.0, 220.0);
  const double width = size.width() - left - 16;
  const double gap = lineHeight + 8;
  axis = {left, 2, width, lineHeight + 14.0};
  const bool hasLoss = !view.timeline.losses->empty();
  const double room = size.height() - axis.bottom() - (hasLoss ? 3 : 2) * gap - 8;
  const double mapHeight = std::min(layers * (lineHeight + 6.0), room * 0.5);
  const double plots = room - mapHeight;
  loss = {left, axis.bottom() + (hasLoss ? gap : 0), width, hasLoss ? plots * 0.38 : 0};
  plot = {left, loss.bottom() + gap, width, plots - loss.height()};
  map = {left, plot.bottom() + gap, width, mapHeight};
}

QRectF RunAreas::cellRect(RunCell cell) const {
  const QSizeF size(map.width() / steps, map.height() / layers);
  return {map.topLeft() + QPointF(cell.step * size.width(), cell.layer * size.height()), size};
}

void LogScale::include(double value) {
  if (!(value > 0) || !std::isfinite(value)) return;
  m_least = std::min(m_least, std::log10(value));
  m_most = std::max(m_most, std::log10(value));
}

std::pair<double, double> LogScale::range() const {
  const double margin = std::max((m_most - m_least) * 0.06, 0.03);
  return {m_least - margin, m_most + margin};
}

double LogScale::shareOf(double value) const {
  const auto [least, most] = range();
  return value > 0 && !empty() ? std::clamp((std::log10(value) - least) / (most - least), 0.0, 1.0) : 0;
}

std::vector<double> LogScale::ticks(int most) const {
  if (empty()) return {};
  const auto [low, high] = range();
  const auto first = static_cast<int>(std::floor(low));
  const auto last = static_cast<int>(std::ceil(high));
  const auto within = [&, low = low, high = high](std::initializer_list<double> factors, int stride) {
    std::vector<double> values;
    for (int power = first; power <= last; ++power)
      for (const double factor : factors)
        if (power % stride == 0 && power + std::log10(factor) >= low && power + std::log10(factor) <= high)
          values.push_back(factor * std::pow(10, power));
    return values;
  };
  std::vector<double> values = within({1, 1.5, 2, 3, 4, 5, 6, 8}, 1);
  if (std::ssize(values) > most) values = within({1, 2, 5}, 1);
  for (int stride = 1; std::ssize(values) > std::max(most, 1); ++stride) values = within({1}, stride);
  return values.empty() ? std::vector{std::pow(10, m_most)} : values;
}

LogScale scaleOf(const RunView& view, RunMeasure measure) {
  LogScale scale;
  for (int layer = 0; layer < view.layers(); ++layer)
    for (int step = 0; step < view.steps(); ++step) scale.include(view.value(layer, step, measure));
  return scale;
}

}  // namespace savelens
