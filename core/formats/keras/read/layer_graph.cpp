#include <set>

#include "core/base/names.h"
#include "core/formats/keras/read/binding.h"

namespace savelens::keras {
namespace {

struct Source {
  std::string layer;
  uint32_t output = 0;
};
using Sources = std::vector<Source>;

class Builder {
 public:
  Builder(Model& model, Body& body) : m_model(model), m_body(body) {}

  /// Returns the nodes that give the results.
  std::vector<uint32_t> run(Layer& root) {
    const Sources results = root.isModel ? addLayers(root, "", {}) : Sources();
    if (!root.isModel) addNode(root, {});
    for (Input& input : m_body.allInputs)
      if (const auto found = m_byName.find(input.name); found != m_byName.end()) input.node = found->second;
    std::vector<uint32_t> nodes;
    for (const Source& result : results)
      if (const auto found = m_byName.find(result.layer); found != m_byName.end()) nodes.push_back(found->second);
    return nodes;
  }

 private:
  static Sources sourcesOf(const std::vector<TensorRef>& tensors, const std::string& scope) {
    Sources sources;
    std::set<std::pair<std::string_view, int>> seen;
    for (const TensorRef& tensor : tensors)
      if (seen.emplace(tensor.layer, tensor.output).second)
        sources.push_back({joinName(scope, tensor.layer), static_cast<uint32_t>(tensor.output)});
    return sources;
  }

  /// Returns the layers whose outputs are the model's.
  Sources addLayers(Layer& model, const std::string& scope, const Sources& feeds) {
    Sources sources = feeds;
    size_t fed = 0;
    for (Layer& layer : model.layers) {
      if (model.isGraph()) {
        std::vector<TensorRef> tensors;
        for (const Call& call : layer.calls) std::ranges::move(tensorsIn(call), std::back_inserter(tensors));
        sources = layer.is("InputLayer") && fed < feeds.size() ? Sources{feeds[fed++]} : sourcesOf(tensors, scope);
      }
      addNode(layer, layer.isModel ? addLayers(layer, layer.path, sources) : sources);
      sources = {{layer.path}};
    }
    return model.isGraph() ? sourcesOf(tensorsIn(model.outputs), scope) : sources;
  }

  void addNode(Layer& layer, const Sources& sources) {
    Node node{.name = m_model.strings.keep(layer.path),
              .op = m_model.strings.keep(layer.spelling.kind),
              .firstInput = static_cast<uint32_t>(m_body.allInputs.size()),
              .inputCount = static_cast<uint32_t>(sources.size()),
              .firstAttr = static_cast<uint32_t>(m_body.allAttrs.size())};
    for (const auto& [source, output] : sources) m_body.allInputs.push_back({m_model.strings.keep(source), output});
    for (const auto& [key, value] : layer.config.items()) addAttr(key, value);
    for (const Layer& part : layer.parts) addAttr(part.setting, part.kind);
    node.attrCount = static_cast<uint32_t>(m_body.allAttrs.size()) - node.firstAttr;
    layer.node = static_cast<uint32_t>(m_body.nodes.size());
    for (Layer& part : layer.parts) forEachLayer(part, [&](Layer& inner) { inner.node = layer.node; });
    m_byName.emplace(node.name, layer.node);
    m_body.nodes.push_back(node);
  }

  void addAttr(const std::string& key, const Json& value) {
    if (!value.is_null())
      m_body.allAttrs.push_back(&m_model.attrs.emplace_back(
          Attr{m_model.strings.keep(key), &m_model.attrValues.emplace_back(settingOf(value))}));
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

  Model& m_model;
  Body& m_body;
  std::map<std::string_view, uint32_t> m_byName;
};

}  // namespace

void addLayerGraph(Model& model, FileId file, Layer& root) {
  Graph& graph = model.graphs.emplace_back();
  graph.file = file;
  graph.dialect = Graph::Dialect::Layers;
  graph.outputLayers = Builder(model, graph.top).run(root);
}

}  // namespace savelens::keras
