#pragma once

#include "core/formats/keras/calls.h"
#include "core/model/shape_algebra.h"

namespace savelens::keras {

/// What one call of a layer gives.
struct CallResult {
  std::vector<Shape> outputs{unknownShape()};
  int64_t multiplyAdds = 0;  ///< For one example. Negative if they are unknown.
};

/// One call of a layer, as the rules for shapes see it.
struct LayerCall {
  const Layer& layer;
  const Call& call;  ///< Empty in a Sequential.
  /// Of the tensors among its arguments, in the order of tensorsIn().
  std::vector<Shape> inputs;

  [[nodiscard]] Shape input(size_t index = 0) const { return index < inputs.size() ? inputs[index] : unknownShape(); }
  /// By its place, its keyword, or as a setting of the layer. Null if it is not given.
  [[nodiscard]] const Json& argument(size_t place, std::string_view name) const;
  /// Of an argument that is a tensor or a constant.
  [[nodiscard]] Shape shapeOf(const Json& value) const;
};

/// -1 for anything but a whole number that is not negative.
int64_t sizeIn(const Json& value);
std::optional<int64_t> integerIn(const Json& value);
/// One number, or a list of them.
std::optional<Dims> integersIn(const Json& value);
/// From a list of sizes and nulls.
Shape shapeIn(const Json& value);

/// For one of Keras's own layers, but no model. `inner` calls a layer that it wraps.
using InnerCall = std::function<CallResult(const Layer& layer, std::vector<Shape> inputs)>;
CallResult callLayer(const LayerCall& call, const InnerCall& inner);
/// For an operation of Keras 3, or a function of TensorFlow that Keras 2 has made a layer of.
CallResult callOperation(const LayerCall& call);

}  // namespace savelens::keras
