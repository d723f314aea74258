// Finds what stays, and the inputs that it needs.

#include "core/analysis/network/dataflow.h"
#include "core/base/names.h"
#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

class Pruner {
 public:
  Pruner(OpGraph& graph, const Inference& facts) : m_graph(graph), m_facts(facts) {}

  void run() {
    // What lies above a queue is no part of the network.
    if (m_graph.findsInputs) cutPipelines();
    filterControls(m_graph, m_facts);
    skipAddedIdentities();
    m_graph.kept = m_graph.closure(m_graph.outputOps());
    settleInputs();
  }

 private:
  void cutPipelines() {
    std::map<Port, Port> moved;
    for (const uint32_t op : m_graph.closure(m_graph.outputOps())) {
      for (const Port input : std::vector(m_graph.ops[op].inputs)) {
        if (input.op == kNone || !isPipelineEnd(m_graph.kind(input.op)) || moved.contains(input)) continue;
        const Outlet outlet{m_graph.ops[input.op].site, input.index};
        const uint32_t fed =
            m_graph.add(m_graph.ops[input.op].node.name + '_' + std::to_string(input.index), "Placeholder");
        m_graph.ops[fed].node.attrs = {{"dtype", attrOf(m_facts.factOf(outlet).dtype)},
                                       {"shape", attrOf(m_facts.shapeOf(outlet))}};
        m_pipelineEnds[fed] = outlet;
        moved[input] = {fed, 0};
      }
    }
    m_graph.redirect([&](Port port) { return moved.contains(port) ? moved.at(port) : port; });
  }

  /// Tracing puts one before each result of a function.
  void skipAddedIdentities() {
    const auto isAdded = [&](uint32_t index) {
      const Op& op = m_graph.ops[index];
      return op.inheritsAttrs && op.site.frame != 0 && op.node.op == "Identity" && op.controls.empty() &&
             op.inputs.size() == 1 && op.lacks.empty() && leafName(op.node.name).starts_with("Identity");
    };
    m_graph.redirect([&](Port port) {
      constexpr int kLongestChain = 256;
      for (int step = 0; step < kLongestChain && isAdded(port.op); ++step) port = m_graph.ops[port.op].inputs[0];
      return port;
    });
  }

  void settleInputs() {
    std::vector<bool> isKept(m_graph.ops.size());
    for (const uint32_t op : m_graph.kept) isKept[op] = true;
    std::vector<bool> isFed(m_graph.ops.size());
    std::vector<uint32_t> roots = m_graph.outputOps();
    for (const CutEnd& input : m_graph.inputs) {
      if (!isKept[input.port.op] && !m_graph.findsInputs)
        throw Obstacle{{SL_TEXT("cut", "The outputs do not depend on the input %1."), input.key}};
      isFed[input.port.op] = true;
      if (m_graph.isWholeSignature) roots.push_back(input.port.op);
    }
    if (!m_graph.isWholeSignature)
      std::erase_if(m_graph.inputs, [&](const CutEnd& input) { return !isKept[input.port.op]; });
    m_graph.kept = m_graph.closure(roots);
    const std::vector<int> depths = contextDepths(m_graph, m_graph.kept);
    std::vector<uint32_t> unfed;
    for (const uint32_t index : m_graph.kept) {
      const Op& op = m_graph.ops[index];
      if (!op.lacks.empty())
        throw Obstacle{{SL_TEXT("cut", "%1 takes %2, which the graph does not have."), op.node.name, op.lacks}};
      if (isFed[index] || !needsData(op.node.op)) continue;
      const Outlet outlet = m_pipelineEnds.contains(index) ? m_pipelineEnds.at(index) : Outlet{op.site, 0};
      const bool canBeFed = op.node.op.starts_with("Placeholder") && depths[index] == 0 &&
                            m_facts.factOf(outlet).dtype != DType::Resource;
      if (m_graph.findsInputs && canBeFed && !m_graph.isWholeSignature)
        m_graph.inputs.push_back(
            {op.node.name, outlet, {index, 0}, m_facts.factOf(outlet).dtype, m_facts.shapeOf(outlet)});
      else
        unfed.push_back(index);
    }
    if (!unfed.empty())
      throw Obstacle{{SL_TEXT("cut", "The cut leaves %1 unfed. Make each an input, give it a value, or cut below it."),
                      m_graph.namesOf(unfed)}};
  }

  OpGraph& m_graph;
  const Inference& m_facts;
  std::map<uint32_t, Outlet> m_pipelineEnds;
};

}  // namespace

void prune(OpGraph& graph, const Inference& facts) {
  Pruner(graph, facts).run();
}

}  // namespace savelens::cut
