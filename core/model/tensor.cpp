#include "core/model/tensor.h"

#include <algorithm>

#include "core/base/quantities.h"

namespace savelens {

uint64_t Shape::elements() const {
  if (unknownRank || std::ranges::any_of(dims, [](int64_t size) { return size < 0; })) return kTooLarge;
  uint64_t product = 1;
  for (const int64_t size : dims) product = saturatingMultiply(product, static_cast<uint64_t>(size));
  return product;
}

bool Shape::admits(const Shape& other) const {
  return unknownRank ||
         std::ranges::equal(dims, other.dims, [](int64_t size, int64_t actual) { return size < 0 || size == actual; });
}

std::string Shape::text() const {
  if (unknownRank) return "[…]";
  std::string result = "[";
  for (const int64_t size : dims) result += (result.size() > 1 ? ", " : "") + (size < 0 ? "?" : std::to_string(size));
  return result + "]";
}

std::string typeText(DType dtype, const Shape& shape) {
  return dtype == DType::Invalid ? shape.text() : std::string(describe(dtype).shortName) + " " + shape.text();
}

uint64_t tensorBytes(DType dtype, const Shape& shape, uint64_t stored) {
  const uint64_t width = describe(dtype).width;
  return width == 0 ? stored : saturatingMultiply(shape.elements(), width);
}

}  // namespace savelens
