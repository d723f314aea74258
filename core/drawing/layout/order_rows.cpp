#include <algorithm>

#include "core/drawing/layout/layers.h"

namespace savelens {
namespace {

constexpr int kMaxSweeps = 24;
constexpr int kSweepsWithoutGain = 4;

void renumber(Layers& layers, const std::vector<uint32_t>& row) {
  for (uint32_t i = 0; i < row.size(); ++i) layers.slots[row[i]].position = i;
}

/// Depth first along links in both directions, which draws a tree with no crossing.
void fillRows(Layers& layers) {
  std::vector<bool> seen(layers.slots.size());
  std::vector<uint32_t> stack;
  for (uint32_t start = 0; start < layers.vertexCount; ++start) {
    for (stack.push_back(start); !stack.empty();) {
      const uint32_t slot = stack.back();
      stack.pop_back();
      if (seen[slot]) continue;
      seen[slot] = true;
      layers.rows[layers.slots[slot].layer].push_back(slot);
      const size_t before = stack.size();
      for (const uint32_t link : layers.below[slot]) stack.push_back(layers.links[link].lower);
      for (const uint32_t link : layers.above[slot]) stack.push_back(layers.links[link].upper);
      std::reverse(stack.begin() + static_cast<ptrdiff_t>(before), stack.end());
    }
  }
  for (const std::vector<uint32_t>& row : layers.rows) renumber(layers, row);
}

/// A slot's position, and a fraction for the point at which a link touches it.
double touchPoint(const Layers::Slot& slot, double offset) {
  return slot.position + offset / (slot.width + 1);
}

class Mean {
 public:
  void add(double value, double weight = 1) {
    m_sum += weight * value;
    m_weights += weight;
  }

  [[nodiscard]] double valueOr(double otherwise) const { return m_weights > 0 ? m_sum / m_weights : otherwise; }

 private:
  double m_sum = 0;
  double m_weights = 0;
};

double meanOfNeighbours(const Layers& layers, uint32_t slot, bool above) {
  Mean mean;
  for (const uint32_t index : (above ? layers.above : layers.below)[slot]) {
    const Layers::Link& link = layers.links[index];
    // A lane follows itself, whatever joins it.
    mean.add(above ? touchPoint(layers.slots[link.upper], link.upperOffset)
                   : touchPoint(layers.slots[link.lower], link.lowerOffset),
             layers.isLane(link.upper) && layers.isLane(link.lower) ? 1000 : 1);
  }
  return mean.valueOr(0);
}

/// Sorts by the mean position of the neighbours on one side. A slot with none there keeps its place.
///
/// Of two that tie, each leans to where its neighbours in the next row will go. That puts a layer's weights on the
/// side away from the skip connection that passes it. `pulls` has an entry for each slot, and lasts for one sweep.
void sortRow(Layers& layers, std::vector<uint32_t>& row, bool byAbove, std::vector<Mean>& pulls) {
  const Grouping& side = byAbove ? layers.above : layers.below;
  const Grouping& ahead = byAbove ? layers.below : layers.above;
  const auto endOf = [&](uint32_t link) { return byAbove ? layers.links[link].lower : layers.links[link].upper; };
  std::vector<std::pair<std::pair<double, double>, uint32_t>> movable;
  for (const uint32_t slot : row) {
    if (side[slot].empty()) continue;
    const double mean = meanOfNeighbours(layers, slot, byAbove);
    movable.push_back({{mean, 0}, slot});
    for (const uint32_t link : ahead[slot]) pulls[endOf(link)].add(mean);
  }
  for (auto& [key, slot] : movable) {
    Mean leaning;
    for (const uint32_t link : ahead[slot]) leaning.add(pulls[endOf(link)].valueOr(0));
    key.second = leaning.valueOr(key.first);
  }
  std::ranges::stable_sort(movable, {}, [](const auto& entry) { return entry.first; });
  auto next = movable.begin();
  for (uint32_t& slot : row)
    if (!side[slot].empty()) slot = (next++)->second;
  renumber(layers, row);
}

/// Counts the inversions among the links' lower ends with a Fenwick tree.
uint64_t countCrossings(const Layers& layers) {
  uint64_t crossings = 0;
  std::vector<uint32_t> tree;
  for (size_t layer = 0; layer + 1 < layers.rows.size(); ++layer) {
    const size_t width = layers.rows[layer + 1].size();
    const auto fromRight = [&](uint32_t link) { return width - layers.slots[layers.links[link].lower].position; };
    tree.assign(width + 1, 0);
    for (const uint32_t slot : layers.rows[layer]) {
      for (const uint32_t link : layers.below[slot])
        for (size_t i = fromRight(link) - 1; i > 0; i &= i - 1) crossings += tree[i];
      for (const uint32_t link : layers.below[slot])
        for (size_t i = fromRight(link); i <= width; i += i & (~i + 1)) ++tree[i];
    }
  }
  return crossings;
}

/// How many more crossings two neighbours' links make as they stand than they would if the two changed places.
int64_t gainOfSwapping(const Layers& layers, uint32_t left, uint32_t right) {
  constexpr size_t kMaxPairs = 400;
  int64_t gain = 0;
  for (const auto& [side, end] :
       {std::pair(&layers.above, &Layers::Link::upper), std::pair(&layers.below, &Layers::Link::lower)}) {
    if ((*side)[left].size() * (*side)[right].size() > kMaxPairs) return 0;
    for (const uint32_t a : (*side)[left]) {
      for (const uint32_t b : (*side)[right]) {
        const uint32_t first = layers.slots[layers.links[a].*end].position;
        const uint32_t second = layers.slots[layers.links[b].*end].position;
        if (first != second) gain += first > second ? 1 : -1;
      }
    }
  }
  return gain;
}

void swapNeighbours(Layers& layers, std::vector<uint32_t>& row) {
  for (size_t i = 1; i < row.size(); ++i)
    if (gainOfSwapping(layers, row[i - 1], row[i]) > 0) std::swap(row[i - 1], row[i]);
  for (size_t i = row.size(); i-- > 1;)
    if (gainOfSwapping(layers, row[i - 1], row[i]) > 0) std::swap(row[i - 1], row[i]);
  renumber(layers, row);
}

}  // namespace

void orderRows(Layers& layers) {
  fillRows(layers);
  std::vector<std::vector<uint32_t>> best = layers.rows;
  uint64_t fewest = countCrossings(layers);
  for (int sweep = 0, lastGain = 0; sweep < kMaxSweeps && sweep - lastGain <= kSweepsWithoutGain && fewest > 0;
       ++sweep) {
    const bool downwards = sweep % 2 == 0;
    const size_t count = layers.rows.size();
    std::vector<Mean> pulls(layers.slots.size());
    for (size_t i = 1; i < count; ++i) sortRow(layers, layers.rows[downwards ? i : count - 1 - i], downwards, pulls);
    for (std::vector<uint32_t>& row : layers.rows) swapNeighbours(layers, row);
    if (const uint64_t crossings = countCrossings(layers); crossings < fewest) {
      fewest = crossings;
      best = layers.rows;
      lastGain = sweep;
    }
  }
  layers.rows = std::move(best);
  for (const std::vector<uint32_t>& row : layers.rows) renumber(layers, row);
}

}  // namespace savelens
