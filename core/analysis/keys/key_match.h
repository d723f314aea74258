#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/model/model.h"

namespace savelens {

/// One thing that a restore reads from the checkpoint.
struct WantedKey {
  enum class Asker : uint8_t {
    RestoreOp,
    ModelObjects,       ///< A SavedModel's object graph.
    CheckpointObjects,  ///< The checkpoint's own.
  };
  enum class Fit : uint8_t { Fits, Missing, OtherType, OtherShape };

  std::string key;
  Asker asker = Asker::RestoreOp;
  uint32_t graph = kNone;
  uint32_t node = kNone;  ///< The variable that gets the value, at the graph's top level.
  std::string variable;
  DType dtype = DType::Invalid;      ///< Invalid if any will do.
  Shape shape{.unknownRank = true};  ///< Of the whole tensor.
  bool shapeIsEnforced = false;      ///< If not, TensorFlow restores another shape silently.
  std::string slice;                 ///< As a restore op spells it, for one part of a partitioned variable.
  bool isCutOff = false;  ///< No edges of the checkpoint's object graph lead to it, so its key is never read.

  TensorId tensor = kNone;
  Fit fit = Fit::Missing;
};

/// A variable that no restore gives a value.
struct UnrestoredVariable {
  std::string name;
  NodeId node;
  bool isLost = false;  ///< It is a weight that training changes, and no key has its name.
};

/// How a model's checkpoint fits the restores of its graphs. Empty where damage leaves that unknown.
struct KeyMatch {
  std::vector<WantedKey> wanted;
  std::vector<UnrestoredVariable> unrestored;
};

/// A key's absence proves something only if all of the index was read.
bool knowsEveryKey(const Model& model);
/// Local variables, such as those of metrics, are never saved.
size_t savedVariableCount(const Graph& graph);
/// A SavedModel that needs a checkpoint, and has none.
bool lacksItsVariables(const Model& model);

KeyMatch matchKeys(const Model& model, const std::vector<CallGraph>& calls);

}  // namespace savelens
