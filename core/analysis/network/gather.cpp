#include <set>

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/dataflow.h"
#include "core/base/cancellation.h"
#include "core/base/names.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;
using Kind = CallTree::Frame::Kind;

Role roleOf(std::string_view op) {
  if (isConstantOp(op)) return Role::Constant;
  if (isVariableOp(op)) return Role::Variable;
  return op.starts_with("Placeholder") || op == "InputLayer" ? Role::Input : Role::Op;
}

/// Each site has the vertex of its number, until those that were never reached are dropped.
class Gatherer {
 public:
  Gatherer(Dataflow& flow, bool opensCalls, bool opensLoops)
      : m_flow(flow), m_tree(*flow.tree), m_opensCalls(opensCalls), m_opensLoops(opensLoops) {
    flow.vertices.reserve(m_tree.siteCount() + 16);
    for (uint32_t frame = 0; frame < m_tree.frames().size(); ++frame)
      for (uint32_t i = 0; const Node& node : m_tree.body(frame).nodes)
        flow.vertices.push_back(
            {node.name, m_tree.idOf({frame, i++}), roleOf(node.op), false, static_cast<uint16_t>(frame)});
    m_reached.resize(flow.size());
    m_firstArgument = flow.size();
  }

  void gatherBody() {
    const Graph& graph = m_tree.graph();
    const uint32_t function = m_tree.source().body.function;
    const Body& body = m_tree.body(0);
    for (const Argument& argument :
         function != kNone ? graph.function(function).arguments : std::span<const Argument>())
      addEnd(argument.name, argument.dtype == DType::Resource ? Role::Variable : Role::Input);
    m_flow.wires.reserve(body.allInputs.size());
    for (uint32_t node = 0; node < body.nodes.size(); ++node) m_reached[node] = kindOf({0, node}) == Kind::Root;
    for (uint32_t node = 0; node < body.nodes.size(); ++node)
      if (kindOf({0, node}) == Kind::Root) connectInputs({0, node});
    for (const Argument& result : function != kNone ? graph.function(function).results : std::span<const Argument>())
      connect(m_tree.sourceOf(0, result.source), addEnd(result.name, Role::Output), false);
    for (const uint32_t layer : graph.outputLayers)
      connect({{0, layer}, 0},
              addEnd(graph.outputLayers.size() > 1 ? "output " + std::to_string(m_flow.size() - m_firstArgument + 1)
                                                   : "output",
                     Role::Output),
              false);
    if (m_tree.frames().size() > 1) reachUnusedCalls();
    finish();
  }

  void gatherBetween(const Ends& ends) {
    for (const auto& [key, outlet] : ends.inputs) {
      if (outlet.site.frame != 0 || !outlet.site.valid()) continue;
      Dataflow::Vertex& vertex = m_flow.vertices[outlet.site.node];
      vertex.role = Role::Input;
      if (!m_tree.graph().objects.empty()) vertex.name = m_flow.names.keep(key);
      m_reached[outlet.site.node] = true;
    }
    for (const auto& [key, outlet] : ends.outputs) connect(outlet, addEnd(key, Role::Output), false);
    finish();
  }

 private:
  /// That of the frames which take the node's place, or Root if it is not opened.
  [[nodiscard]] Kind kindOf(Site site) const {
    const std::span<const uint32_t> frames = m_tree.framesOf(site);
    if (frames.empty() || (site.frame == 0 && m_flow.vertices[site.node].role == Role::Input)) return Kind::Root;
    const Kind kind = m_tree.frames()[frames[0]].kind;
    const bool opens = kind == Kind::Call ? m_opensCalls || site.frame != 0 : m_opensLoops;
    return opens ? kind : Kind::Root;
  }

  /// The arguments and results of a loop or a branch begin with the name of its node, as the function's own does.
  [[nodiscard]] std::string_view shortEndName(std::string_view name) const {
    const uint32_t function = m_tree.source().body.function;
    const std::string_view own = function != kNone ? m_tree.graph().function(function).name : "";
    size_t length = std::string_view::npos;
    for (const char* part : {"_body_", "_cond_", "_true_", "_false_"})
      if (own.rfind(part) != std::string_view::npos) length = own.rfind(part) + 1;
    while (length < name.size() && name.starts_with(own.substr(0, length))) name.remove_prefix(length);
    return name;
  }

  uint32_t addEnd(std::string_view name, Role role) {
    m_flow.vertices.push_back({m_flow.names.keep(shortEndName(name)), {m_tree.source().body}, role});
    m_reached.push_back(true);
    return m_flow.size() - 1;
  }

  void connectInputs(Site site) {
    std::span<const Input> inputs = m_tree.body(site.frame).inputs(m_tree.node(site));
    // The others go to the branches.
    if (kindOf(site) == Kind::Branch) inputs = inputs.first(std::min<size_t>(1, inputs.size()));
    for (const Input& input : inputs) connect(m_tree.sourceOf(site.frame, input), m_tree.numberOf(site), input.control);
  }

  /// In a whole body, a result that nothing uses is shown too.
  void reachUnusedCalls() {
    const Body& body = m_tree.body(0);
    std::vector<bool> isUsed(body.nodes.size());
    for (const Input& input : body.allInputs)
      if (input.node != kNone) isUsed[input.node] = true;
    for (uint32_t node = 0; node < body.nodes.size(); ++node) {
      if (isUsed[node] || kindOf({0, node}) == Kind::Root) continue;
      const uint32_t function = m_tree.frames()[m_tree.framesOf({0, node})[0]].function;
      const size_t results = m_tree.graph().function(function).results.size();
      for (uint32_t port = 0; port < results; ++port) connect({{0, node}, port}, kNone, false);
      if (results == 0) reach({0, node});
    }
  }

  /// What a function returns there, past the Identity that tracing puts before each result.
  [[nodiscard]] Outlet resultOf(uint32_t frame, uint32_t port) const {
    const Outlet result = m_tree.resultOf(frame, port);
    const bool isAdded = result.site.valid() && m_tree.node(result.site).op == "Identity" &&
                         leafName(m_tree.node(result.site).name).starts_with("Identity");
    return isAdded ? m_tree.inputOf(result.site, 0) : result;
  }

  /// Follows a tensor out of functions and into them, to the nodes that compute it. In a loop those are two: the one
  /// that gives the first value, and the one that gives the next.
  void connect(Outlet start, uint32_t to, bool control) {
    // Calls that only pass their arguments on could lead round in a ring.
    constexpr int kLongestWay = 4096;
    m_ways = {start};
    m_carried.clear();
    for (int steps = 0; steps < kLongestWay && !m_ways.empty(); ++steps) {
      const Outlet outlet = m_ways.back();
      m_ways.pop_back();
      const uint32_t frame = outlet.site.frame;
      if (outlet.site.valid()) {
        follow(outlet, to, control);
      } else if (outlet.isArgument() && frame == 0) {
        if (to != kNone) m_flow.wires.push_back({m_firstArgument + outlet.port, to, 0, control});
      } else if (outlet.isArgument() && m_tree.frames()[frame].kind == Kind::LoopCondition) {
        m_ways.push_back({{m_tree.framesOf(m_tree.frames()[frame].call).front()}, outlet.port});
      } else if (outlet.isArgument() && m_tree.frames()[frame].kind != Kind::LoopBody) {
        m_ways.push_back(m_tree.passedTo(frame, outlet.port));
      } else if (outlet.isArgument() && m_carried.insert(outlet).second) {
        if (!m_tree.isInvariant(frame, outlet.port)) m_ways.push_back(resultOf(frame, outlet.port));
        m_ways.push_back(m_tree.passedTo(frame, outlet.port));
      }
    }
  }

  void follow(Outlet outlet, uint32_t to, bool control) {
    const Kind kind = kindOf(outlet.site);
    if (kind == Kind::LoopBody && m_chosen.insert({outlet.site, 0}).second) m_due.push_back({outlet.site, 0});
    if (kind == Kind::Call || kind == Kind::LoopBody)
      return m_ways.push_back(resultOf(m_tree.framesOf(outlet.site)[0], outlet.port));
    if (to != kNone) m_flow.wires.push_back({m_tree.numberOf(outlet.site), to, outlet.port, control});
    reach(outlet.site);
    if (kind == Kind::Branch && m_chosen.insert(outlet).second) m_due.push_back(outlet);
  }

  void reach(Site site) {
    if (!m_reached[m_tree.numberOf(site)]) m_due.push_back({site});
    m_reached[m_tree.numberOf(site)] = true;
  }

  void finish() {
    for (size_t next = 0; next < m_due.size() && !CancelScope::cancelled(); ++next) {
      const auto [site, port] = m_due[next];
      if (port == kNone) {
        connectInputs(site);
      } else if (kindOf(site) == Kind::LoopBody) {
        connect(resultOf(m_tree.framesOf(site).back(), 0), kNone, false);
      } else {
        for (const uint32_t branch : m_tree.framesOf(site))
          connect(resultOf(branch, port), m_tree.numberOf(site), false);
      }
    }
    for (uint32_t frame = 1; frame < m_tree.frames().size(); ++frame) {
      const CallTree::Frame& own = m_tree.frames()[frame];
      bool isShown = false;
      for (uint32_t node = 0; node < m_tree.body(frame).nodes.size(); ++node) {
        if (!m_reached[own.first + node]) continue;
        if (!own.scope.empty())
          m_flow.vertices[own.first + node].name = m_flow.names.keep(m_tree.nameOf({frame, node}));
        isShown = true;
      }
      if (own.hasOwnScope && (isShown || own.kind == Kind::Call))
        m_flow.calls.push_back({m_flow.names.keep(own.scope), m_tree.idOf(own.call), frame});
    }
    m_reached.flip();
    dropVertices(m_flow, m_reached);
  }

  Dataflow& m_flow;
  const CallTree& m_tree;
  bool m_opensCalls;
  bool m_opensLoops;
  std::vector<bool> m_reached;
  /// Without a port, a node whose inputs are to be connected; with one, a branch's result or a loop's condition.
  std::vector<Outlet> m_due;
  std::set<Outlet> m_chosen;  ///< Those with a port that have been due.
  std::vector<Outlet> m_ways;
  std::set<Outlet> m_carried;
  uint32_t m_firstArgument = 0;
};

}  // namespace

void gatherBody(Dataflow& flow, bool opens) {
  const bool opensCalls = opens && flow.tree->source().body.function == kNone && flow.tree->graph().objects.empty();
  Gatherer(flow, opensCalls, opens).gatherBody();
}

void gatherBetween(Dataflow& flow, const Ends& ends, bool opensLoops) {
  Gatherer(flow, true, opensLoops).gatherBetween(ends);
}

}  // namespace savelens
