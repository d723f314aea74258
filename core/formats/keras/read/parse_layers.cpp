#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/keras/calls.h"

namespace savelens::keras {
namespace {

bool isOfKeras(std::string_view module) {
  return isOneOf(module.substr(0, module.find('.')), {"keras", "tf_keras", "tensorflow"});
}

bool isEntry(const Json& value) {
  return !textOf(value, "class_name").empty() && !textOf(value, "class_name").starts_with("__") &&
         textOf(value, "class_name") != "function";
}

/// An .h5 does not name the module of an operation, and only the lack of a layer's settings tells that it is one.
void recogniseOperation(Layer& layer, const Json& entry, const Writer& writer) {
  layer.isOperation = layer.module.starts_with("keras.src.ops.");
  if (writer.isKeras2 || entry.contains("module") || layer.config.contains("trainable") ||
      member(entry, "inbound_nodes").empty())
    return;
  for (const std::string module : {"numpy", "nn", "math", "core", "image", "linalg"}) {
    if (layer.isOperation || findRows("op", module + '.' + layer.kind).empty()) continue;
    layer.isOperation = true;
    layer.module = "keras.src.ops." + module;
  }
}

class Parser {
 public:
  Parser(const Writer& writer, std::vector<BadConfig>& faults) : m_writer(writer), m_faults(faults) {}

  /// `scope` is null for the whole model, whose name is no part of any path.
  Layer parse(Json entry, const std::string* scope) {
    Layer layer{.kind = textOf(entry, "class_name"),
                .module = textOf(entry, "module"),
                .registeredName = textOf(entry, "registered_name"),
                .buildConfig = take(entry, "build_config"),
                .sharedId = take(entry, "shared_object_id"),
                .spelling = {.kind = textOf(entry, "class_name"), .hasModule = entry.contains("module")},
                .id = m_count++};
    Json config = take(entry, "config");
    layer.spelling.isBareList = config.is_array();
    if (config.is_array())
      layer.config["layers"] = std::move(config);
    else if (config.is_object())
      layer.config = std::move(config);
    for (const std::string& name : {snakeCase(layer.kind), textOf(layer.config, "name"), textOf(entry, "name")})
      if (!name.empty()) layer.name = name;
    take(layer.config, "name");
    // A path repeats the names of the models around it, so a small config can spell gigabytes.
    kMaxLayerNameBytes.require(m_nameBytes += layer.name.size() + (scope != nullptr ? scope->size() : 0));
    layer.path = scope != nullptr ? joinName(*scope, layer.name) : layer.name;
    try {
      if (layer.kind.empty()) throw BadConfig{layer.path, {SL_TEXT("keras", "A layer of the config has no class.")}};
      classify(layer, entry);
      parseCalls(member(entry, "inbound_nodes"), layer);
      if (layer.isModel)
        parseModel(layer, scope != nullptr ? layer.path : "");
      else if (!layer.isCustom && !layer.isOperation)
        parseParts(layer);
    } catch (const BadConfig& fault) {
      m_faults.push_back(fault);
    }
    return layer;
  }

 private:
  void classify(Layer& layer, const Json& entry) const {
    const bool isOwnModel = isOneOf(layer.kind, {"Sequential", "Functional", "Model"});
    layer.isModel = isOwnModel ? layer.config.contains("layers")
                               : layer["layers"].is_array() && layer.config.contains("output_layers");
    if (isOwnModel && !layer["layers"].is_array())
      throw BadConfig{layer.path, {SL_TEXT("keras", "%1 has no list of layers."), layer.path}};
    if (layer.kind == "Model") layer.kind = "Functional";
    if (!layer.isModel) recogniseOperation(layer, entry, m_writer);
    layer.isCustom = !isOwnModel && !layer.isOperation && isCustomObject(entry, "layer");
    layer.isCustom |= layer.isOfApplications();
    if (layer.isCustom || layer.isModel) return;
    if (const std::string own = textOf(layer.row(m_writer.release()), "is"); !own.empty()) layer.kind = own;
  }

  void parseModel(Layer& model, const std::string& scope) {
    for (Json& entry : take(model.config, "layers")) model.layers.push_back(parse(std::move(entry), &scope));
    if (model.kind == "Sequential") {
      for (Layer& layer : model.layers) {
        layer.calls.clear();
        // A layer that overrides __call__ leaves its operators there, without their second operand.
        if (layer.is("TFOpLambda") && isAmong(textOf(layer.config, "function"),
                                              "__operators__.* math.multiply math.subtract math.truediv concat"))
          throw BadConfig{layer.path, {SL_TEXT("keras", "A call of %1 lacks an input."), layer.path}};
      }
      return;
    }
    const Json outputs = take(model.config, "output_layers");
    model.inputs = parseEnds(take(model.config, "input_layers"));
    model.outputs = parseEnds(outputs);
    model.spelling.listsItsOutput = isTensor(model.outputs) && outputs.is_array() && outputs.size() == 1;
    if (m_faults.empty()) resolveCalls(model, m_writer);
  }

  void parseParts(Layer& layer) {
    const auto add = [&](const char* setting, Json entry) {
      layer.parts.push_back(parse(std::move(entry), &layer.path));
      layer.parts.back().setting = setting;
    };
    const bool lacksBackward = layer.is("Bidirectional") && !isEntry(layer["backward_layer"]);
    if (lacksBackward && member(layer["layer"], "config").is_object()) {
      // Each would double the config.
      if (configText(layer["layer"]).find("\"Bidirectional\"") != std::string::npos)
        throw BadConfig{layer.path, {SL_TEXT("keras", "%1 lacks the layer that it wraps."), layer.path}};
      Json backward = layer["layer"];
      backward["config"]["go_backwards"] = !isSet(member(backward["config"], "go_backwards"));
      backward["config"]["name"] = "backward_" + textOf(backward["config"], "name");
      backward.erase("shared_object_id");
      layer.config["backward_layer"] = std::move(backward);
    }
    for (const char* setting : {"layer", "backward_layer", "cell", "activation"})
      if (isEntry(layer[setting])) add(setting, take(layer.config, setting));
    if (layer["cells"].is_array())
      for (Json& cell : take(layer.config, "cells")) add("cells", std::move(cell));
    if (layer.is("Bidirectional TimeDistributed RNN") && layer.part(layer.is("RNN") ? "cell" : "layer") == nullptr)
      throw BadConfig{layer.path, {SL_TEXT("keras", "%1 lacks the layer that it wraps."), layer.path}};
  }

  const Writer& m_writer;
  std::vector<BadConfig>& m_faults;
  uint32_t m_count = 0;
  size_t m_nameBytes = 0;
};

}  // namespace

void unwrap(Json& value) {
  if (!value.is_structured()) return;
  for (Json& item : value) unwrap(item);
  if (isOneOf(textOf(value, "class_name"), {"__tuple__", "TensorShape"})) {
    Json items = take(value, value.contains("items") ? "items" : "config");
    value = items.is_object() ? take(items, "value") : std::move(items);
  } else if (value.size() == 2 && member(value, "type") == "ndarray") {
    value = take(value, "value");
  }
}

Layer parseLayer(Json entry, const Writer& writer, std::vector<BadConfig>& faults) {
  return Parser(writer, faults).parse(std::move(entry), nullptr);
}

bool looksLikeKeras3(const Json& entry) {
  if (!entry.is_structured()) return false;
  return entry.contains("batch_shape") || entry.contains("keras_history") ||
         textOf(entry, "class_name").ends_with("DTypePolicy") || std::ranges::any_of(entry, looksLikeKeras3);
}

bool isCustomObject(const Json& entry, std::string_view family) {
  const std::string module = textOf(entry, "module");
  if (!module.empty()) return !isOfKeras(module);
  const std::string name = family == "optimizer" ? optimizerName(entry) : textOf(entry, "class_name");
  return findRows(family, name).empty() || (entry.contains("module") && !textOf(entry, "registered_name").empty());
}

std::string optimizerName(const Json& entry) {
  std::string name = textOf(entry, "class_name");
  if (name.starts_with("Custom>")) name.erase(0, name.find('>') + 1);
  for (const std::string_view known : namesIn("optimizer"))
    if (lowerCase(known) == lowerCase(name)) return std::string(known);
  return name;
}

}  // namespace savelens::keras
