#include <set>

#include <absl/strings/ascii.h>

#include "core/base/names.h"
#include "core/formats/common/limits.h"
#include "core/formats/keras/config.h"

namespace savelens::keras {
namespace {

using Names = std::vector<std::string>;

/// The oldest Sequential has the list in place of a config.
const Json& layersOf(const Json& model) {
  const Json& config = member(model, "config");
  return config.is_array() ? config : member(config, "layers");
}

std::string nameOf(const Json& layer) {
  for (std::string name : {textOf(layer, "name"), textOf(member(layer, "config"), "name")})
    if (!name.empty()) return name;
  return textOf(layer, "class_name");
}

/// How Keras 3 names a layer's group: "Conv2DTranspose" is "conv2d_transpose", and "ReLU" is "re_lu".
std::string snakeCase(const std::string& name) {
  std::string snake;
  for (size_t i = 0; i < name.size(); ++i) {
    if (i > 0 && absl::ascii_isupper(name[i]) && (absl::ascii_islower(name[i - 1]) || absl::ascii_islower(name[i + 1])))
      snake += '_';
    snake += absl::ascii_tolower(name[i]);
  }
  return snake;
}

class Builder {
 public:
  Builder(Model& model, Body& body) : m_model(model), m_body(body) {}

  std::map<const Json*, uint32_t> run(const Json& config) {
    if (layersOf(config).is_array()) {
      addLayers(config, "", "", {});
    } else {
      addNode(config, nameOf(config), {});
    }
    for (Input& input : m_body.allInputs)
      if (const auto found = m_byName.find(input.name); found != m_byName.end()) input.node = found->second;
    for (Tensor& weight : m_model.tensors) weight.layer = layerOf(weight.name);
    return std::move(m_nodes);
  }

 private:
  /// A name repeats those of the models around it, so a small config can spell gigabytes.
  std::string nameWithin(const std::string& scope, std::string_view name) {
    kMaxLayerNameBytes.require(m_nameBytes += scope.size() + name.size());
    return joinName(scope, name);
  }

  Names sourcesIn(const Json& tensors, const std::string& scope) {
    Names sources;
    std::set<std::string_view> seen;
    forEachTensor(tensors, [&](std::string_view layer, int64_t call) {
      if (call >= 0 && seen.insert(layer).second) sources.push_back(nameWithin(scope, layer));
    });
    return sources;
  }

  /// Returns the layers whose outputs are the model's.
  Names addLayers(const Json& model, const std::string& scope, const std::string& group, const Names& feeds) {
    Names previous = feeds;
    std::map<std::string, int> counts;
    size_t fed = 0;
    for (const Json& layer : layersOf(model)) {
      const std::string name = nameWithin(scope, nameOf(layer));
      const std::string kind = snakeCase(textOf(layer, "class_name"));
      const int count = counts[kind]++;
      const std::string ownGroup = nameWithin(group, "layers/" + kind + (count > 0 ? '_' + std::to_string(count) : ""));
      Names sources = previous;
      if (layer.contains("inbound_nodes")) {
        sources = sourcesIn(layer["inbound_nodes"], scope);
        if (kind == "input_layer" && fed < feeds.size()) sources = {feeds[fed++]};
      }
      if (layersOf(layer).is_array()) sources = addLayers(layer, name, ownGroup, sources);
      m_byGroup[ownGroup] = m_byGroup["model_weights/" + name] = addNode(layer, name, sources);
      previous = {name};
    }
    const Names outputs = sourcesIn(member(member(model, "config"), "output_layers"), scope);
    return outputs.empty() ? previous : outputs;
  }

  uint32_t addNode(const Json& layer, const std::string& name, const Names& sources) {
    Node node{.name = m_model.strings.keep(name),
              .op = m_model.strings.keep(textOf(layer, "class_name")),
              .firstInput = static_cast<uint32_t>(m_body.allInputs.size()),
              .inputCount = static_cast<uint32_t>(sources.size()),
              .firstAttr = static_cast<uint32_t>(m_body.allAttrs.size())};
    for (const std::string& source : sources) m_body.allInputs.push_back({m_model.strings.keep(source)});
    if (const Json& config = member(layer, "config"); config.is_object()) {
      for (const auto& [key, value] : config.items())
        if (key != "name" && key != "layers" && !value.is_null())
          m_body.allAttrs.push_back({m_model.strings.keep(key), &m_model.attrValues.emplace_back(settingOf(value))});
    }
    node.attrCount = static_cast<uint32_t>(m_body.allAttrs.size()) - node.firstAttr;
    m_body.nodes.push_back(node);
    const auto index = static_cast<uint32_t>(m_body.nodes.size() - 1);
    m_byName.emplace(node.name, index);
    return m_nodes[&layer] = index;
  }

  AttrValue settingOf(const Json& value) {
    if (value.is_boolean()) return {std::vector{value.get<bool>()}};
    if (value.is_number_integer()) return {std::vector{value.get<int64_t>()}};
    if (value.is_number()) return {std::vector{value.get<float>()}};
    const auto isSize = [](const Json& item) { return item.is_number_integer() || item.is_null(); };
    if (value.is_array() && !value.empty() && std::ranges::all_of(value, isSize)) {
      Shape shape;
      for (const Json& item : value) shape.dims.push_back(item.is_null() ? -1 : item.get<int64_t>());
      return value[0].is_null() ? AttrValue{std::vector{shape}} : AttrValue{shape.dims, true};
    }
    std::string text = value.is_string() ? value.get<std::string>() : textOf(value, "class_name");
    if (text == "DTypePolicy") text = textOf(member(value, "config"), "name");
    if (text.empty()) text = configText(value);
    return {std::vector{AttrString{m_model.strings.keep(text), text.size()}}};
  }

  [[nodiscard]] uint32_t layerOf(std::string_view path) const {
    for (; !path.empty() && path != "/"; path = parentName(path))
      if (const auto found = m_byGroup.find(path); found != m_byGroup.end()) return found->second;
    return kNone;
  }

  Model& m_model;
  Body& m_body;
  size_t m_nameBytes = 0;
  std::map<const Json*, uint32_t> m_nodes;
  std::map<std::string_view, uint32_t> m_byName;
  std::map<std::string, uint32_t, std::less<>> m_byGroup;
};

}  // namespace

std::map<const Json*, uint32_t> addLayerGraph(Model& model, FileId file, const Json& config) {
  Graph& graph = model.graphs.emplace_back();
  graph.file = file;
  graph.dialect = Graph::Dialect::Layers;
  return Builder(model, graph.top).run(config);
}

}  // namespace savelens::keras
