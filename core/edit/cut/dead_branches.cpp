// A Switch whose predicate is known hands its input on, and all that lies on its other side never runs.

#include "core/base/strings.h"
#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

class DeadBranches {
 public:
  DeadBranches(OpGraph& graph, const Inference& facts)
      : m_graph(graph),
        m_facts(facts),
        m_livePort(graph.ops.size(), kNone),
        m_isDead(graph.ops.size()),
        m_givesIndex(graph.ops.size()) {
    for (const Op& op : graph.ops)
      for (const Port input : op.inputs)
        if (input.op != kNone && input.index == 1) m_givesIndex[input.op] = true;
    for (const CutEnd& output : graph.outputs)
      if (output.port.index == 1) m_givesIndex[output.port.op] = true;
  }

  void drop() {
    const std::vector<uint32_t> order = m_graph.everyOp();
    const std::vector<int> depths = contextDepths(m_graph, order);
    for (const uint32_t op : order) m_graph.kind(op).ends_with("Merge") ? visitMerge(op) : visit(op);
    for (const CutEnd& output : m_graph.outputs)
      if (isDead(output.port)) throw Obstacle{{SL_TEXT("cut", "%1 lies in a branch that is never taken."), output.key}};
    straightenSwitches(depths);
  }

 private:
  [[nodiscard]] bool isDead(Port port) const {
    return port.op != kNone &&
           (m_isDead[port.op] || (m_livePort[port.op] != kNone && m_livePort[port.op] != port.index));
  }

  void visit(uint32_t index) {
    const Op& op = m_graph.ops[index];
    m_isDead[index] = std::ranges::any_of(op.inputs, [&](Port input) { return isDead(input); }) ||
                      std::ranges::any_of(op.controls, [&](uint32_t control) -> bool { return m_isDead[control]; });
    if (m_isDead[index] || !isOneOf(op.node.op, {"Switch", "RefSwitch"}) || !op.lacks.empty() || op.inputs.size() != 2)
      return;
    if (const Element predicate = m_facts.factOf(m_graph.tree->inputOf(op.site, 1)).element(); predicate.isKnown())
      m_livePort[index] = predicate.number != 0 ? 1 : 0;
  }

  void visitMerge(uint32_t index) {
    Op& op = m_graph.ops[index];
    const auto isDeadInput = [&](Port input) { return isDead(input); };
    const auto dead = static_cast<size_t>(std::ranges::count_if(op.inputs, isDeadInput));
    const bool isOfLoop =
        op.inputs.size() == 2 && op.inputs[1].op != kNone && m_graph.kind(op.inputs[1].op).ends_with("NextIteration");
    m_isDead[index] = dead == op.inputs.size() || (dead > 0 && isOfLoop);
    if (dead == 0 || m_isDead[index]) return;
    if (m_givesIndex[index])
      throw Obstacle{{SL_TEXT("cut", "The network asks %1 which branch was taken, so that choice must stay an input."),
                      op.node.name}};
    std::erase_if(op.inputs, isDeadInput);
    op.node.attrs = {{"N", attrOf<int64_t>(std::ssize(op.inputs))}};
    if (op.inputs.size() == 1)
      op.become("Identity", {{"T", attrOf(withoutReference(m_facts.factOf({op.site, 0}).dtype))}});
  }

  /// Each becomes an Identity. In a loop or a branch it still waits for its predicate, since that may be all that holds
  /// it there.
  void straightenSwitches(const std::vector<int>& depths) {
    m_graph.redirect([&](Port port) { return m_livePort[port.op] == port.index ? Port{port.op, 0} : port; });
    for (uint32_t index = 0; index < m_livePort.size(); ++index) {
      if (m_livePort[index] == kNone) continue;
      Op& op = m_graph.ops[index];
      if (depths[op.inputs[1].op] > 0) op.controls.push_back(op.inputs[1].op);
      op.inputs.resize(1);
      op.node.op = op.node.op == "Switch" ? "Identity" : "RefIdentity";
    }
  }

  OpGraph& m_graph;
  const Inference& m_facts;
  std::vector<uint32_t> m_livePort;  ///< Of each Switch that is always taken one way.
  std::vector<bool> m_isDead;
  std::vector<bool> m_givesIndex;  ///< Its second output is used.
};

}  // namespace

void dropDeadBranches(OpGraph& graph, const Inference& facts) {
  DeadBranches(graph, facts).drop();
}

}  // namespace savelens::cut
