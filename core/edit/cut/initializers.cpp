#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/edit/cut/effects.h"
#include "core/model/values/value_reader.h"

namespace savelens::cut {
namespace {

class Initializers {
 public:
  Initializers(OpGraph& graph, const Inference& facts)
      : m_graph(graph),
        m_tree(*graph.tree),
        m_places(graph.ops.size(), kNone),
        m_serves(graph.ops.size()),
        m_assets(graph.assets()) {
    for (uint32_t op = 0; op < graph.ops.size(); ++op)
      if (isTableOp(graph.kind(op)) && !graph.sharedNameOf(op).empty()) m_shared.emplace(graph.sharedNameOf(op), op);
    // tf.saved_model.load gives each node a table of its own.
    const auto isAlias = [&](uint32_t op) { return isTableOp(graph.kind(op)) && holderOf(op) != op; };
    graph.redirect([&](Port port) { return isAlias(port.op) ? Port{holderOf(port.op), 0} : port; });
    std::erase_if(graph.kept, isAlias);
    for (const uint32_t op : graph.kept = graph.closure(graph.kept)) m_serves[op] = true;
    addOrder(facts, {graph.tableRestore}, false);
    addOrder(facts, graph.setUp, true);
    addOrder(facts, graph.kept, false);
    // A frozen graph leaves it to its user to run them.
    std::vector<uint32_t> others;
    for (uint32_t op = 0; op < m_tree.body(0).nodes.size(); ++op)
      if (fillsTable(graph.kind(op)) && !m_fillers.contains(resourceAt(op, 0))) others.push_back(op);
    addOrder(facts, others, false);
  }

  /// What an initializer needs may need another.
  void run() {
    std::vector<uint32_t> roots = m_graph.kept;
    std::set<uint32_t> done;
    for (size_t before = 0; before != roots.size();) {
      before = roots.size();
      for (const uint32_t op : m_graph.kept = m_graph.closure(roots)) {
        const uint32_t resource = holderOf(op);
        if (m_fillers.contains(resource) && done.insert(resource).second) addFillers(resource, roots);
        if (!m_fillers.contains(resource) && m_graph.kind(op).starts_with("HashTable"))
          throw Obstacle{{SL_TEXT("cut", "Nothing in the graph fills the table %1."), m_graph.ops[op].node.name}};
      }
    }
    awaitFillers();
    if (m_graph.isFrozen()) initializeOnUse();
    m_graph.kept = m_graph.closure(roots);
  }

 private:
  /// The one op that stands for the resource of that site: the first of a shared name, or the call that makes it.
  [[nodiscard]] uint32_t holderOf(uint32_t resource) const {
    if (resource >= m_tree.siteCount()) return resource;
    while (!m_graph.ops[resource].site.valid()) {
      const auto frame = std::prev(std::ranges::upper_bound(m_tree.frames(), resource, {}, &CallTree::Frame::first));
      resource = m_tree.numberOf(frame->call);
    }
    const auto shared =
        isTableOp(m_graph.kind(resource)) ? m_shared.find(m_graph.sharedNameOf(resource)) : m_shared.end();
    return shared != m_shared.end() ? shared->second : resource;
  }

  [[nodiscard]] uint32_t resourceAt(uint32_t op, uint32_t input) const {
    const Site site = m_graph.ops[op].site;
    return site.valid() ? holderOf(m_graph.resourceBehind(m_tree.inputOf(site, input))) : kNone;
  }

  /// Gives what these ops need its place in time, and notes what each fills.
  void addOrder(const Inference& facts, const std::vector<uint32_t>& roots, bool fillsVariables) {
    for (const uint32_t op : m_graph.closure(roots)) {
      if (m_places[op] != kNone) continue;
      m_places[op] = m_placeCount++;
      const std::vector<uint32_t> changed = effectsOf(m_graph, facts, op).changed;
      for (const uint32_t resource : std::set(changed.begin(), changed.end()))
        if (resource != kNone && (fillsVariables || !isVariableOp(m_graph.kind(resource))))
          m_fillers[holderOf(resource)].push_back(op);
    }
  }

  /// The output of a RestoreV2 that the tensor is, if any.
  [[nodiscard]] Port restoredBy(Port port) const {
    for (int step = 0; step < 4 && port.op != kNone && m_graph.kind(port.op) == "Identity"; ++step)
      port = m_graph.ops[port.op].inputs.empty() ? Port() : m_graph.ops[port.op].inputs[0];
    return port.op != kNone && m_graph.kind(port.op) == "RestoreV2" ? port : Port();
  }

  void addFillers(uint32_t resource, std::vector<uint32_t>& roots) {
    for (const uint32_t filler : m_fillers.at(resource)) {
      if (m_serves[filler] || !m_taken.insert(filler).second) continue;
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

  /// The original runs them in turn, and the copy all at once. So an op that takes a resource waits for those that
  /// had filled it by then.
  void awaitFillers() {
    for (const uint32_t user : m_graph.closure(m_graph.initializers)) {
      Op& op = m_graph.ops[user];
      if (!op.inheritsAttrs || m_serves[user]) continue;
      for (uint32_t input = 0; input < op.inputs.size(); ++input)
        if (const auto fillers = m_fillers.find(resourceAt(user, input)); fillers != m_fillers.end())
          std::ranges::copy_if(fillers->second, std::back_inserter(op.controls), [&](uint32_t filler) {
            return m_taken.contains(filler) && m_places[filler] < m_places[user];
          });
    }
  }

  /// A frozen graph has no init op that a loader would run. Filling a constant table again does nothing, so the table
  /// is handed to its users only through an Identity that waits for that.
  void initializeOnUse() {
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
    std::map<uint32_t, std::vector<std::pair<uint32_t, uint32_t>>> uses;
    for (const uint32_t user : m_graph.kept)
      for (uint32_t input = 0; user < m_serves.size() && m_serves[user] && input < m_graph.ops[user].inputs.size();
           ++input)
        if (const uint32_t table = resourceAt(user, input);
            m_fillers.contains(table) && !isVariableOp(m_graph.kind(table)))
          uses[table].emplace_back(user, input);
    for (const auto& [table, inputs] : uses) addGates(table, inputs);
  }

  /// Where the handle leaves the ops that the fillers need too.
  void addGates(uint32_t table, const std::vector<std::pair<uint32_t, uint32_t>>& uses) {
    std::vector<uint32_t> fillers = m_fillers.at(table);
    std::erase_if(fillers, [&](uint32_t filler) { return !m_taken.contains(filler); });
    if (fillers.empty()) return;
    std::vector<uint32_t> needed = m_graph.closure(fillers);
    std::ranges::sort(needed);
    std::map<Port, uint32_t> gates;
    for (const auto& [user, input] : uses) {
      const Port handle = m_graph.ops[user].inputs[input];
      if (std::ranges::binary_search(needed, user) || !std::ranges::binary_search(needed, handle.op)) continue;
      if (!gates.contains(handle)) {
        const bool isReference = m_graph.kind(table) == "HashTable";
        gates[handle] =
            m_graph.add(m_graph.ops[table].node.name + "/ready", isReference ? "RefIdentity" : "Identity", {handle});
        m_graph.ops.back().node.attrs = {{"T", attrOf(isReference ? DType::String : DType::Resource)}};
        m_graph.ops.back().controls = fillers;
      }
      m_graph.ops[user].inputs[input] = {gates[handle], 0};
    }
  }

  OpGraph& m_graph;
  const CallTree& m_tree;
  std::vector<uint32_t> m_places;  ///< Of each op, in the order in which the original could run them.
  uint32_t m_placeCount = 0;
  std::vector<bool> m_serves;  ///< The outputs need it.
  std::map<std::string_view, uint32_t> m_shared;
  std::map<uint32_t, std::string> m_assets;             ///< By the node that is fed the path.
  std::map<uint32_t, std::vector<uint32_t>> m_fillers;  ///< By the table or the variable.
  std::set<uint32_t> m_taken;                           ///< The fillers that have become initializers.
};

}  // namespace

void keepInitializers(OpGraph& graph, const Inference& facts) {
  Initializers(graph, facts).run();
}

}  // namespace savelens::cut
