// Ops that pick some of a tensor's elements.

#include "core/analysis/shapes/op_call.h"

namespace savelens {
namespace {

/// For each axis of a tensor, the places that are taken.
using Picks = std::vector<Dims>;

Dims placesFrom(int64_t first, int64_t count, int64_t step = 1) {
  Dims places;
  for (int64_t i = 0; i < count && count <= Fact::kMaxValues; ++i) places.push_back(first + i * step);
  return places;
}

Picks allOf(const Fact& fact) {
  Picks picks;
  for (const int64_t size : fact.values.empty() ? Dims() : fact.shape.dims) picks.push_back(placesFrom(0, size));
  return picks;
}

/// Gives the output its values, if they are known and fit its shape.
void pick(const Fact& from, const Picks& picks, Fact& result) {
  const int64_t count = productOf(result.shape);
  if (from.values.empty() || count <= 0 || count > Fact::kMaxValues || std::ssize(picks) != rankOf(from.shape)) return;
  Dims offsets{0};
  for (size_t axis = 0; axis < picks.size(); ++axis) {
    Dims next;
    for (const int64_t offset : offsets) {
      for (const int64_t place : picks[axis]) {
        if (place < 0 || place >= from.shape.dims[axis] || std::ssize(next) == count) return;
        next.push_back(offset * from.shape.dims[axis] + place);
      }
    }
    offsets = std::move(next);
  }
  if (std::ssize(offsets) != count) return;
  for (const int64_t offset : offsets) result.values.push_back(from.values[offset]);
}

void pickAlong(const Fact& from, std::optional<int64_t> axis, Dims places, Fact& result) {
  Picks picks = allOf(from);
  const std::optional<size_t> place = axisWithin(axis, std::ssize(picks));
  if (!place) return;
  picks[*place] = std::move(places);
  pick(from, picks, result);
}

Element elementAt(const Fact& fact, size_t index) {
  return index < fact.values.size() ? fact.values[index] : Element();
}

class StridedSlice {
 public:
  explicit StridedSlice(OpCall& call) : m_call(call), m_shape(call.shape(0)) {}

  void apply() {
    const int64_t count =
        std::max({sizeAt(m_call.shape(1), 0), sizeAt(m_call.shape(2), 0), sizeAt(m_call.shape(3), 0)});
    if (m_shape.unknownRank || count < 0 || count > 32) return;
    int64_t named = 0;
    for (int64_t i = 0; i < count; ++i) named += has("ellipsis_mask", i) || has("new_axis_mask", i) ? 0 : 1;
    for (int64_t i = 0; i < count; ++i) {
      if (has("ellipsis_mask", i)) {
        takeWhole(rankOf(m_shape) - named);
      } else if (has("new_axis_mask", i)) {
        m_result.dims.push_back(1);
      } else if (m_picks.size() < m_shape.dims.size()) {
        takePart(i);
      } else {
        return;
      }
    }
    takeWhole(rankOf(m_shape));
    m_call.give(Shape() + m_result);
    pick(m_call.in(0), m_picks, m_call.out());
  }

 private:
  [[nodiscard]] bool has(const char* mask, int64_t index) const {
    return ((static_cast<uint64_t>(m_call.number(mask)) >> static_cast<uint64_t>(index)) & 1U) != 0;
  }
  [[nodiscard]] Dims places(int64_t first, int64_t count, int64_t step = 1) const {
    return m_call.in(0).values.empty() ? Dims() : placesFrom(first, count, step);
  }

  void takeWhole(int64_t axes) {
    for (; axes > 0 && m_picks.size() < m_shape.dims.size(); --axes) {
      m_result.dims.push_back(m_shape.dims[m_picks.size()]);
      m_picks.push_back(places(0, m_result.dims.back()));
    }
  }

  void takePart(int64_t index) {
    const int64_t size = m_shape.dims[m_picks.size()];
    std::optional<int64_t> begin = elementAt(m_call.in(1), index).integer();
    std::optional<int64_t> end = elementAt(m_call.in(2), index).integer();
    const std::optional<int64_t> step = elementAt(m_call.in(3), index).integer();
    const int64_t first = begin.value_or(0) + (begin.value_or(0) < 0 ? size : 0);
    if (has("shrink_axis_mask", index)) return m_picks.push_back(places(first, begin ? 1 : 0));
    const bool isKnown = step && (begin || has("begin_mask", index)) && (end || has("end_mask", index));
    if (has("begin_mask", index)) begin.reset();
    if (has("end_mask", index)) end.reset();
    const int64_t count = isKnown ? slicedSize(size, begin, end, *step) : -1;
    m_result.dims.push_back(count);
    if (count <= 0) return void(m_picks.emplace_back());
    const int64_t start = *step > 0 ? 0 : size - 1;
    m_picks.push_back(places(begin ? std::clamp<int64_t>(first, 0, size - 1) : start, count, *step));
  }

  OpCall& m_call;
  const Shape& m_shape;
  Shape m_result;
  Picks m_picks;
};

void slice(OpCall& call) {
  Shape shape = refined(call.shape(0), shapeOfRank(std::max(sizeAt(call.shape(1), 0), sizeAt(call.shape(2), 0))));
  Picks picks;
  for (size_t axis = 0; axis < shape.dims.size(); ++axis) {
    const std::optional<int64_t> begin = elementAt(call.in(1), axis).integer();
    const Element size = elementAt(call.in(2), axis);
    const int64_t rest = begin ? slicedSize(shape.dims[axis], begin, {}, 1) : -1;
    shape.dims[axis] = size.number == -1 ? rest : size.size();
    picks.push_back(begin && !call.in(0).values.empty() ? placesFrom(*begin, shape.dims[axis]) : Dims());
  }
  call.give(std::move(shape));
  pick(call.in(0), picks, call.out());
}

void giveParts(OpCall& call, const Fact& whole, std::optional<int64_t> axis, const Dims& sizes) {
  int64_t first = 0;
  for (size_t port = 0; port < call.outputCount(); ++port) {
    const int64_t size = port < sizes.size() ? sizes[port] : -1;
    call.give(axis ? withSize(whole.shape, *axis, size) : shapeOfRank(rankOf(whole.shape)), port);
    if (first >= 0 && !whole.values.empty()) pickAlong(whole, axis, placesFrom(first, size), call.out(port));
    first = addSizes(first, size);
  }
}

void split(OpCall& call) {
  const int64_t size = sizeAt(call.shape(1), call.integer(0).value_or(0));
  giveParts(call, call.in(1), call.integer(0), Dims(call.outputCount(), divideSize(size, call.number("num_split"))));
}

void splitUnevenly(OpCall& call) {
  Dims sizes = call.in(1).asShape().dims;
  const auto open = std::ranges::find(call.in(1).values, -1.0, &Element::number);
  if (open != call.in(1).values.end() && sizes.size() == call.in(1).values.size() && call.integer(2)) {
    int64_t& rest = sizes[open - call.in(1).values.begin()] = 0;
    int64_t taken = 0;
    for (const int64_t size : sizes) taken = addSizes(taken, size);
    rest = taken >= 0 ? slicedSize(sizeAt(call.shape(0), *call.integer(2)), taken, {}, 1) : -1;
  }
  giveParts(call, call.in(0), call.integer(2), sizes);
}

void unpack(OpCall& call) {
  call.giveAll(withoutAxis(call.shape(0), call.number("axis")));
  for (size_t port = 0; port < call.outputCount() && !call.in(0).values.empty(); ++port)
    pickAlong(call.in(0), call.number("axis"), {static_cast<int64_t>(port)}, call.out(port));
}

Shape gatheredFrom(const OpCall& call) {
  return call.op().starts_with("Resource") ? call.in(0).heldShape() : call.shape(0);
}

void gather(OpCall& call) {
  const Shape source = gatheredFrom(call);
  const Shape& indices = call.shape(1);
  if (source.unknownRank || indices.unknownRank) return;
  const int64_t batch = call.number("batch_dims") + (call.number("batch_dims") < 0 ? rankOf(indices) : 0);
  const std::optional<size_t> axis = axisWithin(call.op() == "GatherV2" ? call.integer(2) : batch, rankOf(source));
  if (!axis) return call.give(shapeOfRank(rankOf(source) + rankOf(indices) - 1 - batch));
  const auto at = static_cast<int64_t>(*axis);
  call.give(refined(axesOf(source, 0, at), axesOf(indices, 0, batch)) + axesOf(indices, batch) +
            axesOf(source, at + 1));
  if (batch == 0) pickAlong(call.in(0), at, call.in(1).integers().value_or(Dims()), call.out());
}

void gatherNd(OpCall& call) {
  if (const int64_t depth = sizeAt(call.shape(1), -1); depth >= 0)
    call.give(axesOf(call.shape(1), 0, -1) + axesOf(gatheredFrom(call), depth));
}

void tile(OpCall& call) {
  const Shape multiples = refined(call.in(1).asShape(), shapeOfRank(rankOf(call.shape(0))));
  Shape shape = withRank(call.shape(0), rankOf(multiples));
  Picks picks = allOf(call.in(0));
  for (size_t axis = 0; axis < shape.dims.size(); ++axis) {
    const int64_t size = shape.dims[axis];
    shape.dims[axis] = multiplySizes(size, multiples.dims[axis]);
    if (picks.size() != shape.dims.size() || size <= 0) continue;
    picks[axis] = placesFrom(0, shape.dims[axis]);
    for (int64_t& place : picks[axis]) place %= size;
  }
  call.give(std::move(shape));
  pick(call.in(0), picks, call.out());
}

void reverse(OpCall& call) {
  call.give(call.shape(0));
  if (const std::optional<int64_t> axis = call.integer(1)) {
    const int64_t size = sizeAt(call.shape(0), *axis);
    pickAlong(call.in(0), axis, placesFrom(size - 1, size, -1), call.out());
  }
}

/// The axes that the segment ids cover become one.
void segment(OpCall& call, int64_t count) {
  if (!call.shape(1).unknownRank) call.giveAll(Shape{{count}} + axesOf(call.shape(0), rankOf(call.shape(1))));
}

/// As tensordot takes the axes that are not contracted.
void listDifference(OpCall& call) {
  call.giveAll({{-1}});
  const std::optional<Dims> all = call.in(0).integers();
  const std::optional<Dims> others = call.in(1).integers();
  if (!all || !others) return;
  for (size_t i = 0; i < all->size(); ++i) {
    if (std::ranges::count(*others, (*all)[i]) > 0) continue;
    call.out(0).values.push_back(call.in(0).values[i]);
    call.out(1).values.push_back({static_cast<double>(i)});
  }
  call.giveAll({{std::ssize(call.out(0).values)}});
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"StridedSlice", [](OpCall& call) { StridedSlice(call).apply(); }},
    {"Slice", slice},
    {"Split", split},
    {"SplitV", splitUnevenly},
    {"Unpack", unpack},
    {"Gather GatherV2 ResourceGather", gather},
    {"GatherNd ResourceGatherNd", gatherNd},
    {"Tile", tile},
    {"ReverseV2", reverse},
    {"ListDiff", listDifference},
    {"DynamicPartition", [](OpCall& call) { segment(call, -1); }},
    {"UnsortedSegmentMax UnsortedSegmentMin UnsortedSegmentProd UnsortedSegmentSum UnsortedSegmentJoin",
     [](OpCall& call) { segment(call, call.in(2).element().size()); }},
});

}  // namespace

std::span<const ShapeRule> sliceRules() {
  return kRules;
}

}  // namespace savelens
