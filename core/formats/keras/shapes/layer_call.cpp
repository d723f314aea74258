#include "core/formats/keras/shapes/layer_call.h"

namespace savelens::keras {

const Json& LayerCall::argument(size_t place, std::string_view name) const {
  if (place < call.arguments.size()) return call.arguments[place];
  return call.keywords.contains(name) ? member(call.keywords, name) : layer[name];
}

Shape LayerCall::shapeOf(const Json& value) const {
  if (isTensor(value)) {
    const TensorRef wanted = refOf(value);
    const std::vector<TensorRef> tensors = tensorsIn(call);
    const auto found = std::ranges::find_if(tensors, [&](const TensorRef& one) {
      return one.layer == wanted.layer && one.call == wanted.call && one.output == wanted.output;
    });
    return input(found - tensors.begin());
  }
  const Json* item = value.is_object() ? &member(member(value, "config"), "value") : &value;
  Shape shape;
  for (; item->is_array() && !item->empty(); item = &item->front()) shape.dims.push_back(std::ssize(*item));
  return item->is_number() || item->is_boolean() ? shape : unknownShape();
}

std::optional<int64_t> integerIn(const Json& value) {
  const bool fits = value.is_number_integer() && std::abs(value.get<double>()) <= INT32_MAX;
  return fits ? std::optional(value.get<int64_t>()) : std::nullopt;
}

int64_t sizeIn(const Json& value) {
  return std::max<int64_t>(integerIn(value).value_or(-1), -1);
}

std::optional<Dims> integersIn(const Json& value) {
  if (value.is_null() || value.size() > Shape::kMaxDimensions) return std::nullopt;
  Dims numbers;
  for (const Json& item : value) {
    if (!integerIn(item)) return std::nullopt;
    numbers.push_back(*integerIn(item));
  }
  return numbers;
}

Shape shapeIn(const Json& value) {
  const auto isSize = [](const Json& item) { return item.is_null() || item.is_number_integer(); };
  Shape shape =
      value.is_array() && std::ranges::all_of(value, isSize) ? shapeOfRank(std::ssize(value)) : unknownShape();
  for (size_t axis = 0; axis < shape.dims.size(); ++axis) shape.dims[axis] = sizeIn(value[axis]);
  return shape;
}

}  // namespace savelens::keras
