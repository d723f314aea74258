#pragma once

#include "core/model/model.h"
#include "core/model/registry/release.h"

namespace savelens {

/// In a copy, `key` is to hold that tensor.
struct KeyAssignment {
  std::string key;
  TensorId from = kNone;
  DType dtype = DType::Invalid;  ///< Invalid to keep its own.
  bool isJoined = false;         ///< In one piece, whatever slices it has.
  std::vector<Extent> slice;     ///< Just this part of it, if not empty.
  std::string variableName;      ///< For the object graph, if it is to record another.
};

/// What a format's writer is given, whichever format it was read from. No value is in memory.
struct Contents {
  const Model& model;  ///< Has the tensors.
  std::string name;    ///< What the names of the files begin with.
  std::vector<KeyAssignment> keys;
  std::optional<std::string> objectGraph;  ///< In place of the model's own.
  SourcePtr metaGraph;                     ///< Null for none. Only a checkpoint takes it as text too.
  Target target;                           ///< What must load it.
  bool sharesEqualValues = false;          ///< Keys with equal values point to one copy.
};

/// A model, and the values that a copy of it is to have.
struct Refill {
  const Model& model;
  const Model& values;  ///< A tensor for each variable of the copy, under its key and of its type.
  bool isWeightsOnly = false;
};

/// One of a model's graphs as a MetaGraphDef. Its dialect must be Ops.
SourcePtr metaGraphOf(const Model& model, uint32_t graph);

}  // namespace savelens
