#pragma once

#include <limits>
#include <span>
#include <string_view>

#include "core/model/dtype.h"

namespace savelens {

struct FloatTally {
  uint64_t nan = 0;
  uint64_t infinite = 0;
  // Of the finite ones.
  double min = std::numeric_limits<double>::infinity();
  double max = -std::numeric_limits<double>::infinity();
  double sum = 0;  ///< Not finite if doubles overflow it.
};

/// Of numbers that are all finite. Otherwise the sums are not finite either.
struct FloatMotion {
  double squares = 0;
  double largest = 0;  ///< Magnitude.
  double gaps = 0;     ///< The squares of the differences from earlier values.
};

/// Loops over float32, float16, bfloat16 or float64, compiled for one set of vector instructions.
struct FloatKernels {
  const char* name;
  bool (*allFinite)(DType dtype, std::string_view elements);
  FloatTally (*tally)(DType dtype, std::string_view elements);
  /// Sums in float32, unless the type is wider. `before` is as long as `elements`, and may be the same.
  FloatMotion (*motion)(DType dtype, std::string_view elements, std::string_view before);
};

constexpr bool hasFloatKernels(DType dtype) {
  return dtype == DType::Float32 || dtype == DType::Float16 || dtype == DType::BFloat16 || dtype == DType::Float64;
}

/// Those that this processor can run, the fastest first.
std::span<const FloatKernels> floatKernels();

}  // namespace savelens
