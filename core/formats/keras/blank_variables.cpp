#include <cmath>
#include <numbers>

#include "core/base/names.h"
#include "core/base/reason.h"
#include "core/formats/keras/keras.h"
#include "core/formats/keras/shapes/layer_call.h"
#include "core/model/values/initializer.h"

// The variables that Keras would make for a config alone.
namespace savelens::keras {
namespace {

using Kind = Initializer::Kind;

double numberIn(const Json& config, std::string_view key, double usual) {
  return member(config, key).is_number() ? member(config, key).get<double>() : usual;
}

Initializer varianceScaling(double scale, std::string_view mode, std::string_view distribution, const Shape& shape) {
  // What a normal distribution keeps of its deviation when it is cut at two.
  constexpr double kTruncation = 0.87962566103423978;
  const Dims& dims = shape.dims;
  const auto all = static_cast<double>(shape.elements());
  const double fanIn = dims.size() < 2 ? all : all / static_cast<double>(dims.back());
  const double fanOut = dims.size() < 2 ? all : all / static_cast<double>(dims[dims.size() - 2]);
  double fan = mode == "fan_out" ? fanOut : fanIn;
  if (mode == "fan_avg") fan = (fanIn + fanOut) / 2;
  const double deviation = std::sqrt(scale / std::max(fan, 1.0));
  if (distribution == "uniform")
    return {Kind::Uniform, 2 * std::numbers::sqrt3 * deviation, -std::numbers::sqrt3 * deviation};
  if (distribution == "untruncated_normal") return {Kind::Normal, deviation};
  return {Kind::TruncatedNormal, deviation / kTruncation};
}

Initializer initializerOf(const Json& entry, const Shape& shape) {
  const std::string name = entry.is_string() ? entry.get<std::string>() : textOf(entry, "class_name");
  const std::string kind = isCustomObject(entry, "initializer") && !entry.is_string() ? "" : snakeCase(name);
  const Json& config = member(entry, "config");
  const std::string_view distribution = kind.ends_with("_uniform") ? "uniform" : "normal";
  if (kind == "zeros" || kind == "ones") return {Kind::Constant, 1, kind == "ones" ? 1.0 : 0.0};
  if (kind == "constant" && member(config, "value").is_number())
    return {Kind::Constant, 1, numberIn(config, "value", 0)};
  if (isAmong(kind, "glorot_uniform glorot_normal")) return varianceScaling(1, "fan_avg", distribution, shape);
  if (isAmong(kind, "he_uniform he_normal")) return varianceScaling(2, "fan_in", distribution, shape);
  if (isAmong(kind, "lecun_uniform lecun_normal")) return varianceScaling(1, "fan_in", distribution, shape);
  if (kind == "variance_scaling")
    return varianceScaling(numberIn(config, "scale", 1), textOf(config, "mode"), textOf(config, "distribution"), shape);
  if (kind == "random_uniform") {
    const double least = numberIn(config, "minval", -0.05);
    return {Kind::Uniform, numberIn(config, "maxval", 0.05) - least, least};
  }
  if (kind == "random_normal" || kind == "truncated_normal")
    return {kind == "random_normal" ? Kind::Normal : Kind::TruncatedNormal, numberIn(config, "stddev", 0.05),
            numberIn(config, "mean", 0)};
  if (isAmong(kind, "orthogonal orthogonal_initializer") && shape.dims.size() > 1)
    return {Kind::Orthogonal, numberIn(config, "gain", 1)};
  return {.name = name.empty() ? "?" : name};
}

Initializer initializerOf(const Layer& layer, const std::string& variable, const Shape& shape) {
  std::string setting = variable.ends_with("_kernel") ? variable.substr(0, variable.rfind('_')) : variable;
  if (variable == "kernel" && layer.is("DepthwiseConv*")) setting = "depthwise";
  Initializer initializer = initializerOf(layer[setting + "_initializer"], shape);
  initializer.opensForgetGate = variable == "bias" && isSet(layer["unit_forget_bias"]);
  return initializer;
}

Dims convolutionKernel(const Layer& layer, std::string_view name, int64_t channels) {
  Dims dims = integersIn(layer["kernel_size"]).value_or(Dims{-1});
  const int64_t filters = sizeIn(layer["filters"]);
  const int64_t multiplier = integerIn(layer["depth_multiplier"]).value_or(1);
  if (name == "pointwise_kernel") {
    std::ranges::fill(dims, 1);
    dims.insert(dims.end(), {multiplySizes(channels, multiplier), filters});
  } else if (layer.is("Depthwise* Separable*")) {
    dims.insert(dims.end(), {channels, multiplier});
  } else if (layer.kind.ends_with("Transpose")) {
    dims.insert(dims.end(), {filters, channels});
  } else {
    dims.insert(dims.end(), {channels < 0 ? -1 : channels / std::max<int64_t>(sizeIn(layer["groups"]), 1), filters});
  }
  return dims;
}

Dims normalizedSizes(const Layer& layer, const Dims& input) {
  Dims dims;
  for (const int64_t axis : integersIn(layer["axis"]).value_or(Dims{-1})) {
    const int64_t place = axis < 0 ? axis + std::ssize(input) : axis;
    dims.push_back(place >= 0 && place < std::ssize(input) ? input[place] : -1);
  }
  return dims;
}

Dims recurrentSizes(const Layer& layer, std::string_view name, int64_t width) {
  const int64_t units = sizeIn(layer["units"]);
  const int64_t gates = multiplySizes(units, 1 + (layer.is("GRU") ? 2 : 0) + (layer.is("LSTM") ? 3 : 0));
  if (name == "bias") return isSet(layer["reset_after"]) ? Dims{2, gates} : Dims{gates};
  return {name == "kernel" ? width : units, gates};
}

/// With a negative size if it is not known.
Dims sizesOf(const Layer& layer, std::string_view name, const Dims& input) {
  int64_t width = input.empty() ? -1 : input.back();
  if (layer["data_format"] == "channels_first" && input.size() > 1) width = input[1];
  if (layer.is("Dense")) return name == "bias" ? Dims{sizeIn(layer["units"])} : Dims{width, sizeIn(layer["units"])};
  if (layer.is("Embedding")) return {sizeIn(layer["input_dim"]), sizeIn(layer["output_dim"])};
  if (layer.is("BatchNormalization LayerNormalization GroupNormalization")) return normalizedSizes(layer, input);
  if (layer.is("SimpleRNN GRU LSTM")) return recurrentSizes(layer, name, width);
  if (!layer.is("Conv1D* Conv2D* Conv3D* DepthwiseConv* SeparableConv*")) return {-1};
  if (name != "bias") return convolutionKernel(layer, name, width);
  return {layer.is("Depthwise*") ? multiplySizes(width, sizeIn(layer["depth_multiplier"])) : sizeIn(layer["filters"])};
}

class Lister {
 public:
  explicit Lister(const Model& model) : m_model(model), m_inputs(inputShapesOfLayers(model)) {}

  absl::StatusOr<std::vector<BlankVariable>> run(const Layer& root) {
    add(root, "", {}, kNone);
    if (m_unknown.empty()) return std::move(m_blanks);
    return dataLoss({SL_TEXT("keras",
                             "%1 has no weights, and its config does not tell the variables of %2. Save the model as a "
                             ".keras file, and match to that."),
                     m_model.title, listed(m_unknown)});
  }

 private:
  void add(const Layer& layer, const std::string& group, Dims input, uint32_t node) {
    if (const auto known = m_inputs.find(&layer); known != m_inputs.end()) input = known->second.dims;
    if (layer.node != kNone) node = layer.node;
    const std::string policy = layer["dtype"].is_string() ? layer["dtype"].get<std::string>()
                                                          : textOf(member(layer["dtype"], "config"), "name");
    bool isKnown = !layer.isOpaque;
    std::map<std::string, int> counts;
    for (const Weight& weight : layer.weights) {
      const Shape shape{sizesOf(layer, weight.variable.name, input)};
      const std::string own = group + weight.variable.group + "vars/";
      isKnown = isKnown && std::ranges::all_of(shape.dims, [](int64_t size) { return size > 0; });
      m_blanks.push_back({own + std::to_string(counts[own]++), joinName(layer.path, weight.variable.name),
                          policy == "float64" ? DType::Float64 : DType::Float32, shape, node,
                          isKnown ? initializerOf(layer, weight.variable.name, shape) : Initializer()});
    }
    if (!isKnown) m_unknown.push_back(layer.path);
    const std::vector<std::string> groups = groupsWithin(layer);
    size_t next = 0;
    for (const auto* list : {&layer.parts, &layer.layers})
      for (const Layer& inner : *list)
        add(inner, group + groups[next++], layer.is("Bidirectional") ? input : Dims(), node);
  }

  const Model& m_model;
  std::map<const Layer*, Shape> m_inputs;
  std::vector<BlankVariable> m_blanks;
  std::vector<std::string> m_unknown;
};

}  // namespace

absl::StatusOr<std::vector<BlankVariable>> blankVariablesOf(const Model& model) {
  const KerasFacts& facts = *kerasFacts(model);
  if (!facts.model || !facts.lacksWeights) return std::vector<BlankVariable>();
  return Lister(model).run(*facts.model);
}

}  // namespace savelens::keras
