#pragma once

#include <cstdint>
#include <limits>
#include <string_view>

#include "core/model/dtype.h"

namespace savelens {

/// How much a scan finds out.
enum class ScanDepth : uint8_t {
  Health,     ///< Checksums, NaN and infinity.
  Statistics  ///< Minimum, maximum and mean as well.
};

/// What is known of a run of numbers. The parts of a complex number count separately, and only for being finite.
struct Statistics {
  uint64_t bytes = 0;
  uint32_t crc32c = 0;  ///< Of the row-major little-endian values.
  uint64_t nan = 0;
  uint64_t infinite = 0;
  uint64_t finite = 0;  ///< The values in min, max and sum: none at the depth Health.
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
  long double sum = 0;  ///< Wider than double, so that a sum of huge doubles stays finite.

  [[nodiscard]] double mean() const { return static_cast<double>(sum / static_cast<long double>(finite)); }

  void add(DType dtype, std::string_view elements, ScanDepth depth);
  void addRepeated(DType dtype, std::string_view element, uint64_t count, ScanDepth depth);

  /// Takes in the run that follows this one.
  void append(const Statistics& next);
};

}  // namespace savelens
