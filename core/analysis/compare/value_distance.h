#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// How far the values of two tensors of one shape are apart.
struct ValueDistance {
  enum class Kind : uint8_t {
    Same,
    Measured,
    Unmeasured,  ///< They differ, and are no numbers.
    Unreadable,
  };

  Kind kind = Kind::Same;
  uint64_t differing = 0;  ///< Values. NaN equals NaN.
  uint64_t nonFinite = 0;  ///< Those of them that are NaN or infinite on either side. The rest leaves them out.
  double largest = 0;
  double relative = 0;  ///< |a − b| / |a|, as vectors. NaN where that is undefined, as for the cosine.
  double cosine = 1;
  bool isOfIntegers = false;  ///< No tolerance applies to them, and a double may not tell two apart.

  [[nodiscard]] bool isWithin(double tolerance) const {
    return kind == Kind::Same || (kind == Kind::Measured && !isOfIntegers && nonFinite == 0 && largest <= tolerance);
  }
};

/// A tensor, with the model that it is in.
struct TensorRef {
  const Model& model;
  const Tensor& tensor;
};

/// Streams both, and verifies their checksums on the way.
ValueDistance measureDistance(TensorRef a, TensorRef b, const Progress& progress);

/// The largest difference in each cell of a grid. A row of the tensor is its last dimension.
struct DifferenceMap {
  size_t rows = 0;
  size_t columns = 0;
  std::vector<double> cells;  ///< Row by row. Infinite where a value is not finite on one side.
};

/// Empty if the values cannot be measured.
DifferenceMap mapDifference(TensorRef a, TensorRef b, size_t longestSide, const Progress& progress);

}  // namespace savelens
