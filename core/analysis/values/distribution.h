#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

struct TensorScan;

/// How a tensor's numbers are spread. A complex one counts by its magnitude.
struct Distribution {
  static constexpr size_t kBins = 64;
  static constexpr size_t kMaxPlaces = 10'000;

  bool isWhole = false;  ///< Every value could be read.
  double min = 0;        ///< Of the finite ones.
  double max = 0;
  std::vector<uint64_t> bins;  ///< Of equal width, from `min` to `max`. Empty if no value is finite.
  uint64_t zeros = 0;
  uint64_t nan = 0;
  uint64_t infinite = 0;
  std::vector<uint64_t> firstNans;  ///< Their places, rising.
  std::vector<uint64_t> firstInfinities;
};

/// Reads the values once if a scan has their range, and otherwise twice.
Distribution distributionOf(const Model& model, const Tensor& tensor, const TensorScan* scan, Progress& progress);

}  // namespace savelens
