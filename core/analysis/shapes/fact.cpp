#include "core/analysis/shapes/fact.h"

namespace savelens {

std::optional<std::vector<Element>> Fact::elements() const {
  const int64_t count = productOf(shape);
  if (count < 0 || count > kMaxValues) return std::nullopt;
  return std::ssize(values) == count ? values : std::vector<Element>(count);
}

std::optional<Dims> Fact::integers() const {
  if (std::ssize(values) != productOf(shape) || !std::ranges::all_of(values, &Element::isKnown)) return std::nullopt;
  Dims numbers;
  for (const Element& value : values) numbers.push_back(*value.integer());
  return numbers;
}

Shape Fact::asShape() const {
  Shape result = rankOf(shape) == 1 ? shapeOfRank(shape.dims[0]) : unknownShape();
  if (result.dims.size() == values.size()) std::ranges::transform(values, result.dims.begin(), &Element::size);
  return result;
}

bool Fact::operator==(const Fact& other) const {
  return shape == other.shape && values == other.values &&
         (held && other.held ? *held == *other.held : held == other.held);
}

Fact relaxed(Fact a, const Fact& b) {
  if (a.shape != b.shape || a.values.size() != b.values.size()) a.values.clear();
  for (size_t i = 0; i < a.values.size(); ++i)
    if (a.values[i] != b.values[i]) a.values[i] = {};
  a.shape = relaxed(std::move(a.shape), b.shape);
  if (a.held == b.held) return a;
  if (!a.held || !b.held || a.held->shapes.size() != b.held->shapes.size()) {
    a.held = nullptr;
    return a;
  }
  Held held = *a.held;
  for (size_t i = 0; i < held.shapes.size(); ++i) held.shapes[i] = relaxed(held.shapes[i], b.held->shapes[i]);
  if (b.held->written) held.written = relaxed(held.written.value_or(*b.held->written), *b.held->written);
  if (held.length != b.held->length) held.length = -1;
  a.held = std::make_shared<const Held>(std::move(held));
  return a;
}

}  // namespace savelens
