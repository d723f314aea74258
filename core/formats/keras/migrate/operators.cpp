#include "core/base/strings.h"
#include "core/formats/keras/migrate/steps.h"

// Keras 2 records a call of a TensorFlow function as a layer. Keras 3 has a class for each operation.
namespace savelens::keras {
namespace {

struct Operator {
  std::string_view operation;
  std::string_view functions;  ///< Of TFOpLambda, the usual one first; and the ops of TensorFlowOpLayer.
  /// After the first, in order. "y" is an operand. "perm:axes=null" is a setting, with its name in TensorFlow, its
  /// name in Keras, and TensorFlow's default.
  std::string_view parameters;
};

constexpr std::string_view kReduction = "axis:axis=null keepdims:keepdims=false";

constexpr std::array kOperators{
    Operator{"numpy.Add", "__operators__.add math.add Add AddV2", "y"},
    Operator{"numpy.Add", "nn.bias_add BiasAdd", "bias"},
    Operator{"numpy.Subtract", "math.subtract Sub", "y"},
    Operator{"numpy.Multiply", "math.multiply Mul", "y"},
    Operator{"numpy.TrueDivide", "math.truediv math.divide realdiv RealDiv", "y"},
    Operator{"numpy.Divide", "math.truediv", "y"},
    Operator{"numpy.Power", "math.pow Pow", "y"},
    Operator{"numpy.Maximum", "math.maximum Maximum", "y"},
    Operator{"numpy.Minimum", "math.minimum Minimum", "y"},
    Operator{"numpy.Matmul", "linalg.matmul", "b"},
    Operator{"numpy.Equal", "math.equal Equal", "y"},
    Operator{"numpy.Equal", "__operators__.eq", "other"},
    Operator{"numpy.NotEqual", "math.not_equal NotEqual", "y"},
    Operator{"numpy.NotEqual", "__operators__.ne", "other"},
    Operator{"numpy.Greater", "math.greater Greater", "y"},
    Operator{"numpy.GreaterEqual", "math.greater_equal GreaterEqual", "y"},
    Operator{"numpy.Less", "math.less Less", "y"},
    Operator{"numpy.LessEqual", "math.less_equal LessEqual", "y"},
    Operator{"numpy.LogicalAnd", "math.logical_and LogicalAnd", "y"},
    Operator{"numpy.LogicalOr", "math.logical_or LogicalOr", "y"},
    Operator{"numpy.LogicalNot", "math.logical_not LogicalNot", ""},
    Operator{"numpy.Negative", "math.negative Neg", ""},
    Operator{"numpy.Absolute", "math.abs Abs", ""},
    Operator{"numpy.Abs", "math.abs", ""},
    Operator{"numpy.Exp", "math.exp Exp", ""},
    Operator{"numpy.Log", "math.log Log", ""},
    Operator{"numpy.Log1p", "math.log1p Log1p", ""},
    Operator{"numpy.Sqrt", "math.sqrt Sqrt", ""},
    Operator{"numpy.Square", "math.square Square", ""},
    Operator{"numpy.Sin", "math.sin Sin", ""},
    Operator{"numpy.Cos", "math.cos Cos", ""},
    Operator{"numpy.Tanh", "math.tanh Tanh", ""},
    Operator{"numpy.Sign", "math.sign Sign", ""},
    Operator{"numpy.Floor", "math.floor Floor", ""},
    Operator{"numpy.Copy", "identity Identity", ""},
    Operator{"math.Rsqrt", "math.rsqrt Rsqrt", ""},
    Operator{"core.StopGradient", "stop_gradient StopGradient", ""},
    Operator{"nn.Relu", "nn.relu Relu", ""},
    Operator{"nn.Relu6", "nn.relu6 Relu6", ""},
    Operator{"nn.Sigmoid", "math.sigmoid Sigmoid", ""},
    Operator{"nn.Softplus", "math.softplus Softplus", ""},
    Operator{"nn.Softsign", "nn.softsign Softsign", ""},
    Operator{"nn.Selu", "nn.selu Selu", ""},
    Operator{"nn.Silu", "nn.silu nn.swish", ""},
    Operator{"nn.Gelu", "nn.gelu", "approximate:approximate=false"},
    Operator{"nn.LeakyRelu", "nn.leaky_relu", "alpha:negative_slope=0.2"},
    Operator{"nn.Softmax", "nn.softmax Softmax", "axis:axis=-1"},
    Operator{"nn.LogSoftmax", "nn.log_softmax LogSoftmax", "axis:axis=-1"},
    Operator{"core.Cast", "cast", "dtype:dtype"},
    Operator{"numpy.Clip", "clip_by_value", "clip_value_min:x_min clip_value_max:x_max"},
    Operator{"numpy.Reshape", "reshape Reshape", "shape:newshape"},
    Operator{"numpy.Transpose", "compat.v1.transpose transpose Transpose", "perm:axes=null"},
    Operator{"numpy.ExpandDims", "expand_dims ExpandDims", "axis:axis"},
    Operator{"numpy.Squeeze", "compat.v1.squeeze squeeze", "axis:axis=null"},
    Operator{"numpy.Flip", "reverse ReverseV2", "axis:axis"},
    Operator{"numpy.Tile", "tile Tile", "multiples:repeats"},
    Operator{"numpy.Concatenate", "concat ConcatV2", "axis:axis"},
    Operator{"numpy.Stack", "stack", "axis:axis=0"},
    Operator{"numpy.Split", "split", "num_or_size_splits:indices_or_sections axis:axis=0"},
    Operator{"numpy.Mean", "math.reduce_mean Mean", kReduction},
    Operator{"numpy.Sum", "math.reduce_sum Sum", kReduction},
    Operator{"numpy.Max", "math.reduce_max Max", kReduction},
    Operator{"numpy.Min", "math.reduce_min Min", kReduction},
    Operator{"numpy.Prod", "math.reduce_prod Prod", kReduction},
    Operator{"numpy.Any", "math.reduce_any Any", kReduction},
    Operator{"numpy.All", "math.reduce_all All", kReduction},
    Operator{"numpy.GetItem", "__operators__.getitem strided_slice StridedSlice", "slice_spec"},
};

struct Parameter {
  std::string name;
  std::string setting;  ///< Empty for an operand.
  Json fallback;
};

std::vector<Parameter> parametersOf(const Operator& one) {
  std::vector<Parameter> list;
  for (const std::string_view text : split(one.parameters, ' ')) {
    const size_t colon = text.find(':');
    const size_t equals = text.find('=');
    if (!text.empty())
      list.push_back({std::string(text.substr(0, colon)),
                      colon == std::string_view::npos ? "" : std::string(text.substr(colon + 1, equals - colon - 1)),
                      equals == std::string_view::npos ? Json() : Json::parse(text.substr(equals + 1))});
  }
  return list;
}

Json sliceForKeras3(Json item) {
  if (item.is_array())
    for (Json& part : item) part = sliceForKeras3(std::move(part));
  if (item.contains("start")) return {{"class_name", "__slice__"}, {"config", item}};
  return item.is_object() && !isTensor(item) ? Json{{"class_name", "__ellipsis__"}, {"config", Json::object()}} : item;
}

Json sliceForKeras2(Json item) {
  if (item.is_array())
    for (Json& part : item) part = sliceForKeras2(std::move(part));
  return textOf(item, "class_name") == "__slice__" ? take(item, "config") : item;
}

/// `masks` has the bit sets, as numbers or as the attributes of a node.
Json stridedSlice(const Json& masks, const Json& operands) {
  Json items = Json::array();
  for (size_t at = 0; at < std::min<size_t>(operands.at(1).size(), 63); ++at) {
    const auto isOn = [&](const char* mask) {
      const Json& bits = member(masks, mask);
      return ((bits.is_number_unsigned() ? bits.get<uint64_t>() : parseDigits(textOf(bits, "i")).value_or(0)) >> at &
              1U) != 0;
    };
    if (isOn("ellipsis_mask"))
      items.push_back(Json::object());
    else if (isOn("new_axis_mask"))
      items.push_back(nullptr);
    else if (isOn("shrink_axis_mask"))
      items.push_back(operands.at(1).at(at));
    else
      items.push_back({{"start", isOn("begin_mask") ? Json() : operands.at(1).at(at)},
                       {"stop", isOn("end_mask") ? Json() : operands.at(2).at(at)},
                       {"step", operands.at(3).at(at)}});
  }
  return items;
}

/// The reverse, since Keras 2 cannot read an ellipsis from a .keras file.
Json asStridedSlice(const Json& slice) {
  Json call = Json::object();
  for (const char* list : {"begin", "end", "strides"}) call[list] = Json::array();
  for (const char* mask : {"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"})
    call[mask] = 0;
  uint64_t bit = 1;
  for (const Json& item : slice.is_array() ? slice : Json::array({slice})) {
    const auto mark = [&](const char* mask, bool isOn) { call[mask] = call[mask].get<uint64_t>() | (isOn ? bit : 0); };
    const auto number = [&](const char* key, int otherwise) {
      return member(item, key).is_null() ? Json(otherwise) : item[key];
    };
    mark("begin_mask", item.contains("start") && item["start"].is_null());
    mark("end_mask", item.contains("stop") && item["stop"].is_null());
    mark("ellipsis_mask", item.contains("class_name"));
    mark("new_axis_mask", item.is_null());
    mark("shrink_axis_mask", item.is_number());
    call["begin"].push_back(item.is_number() ? item : number("start", 0));
    call["end"].push_back(item.is_number() ? Json(item.get<int32_t>() + int64_t{1}) : number("stop", 0));
    call["strides"].push_back(number("step", 1));
    bit <<= 1U;
  }
  return call;
}

/// A TensorFlowOpLayer has a node, with its constant inputs by position.
Call callOfNode(const Layer& layer, const Operator& one) {
  Json operands = layer.calls.front().arguments.at(0);
  std::map<uint64_t, Json> constants;
  for (const auto& [place, value] : layer["constants"].items()) constants[parseDigits(place).value_or(0)] = value;
  for (const auto& [place, value] : constants)
    operands.insert(operands.begin() + static_cast<ptrdiff_t>(std::min<uint64_t>(place, operands.size())), value);
  const Json& attributes = member(layer["node_def"], "attr");
  Call call{Json::array({operands.at(0)})};
  if (one.operation == "numpy.Concatenate")
    return {Json::array({Json(operands.begin(), operands.end() - 1)}), {{"axis", operands.back()}}};
  if (one.operation == "numpy.GetItem") return {call.arguments, {{"slice_spec", stridedSlice(attributes, operands)}}};
  const std::vector<Parameter> parameters = parametersOf(one);
  for (size_t i = 1; i < operands.size() && i <= parameters.size(); ++i)
    call.keywords[parameters[i - 1].name] = operands[i];
  if (attributes.contains("keep_dims")) call.keywords["keepdims"] = member(attributes["keep_dims"], "b") == true;
  // "NHWC", in Base64.
  if (attributes.contains("data_format") && textOf(attributes["data_format"], "s") != "TkhXQw==")
    call.keywords["data_format"] = "NCHW";
  return call;
}

Json constantForKeras3(const Json& value) {
  if (!value.is_array() || !tensorsIn(value).empty()) return value;
  const Json* first = &value;
  while (first->is_array() && !first->empty()) first = &first->front();
  const char* dtype = configText(value).find_first_of(".eE") != std::string::npos ? "float32" : "int32";
  if (first->is_boolean()) dtype = "bool";
  return {{"class_name", "__numpy__"}, {"config", {{"value", value}, {"dtype", dtype}}}};
}

Json constantForKeras2(const Json& value) {
  return isAmong(textOf(value, "class_name"), "__numpy__ __tensor__") ? member(member(value, "config"), "value")
                                                                      : value;
}

void toOperation(Layer& layer, const Operator& one, Call call, const Work& work) {
  if (const Json& given = call.keywords; layer["function"] == "strided_slice") {
    const Json steps = member(given, "strides").is_null() ? Json(member(given, "begin").size(), 1) : given["strides"];
    call.keywords = {
        {"slice_spec", stridedSlice(given, {nullptr, member(given, "begin"), member(given, "end"), steps})}};
  }
  Json arguments = Json::array({constantForKeras3(call.arguments.at(0))});
  layer.config = Json::object();
  for (const auto& [name, setting, fallback] : parametersOf(one)) {
    Json value = take(call.keywords, name);
    if (value.is_null()) value = fallback;
    // The sizes of the parts are not the places to cut at.
    const bool isMisread = name == "num_or_size_splits" && !value.is_number();
    const bool isComputed = !tensorsIn(value).empty() && (!setting.empty() || name == "slice_spec");
    if (isComputed || isMisread || (value.is_null() && setting.empty()))
      work.refuse(layer, kUnknownSetting, name);
    else if (!setting.empty())
      layer.config[setting] = value;
    else
      arguments.push_back(name == "slice_spec" ? sliceForKeras3(value) : constantForKeras3(value));
  }
  for (const auto& [key, value] : call.keywords.items())
    if (isSet(value) && key != "name" && value != "NHWC" && !(key == "beta" && value == 1))
      work.refuse(layer, kUnknownSetting, key);
  const size_t dot = one.operation.find('.');
  layer.kind = one.operation.substr(dot + 1);
  layer.module = "keras.src.ops." + std::string(one.operation.substr(0, dot));
  layer.isOperation = true;
  layer.calls = {{std::move(arguments)}};
}

void makeFloat(Json& value) {
  if (value.is_number_integer()) value = value.get<double>();
  if (value.is_array())
    for (Json& item : value) makeFloat(item);
}

/// Keras 3 promotes types. TensorFlow only converts a constant, and one in first place to float32 or int32.
bool fitTypes(const std::set<std::string>& types, Call& call) {
  if (types.size() != 1) return types.empty();
  const std::string& type = *types.begin();
  if (type.find("float") == std::string::npos && member(call.keywords, "y").is_number_float()) return false;
  if (!tensorsIn(call.arguments[0]).empty()) return true;
  if (type == "float32") makeFloat(call.arguments[0]);
  return type == "float32" || (type == "int32" && call.arguments[0].is_number_integer());
}

void avoidEllipsis(Layer& layer, Call& call, const Work& work) {
  if (const std::string slice = configText(member(call.keywords, "slice_spec"));
      slice.find("class_name") != std::string::npos) {
    if (slice.find("__numpy__") != std::string::npos || slice.find("__tensor__") != std::string::npos)
      work.refuse(layer, kUnknownSetting, "slice_spec");
    call.keywords = asStridedSlice(Json(call.keywords["slice_spec"]));
    layer.config["function"] = "strided_slice";
    layer.kind = "TFOpLambda";
  }
}

void toLayer(Layer& layer, const Operator& one, const Work& work) {
  const Call& before = layer.calls.front();
  Call call{Json::array({constantForKeras2(before.arguments.at(0))})};
  const Json& defaults =
      member(layer.row(work.writer().isKeras2 ? kerasReleases().back() : work.writer().release()), "settings");
  for (const auto& [name, setting, fallback] : parametersOf(one)) {
    if (setting.empty()) {
      const Json& operand = before.arguments.at(1);
      call.keywords[name] = name == "slice_spec" ? sliceForKeras2(operand) : constantForKeras2(operand);
      continue;
    }
    Json value = layer.config.contains(setting) ? take(layer.config, setting) : member(defaults, setting);
    if (value.is_number() && isAmong(one.operation, "numpy.Flip numpy.Reshape")) value = Json::array({value});
    if (name == "num_or_size_splits" && !value.is_number()) work.refuse(layer, kUnknownSetting, setting);
    call.keywords[name] = std::move(value);
  }
  for (const Json* rest : {&std::as_const(layer.config), &before.keywords})
    for (const auto& [key, value] : rest->items())
      if (!value.is_null()) work.refuse(layer, kUnknownSetting, key);
  if (!fitTypes(before.types, call))
    work.refuse(layer, SL_TEXT("migrate", "%1 mixes types, which Keras 2 does not convert."));
  layer.config = {{"function", one.functions.substr(0, one.functions.find(' '))}};
  layer.kind = one.operation == "numpy.GetItem" ? "SlicingOpLambda" : "TFOpLambda";
  avoidEllipsis(layer, call, work);
  layer.module = "keras.layers";
  layer.isOperation = false;
  layer.calls = {std::move(call)};
}

}  // namespace

void carryOperator(Layer& layer, const Work& work) {
  const bool isOld = layer.is("TFOpLambda SlicingOpLambda TensorFlowOpLayer");
  if (work.reader.isKeras2() ? !layer.isOperation : !isOld) return;
  const std::string name = isOld ? textOf(layer.config, "function") + textOf(layer["node_def"], "op") : layer.key();
  const auto* one = std::ranges::find_if(kOperators, [&](const Operator& other) {
    return isOld ? isAmong(name, other.functions) : other.operation == name;
  });
  if (one == kOperators.end() || layer.calls.size() != 1) {
    work.refuse(layer, SL_TEXT("migrate", "%1 calls %2, for which the tables have no operation of Keras %3."),
                isOld ? "tf." + name : name, work.reader.name);
    layer.id = kNone;
    return;
  }
  if (isOld)
    toOperation(layer, *one, layer.is("TensorFlowOpLayer") ? callOfNode(layer, *one) : layer.calls.front(), work);
  else
    toLayer(layer, *one, work);
  work.note(layer, {SL_TEXT("migrate", "Replace %1 with %2."), isOld ? "tf." + name : name.substr(name.find('.') + 1),
                    isOld ? "keras.ops." + snakeCase(layer.kind) : "tf." + textOf(layer.config, "function")});
}

Layer newOperation(const std::string& kind, const std::string& name, Json arguments, Json settings, const Work& work) {
  Layer layer = newLayer(kind.substr(kind.find('.') + 1), name, std::move(settings));
  layer.module = "keras.src.ops." + kind.substr(0, kind.find('.'));
  layer.isOperation = true;
  layer.calls = {{std::move(arguments)}};
  if (work.reader.isKeras2()) toLayer(layer, *std::ranges::find(kOperators, kind, &Operator::operation), work);
  return layer;
}

}  // namespace savelens::keras
