#include "core/model/shape_algebra.h"

#include <map>

#include "core/base/strings.h"

namespace savelens {
namespace {

/// Small enough that sums of a few sizes cannot overflow, and that a double holds each.
constexpr int64_t kLargestSize = int64_t{1} << 52U;

int64_t broadcastSize(int64_t a, int64_t b) {
  if (a == b || b == 1) return a;
  if (a == 1) return b;
  return a >= 0 && b >= 0 ? -1 : std::max({a, b, int64_t{-1}});
}

/// One operand's letters, and what its ellipsis stands for.
bool bindLetters(std::string_view letters, const Shape& shape, std::map<char, int64_t>& sizes, Shape& rest) {
  const size_t dots = letters.find("...");
  const bool hasDots = dots != std::string_view::npos;
  const int64_t named = std::ssize(letters) - (hasDots ? 3 : 0);
  if (!shape.unknownRank && (hasDots ? rankOf(shape) < named : rankOf(shape) != named)) return false;
  for (size_t i = 0; i < letters.size(); ++i) {
    if (letters[i] == '.') continue;
    const int64_t size = sizeAt(shape, static_cast<int64_t>(hasDots && i > dots ? i - letters.size() : i));
    const auto [known, isNew] = sizes.try_emplace(letters[i], size);
    if (!isNew && known->second < 0 && size != 1) known->second = size;
    if (!isNew && known->second == 1) known->second = size;
  }
  const auto first = static_cast<int64_t>(dots);
  if (hasDots) rest = broadcast(rest, axesOf(shape, first, first + rankOf(shape) - named));
  return true;
}

}  // namespace

Shape shapeOfRank(int64_t rank) {
  return rank < 0 || std::cmp_greater(rank, Shape::kMaxDimensions) ? unknownShape() : Shape{Dims(rank, -1)};
}

std::optional<size_t> axisWithin(std::optional<int64_t> axis, int64_t rank) {
  if (!axis || rank < 0 || *axis < -rank || *axis >= rank) return std::nullopt;
  return *axis < 0 ? *axis + rank : *axis;
}

int64_t sizeAt(const Shape& shape, int64_t axis) {
  const std::optional<size_t> place = axisWithin(axis, rankOf(shape));
  return place && shape.dims[*place] <= kLargestSize ? shape.dims[*place] : -1;
}

Shape withRank(const Shape& shape, int64_t rank) {
  return rankOf(shape) == rank ? shape : shapeOfRank(rank);
}

Shape withSize(Shape shape, int64_t axis, int64_t size) {
  const std::optional<size_t> place = axisWithin(axis, rankOf(shape));
  if (!place) return unknownShape();
  shape.dims[*place] = size;
  return shape;
}

Shape withAxis(Shape shape, std::optional<int64_t> axis, int64_t size) {
  if (shape.unknownRank || shape.dims.size() >= Shape::kMaxDimensions) return unknownShape();
  const std::optional<size_t> place = axisWithin(axis, rankOf(shape) + 1);
  if (!place) return shapeOfRank(rankOf(shape) + 1);
  shape.dims.insert(shape.dims.begin() + static_cast<int64_t>(*place), size);
  return shape;
}

Shape withoutAxis(Shape shape, std::optional<int64_t> axis) {
  const std::optional<size_t> place = axisWithin(axis, rankOf(shape));
  if (!place) return shapeOfRank(rankOf(shape) - 1);
  shape.dims.erase(shape.dims.begin() + static_cast<int64_t>(*place));
  return shape;
}

Shape axesOf(const Shape& shape, int64_t first, int64_t end) {
  if (shape.unknownRank) return unknownShape();
  const int64_t rank = rankOf(shape);
  const auto place = [&](int64_t axis) { return std::clamp<int64_t>(axis < 0 ? axis + rank : axis, 0, rank); };
  return {Dims(shape.dims.begin() + place(first), shape.dims.begin() + std::max(place(first), place(end)))};
}

Shape operator+(Shape a, const Shape& b) {
  if (a.unknownRank || b.unknownRank || a.dims.size() + b.dims.size() > Shape::kMaxDimensions) return unknownShape();
  a.dims.insert(a.dims.end(), b.dims.begin(), b.dims.end());
  return a;
}

Shape withoutSymbols(Shape shape) {
  for (int64_t& size : shape.dims) size = std::max<int64_t>(size, -1);
  return shape;
}

int64_t addSizes(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return a == 0 ? b : a;
  return a < 0 || b < 0 || a > kLargestSize - b ? -1 : a + b;
}

int64_t multiplySizes(int64_t a, int64_t b) {
  if (a == 1 || b == 1) return a == 1 ? b : a;
  if (a == 0 || b == 0) return 0;
  return a < 0 || b < 0 || a > kLargestSize / b ? -1 : a * b;
}

int64_t divideSize(int64_t size, int64_t by) {
  if (by == 1) return size;
  return size < 0 || by <= 0 || size % by != 0 ? -1 : size / by;
}

int64_t productOf(const Shape& shape) {
  int64_t product = shape.unknownRank ? -1 : 1;
  for (const int64_t size : shape.dims) product = multiplySizes(product, size);
  return product;
}

bool areCompatible(const Shape& a, const Shape& b) {
  return a.unknownRank || b.unknownRank || std::ranges::equal(a.dims, b.dims, [](int64_t one, int64_t other) {
           return one < 0 || other < 0 || one == other;
         });
}

Shape refined(Shape a, const Shape& b) {
  if (a.unknownRank) return b;
  for (size_t axis = 0; axis < a.dims.size() && rankOf(a) == rankOf(b); ++axis)
    if (a.dims[axis] == -1 || (a.dims[axis] < 0 && b.dims[axis] >= 0)) a.dims[axis] = b.dims[axis];
  return a;
}

Shape relaxed(Shape a, const Shape& b) {
  if (a.unknownRank || rankOf(a) != rankOf(b)) return unknownShape();
  for (size_t axis = 0; axis < a.dims.size(); ++axis)
    if (a.dims[axis] != b.dims[axis]) a.dims[axis] = -1;
  return a;
}

Shape broadcast(const Shape& a, const Shape& b) {
  if (a.unknownRank || b.unknownRank) return unknownShape();
  Shape result = a.dims.size() >= b.dims.size() ? a : b;
  const Dims& shorter = a.dims.size() >= b.dims.size() ? b.dims : a.dims;
  const std::span<int64_t> shared = std::span(result.dims).last(shorter.size());
  std::ranges::transform(shorter, shared, shared.begin(), broadcastSize);
  return result;
}

Shape concatenated(std::span<const Shape> parts, std::optional<int64_t> axis) {
  Shape result = unknownShape();
  for (const Shape& part : parts) result = refined(std::move(result), part);
  if (!axisWithin(axis, rankOf(result))) return shapeOfRank(rankOf(result));
  int64_t size = 0;
  for (const Shape& part : parts) size = addSizes(size, sizeAt(part, *axis));
  return withSize(std::move(result), *axis, size);
}

Shape reduced(const Shape& shape, std::span<const int64_t> axes, bool keepsDims) {
  if (shape.unknownRank) return shape;
  std::vector<bool> isGone(shape.dims.size());
  for (const int64_t axis : axes) {
    const std::optional<size_t> place = axisWithin(axis, rankOf(shape));
    if (!place) return unknownShape();
    isGone[*place] = true;
  }
  Shape result;
  for (size_t axis = 0; axis < isGone.size(); ++axis)
    if (keepsDims || !isGone[axis]) result.dims.push_back(isGone[axis] ? 1 : shape.dims[axis]);
  return result;
}

Shape permuted(const Shape& shape, std::span<const int64_t> order) {
  Shape result = shapeOfRank(std::ssize(order));
  for (size_t axis = 0; axis < result.dims.size() && rankOf(shape) == rankOf(result); ++axis)
    result.dims[axis] = sizeAt(shape, order[axis]);
  return result;
}

Shape reshaped(const Shape& shape, Shape target, std::optional<size_t> open) {
  if (!open && std::ranges::count_if(target.dims, [](int64_t size) { return size < 0; }) == 1)
    open = std::ranges::min_element(target.dims) - target.dims.begin();
  if (!open || shape.unknownRank) return target;
  Shape left = shape;
  int64_t others = 1;
  for (size_t axis = 0; axis < target.dims.size(); ++axis) {
    if (axis == *open) continue;
    const auto same = target.dims[axis] != -1 && target.dims[axis] != 0
                          ? std::ranges::find(left.dims, target.dims[axis])
                          : left.dims.end();
    if (same != left.dims.end())
      *same = 1;
    else
      others = multiplySizes(others, target.dims[axis]);
  }
  if (const int64_t size = divideSize(productOf(left), others); size != -1) target.dims[*open] = size;
  return target;
}

Shape matrixProduct(const Shape& a, const Shape& b, bool transposesA, bool transposesB) {
  return broadcast(axesOf(a, 0, -2), axesOf(b, 0, -2)) +
         Shape{{sizeAt(a, transposesA ? -1 : -2), sizeAt(b, transposesB ? -2 : -1)}};
}

int64_t slicedSize(int64_t size, std::optional<int64_t> begin, std::optional<int64_t> end, int64_t step) {
  if (!end && (step == 1 ? begin.value_or(0) == 0 : step == -1 && !begin)) return size;
  if (size < 0 || size > kLargestSize || step == 0 || step < -kLargestSize || step > kLargestSize) return -1;
  const int64_t low = step > 0 ? 0 : -1;
  const auto place = [&](int64_t bound) { return std::clamp(bound < 0 ? bound + size : bound, low, size + low); };
  const int64_t first = step > 0 ? 0 : size - 1;
  const int64_t last = step > 0 ? size : -1;
  const int64_t distance = ((end ? place(*end) : last) - (begin ? place(*begin) : first)) * (step > 0 ? 1 : -1);
  return std::max<int64_t>(0, (distance + std::abs(step) - 1) / std::abs(step));
}

int64_t windowCount(int64_t size, int64_t window, int64_t stride, int64_t dilation, bool isPadded) {
  if (stride == 1 && (isPadded || window == 1)) return size;
  if (size < 0 || size > kLargestSize || stride <= 0 || stride > kLargestSize) return -1;
  if (isPadded) return (size + stride - 1) / stride;
  const int64_t reach = window > 0 ? multiplySizes(window - 1, dilation) : -1;
  return reach < 0 || reach > size ? -1 : (size - reach + stride - 1) / stride;
}

Contraction einsum(std::string_view equation, std::span<const Shape> operands) {
  std::string text(equation);
  std::erase(text, ' ');
  const size_t arrow = text.find("->");
  if (arrow == std::string::npos || text.size() > Shape::kMaxDimensions) return {};
  const std::vector<std::string_view> terms = split(std::string_view(text).substr(0, arrow), ',');
  if (terms.size() != operands.size()) return {};
  std::map<char, int64_t> sizes;
  Shape rest;
  for (size_t i = 0; i < terms.size(); ++i)
    if (!bindLetters(terms[i], operands[i], sizes, rest)) return {};
  Contraction contraction{{}, terms.size() > 1 ? productOf(rest) : 0};
  for (const auto& [letter, size] : sizes) contraction.multiplyAdds = multiplySizes(contraction.multiplyAdds, size);
  for (size_t at = arrow + 2; at < text.size(); at += text[at] == '.' ? 3 : 1)
    contraction.result = std::move(contraction.result) +
                         (text[at] == '.' ? rest : Shape{{sizes.try_emplace(text[at], -1).first->second}});
  return contraction;
}

}  // namespace savelens
