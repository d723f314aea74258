#include <set>

#include "core/base/endian.h"
#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/keras/read/binding.h"
#include "core/model/registry/release.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"
#include "core/storage/file_names.h"

namespace savelens::keras {
namespace {

bool isQuantized(const Layer& layer) {
  const Json& policy = layer["dtype"];
  const std::string name = policy.is_string() ? policy.get<std::string>() : textOf(member(policy, "config"), "name");
  return name.find("_from_") != std::string::npos || member(policy, "config").contains("mode") ||
         isSet(layer["quantization_config"]);
}

/// The newest of a generation knows every setting that adds a variable.
const Json& rowWithVariables(const Layer& layer, const Writer& writer) {
  const Json& newest = layer.row(*kerasReleaseFor(writer.isKeras2 ? "2.99" : "3.99"));
  return newest.is_null() ? layer.row(writer.release()) : newest;
}

/// The size of the last axis of a layer's output, where the config alone tells it. Otherwise -1.
int64_t widthAfter(const Layer& layer, int64_t before) {
  const auto size = [](const Json& value) { return value.is_number_unsigned() ? value.get<int64_t>() : -1; };
  if (layer["data_format"] == "channels_first") return -1;
  if (layer.is("InputLayer")) return inputShapeOf(layer).size() > 1 ? size(inputShapeOf(layer).back()) : -1;
  if (layer.is("Dense SimpleRNN GRU LSTM")) return size(layer["units"]);
  if (layer.is("Conv1D Conv2D Conv3D")) return size(layer["filters"]);
  if (layer.is("Embedding")) return size(layer["output_dim"]);
  return layer.is(
             "Activation Dropout ReLU LeakyReLU BatchNormalization LayerNormalization MaxPooling* "
             "AveragePooling* GlobalAveragePooling* GlobalMaxPooling*")
             ? before
             : -1;
}

/// A kernel has as many rows as its input is wide.
void expectWidth(Layer& layer, int64_t width) {
  if (width < 0 || layer.weights.empty() || layer["data_format"] == "channels_first") return;
  std::vector<int64_t>& sizes = layer.weights.front().variable.lastSizes;
  if (layer.is("Dense SimpleRNN GRU LSTM") && sizes.size() == 1) sizes.insert(sizes.begin(), width);
  const bool hasGroups = !layer["groups"].is_null() && layer["groups"] != 1;
  if (layer.is("Conv1D Conv2D Conv3D") && sizes.size() > 1 && !hasGroups) sizes[sizes.size() - 2] = width;
}

void expectWidths(Layer& model) {
  if (model.isSequential()) {
    int64_t width = -1;
    for (Layer& layer : model.layers) {
      expectWidth(layer, width);
      width = widthAfter(layer, width);
    }
    return;
  }
  std::map<std::pair<std::string, int>, int64_t> widths;
  for (const Step& step : stepsOf(model)) {
    Layer& layer = model.layers[step.layer];
    const bool hasArgument = !layer.calls.empty() && !layer.calls[step.call].arguments.empty();
    const Json first = hasArgument ? layer.calls[step.call].arguments[0] : Json();
    const int64_t width = isTensor(first) ? widths.at({refOf(first).layer, refOf(first).call}) : -1;
    expectWidth(layer, width);
    widths[{layer.name, step.call}] = widthAfter(layer, width);
  }
}

/// A nested model counts each time that it is called, so a small config can describe a huge network.
size_t countCalls(const Layer& layer) {
  size_t count = 1;
  for (const auto* list : {&layer.parts, &layer.layers})
    for (const Layer& inner : *list)
      kMaxLayerCalls.require(count += std::max<size_t>(inner.calls.size(), 1) * countCalls(inner));
  return count;
}

std::string shapeText(const Variable& variable, const Shape& saved) {
  Shape shape{variable.lastSizes};
  if (saved.dims.size() > shape.dims.size())
    shape.dims.insert(shape.dims.begin(), saved.dims.size() - shape.dims.size(), -1);
  return shape.text();
}

}  // namespace

void expectWeights(Layer& layer, const Writer& writer) {
  layer.weights.clear();
  if (layer.isOperation || (layer.isModel && !layer.isCustom) || layer.is("InputLayer StackedRNNCells")) return;
  if (layer.isLookup()) return;
  // Keras 1 has other settings, and other weights.
  const bool isKnown = !layer.isCustom && !isQuantized(layer) && !layer.is("Pipeline") && !writer.isBefore("2.0");
  const std::optional<std::vector<Variable>> variables =
      isKnown ? variablesOf(rowWithVariables(layer, writer), layer.config) : std::nullopt;
  layer.isOpaque = !variables;
  for (const Variable& variable : variables.value_or(std::vector<Variable>())) layer.weights.push_back({variable});
}

bool takeConfig(Json config, Json training, KerasFacts& facts) {
  if (textOf(config, "class_name").empty()) return false;
  Writer& writer = facts.writer;
  if (writer.version.empty()) writer.version = textOf(config, "keras_version");
  if (facts.backend.empty()) facts.backend = textOf(config, "backend");
  writer.isKeras2 = ordinalOf(writer.version) ? writer.isBefore("3.0") : !looksLikeKeras3(config);
  unwrap(config);
  unwrap(training);
  facts.training = training.is_object() ? std::move(training) : take(config, "compile_config");
  if (!facts.training.is_object() || facts.training.empty()) facts.training = nullptr;
  if (facts.training.contains("optimizer_config"))
    facts.training["optimizer"] = take(facts.training, "optimizer_config");
  Layer root = parseLayer(std::move(config), writer, facts.badConfig);
  (facts.badConfig.empty() ? facts.model : facts.sketch) = std::move(root);
  if (!facts.model) return true;
  countCalls(*facts.model);
  forEachLayer(*facts.model, [&](Layer& layer) { expectWeights(layer, writer); });
  forEachLayer(*facts.model, [](Layer& layer) {
    if (layer.isModel) expectWidths(layer);
    if (layer.borrowedKernel() != nullptr && !layer.weights.empty()) layer.weights.erase(layer.weights.begin());
  });
  return true;
}

bool fitsShape(const Variable& variable, const Shape& shape) {
  const std::vector<int64_t>& sizes = variable.lastSizes;
  return sizes.size() <= shape.dims.size() &&
         std::equal(sizes.rbegin(), sizes.rend(), shape.dims.rbegin(),
                    [](int64_t wanted, int64_t size) { return wanted < 0 || wanted == size; });
}

void checkWeights(const Model& model, KerasFacts& facts) {
  std::set<std::string> told;
  for (const auto* list : {&facts.badWeights, &facts.unplaced})
    for (const BadConfig& fault : *list) told.insert(fault.layer);
  const std::function<void(const Layer&)> check = [&](const Layer& layer) {
    if (told.contains(layer.path) && &layer != &*facts.model) return;
    for (const auto& [variable, tensor, factors] : layer.weights) {
      if (tensor != kNone && fitsShape(variable, model.tensors[tensor].shape)) continue;
      const std::string name = variable.group + variable.name;
      facts.badWeights.push_back(
          {layer.path, tensor == kNone ? Message(SL_TEXT("keras", "%1 lacks its %2."), layer.path, name)
                                       : Message(SL_TEXT("keras", "The %2 of %1 is %3, and its config needs %4."),
                                                 layer.path, name, model.tensors[tensor].shape.text(),
                                                 shapeText(variable, model.tensors[tensor].shape))});
      break;
    }
    std::ranges::for_each(layer.parts, check);
    std::ranges::for_each(layer.layers, check);
  };
  // A Sequential that was never built has no weights yet.
  const Layer& root = *facts.model;
  const bool hasNone = std::ranges::all_of(weightsInOrder(root, false), [](auto* one) { return one->tensor == kNone; });
  if (hasNone && root.isSequential() && inputShapeOf(root).is_null() && root.buildConfig.is_null())
    return forEachLayer(*facts.model, [](Layer& layer) { layer.weights.clear(); });
  check(root);
}

void findUnclaimed(const Model& model, std::set<TensorId> claimed, KerasFacts& facts) {
  for (const Weight* weight : weightsInOrder(*facts.model, false)) claimed.insert(weight->tensor);
  const auto isState = [](std::string_view part) {
    return isAmong(part,
                   "optimizer* .OPTIMIZER_SLOT metrics _metrics* compiled_* _compile_* _loss_tracker* keras_api states "
                   "idf_weights* _functional _operations*");
  };
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const std::string name = withSlashes(std::string(model.tensors[id].name));
    if (describe(model.tensors[id].dtype).kind == ValueKind::Float && !claimed.contains(id) &&
        std::ranges::none_of(split(name, '/'), isState))
      facts.unplaced.push_back(
          {"", {SL_TEXT("keras", "%1 belongs to no layer that the tables know."), shortKey(name)}});
  }
}

Json valuesOf(const Model& model, TensorId id) {
  const Tensor& tensor = model.tensors[id];
  if (tensor.shape.elements() > kMaxConfigValues.max) return nullptr;
  Json values = Json::array();
  const auto takeNumbers = [&](std::string_view elements) {
    const size_t width = describe(tensor.dtype).width;
    for (size_t at = 0; at < elements.size(); at += width) {
      double number = 0;
      convertToDouble(tensor.dtype, elements.substr(at, width), {&number, 1});
      values.push_back(tensor.dtype == DType::Int64 ? Json(loadLittleEndian<int64_t>(&elements[at])) : Json(number));
    }
    return true;
  };
  const auto takeText = [&](std::string_view word) {
    values.push_back(word);
    return isUtf8(word);
  };
  ValueStatus status = ValueStatus::Malformed;
  if (tensor.dtype == DType::String) status = readStrings(model, tensor, takeText);
  if (tensor.dtype == DType::Int64 || tensor.dtype == DType::Float32)
    status = readNumbers(model, tensor, {takeNumbers});
  if (status != ValueStatus::Ok) return nullptr;
  return values;
}

}  // namespace savelens::keras
