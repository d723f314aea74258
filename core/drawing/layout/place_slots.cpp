#include <algorithm>
#include <limits>
#include <map>

#include "core/drawing/layout/layers.h"

namespace savelens {
namespace {

constexpr double kGapBetweenBoxes = 24;
constexpr double kGapBesideLane = 14;
constexpr int kPushRounds = 24;
constexpr int kSettleRounds = 6;

/// For each slot, the one link on this side that lies on its longest path; kNone where two tie.
std::vector<uint32_t> mainLinks(const Layers& layers, bool upwards) {
  const Grouping& side = upwards ? layers.above : layers.below;
  const auto farEnd = upwards ? &Layers::Link::upper : &Layers::Link::lower;
  std::vector<uint32_t> depth(layers.slots.size());
  std::vector<uint32_t> main(layers.slots.size(), kNone);
  const auto choose = [&](uint32_t slot) {
    uint32_t best = 0;
    for (const uint32_t link : side[slot]) {
      const uint32_t other = layers.links[link].*farEnd;
      const uint32_t through = depth[other] + (layers.isLane(other) ? 0 : 1);
      const uint32_t score = layers.isLane(slot) && layers.isLane(other) ? kNone : through;
      if (score >= best) main[slot] = score > best ? link : kNone;
      best = std::max(best, score);
      depth[slot] = std::max(depth[slot], through);
    }
  };
  for (size_t i = 0; i < layers.rows.size(); ++i)
    std::ranges::for_each(layers.rows[upwards ? i : layers.rows.size() - 1 - i], choose);
  return main;
}

/// Slots that move as one, because the links between them are kept upright.
class Columns {
 public:
  explicit Columns(Layers& layers)
      : m_layers(layers), m_columnOf(layers.slots.size(), kNone), m_shift(layers.slots.size()) {
    join();
    findSpacings();
    findPulls();
    sortLeftToRight();
  }

  void place() {
    m_x.assign(m_count, 0);
    std::vector<double> wanted(m_count);
    for (int round = 0; round < kPushRounds; ++round) {
      pushApart(wanted);
      // Half a step, or two columns that pull at each other would only change places.
      for (uint32_t column = 0; column < m_count; ++column) wanted[column] = (m_x[column] + pulledTo(column)) / 2;
    }
    for (int round = 0; round < kSettleRounds; ++round) {
      for (const uint32_t column : m_order)
        m_x[column] = std::min(std::max(pulledTo(column), leftmost(column, m_x)), rightmost(column, m_x));
      std::ranges::reverse(m_order);
    }
    for (size_t slot = 0; slot < m_layers.slots.size(); ++slot)
      m_layers.slots[slot].x = m_x[m_columnOf[slot]] + m_shift[slot];
  }

 private:
  /// The column `second` must (for a spacing) or would like to (for a pull) stand `distance` right of `first`.
  struct Relation {
    uint32_t first;
    uint32_t second;
    double distance;
  };

  /// Takes the links that are the main ones of both their ends, lanes first, as long as they do not cross.
  void join() {
    const std::vector<uint32_t> up = mainLinks(m_layers, true);
    const std::vector<uint32_t> down = mainLinks(m_layers, false);
    for (const std::vector<uint32_t>& row : m_layers.rows) {
      std::map<uint32_t, uint32_t> taken;
      for (const bool lanes : {true, false}) {
        for (const uint32_t slot : row) {
          if (up[slot] == kNone) continue;
          const Layers::Link& link = m_layers.links[up[slot]];
          if (down[link.upper] != up[slot] || lanes != (m_layers.isLane(link.upper) && m_layers.isLane(slot))) continue;
          if (!takeUnlessCrossing(taken, link)) continue;
          m_columnOf[slot] = m_columnOf[link.upper];
          m_shift[slot] = m_shift[link.upper] + link.upperOffset - link.lowerOffset;
        }
      }
      for (const uint32_t slot : row)
        if (m_columnOf[slot] == kNone) m_columnOf[slot] = m_count++;
    }
  }

  bool takeUnlessCrossing(std::map<uint32_t, uint32_t>& taken, const Layers::Link& link) const {
    const uint32_t upper = m_layers.slots[link.upper].position;
    const uint32_t lower = m_layers.slots[link.lower].position;
    const auto right = taken.upper_bound(lower);
    if (right != taken.end() && right->second < upper) return false;
    if (right != taken.begin() && std::prev(right)->second > upper) return false;
    taken.emplace(lower, upper);
    return true;
  }

  void findSpacings() {
    for (const std::vector<uint32_t>& row : m_layers.rows) {
      for (size_t i = 1; i < row.size(); ++i) {
        const double left = m_layers.slots[row[i - 1]].width;
        const double right = m_layers.slots[row[i]].width;
        const double gap = left > 0 && right > 0 ? kGapBetweenBoxes : kGapBesideLane;
        m_spacings.push_back({m_columnOf[row[i - 1]], m_columnOf[row[i]],
                              (left + right) / 2 + gap + m_shift[row[i - 1]] - m_shift[row[i]]});
      }
    }
    m_onLeft = Grouping(m_count, m_spacings.size(), [&](uint32_t i) { return m_spacings[i].second; });
    m_onRight = Grouping(m_count, m_spacings.size(), [&](uint32_t i) { return m_spacings[i].first; });
  }

  void findPulls() {
    for (const Layers::Link& link : m_layers.links) {
      const uint32_t upper = m_columnOf[link.upper];
      const uint32_t lower = m_columnOf[link.lower];
      if (upper == lower) continue;
      const double distance = m_shift[link.upper] + link.upperOffset - m_shift[link.lower] - link.lowerOffset;
      m_pulls.push_back({upper, lower, distance});
      m_pulls.push_back({lower, upper, -distance});
    }
    m_pullsOn = Grouping(m_count, m_pulls.size(), [&](uint32_t i) { return m_pulls[i].second; });
  }

  void sortLeftToRight() {
    std::vector<size_t> waiting(m_count);
    for (uint32_t column = 0; column < m_count; ++column) {
      waiting[column] = m_onLeft[column].size();
      if (waiting[column] == 0) m_order.push_back(column);
    }
    for (size_t next = 0; next < m_order.size(); ++next)
      for (const uint32_t i : m_onRight[m_order[next]])
        if (--waiting[m_spacings[i].second] == 0) m_order.push_back(m_spacings[i].second);
  }

  [[nodiscard]] double pulledTo(uint32_t column) const {
    if (m_pullsOn[column].empty()) return m_x[column];
    double sum = 0;
    for (const uint32_t i : m_pullsOn[column]) sum += m_x[m_pulls[i].first] + m_pulls[i].distance;
    return sum / static_cast<double>(m_pullsOn[column].size());
  }

  [[nodiscard]] double leftmost(uint32_t column, const std::vector<double>& x) const {
    double limit = std::numeric_limits<double>::lowest();
    for (const uint32_t i : m_onLeft[column]) limit = std::max(limit, x[m_spacings[i].first] + m_spacings[i].distance);
    return limit;
  }

  [[nodiscard]] double rightmost(uint32_t column, const std::vector<double>& x) const {
    double limit = std::numeric_limits<double>::max();
    for (const uint32_t i : m_onRight[column])
      limit = std::min(limit, x[m_spacings[i].second] - m_spacings[i].distance);
    return limit;
  }

  /// Making room rightwards and making room leftwards both keep the spacings, and so does their mean.
  void pushApart(const std::vector<double>& wanted) {
    std::vector<double> rightwards = wanted;
    std::vector<double> leftwards = wanted;
    for (size_t i = 0; i < m_count; ++i) {
      const uint32_t fromLeft = m_order[i];
      const uint32_t fromRight = m_order[m_count - 1 - i];
      rightwards[fromLeft] = std::max(wanted[fromLeft], leftmost(fromLeft, rightwards));
      leftwards[fromRight] = std::min(wanted[fromRight], rightmost(fromRight, leftwards));
    }
    for (uint32_t column = 0; column < m_count; ++column) m_x[column] = (rightwards[column] + leftwards[column]) / 2;
  }

  Layers& m_layers;
  uint32_t m_count = 0;
  std::vector<uint32_t> m_columnOf;
  std::vector<double> m_shift;  ///< Of each slot from its column.
  std::vector<double> m_x;
  std::vector<uint32_t> m_order;
  std::vector<Relation> m_spacings;
  std::vector<Relation> m_pulls;
  Grouping m_onLeft;
  Grouping m_onRight;
  Grouping m_pullsOn;
};

}  // namespace

void placeSlots(Layers& layers) {
  Columns(layers).place();
}

}  // namespace savelens
