#pragma once

#include "core/edit/cut/op_graph.h"

namespace savelens::cut {

/// What an op does besides giving its results, with the functions that it still calls.
struct Effects {
  bool watches = false;  ///< It checks or prints.
  bool touchesState = false;
  /// The ops that make the variables, tables and stacks that it changes. kNone for anything that cannot be told.
  std::vector<uint32_t> changed;
  bool updatesAverage = false;  ///< Of a batch normalization. That is not among `changed`.
};

/// Whatever is not known to be harmless counts as a change.
Effects effectsOf(const OpGraph& graph, const Inference& facts, uint32_t op);

}  // namespace savelens::cut
