#include "core/analysis/graph/compiled_functions.h"
#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

using Kind = CallTree::Frame::Kind;

class Inliner {
 public:
  Inliner(OpGraph& graph, const Inference& facts)
      : m_graph(graph), m_tree(*graph.tree), m_facts(facts), m_isInlined(m_tree.frames().size()) {}

  void run() {
    m_graph.ops.resize(m_tree.siteCount());
    m_isInlined[0] = true;
    for (uint32_t frame = 0; frame < m_isInlined.size(); ++frame)
      if (m_isInlined[frame]) chooseCallees(frame);
    for (uint32_t frame = 0; frame < m_isInlined.size(); ++frame)
      for (uint32_t node = 0; m_isInlined[frame] && node < m_tree.body(frame).nodes.size(); ++node) copy({frame, node});
    for (const auto& [site, frame] : m_callees) keepOrder(site, frame);
    for (std::vector<CutEnd>* ends : {&m_graph.inputs, &m_graph.outputs, &m_graph.settings})
      std::ranges::for_each(*ends, [&](CutEnd& end) { place(end); });
    for (CutEnd& output : m_graph.outputs) nameOutput(output);
  }

 private:
  void chooseCallees(uint32_t frame) {
    const Body& body = m_tree.body(frame);
    // A function's constants would have to be led into a branch or a loop of TensorFlow 1.
    const bool hasOldFlow =
        std::ranges::any_of(body.nodes, [](const Node& node) { return node.op.ends_with("Switch"); });
    for (uint32_t node = 0; node < body.nodes.size() && !hasOldFlow && m_isInlined.size() > 1; ++node) {
      const uint32_t callee = calleeOf({frame, node});
      if (callee == kNone) continue;
      m_callees[{frame, node}] = callee;
      m_isInlined[callee] = true;
    }
  }

  [[nodiscard]] uint32_t calleeOf(Site site) const {
    const std::span<const uint32_t> frames = m_tree.framesOf(site);
    if (frames.empty()) return kNone;
    const CallTree::Frame& first = m_tree.frames()[frames[0]];
    const Node& node = m_tree.node(site);
    const Function& function = m_tree.graph().function(first.function);
    const auto isOpen = [](const Attr& attr) { return attr.value->first<AttrPlaceholder>() != nullptr; };
    // XLA has ops that nothing else can run.
    if (m_tree.graph().isInModule(first.function) || function.mustCompile ||
        mustCompile(m_tree.body(site.frame), node) || node.op.starts_with("TPU") ||
        std::ranges::any_of(function.body.allAttrs, isOpen, SharedAttr()))
      return kNone;
    if (first.kind != Kind::Branch) return first.kind == Kind::Call ? frames[0] : kNone;
    const Fact& condition = m_facts.factOf(m_tree.inputOf(site, 0));
    if (rankOf(condition.shape) != 0 || !condition.element().isKnown()) return kNone;
    if (node.op.ends_with("If")) return condition.element().number != 0 ? frames.front() : frames.back();
    const int64_t index = *condition.element().integer();
    return index >= 0 && index < std::ssize(frames) ? frames[index] : frames.back();
  }

  [[nodiscard]] Port portOf(Outlet outlet) const {
    constexpr int kLongestWay = 4096;
    for (int step = 0; step < kLongestWay && outlet.port != kNone; ++step) {
      if (outlet.isArgument()) {
        outlet = m_tree.passedTo(outlet.site.frame, outlet.port);
      } else if (const auto callee = m_callees.find(outlet.site); callee != m_callees.end()) {
        outlet = m_tree.resultOf(callee->second, outlet.port);
      } else {
        return {m_tree.numberOf(outlet.site), outlet.port};
      }
    }
    return {};
  }

  /// A call becomes a NoOp, which waits for whatever its function does besides giving results.
  void copy(Site site) {
    const Node& node = m_tree.node(site);
    Op& op = m_graph.ops[m_tree.numberOf(site)];
    op = {{.name = m_tree.nameOf(site), .op = std::string(node.op), .device = node.device}, site, true};
    op.origin = m_tree.idOf(site);
    const auto callee = m_callees.find(site);
    for (const Input& input : m_tree.body(site.frame).inputs(node)) {
      const Outlet source = m_tree.sourceOf(site.frame, input);
      if (input.control && source.site.valid()) op.controls.push_back(m_tree.numberOf(source.site));
      if (input.control || callee != m_callees.end()) continue;
      if (op.inputs.emplace_back(portOf(source)).op == kNone) op.lacks = input.name.empty() ? "\"\"" : input.name;
    }
    if (callee == m_callees.end()) return;
    op.become("NoOp");
    const uint32_t first = m_tree.frames()[callee->second].first;
    for (uint32_t inner = 0; inner < m_tree.body(callee->second).nodes.size(); ++inner)
      op.controls.push_back(first + inner);
  }

  /// What a call waits for, its function must wait for before it touches a resource. Outer calls come first.
  void keepOrder(Site call, uint32_t frame) {
    std::vector<uint32_t> awaited = m_graph.ops[m_tree.numberOf(call)].controls;
    const uint32_t first = m_tree.frames()[frame].first;
    const size_t count = m_tree.body(frame).nodes.size();
    std::erase_if(awaited, [&](uint32_t op) { return op >= first && op < first + count; });
    for (uint32_t node = 0; node < count && !awaited.empty(); ++node) {
      const auto isResource = [&](const Input& input) { return m_tree.typed(frame).typeOf(input) == DType::Resource; };
      std::vector<uint32_t>& controls = m_graph.ops[first + node].controls;
      if (std::ranges::any_of(m_tree.body(frame).inputs(m_tree.node({frame, node})), isResource))
        controls.insert(controls.end(), awaited.begin(), awaited.end());
    }
  }

  void place(CutEnd& end) const {
    if (!m_isInlined[end.outlet.site.frame])
      throw Obstacle{
          {SL_TEXT("cut", "%1 lies in a loop, a branch or a compiled function, which cannot be cut open."), end.key}};
    end.port = portOf(end.outlet);
    if (end.port.op == kNone) throw Obstacle{{SL_TEXT("cut", "%1 gives no such tensor."), end.key}};
  }

  /// The result of a call gets a node with the name of its key.
  void nameOutput(CutEnd& output) {
    if (!m_callees.contains(output.outlet.site)) return;
    const uint32_t op = m_graph.add(output.key, "Identity", {output.port});
    m_graph.ops[op].node.attrs = {{"T", attrOf(output.dtype)}};
    m_graph.ops[op].controls = {m_tree.numberOf(output.outlet.site)};
    output.port = {op, 0};
  }

  OpGraph& m_graph;
  const CallTree& m_tree;
  const Inference& m_facts;
  std::vector<bool> m_isInlined;  ///< For each frame.
  std::map<Site, uint32_t> m_callees;
};

}  // namespace

void inlineCalls(OpGraph& graph, const Inference& facts) {
  Inliner(graph, facts).run();
}

}  // namespace savelens::cut
