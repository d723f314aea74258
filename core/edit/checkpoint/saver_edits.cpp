#include "core/edit/checkpoint/saver_edits.h"

#include <set>

#include "core/analysis/graph/node_order.h"
#include "core/edit/node_writer.h"
#include "core/model/values/value_reader.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

/// Another Saver of the same graph may be meant for another checkpoint.
bool isOfSaver(const Graph& graph, const Node& node) {
  return node.name.starts_with(joinPath(folderOf(graph.saver->restoreOp), ""));
}

uint32_t constantAt(const Body& body, const Node& node, size_t position) {
  const uint32_t source = position < node.inputCount ? body.inputs(node)[position].node : kNone;
  return source != kNone && body.nodes[source].op == "Const" &&
                 body.attr(body.nodes[source], "value").first<AttrTensor>() != nullptr
             ? source
             : kNone;
}

class SaverEditor {
 public:
  SaverEditor(Rewriter& file, const Model& model, const Graph& graph, const std::vector<KeyAssignment>& keys)
      : m_file(file), m_model(model), m_graph(graph), m_body(graph.top), m_isRemoved(m_body.nodes.size()) {
    for (const KeyAssignment& key : keys) m_newKeys.emplace(model.tensors[key.from].name, key.key);
    for (const KeyAssignment& key : keys) m_taken.insert(key.key);
  }

  void run() {
    for (uint32_t i = 0; i < m_body.nodes.size(); ++i) {
      if (!isOfSaver(m_graph, m_body.nodes[i])) continue;
      if (m_body.nodes[i].op == "SaveV2") editSave(m_body.nodes[i]);
      if (m_body.nodes[i].op == "RestoreV2") editRestore(i);
    }
    // In this order, only a loop's back edge asks for another round.
    const std::vector<uint32_t> order = buildOrder(m_body);
    for (bool changed = true; std::exchange(changed, false);)
      for (const uint32_t i : order)
        if (!m_isRemoved[i] && dependsOnRemoved(m_body.nodes[i])) m_isRemoved[i] = changed = true;
    for (uint32_t i = 0; i < m_body.nodes.size(); ++i) {
      if (m_isRemoved[i]) m_file.replace(m_body.nodes[i].field, {});
      if (!m_isRemoved[i]) rewire(m_body.nodes[i]);
    }
  }

 private:
  [[nodiscard]] std::vector<std::string> stringsOf(uint32_t constant) const {
    std::vector<std::string> strings;
    readStrings(m_model, m_model.tensors[m_body.attr(m_body.nodes[constant], "value").first<AttrTensor>()->id],
                [&](std::string_view text) {
                  strings.emplace_back(text);
                  return strings.size() < m_body.allInputs.size();
                });
    return strings;
  }

  void setAttr(const Node& node, std::string_view key, const std::string& value) {
    if (const Field old = m_file.mapEntry(node.field, kAttr, key); old.number != 0)
      m_file.replace(old.range(), attrField(key, value));
    if (const Field shapes = m_file.mapEntry(node.field, kAttr, "_output_shapes"); shapes.number != 0)
      m_file.replace(shapes.range(), {});
  }

  void setStrings(uint32_t constant, const std::vector<std::string>& strings) {
    std::string tensor = typeAndShape(DType::String, {{std::ssize(strings)}});
    for (const std::string& text : strings) tensor += bytesField(8, text);
    setAttr(m_body.nodes[constant], "value", bytesField(8, tensor));
  }

  /// A dropped variable is still in the graph, and a later save still has it.
  void editSave(const Node& node) {
    std::vector<std::string> keys = stringsOf(constantAt(m_body, node, 1));
    for (std::string& key : keys) {
      if (const auto found = m_newKeys.find(key); found != m_newKeys.end()) {
        key = found->second;
      } else if (m_taken.contains(key)) {
        key.insert(0, "replaced/");
      }
    }
    setStrings(constantAt(m_body, node, 1), keys);
  }

  void editRestore(uint32_t index) {
    const Node& node = m_body.nodes[index];
    const std::vector<std::string> keys = stringsOf(constantAt(m_body, node, 1));
    const std::vector<std::string> slices = stringsOf(constantAt(m_body, node, 2));
    const std::span<const DType> types = m_body.attr(node, "dtypes").all<DType>();
    if (keys.size() != slices.size() || keys.size() != types.size()) return;
    std::vector<std::string> newKeys;
    std::vector<std::string> newSlices;
    std::string newTypes;
    for (size_t port = 0; port < keys.size(); ++port) {
      const auto found = m_newKeys.find(keys[port]);
      const bool isDropped = found == m_newKeys.end() && m_model.findVariable(keys[port]) != kNone;
      m_ports[index].push_back(isDropped ? kNone : static_cast<uint32_t>(newKeys.size()));
      if (isDropped) continue;
      newKeys.emplace_back(found != m_newKeys.end() ? found->second : keys[port]);
      newSlices.push_back(slices[port]);
      newTypes += typeValue(types[port]);
    }
    m_isRemoved[index] = newKeys.empty();
    setStrings(constantAt(m_body, node, 1), newKeys);
    setStrings(constantAt(m_body, node, 2), newSlices);
    setAttr(node, "dtypes", listValue(newTypes));
  }

  /// kNone if that output is gone.
  [[nodiscard]] uint32_t newPort(const Input& input) const {
    if (input.node != kNone && m_isRemoved[input.node]) return kNone;
    const auto ports = m_ports.find(input.node);
    return input.control || ports == m_ports.end() || input.port >= ports->second.size() ? input.port
                                                                                         : ports->second[input.port];
  }

  [[nodiscard]] bool dependsOnRemoved(const Node& node) const {
    return node.op != "NoOp" &&
           std::ranges::any_of(m_body.inputs(node), [&](const Input& input) { return newPort(input) == kNone; });
  }

  void rewire(const Node& node) {
    if (std::ranges::all_of(m_body.inputs(node), [&](const Input& input) { return newPort(input) == input.port; }))
      return;
    std::string inputs;
    for (Input input : m_body.inputs(node))
      if (input.port = newPort(input); input.port != kNone) inputs += bytesField(kNodeInput, input.text());
    for (const Field& field : m_file.inside(node.field))
      if (field.isBytes(kNodeInput)) m_file.replace(field.range(), std::exchange(inputs, {}));
  }

  Rewriter& m_file;
  const Model& m_model;
  const Graph& m_graph;
  const Body& m_body;
  std::map<std::string_view, std::string_view, std::less<>> m_newKeys;
  std::set<std::string_view, std::less<>> m_taken;
  std::map<uint32_t, std::vector<uint32_t>> m_ports;
  std::vector<bool> m_isRemoved;
};

}  // namespace

bool hasEditableSaver(const Graph& graph) {
  if (!graph.complete || !graph.saver || !graph.objects.empty()) return false;
  bool restores = false;
  std::set<uint32_t> edited;
  for (const Node& node : graph.top.nodes) {
    if (!isOfSaver(graph, node) || !(node.op.starts_with("Restore") || node.op.starts_with("Save"))) continue;
    if (!node.op.ends_with("V2") || constantAt(graph.top, node, 1) == kNone || constantAt(graph.top, node, 2) == kNone)
      return false;
    // An optimizer may have made one constant of several equal ones.
    if (!edited.insert(constantAt(graph.top, node, 1)).second || !edited.insert(constantAt(graph.top, node, 2)).second)
      return false;
    restores = restores || node.op == "RestoreV2";
  }
  return restores;
}

void keepSaverInStep(Rewriter& file, const Model& model, const Graph& graph, const std::vector<KeyAssignment>& keys) {
  SaverEditor(file, model, graph, keys).run();
}

}  // namespace savelens
