#pragma once

#include <QString>

#include "core/model/values/elements.h"

namespace savelens {

/// What the grid shows of a tensor. People write it as in NumPy: "0, 2, :, 100000:".
struct Slice {
  /// An axis is shown in pages of this length, because a table's header takes memory for every row.
  static constexpr uint64_t kPageLength = 100'000;

  /// Nothing, and `problem`, if the text is no slice of that shape.
  static std::optional<Slice> parse(const QString& text, const Shape& shape, Message& problem);

  [[nodiscard]] QString text() const;
  [[nodiscard]] uint64_t rows() const { return std::min(plane.rows() - firstRow, kPageLength); }
  [[nodiscard]] uint64_t columns() const { return std::min(plane.columns() - firstColumn, kPageLength); }
  /// The slice on the same axes that holds the element at that row-major place.
  [[nodiscard]] Slice around(uint64_t place) const;
  /// The next page, or else the next plane; or with -1 the one before. Itself at the end.
  [[nodiscard]] Slice stepped(int direction) const;

  Plane plane;
  uint64_t firstRow = 0;
  uint64_t firstColumn = 0;

  bool operator==(const Slice&) const = default;
};

}  // namespace savelens
