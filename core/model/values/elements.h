#pragma once

#include <span>

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// The elements at these row-major places, which must be rising: a number as its little-endian bytes, and a string cut
/// to `kLongestElement`. Fewer if the rest cannot be read. No checksum is verified.
///
/// Numbers that are stored plainly, in slices too, cost only their own bytes. Anything else is read from its start.
std::vector<std::string> readElements(const Model& model, const Tensor& tensor, std::span<const uint64_t> places,
                                      const Progress& progress);

constexpr size_t kLongestElement = 4096;

/// For a complex number, its magnitude.
double elementValue(DType dtype, std::string_view element);

/// Two axes of a tensor, with a place on each of the others.
struct Plane {
  /// The last two axes, or for a vector one column.
  static Plane of(const Shape& shape);

  [[nodiscard]] uint64_t rows() const { return rowAxis != kNone ? dims[rowAxis] : 1; }
  [[nodiscard]] uint64_t columns() const { return columnAxis != kNone ? dims[columnAxis] : 1; }
  [[nodiscard]] uint64_t placeAt(uint64_t row, uint64_t column) const;
  [[nodiscard]] std::vector<uint64_t> indexOf(uint64_t place) const;

  std::vector<uint64_t> dims;
  uint32_t rowAxis = kNone;
  uint32_t columnAxis = kNone;
  std::vector<uint64_t> fixed;  ///< For each axis. Those of the two above mean nothing.

  bool operator==(const Plane&) const = default;
};

/// Row by row. Nothing for a cell that cannot be read.
std::vector<std::optional<std::string>> readCells(const Model& model, const Tensor& tensor, const Plane& plane,
                                                  std::span<const uint64_t> rows, std::span<const uint64_t> columns,
                                                  const Progress& progress);

}  // namespace savelens
