#pragma once

#include <cmath>
#include <memory>

#include "core/model/shape_algebra.h"

namespace savelens {

/// One number of a small tensor, as far as it is known.
struct Element {
  double number = NAN;
  int64_t symbol = -1;  ///< Of the size that it is, while the number is unknown.

  static Element ofSize(int64_t size) { return size >= 0 ? Element{static_cast<double>(size)} : Element{NAN, size}; }
  /// Unknown where a double would round it.
  static Element ofInteger(double whole) { return {std::abs(whole) < 0x1p53 ? whole : NAN}; }

  [[nodiscard]] bool isKnown() const { return !std::isnan(number); }
  [[nodiscard]] std::optional<int64_t> integer() const {
    return isKnown() ? std::optional(static_cast<int64_t>(std::clamp(number, -0x1p53, 0x1p53))) : std::nullopt;
  }
  [[nodiscard]] int64_t size() const { return number >= 0 && number < 0x1p52 ? *integer() : symbol; }
  bool operator==(const Element& other) const {
    return isKnown() ? number == other.number : !other.isKnown() && symbol == other.symbol;
  }
};

/// What lies behind a handle: a variable's value, the parts of a queue's elements, or the elements of a list.
struct Held {
  std::vector<Shape> shapes;
  // Of a list.
  std::optional<Shape> written;  ///< What all that were put in have in common. Nothing before the first.
  int64_t length = -1;

  bool operator==(const Held&) const = default;
};

/// What is known of a tensor without running anything.
struct Fact {
  /// The values of larger tensors are not followed: no shape depends on them.
  static constexpr int64_t kMaxValues = 64;

  Shape shape = unknownShape();
  DType dtype = DType::Invalid;
  std::vector<Element> values;  ///< All of them in row-major order, or none.
  std::shared_ptr<const Held> held;

  /// The values, or as many unknown ones. Nothing unless the tensor is known to be small.
  [[nodiscard]] std::optional<std::vector<Element>> elements() const;
  /// Of a tensor with one element.
  [[nodiscard]] Element element() const { return values.size() == 1 ? values.front() : Element(); }
  /// If all are known.
  [[nodiscard]] std::optional<Dims> integers() const;
  /// Of what lies behind a handle.
  [[nodiscard]] Shape heldShape(size_t part = 0) const {
    return held && part < held->shapes.size() ? held->shapes[part] : unknownShape();
  }
  /// The shape that its values spell.
  [[nodiscard]] Shape asShape() const;

  bool operator==(const Fact& other) const;
};

/// For a tensor that is one of the two.
Fact relaxed(Fact a, const Fact& b);

}  // namespace savelens
