#include "core/formats/keras/shapes/layer_call.h"

namespace savelens::keras {
namespace {

constexpr size_t kNoPlace = SIZE_MAX;

/// In lower case and with no underscores, so that "ExpandDims" and "compat.v1.expand_dims" are one.
std::string nameOf(const Layer& layer) {
  std::string name = layer.isOperation ? layer.kind : textOf(layer.config, "function");
  if (layer.is("TensorFlowOpLayer")) name = textOf(layer["node_def"], "op");
  name = snakeCase(name.substr(name.rfind('.') + 1));
  std::erase(name, '_');
  return name;
}

const Json& eitherOf(const LayerCall& call, size_t place, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names)
    if (!call.argument(place, name).is_null()) return call.argument(place, name);
  return call.argument(place, "");
}

Shape firstOperand(const LayerCall& call) {
  return call.call.arguments.empty() ? call.input() : call.shapeOf(call.call.arguments[0]);
}

Shape elementwise(const LayerCall& call) {
  // Its constants are in a form that we do not read.
  if (!call.layer["constants"].empty()) {
    Shape shape = call.input();
    for (const Json& constant : call.layer["constants"]) shape = broadcast(shape, call.shapeOf(constant));
    return shape;
  }
  Shape shape = firstOperand(call);
  for (const Shape& input : call.inputs) shape = broadcast(shape, input);
  for (const Json* other : {&eitherOf(call, 1, {"y", "x2"}), &call.argument(kNoPlace, "x")})
    if (!other->is_null()) shape = broadcast(shape, call.shapeOf(*other));
  return shape;
}

Shape reduce(const LayerCall& call) {
  const Json& axis = call.argument(1, "axis");
  const bool keepsDims = isSet(call.argument(2, "keepdims"));
  if (axis.is_null()) return keepsDims ? Shape{Dims(call.input().dims.size(), 1), call.input().unknownRank} : Shape();
  return integersIn(axis) ? reduced(call.input(), *integersIn(axis), keepsDims) : unknownShape();
}

Shape reshape(const LayerCall& call) {
  const Json& sizes = eitherOf(call, 1, {"shape", "newshape"});
  Shape target = sizes.is_array() ? shapeOfRank(std::ssize(sizes)) : unknownShape();
  for (size_t axis = 0; axis < target.dims.size(); ++axis) target.dims[axis] = sizeIn(sizes[axis]);
  return reshaped(call.input(), target, std::nullopt);
}

Shape transpose(const LayerCall& call) {
  const Json& order = eitherOf(call, 1, {"perm", "axes"});
  if (!order.is_null()) return integersIn(order) ? permuted(call.input(), *integersIn(order)) : unknownShape();
  Shape shape = call.input();
  std::ranges::reverse(shape.dims);
  return shape;
}

Shape pad(const LayerCall& call) {
  const Json& amounts = eitherOf(call, 1, {"paddings", "pad_width"});
  Shape shape = call.input();
  for (size_t axis = 0; axis < shape.dims.size(); ++axis) {
    const Shape sides = amounts.is_array() && amounts.size() == shape.dims.size() ? shapeIn(amounts[axis]) : Shape();
    shape.dims[axis] = addSizes(shape.dims[axis], addSizes(sizeAt(sides, 0), sizeAt(sides, 1)));
  }
  return shape;
}

/// -2 for an item that is no slice.
int64_t slicedBy(const Json& item, int64_t size) {
  const Json& slice = item.contains("config") ? item["config"] : item;
  if (!slice.is_object() || !slice.contains("start")) return -2;
  for (const char* key : {"start", "stop", "step"})
    if (!member(slice, key).is_null() && !integerIn(member(slice, key))) return -1;
  return slicedSize(size, integerIn(slice["start"]), integerIn(member(slice, "stop")),
                    integerIn(member(slice, "step")).value_or(1));
}

Shape index(const LayerCall& call) {
  const Json& key = eitherOf(call, 1, {"slice_spec", "key"});
  const Json items = key.is_array() ? key : Json::array({key});
  const auto isEllipsis = [](const Json& item) { return textOf(item, "class_name") == "__ellipsis__"; };
  const int64_t named =
      std::ranges::count_if(items, [&](const Json& item) { return !item.is_null() && !isEllipsis(item); });
  const Shape input = call.input();
  Shape shape;
  int64_t axis = 0;
  for (const Json& item : items) {
    if (item.is_null()) {
      shape = shape + Shape{{1}};
    } else if (isEllipsis(item)) {
      shape = shape + axesOf(input, axis, axis + rankOf(input) - named);
      axis += rankOf(input) - named;
    } else if (const int64_t size = slicedBy(item, sizeAt(input, axis++)); size != -2) {
      shape = shape + Shape{{size}};
    } else if (!item.is_number_integer()) {
      return unknownShape();
    }
  }
  return shape + axesOf(input, axis);
}

std::vector<Shape> split(const LayerCall& call) {
  constexpr int64_t kMostParts = 1024;
  const Json& parts = eitherOf(call, 1, {"num_or_size_splits", "indices_or_sections"});
  const int64_t axis = integerIn(call.argument(2, "axis")).value_or(0);
  const int64_t count = sizeIn(parts);
  std::vector<Shape> shapes;
  if (count > 0 && count <= kMostParts)
    shapes.assign(count, withSize(call.input(), axis, divideSize(sizeAt(call.input(), axis), count)));
  for (const int64_t size : call.layer.isOperation ? Dims() : shapeIn(parts).dims)
    shapes.push_back(withSize(call.input(), axis, size));
  return shapes;
}

Shape resize(const LayerCall& call) {
  const Shape size = shapeIn(call.argument(1, "size"));
  if (call.layer["data_format"] == "channels_first") return unknownShape();
  return withSize(withSize(call.input(), -3, sizeAt(size, 0)), -2, sizeAt(size, 1));
}

CallResult multiply(const LayerCall& call) {
  const Shape a = firstOperand(call);
  const Shape b = call.shapeOf(eitherOf(call, 1, {"b", "y", "x2"}));
  if (rankOf(a) < 2 || rankOf(b) < 2) return {{unknownShape()}, -1};
  const bool transposesA = isSet(call.argument(kNoPlace, "transpose_a")) || isSet(call.argument(kNoPlace, "adjoint_a"));
  const bool transposesB = isSet(call.argument(kNoPlace, "transpose_b")) || isSet(call.argument(kNoPlace, "adjoint_b"));
  const Shape product = matrixProduct(a, b, transposesA, transposesB);
  return {{product}, multiplySizes(productOf(axesOf(product, 1)), sizeAt(a, transposesA ? -2 : -1))};
}

struct Rule {
  std::string_view names;
  Shape (*apply)(const LayerCall& call);
  bool hasSettings = true;  ///< A TensorFlowOpLayer keeps them where we do not look.
};

constexpr auto kRules = std::to_array<Rule>({
    {"abs absolute cast ceil clip clipbyvalue cos cosh cumsum elu erf exp floor gelu hardsigmoid hardsilu identity "
     "l2normalize leakyrelu log log1p logsoftmax logicalnot neg negative normalize oneslike reciprocal relu relu6 "
     "round "
     "rsqrt selu sigmoid sign silu sin sinh softmax softplus softsign sqrt square stopgradient swish tan tanh "
     "zeroslike "
     "biasadd converttotensor copy dropout flip reverse roll",
     [](const LayerCall& call) { return call.input(); }, false},
    {"add addv2 subtract sub multiply mul divide truediv truedivide realdiv dividenonan floordiv floordivide mod pow "
     "power maximum minimum equal eq notequal ne less lessequal greater greaterequal logicaland logicalor "
     "squareddifference",
     elementwise, false},
    {"mean sum max min amax amin prod std var all any logsumexp reduce*", reduce},
    {"reshape", reshape},
    {"transpose", transpose},
    {"pad", pad},
    {"getitem", index},
    {"resize", resize},
    {"expanddims",
     [](const LayerCall& call) { return withAxis(call.input(), integerIn(call.argument(1, "axis")), 1); }},
    {"squeeze",
     [](const LayerCall& call) {
       const std::optional<Dims> axes = integersIn(call.argument(1, "axis"));
       return axes ? reduced(call.input(), *axes, false) : unknownShape();
     }},
    {"argmax argmin",
     [](const LayerCall& call) {
       return call.argument(1, "axis").is_null() || isSet(call.layer["keepdims"])
                  ? unknownShape()
                  : withoutAxis(call.input(), integerIn(call.argument(1, "axis")));
     }},
    {"concat concatenate",
     [](const LayerCall& call) {
       const bool areAllTensors = call.argument(0, "values").size() == call.inputs.size();
       return areAllTensors ? concatenated(call.inputs, integerIn(call.argument(1, "axis"))) : unknownShape();
     }},
    {"stack",
     [](const LayerCall& call) {
       return withAxis(call.input(), integerIn(call.argument(1, "axis")).value_or(0),
                       std::ssize(call.argument(0, "values")));
     }},
    {"tile",
     [](const LayerCall& call) {
       const Shape repeats = shapeIn(eitherOf(call, 1, {"multiples", "repeats"}));
       Shape shape = rankOf(repeats) == rankOf(call.input()) ? call.input() : unknownShape();
       std::ranges::transform(shape.dims, repeats.dims, shape.dims.begin(), multiplySizes);
       return shape;
     }},
    {"shape", [](const LayerCall& call) { return Shape{{rankOf(call.input())}}; }, false},
});

}  // namespace

CallResult callOperation(const LayerCall& call) {
  const std::string name = nameOf(call.layer);
  const bool hasSettings = !call.layer.is("TensorFlowOpLayer");
  if (name == "matmul" && hasSettings) return multiply(call);
  if (name == "split" && hasSettings) return {split(call)};
  for (const Rule& rule : kRules)
    if (isAmong(name, rule.names) && (hasSettings || !rule.hasSettings)) return {{rule.apply(call)}};
  const bool multiplies =
      isAmong(name, "conv* depthwise* separable* matmul batchmatmul* einsum dot* tensordot inner outer");
  return {{unknownShape()}, multiplies ? -1 : 0};
}

}  // namespace savelens::keras
