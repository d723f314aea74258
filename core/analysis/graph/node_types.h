#pragma once

#include <optional>

#include "core/model/model.h"

namespace savelens {

struct TensorType {
  DType dtype = DType::Invalid;
  const Shape* shape = nullptr;
};

/// What a constant, a variable or a placeholder holds, if its attributes say.
std::optional<TensorType> declaredType(const Model& model, NodeId node);

/// Of unknown rank, unless the file has it.
Shape outputShape(const Model& model, NodeId node, uint32_t port);

}  // namespace savelens
