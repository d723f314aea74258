#pragma once

#include <string>

#include <absl/status/statusor.h>

#include "core/base/progress.h"
#include "core/model/tensor.h"

namespace savelens {

class Spool;

/// How a variable gets its first value: `offset` plus `scale` times a draw.
struct Initializer {
  enum class Kind : uint8_t {
    Unknown,
    Constant,
    Uniform,          ///< From 0 to 1.
    Normal,           ///< With a deviation of 1.
    TruncatedNormal,  ///< The same, drawn again beyond 2.
    Orthogonal,       ///< A matrix whose columns are the last axis.
  };

  Kind kind = Kind::Unknown;
  double scale = 1;
  double offset = 0;
  std::string name;              ///< Of one that is unknown.
  TensorId values = kNone;       ///< A constant of the graph, in place of all the above.
  bool opensForgetGate = false;  ///< The second quarter is 1, as in the bias of an LSTM.
};

/// A variable that a model describes, and has no value for.
struct BlankVariable {
  std::string key;
  std::string name;
  DType dtype = DType::Invalid;
  Shape shape;
  uint32_t layer = kNone;  ///< In the model's graph.
  Initializer initializer;
};

/// Appends the values. They depend on nothing but the arguments, among which `key` is the seed.
absl::Status drawValues(const Initializer& initializer, std::string_view key, DType dtype, const Shape& shape,
                        Spool& spool, const Progress& progress);

}  // namespace savelens
