#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/model/model.h"

namespace savelens {

/// A constant that is worth a variable of its own.
struct LargeConstant {
  /// Why it has to stay a constant.
  enum class Obstacle : uint8_t {
    None,
    Format,      ///< The model has no sound V2 checkpoint beside a SavedModel's graph, to which it could be added.
    Encoding,    ///< Its values are strings, or a list of numbers and not plain bytes.
    Controlled,  ///< It has control inputs, as inside a TensorFlow 1 loop.
    Captured,    ///< Functions take it as an argument, where their callers may also pass something else.
    Indirect,    ///< Its function is, or is called from, the body of a loop, a branch or a dataset.
  };

  TensorId tensor = kNone;
  Obstacle obstacle = Obstacle::None;
};

/// Those of 1 KiB or more. `calls` has one entry for each graph.
std::vector<LargeConstant> largeConstants(const Model& model, std::span<const CallGraph> calls);

}  // namespace savelens
