#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/edit/cut/op_graph.h"
#include "core/model/values/value_reader.h"

namespace savelens::cut {
namespace {

class Initializers {
 public:
  explicit Initializers(OpGraph& graph) : m_graph(graph), m_tree(*graph.tree) {
    for (const Asset& asset : m_tree.graph().assets) m_assets[m_tree.find(asset.tensor).site.node] = asset.fileName;
    for (const uint32_t op : graph.closure(graph.setUp)) {
      const std::string_view kind = graph.kind(op);
      const bool assigns = kind == "Assign" || kind == "AssignVariableOp";
      if ((!fillsTable(kind) && !assigns) || graph.ops[op].inputs.size() < 2) continue;
      const uint32_t target = graph.resourceBehind(m_tree.inputOf(graph.ops[op].site, 0));
      if (!assigns || restoredBy(graph.ops[op].inputs[1]).op == kNone) m_fillers.emplace(target, op);
    }
  }

  /// What an initializer needs may need another.
  void run() {
    std::vector<uint32_t> roots = m_graph.kept;
    for (const uint32_t op : m_graph.kept)
      if (isUpdateOp(m_graph.kind(op)) || fillsTable(m_graph.kind(op))) m_served.insert(op);
    std::set<uint32_t> done;
    for (size_t before = 0; before != roots.size();) {
      before = roots.size();
      for (const uint32_t op : m_graph.kept = m_graph.closure(roots))
        if (m_fillers.contains(op) && done.insert(op).second) addFillers(op, roots);
    }
    // The original runs them in turn, and the copy all at once.
    for (const uint32_t filler : m_graph.initializers) awaitFillers(filler, m_graph.closure({filler}));
    if (m_graph.isFrozen()) initializeOnUse();
    m_graph.kept = m_graph.closure(roots);
  }

 private:
  /// The output of a RestoreV2 that the tensor is, if any.
  [[nodiscard]] Port restoredBy(Port port) const {
    for (int step = 0; step < 4 && port.op != kNone && m_graph.kind(port.op) == "Identity"; ++step)
      port = m_graph.ops[port.op].inputs.empty() ? Port() : m_graph.ops[port.op].inputs[0];
    return port.op != kNone && m_graph.kind(port.op) == "RestoreV2" ? port : Port();
  }

  void addFillers(uint32_t resource, std::vector<uint32_t>& roots) {
    const auto [first, last] = m_fillers.equal_range(resource);
    for (const auto& [target, filler] : std::ranges::subrange(first, last)) {
      if (m_served.contains(filler)) continue;
      m_graph.ops[filler].controls.clear();
      for (size_t i = 1; i < m_graph.ops[filler].inputs.size(); ++i)
        if (const Port restored = restoredBy(m_graph.ops[filler].inputs[i]); restored.op != kNone) {
          const uint32_t constant = savedConstant(restored, resource);
          m_graph.ops[filler].inputs[i] = {constant, 0};
        }
      for (const uint32_t op : m_graph.closure({filler}))
        if (m_graph.kind(op) == "Placeholder" && !m_assets.contains(op))
          throw Obstacle{{SL_TEXT("cut", "%1 is filled from the placeholder %2, which no loader feeds."),
                          m_graph.ops[resource].node.name, m_graph.ops[op].node.name}};
      roots.push_back(m_graph.initializers.emplace_back(filler));
    }
  }

  /// A table that the checkpoint holds is filled from constants.
  uint32_t savedConstant(Port restored, uint32_t table) {
    const Site names = m_tree.inputOf(m_graph.ops[restored.op].site, 1).site;
    const auto* list =
        names.valid() ? m_tree.body(names.frame).attr(m_tree.node(names), "value").first<AttrTensor>() : nullptr;
    TensorId saved = kNone;
    uint32_t place = 0;
    if (list != nullptr && m_graph.model.tensors[list->id].dtype == DType::String)
      readStrings(m_graph.model, m_graph.model.tensors[list->id], [&](std::string_view key) {
        if (place == restored.index) saved = m_graph.model.findVariable(key);
        return place++ < restored.index;
      });
    const std::string name = m_graph.ops[table].node.name;
    if (saved == kNone) throw Obstacle{{SL_TEXT("cut", "The checkpoint has no value for %1."), name}};
    const uint32_t op = m_graph.add(name + "/saved", "Const");
    m_graph.ops[op].node.attrs = {{"dtype", attrOf(m_graph.model.tensors[saved].dtype)}};
    m_graph.savedValues[op] = saved;
    return op;
  }

  /// Each of these ops that takes a resource waits for the others that fill it.
  void awaitFillers(uint32_t own, const std::vector<uint32_t>& users) {
    for (const uint32_t user : users) {
      Op& op = m_graph.ops[user];
      if (!op.site.valid() || !op.inheritsAttrs || isOneOf(op.node.op, {"Identity", "Enter", "Switch"})) continue;
      for (uint32_t input = 0; input < op.inputs.size(); ++input) {
        const auto [first, last] = m_fillers.equal_range(m_graph.resourceBehind(m_tree.inputOf(op.site, input)));
        for (const auto& [target, filler] : std::ranges::subrange(first, last))
          if (filler != own && !(input == 0 && std::ranges::count(m_graph.initializers, user) > 0) &&
              std::ranges::count(m_graph.initializers, filler) > 0)
            op.controls.push_back(filler);
      }
    }
  }

  /// A frozen graph has no init op that a loader would run. Filling a constant table again does nothing, so the table
  /// is handed to its users only through an Identity that waits for that.
  void initializeOnUse() {
    std::map<uint32_t, uint32_t> gates;
    for (const uint32_t op : m_graph.kept) {
      if (m_assets.contains(op))
        throw Obstacle{
            {SL_TEXT("cut",
                     "The network needs the asset %1, and a frozen graph cannot carry files. Write a SavedModel."),
             m_assets.at(op)}};
      if (isTableOp(m_graph.kind(op)) && m_graph.kind(op).starts_with("Mutable"))
        throw Obstacle{
            {SL_TEXT("cut", "The table %1 can change, and a frozen graph keeps no state. Write a SavedModel."),
             m_graph.ops[op].node.name}};
    }
    for (const uint32_t filler : m_graph.initializers) {
      if (!fillsTable(m_graph.kind(filler))) continue;
      const uint32_t table = m_graph.resourceBehind(m_tree.inputOf(m_graph.ops[filler].site, 0));
      const bool isHandle = m_graph.kind(table).ends_with("V2");
      if (!gates.contains(table)) {
        gates[table] =
            m_graph.add(m_graph.ops[table].node.name + "/ready", isHandle ? "Identity" : "RefIdentity", {{table, 0}});
        m_graph.ops.back().node.attrs = {{"T", attrOf(isHandle ? DType::Resource : DType::String)}};
      }
      m_graph.ops[gates[table]].controls.push_back(filler);
    }
    for (const uint32_t user : m_graph.kept)
      for (Port& input : fillsTable(m_graph.kind(user)) ? std::span<Port>() : m_graph.ops[user].inputs)
        if (gates.contains(input.op)) input.op = gates.at(input.op);
  }

  OpGraph& m_graph;
  const CallTree& m_tree;
  std::set<uint32_t> m_served;                  ///< The fillers that the outputs wait for by themselves.
  std::map<uint32_t, std::string> m_assets;     ///< By the node that is fed the path.
  std::multimap<uint32_t, uint32_t> m_fillers;  ///< By the table or the variable.
};

}  // namespace

void keepInitializers(OpGraph& graph) {
  Initializers(graph).run();
}

}  // namespace savelens::cut
