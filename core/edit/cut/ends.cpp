// From the names that the user gives to the tensors that they mean.

#include "core/analysis/network/ends.h"

#include "core/analysis/signatures/signature_walk.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

using End = CutRequest::End;

class EndFinder {
 public:
  explicit EndFinder(OpGraph& graph) : m_graph(graph), m_tree(*graph.tree), m_request(graph.request) {
    if (m_tree.source().signature != kNone || m_request.outputs.empty()) m_usual = endsOf(graph.tree);
  }

  void run() {
    for (const End& end : m_request.outputs) m_graph.outputs.push_back(resolve(end, m_usual.outputs));
    for (const End& end : m_request.inputs) m_graph.inputs.push_back(resolve(end, m_usual.inputs));
    for (const auto& [key, outlet] : m_request.outputs.empty() ? m_usual.outputs : std::span<const Ends::End>()) {
      if (!outlet.site.valid()) throw Obstacle{{SL_TEXT("cut", "The graph lacks the node of the output %1."), key}};
      m_graph.outputs.push_back({key, outlet});
    }
    if (m_graph.outputs.empty())
      throw Obstacle{
          {SL_TEXT("cut", "%1 has no signature, and no likely output. Name the outputs."), m_graph.model.title}};
    for (const auto& [name, value] : m_request.settings) addSetting(name, value);
    m_graph.findsInputs = m_request.inputs.empty();
    const bool hasSignature = m_tree.source().signature != kNone;
    m_graph.isWholeSignature = hasSignature && m_request.inputs.empty() && m_request.outputs.empty();
    // A cut that names the graph's own nodes leaves the signature behind.
    if (m_graph.findsInputs && hasSignature && (m_request.outputs.empty() || m_request.source || m_isInSignature))
      for (const auto& [key, outlet] : m_usual.inputs)
        if (outlet.site.valid() && std::ranges::count(m_graph.settings, outlet, &CutEnd::outlet) == 0)
          m_graph.inputs.push_back({key, outlet});
    for (const std::vector<CutEnd>* ends : {&m_graph.inputs, &m_graph.outputs}) {
      std::set<std::string_view> keys;
      for (const CutEnd& end : *ends)
        if (!keys.insert(end.key).second) throw Obstacle{{SL_TEXT("cut", "The key %1 is given twice."), end.key}};
    }
    addSetUp();
  }

 private:
  CutEnd resolve(const End& end, const std::vector<Ends::End>& usual) {
    std::string name = end.name.ends_with(":0") ? end.name.substr(0, end.name.size() - 2) : end.name;
    Outlet outlet = end.outlet;
    if (const auto keyed = std::ranges::find(usual, name, &Ends::End::key);
        !outlet.site.valid() && keyed != usual.end()) {
      const bool isAlsoNode = m_tree.graph().objects.empty() && m_tree.graph().top.find(name) != kNone;
      if (!isAlsoNode) outlet = keyed->outlet;
      m_isInSignature = m_isInSignature || !isAlsoNode;
    }
    if (!outlet.site.valid()) outlet = named(name);
    if (!isInTree(outlet.site)) throw Obstacle{{SL_TEXT("cut", "%1 has no node %2."), m_graph.model.title, name}};
    m_isInSignature = m_isInSignature || outlet.site.frame != 0 || end.outlet.site.valid();
    return {end.key.empty() ? name : end.key, outlet};
  }

  [[nodiscard]] bool isInTree(Site site) const {
    return site.frame < m_tree.frames().size() && site.node < m_tree.body(site.frame).nodes.size();
  }

  [[nodiscard]] Outlet named(const std::string& text) const {
    const size_t colon = text.rfind(':');
    const std::optional<uint64_t> port =
        colon != std::string::npos ? parseDigits(text.substr(colon + 1)) : std::nullopt;
    const std::string name = port ? text.substr(0, colon) : text;
    const uint32_t index = std::min<uint64_t>(port.value_or(0), kNone - 1);
    std::vector<Site> within;
    std::vector<std::string> alike;
    std::map<std::string, std::vector<Site>> layers;  // The scopes that end in the name.
    for (uint32_t frame = 0; frame < m_tree.frames().size(); ++frame) {
      for (uint32_t node = 0; node < m_tree.body(frame).nodes.size(); ++node) {
        const std::string own = m_tree.nameOf({frame, node});
        if (own == name) return {{frame, node}, index};
        if (isOneOf(m_tree.node({frame, node}).op, {"Const", "VarHandleOp", "VariableV2"})) continue;
        if (own.starts_with(name + '/')) within.push_back({frame, node});
        if (const size_t at = own.find('/' + name + '/'); at != std::string::npos)
          layers[own.substr(0, at + 1 + name.size())].push_back({frame, node});
        if (alike.size() < 4 && lowerCase(own).find(lowerCase(leafName(name))) != std::string::npos)
          alike.push_back(own);
      }
    }
    if (const Outlet result = resultOf(within); result.site.valid()) return result;
    if (const Outlet result = layers.size() == 1 ? resultOf(layers.begin()->second) : Outlet(); result.site.valid())
      return result;
    throw Obstacle{
        Message(SL_TEXT("cut", "%1 has no node %2."), m_graph.model.title, name)
            .then(alike.empty() ? Message() : Message(SL_TEXT("cut", "Similar names: %1."), listed(alike, 4)))};
  }

  /// The last tensor that leaves a scope for the network around it.
  [[nodiscard]] Outlet resultOf(const std::vector<Site>& scope) const {
    if (scope.empty()) return {};
    Dataflow flow{m_graph.tree};
    gatherBetween(flow, m_usual.outputs.empty() ? endsOf(m_graph.tree) : m_usual, false);
    sortByFlow(flow);
    const std::vector<bool> isFed = findFed(flow, Adjacency(flow));
    const auto isInside = [&](uint32_t vertex) {
      return std::ranges::binary_search(scope, flow.vertices[vertex].site());
    };
    const Wire* last = nullptr;
    for (const Wire& wire : flow.wires)
      if (!wire.control && isFed[wire.from] && isInside(wire.from) && !isInside(wire.to) &&
          (last == nullptr || wire.from > last->from))
        last = &wire;
    return last != nullptr ? Outlet{flow.vertices[last->from].site(), last->port} : Outlet();
  }

  void addSetting(const std::string& name, const std::string& text) {
    const bool wasInSignature = m_isInSignature;
    m_graph.settings.emplace_back(resolve({name}, m_usual.inputs)).value = text;
    m_isInSignature = wasInSignature;
  }

  /// The call tree is extended only now, so that a name never means a node of an initializer.
  void addSetUp() {
    const Graph& graph = m_tree.graph();
    std::set<std::string_view> names{Input::parse(initOpOf(graph)).name, "init_all_tables"};
    for (const CollectionEntry& entry : graph.collections)
      if (entry.collection == "table_initializer") names.insert(entry.node);
    for (const CollectedVariable& variable : graph.localVariables) names.insert(variable.initializer);
    const auto isMutable = [](const Node& node) { return isTableOp(node.op) && node.op.starts_with("Mutable"); };
    const auto makesMutable = [&](const Function& one) { return std::ranges::any_of(one.body.nodes, isMutable); };
    if (graph.saver &&
        (std::ranges::any_of(graph.top.nodes, isMutable) || std::ranges::any_of(graph.functions, makesMutable)))
      m_graph.tableRestore = graph.top.find(Input::parse(graph.saver->restoreOp).name);
    std::vector<uint32_t> targets;
    if (m_graph.tableRestore != kNone) targets.push_back(m_graph.tableRestore);
    for (uint32_t node = 0; node < graph.top.nodes.size(); ++node)
      if (names.contains(graph.top.nodes[node].name)) targets.push_back(m_graph.setUp.emplace_back(node));
    for (const CutEnd& output : m_graph.outputs)
      if (output.outlet.site.frame == 0) targets.push_back(output.outlet.site.node);
    m_graph.tree->expand(std::move(targets));
  }

  OpGraph& m_graph;
  const CallTree& m_tree;
  const CutRequest& m_request;
  Ends m_usual;
  bool m_isInSignature = false;
};

}  // namespace

void findEnds(OpGraph& graph) {
  EndFinder(graph).run();
}

}  // namespace savelens::cut
