#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/analysis/values/value_scan.h"

namespace savelens {

/// Of one variable at one step, over its finite values.
struct StepFigures {
  enum class Kind : uint8_t { Absent, Finite, Infinite, Nan };

  double norm = 0;
  double largest = 0;   ///< Magnitude.
  double change = NAN;  ///< The norm of its difference from the step before, if that has it.
  uint32_t crc32c = 0;
  Kind kind = Kind::Absent;
};

struct StepValues {
  ValueScan scan;                    ///< Of the variables, with just their status.
  std::vector<StepFigures> figures;  ///< For each variable. Only floats have any.
};

/// Reads the steps side by side, so that each value is read once and compared with the step before while both are in
/// the cache. One of them may be null. With `skipsFirst`, that one is there only to be compared with.
std::vector<StepValues> measureSteps(std::span<const ModelPtr> steps, bool skipsFirst, Progress& progress);

}  // namespace savelens
