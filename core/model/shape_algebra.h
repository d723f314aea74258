#pragma once

#include <optional>
#include <span>

#include "core/model/tensor.h"

// Arithmetic on shapes that are known in part. Any negative size is unknown. One below -1 is a symbol: two sizes with
// the same symbol are equal. Whatever makes no sense gives an unknown result.
namespace savelens {

using Dims = std::vector<int64_t>;

inline Shape unknownShape() {
  return {.unknownRank = true};
}
/// Of unknown rank if the rank is negative or past the limit.
Shape shapeOfRank(int64_t rank);
/// -1 if it is unknown.
inline int64_t rankOf(const Shape& shape) {
  return shape.unknownRank ? -1 : std::ssize(shape.dims);
}
/// A negative axis counts from the end. -1 if there is no such axis.
int64_t sizeAt(const Shape& shape, int64_t axis);
/// Counted from the start, if it lies within the rank.
std::optional<size_t> axisWithin(std::optional<int64_t> axis, int64_t rank);
/// The shape itself, or one of that rank if its own is unknown or another.
Shape withRank(const Shape& shape, int64_t rank);
Shape withSize(Shape shape, int64_t axis, int64_t size);
Shape withAxis(Shape shape, std::optional<int64_t> axis, int64_t size);
Shape withoutAxis(Shape shape, std::optional<int64_t> axis);
/// The axes from `first` to before `end`, as Python slices a list.
Shape axesOf(const Shape& shape, int64_t first, int64_t end = INT64_MAX);
Shape operator+(Shape a, const Shape& b);
Shape withoutSymbols(Shape shape);

int64_t addSizes(int64_t a, int64_t b);
int64_t multiplySizes(int64_t a, int64_t b);
/// Unknown unless it leaves no remainder.
int64_t divideSize(int64_t size, int64_t by);
int64_t productOf(const Shape& shape);

bool areCompatible(const Shape& a, const Shape& b);
/// For a tensor that has both shapes. Where they conflict, the first holds.
Shape refined(Shape a, const Shape& b);
/// For a tensor that has one of the two.
Shape relaxed(Shape a, const Shape& b);
Shape broadcast(const Shape& a, const Shape& b);
Shape concatenated(std::span<const Shape> parts, std::optional<int64_t> axis);
Shape reduced(const Shape& shape, std::span<const int64_t> axes, bool keepsDims);
Shape permuted(const Shape& shape, std::span<const int64_t> order);
/// The size at `open` follows from the number of elements.
Shape reshaped(const Shape& shape, Shape target, std::optional<size_t> open);
Shape matrixProduct(const Shape& a, const Shape& b, bool transposesA, bool transposesB);

/// How many elements Python's slice takes. An absent bound is the end of the axis.
int64_t slicedSize(int64_t size, std::optional<int64_t> begin, std::optional<int64_t> end, int64_t step);
/// How many places a window has along an axis. With `isPadded`, as the padding “same” gives.
int64_t windowCount(int64_t size, int64_t window, int64_t stride, int64_t dilation, bool isPadded);

struct Contraction {
  Shape result = unknownShape();
  int64_t multiplyAdds = -1;
};
Contraction einsum(std::string_view equation, std::span<const Shape> operands);

}  // namespace savelens
