#include "core/formats/keras/shapes/layer_call.h"

namespace savelens::keras {
namespace {

int64_t times(std::initializer_list<int64_t> sizes) {
  return productOf({sizes});
}

/// The places in one example, along all axes but the batch and the last.
int64_t placesOf(const Shape& shape) {
  return productOf(axesOf(shape, 1, -1));
}

/// A layer on images, seen with its channels last.
struct Image {
  explicit Image(const LayerCall& call) : layer(call.layer), isChannelsFirst(layer["data_format"] == "channels_first") {
    for (const int64_t count : {1, 3})
      if (layer.kind.find(std::to_string(count) + 'D') != std::string::npos) axes = count;
    const bool mayLackBatch = !layer.kind.ends_with('D') && !layer.kind.ends_with("Transpose");
    shape = mayLackBatch || rankOf(call.input()) > axes + 2 ? call.input() : withRank(call.input(), axes + 2);
    if (isChannelsFirst) shape = withoutAxis(shape, -axes - 1) + Shape{{sizeAt(shape, -axes - 1)}};
  }

  [[nodiscard]] int64_t channels() const { return sizeAt(shape, -1); }
  /// A setting that has one number for all axes, or one for each.
  [[nodiscard]] int64_t setting(std::string_view key, int64_t axis, int64_t byDefault = -1) const {
    const Json& value = layer[key];
    if (value.is_null()) return byDefault;
    return sizeIn(value.is_array() && axis < std::ssize(value) ? value[axis] : value);
  }
  [[nodiscard]] int64_t kernelSize() const {
    int64_t size = 1;
    for (int64_t axis = 0; axis < axes; ++axis) size = multiplySizes(size, setting("kernel_size", axis));
    return size;
  }
  /// `change` gets the number of a spatial axis and its size.
  template <class Change>
  [[nodiscard]] Shape mapped(Change change) const {
    Shape result = shape;
    for (int64_t axis = 0; axis < axes; ++axis)
      result = withSize(result, axis - axes - 1, change(axis, sizeAt(shape, axis - axes - 1)));
    return result;
  }
  [[nodiscard]] Shape slid(const char* window) const {
    return mapped([&](int64_t axis, int64_t size) {
      return windowCount(size, setting(window, axis), setting("strides", axis, setting(window, axis)),
                         setting("dilation_rate", axis, 1), layer["padding"] == "same" || layer["padding"] == "causal");
    });
  }
  [[nodiscard]] Shape inOwnLayout(const Shape& result) const {
    return isChannelsFirst ? withAxis(axesOf(result, 0, -1), -axes - 1, sizeAt(result, -1)) : result;
  }

  const Layer& layer;
  bool isChannelsFirst;
  int64_t axes = 2;
  Shape shape;
};

CallResult convolve(const LayerCall& call) {
  const Image image(call);
  const Shape places = image.slid("kernel_size");
  const int64_t spread = times({image.channels(), image.setting("depth_multiplier", 0, 1)});
  const int64_t filters = call.layer.is("Depthwise*") ? spread : sizeIn(call.layer["filters"]);
  int64_t each = times({image.kernelSize(), divideSize(image.channels(), image.setting("groups", 0, 1)), filters});
  if (call.layer.is("Depthwise* Separable*")) each = times({image.kernelSize(), spread});
  if (call.layer.is("Separable*")) each = addSizes(each, times({spread, filters}));
  return {{image.inOwnLayout(withSize(places, -1, filters))}, times({placesOf(places), each})};
}

CallResult convolveBack(const LayerCall& call) {
  const Image image(call);
  const int64_t filters = sizeIn(call.layer["filters"]);
  const Shape places = image.mapped([&](int64_t axis, int64_t size) -> int64_t {
    const int64_t stride = image.setting("strides", axis, 1);
    const int64_t kernel = image.setting("kernel_size", axis);
    const int64_t window = addSizes(times({kernel - 1, image.setting("dilation_rate", axis, 1)}), 1);
    const int64_t extra = image.setting("output_padding", axis);
    const bool isPadded = call.layer["padding"] == "same";
    if (size <= 0 || stride <= 0 || window <= 0) return -1;
    if (extra < 0) return addSizes(times({size, stride}), isPadded ? 0 : std::max<int64_t>(window - stride, 0));
    return addSizes(times({size - 1, stride}), (isPadded ? window % 2 : window) + extra);
  });
  return {{image.inOwnLayout(withSize(places, -1, filters))},
          times({placesOf(image.shape), image.kernelSize(), image.channels(), filters})};
}

template <class Change>
CallResult resize(const LayerCall& call, Change change) {
  const Image image(call);
  return {{image.inOwnLayout(image.mapped([&](int64_t axis, int64_t size) { return change(image, axis, size); }))}};
}

/// What a padding or a cropping has on both sides of an axis together.
int64_t marginOf(const Image& image, const char* key, int64_t axis) {
  const Json& all = image.layer[key];
  const Json& own = image.axes > 1 && all.is_array() && axis < std::ssize(all) ? all[axis] : all;
  return own.is_array() && own.size() == 2 ? addSizes(sizeIn(own[0]), sizeIn(own[1])) : times({2, sizeIn(own)});
}

CallResult poolAll(const LayerCall& call) {
  const Image image(call);
  if (isSet(call.layer["keepdims"])) return resize(call, [](const Image&, int64_t, int64_t) { return 1; });
  return {{{{sizeAt(image.shape, 0), image.channels()}}}};
}

/// One step of a cell. Its outputs are its result, and then its states.
CallResult stepOf(const Layer& cell, int64_t batch, int64_t width) {
  if (cell.is("StackedRNNCells")) {
    CallResult all{{{{batch, width}}}};
    for (const Layer& part : cell.parts) {
      const CallResult step = stepOf(part, batch, sizeAt(all.outputs[0], 1));
      all.outputs[0] = step.outputs[0];
      all.outputs.insert(all.outputs.end(), step.outputs.begin() + 1, step.outputs.end());
      all.multiplyAdds = addSizes(all.multiplyAdds, step.multiplyAdds);
    }
    return all;
  }
  if (!cell.is("LSTM* CuDNN* GRU* SimpleRNN*")) return {{unknownShape()}, -1};
  const int64_t units = sizeIn(cell["units"]);
  const bool isLstm = cell.is("LSTM* CuDNNLSTM");
  const int64_t gates = cell.is("SimpleRNN*") ? 1 : 3 + static_cast<int64_t>(isLstm);
  return {std::vector<Shape>(isLstm ? 3 : 2, {{batch, units}}), times({gates, units, addSizes(width, units)})};
}

CallResult overTime(const LayerCall& call, CallResult step, int64_t timeAxis) {
  const int64_t steps = sizeAt(call.input(), timeAxis);
  if (isSet(call.layer["return_sequences"])) step.outputs[0] = withAxis(step.outputs[0], timeAxis, steps);
  if (!isSet(call.layer["return_state"])) step.outputs.resize(1);
  return {std::move(step.outputs), times({step.multiplyAdds, steps})};
}

CallResult recur(const LayerCall& call) {
  const int64_t timeAxis = isSet(call.layer["time_major"]) ? 0 : 1;
  const Layer* cell = call.layer.is("RNN") ? call.layer.part("cell") : &call.layer;
  return overTime(call, stepOf(*cell, sizeAt(call.input(), 1 - timeAxis), sizeAt(call.input(), 2)), timeAxis);
}

CallResult recurOnImages(const LayerCall& call) {
  const Image image({call.layer, call.call, {withoutAxis(call.input(), 1)}});
  const int64_t filters = sizeIn(call.layer["filters"]);
  const Shape state = withSize(image.slid("kernel_size"), -1, filters);
  const int64_t each = times({4, image.kernelSize(), filters, addSizes(image.channels(), filters)});
  return overTime(call, {std::vector(3, image.inOwnLayout(state)), times({placesOf(state), each})}, 1);
}

CallResult bothWays(const LayerCall& call, const InnerCall& inner) {
  CallResult result = inner(*call.layer.part("layer"), {call.input()});
  const Layer* backward = call.layer.part("backward_layer");
  const CallResult other = backward != nullptr ? inner(*backward, {call.input()}) : result;
  const Json& mode = call.layer["merge_mode"];
  if (mode == "concat") result.outputs[0] = concatenated(std::array{result.outputs[0], other.outputs[0]}, -1);
  if (mode.is_null()) result.outputs.insert(result.outputs.begin() + 1, other.outputs[0]);
  result.outputs.insert(result.outputs.end(), other.outputs.begin() + 1, other.outputs.end());
  result.multiplyAdds = addSizes(result.multiplyAdds, other.multiplyAdds);
  return result;
}

CallResult eachStep(const LayerCall& call, const InnerCall& inner) {
  std::vector<Shape> inputs;
  for (const Shape& input : call.inputs) inputs.push_back(withoutAxis(input, 1));
  CallResult result = inner(*call.layer.part("layer"), inputs);
  for (Shape& output : result.outputs) output = withAxis(output, 1, sizeAt(call.input(), 1));
  result.multiplyAdds = times({result.multiplyAdds, sizeAt(call.input(), 1)});
  return result;
}

CallResult attendWithHeads(const LayerCall& call) {
  const Layer& layer = call.layer;
  const Shape query = call.shapeOf(call.argument(0, "query"));
  const Shape value = call.shapeOf(call.argument(1, "value"));
  const Shape key = isTensor(call.argument(2, "key")) ? call.shapeOf(call.argument(2, "key")) : value;
  const bool isGrouped = layer.is("Group*");
  const int64_t heads = sizeIn(layer[isGrouped ? "num_query_heads" : "num_heads"]);
  const int64_t sharedHeads = isGrouped ? sizeIn(layer["num_key_value_heads"]) : heads;
  const int64_t keyWidth = sizeIn(layer[isGrouped ? "head_dim" : "key_dim"]);
  const int64_t valueWidth = layer["value_dim"].is_null() ? keyWidth : sizeIn(layer["value_dim"]);
  const Shape width{integersIn(layer["output_shape"]).value_or(Dims{sizeAt(query, -1)})};
  const bool attendsToAll = rankOf(query) == 3 || std::ssize(layer["attention_axes"]) == rankOf(query) - 2 ||
                            layer["attention_axes"].is_null();
  CallResult result{{axesOf(query, 0, -1) + width}};
  for (const int64_t part :
       {times({productOf(axesOf(query, 1)), heads, keyWidth}),
        times({productOf(axesOf(key, 1)), sharedHeads, keyWidth}),
        times({productOf(axesOf(value, 1)), sharedHeads, valueWidth}),
        times({placesOf(query), attendsToAll ? placesOf(value) : -1, heads, addSizes(keyWidth, valueWidth)}),
        times({placesOf(query), heads, valueWidth, productOf(width)})})
    result.multiplyAdds = addSizes(result.multiplyAdds, part);
  if (isSet(member(call.call.keywords, "return_attention_scores")))
    result.outputs.push_back(
        attendsToAll ? Shape{{sizeAt(query, 0), heads}} + axesOf(query, 1, -1) + axesOf(value, 1, -1) : unknownShape());
  return result;
}

CallResult attend(const LayerCall& call) {
  const Shape query = call.input(0);
  const Shape value = call.input(1);
  const bool scoresByProduct = call.layer.is("Attention") && call.layer["score_mode"] != "concat";
  const int64_t widths = addSizes(scoresByProduct ? sizeAt(query, -1) : 0, sizeAt(value, -1));
  CallResult result{{withSize(query, -1, sizeAt(value, -1))}, times({placesOf(query), sizeAt(value, -2), widths})};
  if (isSet(member(call.call.keywords, "return_attention_scores")))
    result.outputs.push_back(withSize(query, -1, sizeAt(value, -2)));
  return result;
}

/// The kernel's sizes are those that the input and the setting output_shape give to its letters.
CallResult denseByEinsum(const LayerCall& call) {
  const std::string equation = textOf(call.layer.config, "equation");
  const size_t comma = equation.find(',');
  const size_t arrow = equation.find("->");
  if (comma >= arrow || arrow == std::string::npos) return {{unknownShape()}, -1};
  const Json& setting = call.layer["output_shape"];
  const Shape given = setting.is_array() ? shapeIn(setting) : Shape{{sizeIn(setting)}};
  const std::string_view before = std::string_view(equation).substr(0, comma);
  std::string_view after = std::string_view(equation).substr(arrow + 2);
  if (after.ends_with("...")) after.remove_suffix(3);
  Shape kernel;
  for (const char letter : std::string_view(equation).substr(comma + 1, arrow - comma - 1)) {
    const auto place = static_cast<int64_t>(before.find(letter));
    const int64_t fromEnd = static_cast<int64_t>(after.find(letter)) - std::ssize(after);
    kernel =
        kernel + Shape{{place >= 0 ? sizeAt(call.input(), before.starts_with('.') ? place - std::ssize(before) : place)
                                   : sizeAt(given, fromEnd)}};
  }
  return {{einsum(equation, std::array{call.input(), kernel}).result},
          einsum(equation, std::array{withSize(call.input(), 0, 1), kernel}).multiplyAdds};
}

CallResult dot(const LayerCall& call) {
  const Dims axes = integersIn(call.layer["axes"]).value_or(Dims());
  if (axes.empty()) return {{unknownShape()}, -1};
  Shape shape = withoutAxis(call.input(0), axes.front()) + axesOf(withoutAxis(call.input(1), axes.back()), 1);
  if (rankOf(shape) == 1) shape.dims.push_back(1);
  return {{shape}, times({productOf(axesOf(shape, 1)), sizeAt(call.input(0), axes.front())})};
}

/// Keras lines its inputs up by the batch, and gives a shorter one new axes after that.
CallResult merge(const LayerCall& call) {
  Shape rest;
  int64_t batch = -1;
  for (const Shape& input : call.inputs) {
    rest = broadcast(rest, axesOf(input, 1));
    batch = &input == call.inputs.data() || batch == sizeAt(input, 0) ? sizeAt(input, 0) : -1;
  }
  return {{Shape{{batch}} + rest}};
}

CallResult reshape(const LayerCall& call) {
  const Shape target = call.layer.is("Flatten") ? Shape{{-1}} : shapeIn(call.layer["target_shape"]);
  return {{Shape{{sizeAt(call.input(), 0)}} + reshaped(axesOf(call.input(), 1), target, std::nullopt)}};
}

CallResult permute(const LayerCall& call) {
  Dims order = integersIn(call.layer["dims"]).value_or(Dims());
  order.insert(order.begin(), 0);
  return {{permuted(call.input(), order)}};
}

int64_t tokenCount(const Layer& layer) {
  if (layer.is("CategoryEncoding")) return sizeIn(layer["num_tokens"]);
  if (layer.is("Hashing HashedCrossing")) return sizeIn(layer["num_bins"]);
  if (layer.is("Discretization"))
    return layer["bin_boundaries"].is_array() ? std::ssize(layer["bin_boundaries"]) + 1 : -1;
  const int64_t saved = sizeIn(layer["vocabulary_size"]);
  if (isSet(layer["pad_to_max_tokens"])) return sizeIn(layer["max_tokens"]);
  return saved > 0 ? saved : -1;
}

CallResult encode(const LayerCall& call) {
  const Layer& layer = call.layer;
  const Shape input = call.input();
  const bool keepsIndices = layer["output_mode"] == "int" || layer["output_mode"].is_null();
  if (layer.is("TextVectorization"))
    return {{{{sizeAt(input, 0), keepsIndices ? sizeIn(layer["output_sequence_length"]) : tokenCount(layer)}}}};
  if (keepsIndices) return {{input}};
  const bool addsAxis = layer["output_mode"] == "one_hot" && sizeAt(input, -1) != 1;
  return {{axesOf(input, 0, addsAxis ? INT64_MAX : -1) + Shape{{tokenCount(layer)}}}};
}

struct Rule {
  std::string_view kinds;
  CallResult (*apply)(const LayerCall& call);
};

/// The first that fits holds.
constexpr auto kRules = std::to_array<Rule>({
    {"Dense TernaryDense",
     [](const LayerCall& call) -> CallResult {
       const int64_t units = sizeIn(call.layer["units"]);
       return {{withSize(call.input(), -1, units)}, times({productOf(axesOf(call.input(), 1)), units})};
     }},
    {"EinsumDense", denseByEinsum},
    {"Embedding",
     [](const LayerCall& call) { return CallResult{{call.input() + Shape{{sizeIn(call.layer["output_dim"])}}}}; }},
    {"Conv1DTranspose Conv2DTranspose Conv3DTranspose", convolveBack},
    {"ConvLSTM*", recurOnImages},
    {"Conv1D Conv2D Conv3D Depthwise* Separable* LocallyConnected*", convolve},
    {"MaxPool* AveragePooling* AvgPool*",
     [](const LayerCall& call) { return CallResult{{Image(call).inOwnLayout(Image(call).slid("pool_size"))}}; }},
    {"Global*", poolAll},
    {"Adaptive*",
     [](const LayerCall& call) {
       return resize(call,
                     [](const Image& image, int64_t axis, int64_t) { return image.setting("output_size", axis); });
     }},
    {"ZeroPadding*",
     [](const LayerCall& call) {
       return resize(call, [](const Image& image, int64_t axis, int64_t size) {
         return addSizes(size, marginOf(image, "padding", axis));
       });
     }},
    {"Cropping*",
     [](const LayerCall& call) {
       return resize(call, [](const Image& image, int64_t axis, int64_t size) {
         const int64_t margin = marginOf(image, "cropping", axis);
         return margin >= 0 ? slicedSize(size, margin, {}, 1) : -1;
       });
     }},
    {"UpSampling*",
     [](const LayerCall& call) {
       return resize(call, [](const Image& image, int64_t axis, int64_t size) {
         return times({size, image.setting("size", axis)});
       });
     }},
    {"Resizing CenterCrop RandomCrop",
     [](const LayerCall& call) {
       return resize(call, [](const Image& image, int64_t axis, int64_t) {
         return image.setting(axis == 0 ? "height" : "width", 0);
       });
     }},
    {"RandomHeight RandomWidth",
     [](const LayerCall& call) {
       return resize(call, [](const Image& image, int64_t axis, int64_t size) {
         return image.layer.is("RandomHeight") == (axis == 0) ? -1 : size;
       });
     }},
    {"RNN SimpleRNN GRU GRUV1 GRUV2 LSTM LSTMV1 LSTMV2 CuDNN*", recur},
    {"MultiHeadAttention GroupQueryAttention GroupedQueryAttention", attendWithHeads},
    {"Attention AdditiveAttention", attend},
    {"Dot", dot},
    {"Add Subtract Multiply Average Maximum Minimum", merge},
    {"Concatenate",
     [](const LayerCall& call) { return CallResult{{concatenated(call.inputs, integerIn(call.layer["axis"]))}}; }},
    {"Flatten Reshape", reshape},
    {"Permute", permute},
    {"RepeatVector",
     [](const LayerCall& call) { return CallResult{{withAxis(call.input(), 1, sizeIn(call.layer["n"]))}}; }},
    {"TextVectorization StringLookup IntegerLookup CategoryEncoding Hashing HashedCrossing Discretization", encode},
    {"RandomFourierFeatures MelSpectrogram STFTSpectrogram",
     [](const LayerCall&) { return CallResult{{unknownShape()}, -1}; }},
    {"Activation ActivityRegularization AddLoss AddMetric AlphaDropout AugMix AutoContrast BatchNormalization* "
     "ContrastLimited* CutMix Dropout ELU Equalization Gaussian* GroupNormalization LayerNormalization LeakyReLU "
     "Masking "
     "MixUp Normalization PReLU RMSNormalization RandAugment Random* ReLU Rescaling Softmax Solarization "
     "SpatialDropout* "
     "SyncBatchNormalization ThresholdedReLU UnitNormalization",
     [](const LayerCall& call) {
       return CallResult{{call.layer["activation"] == "glu" ? unknownShape() : call.input()}};
     }},
    {"Identity", [](const LayerCall& call) { return CallResult{call.inputs}; }},
    {"Lambda",
     [](const LayerCall& call) {
       return CallResult{{Shape{{sizeAt(call.input(), 0)}} + shapeIn(call.layer["output_shape"])}, -1};
     }},
});

}  // namespace

CallResult callLayer(const LayerCall& call, const InnerCall& inner) {
  const Layer& layer = call.layer;
  if (layer.is("Bidirectional")) return bothWays(call, inner);
  if (layer.is("TimeDistributed")) return eachStep(call, inner);
  if (layer.is("SpectralNormalization") && !layer.parts.empty()) return inner(layer.parts.front(), call.inputs);
  for (const Rule& rule : kRules)
    if (layer.is(rule.kinds)) return rule.apply(call);
  return {{unknownShape()}, -1};
}

}  // namespace savelens::keras
