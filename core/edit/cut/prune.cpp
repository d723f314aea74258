// Decides which control inputs matter, and so what stays.

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/purposes.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

/// What an op does besides giving its results.
enum class Effect : uint8_t {
  None,
  Watches,  ///< It checks or prints. It stays if that needs no further input.
  Matters,
};

bool needsData(std::string_view op) {
  return op == "Placeholder" || op == "PlaceholderV2" || isPipelineEnd(op) || op.starts_with("ReaderRead");
}

class Pruner {
 public:
  Pruner(OpGraph& graph, const Inference& facts)
      : m_graph(graph), m_tree(*graph.tree), m_facts(facts), m_isNeeded(graph.ops.size()) {}

  void run() {
    // What lies above a queue is no part of the network.
    if (m_graph.findsInputs) cutPipelines();
    std::vector<uint32_t> roots = m_graph.outputOps();
    const std::vector<uint32_t> all = m_graph.closure(roots);
    m_depths = contextDepths(m_graph, all);
    m_isNeeded.resize(m_graph.ops.size());
    for (const uint32_t op : m_graph.closure(roots, [&](uint32_t control) { return steers(control); }))
      m_isNeeded[op] = true;
    filterControls(all);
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

  /// In a branch or a loop of TensorFlow 1, a control input is how a constant gets there.
  [[nodiscard]] bool steers(uint32_t op) const {
    return m_depths[op] > 0 && isOneOf(m_graph.kind(op), {"Identity", "Merge", "Switch", "Enter"}) && isPivot(op);
  }

  [[nodiscard]] bool isPivot(uint32_t op) const {
    const std::vector<Port>& inputs = m_graph.ops[op].inputs;
    if (m_graph.kind(op) == "Identity")
      return !inputs.empty() && inputs[0].op != kNone && m_graph.kind(inputs[0].op).ends_with("Switch");
    return m_graph.kind(op) != "Merge" ||
           (inputs.size() == 2 && inputs[1].op != kNone && m_graph.kind(inputs[1].op) == "NextIteration");
  }

  [[nodiscard]] Effect effectOfNode(Site site) const {
    const std::string_view op = m_tree.node(site).op;
    if (isOneOf(op, {"Assert", "Print", "PrintV2", "CheckNumerics", "CheckNumericsV2"})) return Effect::Watches;
    if (!isUpdateOp(op) && !fillsTable(op) && !op.starts_with("LookupTableInsert") &&
        !op.starts_with("LookupTableRemove"))
      return Effect::None;
    // A counter that nothing reads, and the averages of a batch normalization, are for training alone.
    const uint32_t target = m_graph.resourceBehind(m_tree.inputOf(site, 0));
    return updatesMovingAverage(m_tree.nameOf(site)) || (target != kNone && !isRead(target)) ? Effect::None
                                                                                             : Effect::Matters;
  }

  [[nodiscard]] bool isRead(uint32_t resource) const { return m_isNeeded[resource]; }

  /// With that of the functions that it still calls.
  [[nodiscard]] Effect effectOf(uint32_t index) const {
    const Op& op = m_graph.ops[index];
    if (!op.site.valid() || !op.inheritsAttrs) return Effect::None;
    Effect effect = Effect::None;
    for (std::vector<Site> due{op.site}; !due.empty();) {
      const Site site = due.back();
      due.pop_back();
      effect = std::max(effect, effectOfNode(site));
      for (const uint32_t frame : m_tree.framesOf(site))
        for (uint32_t node = 0; node < m_tree.body(frame).nodes.size(); ++node) due.push_back({frame, node});
    }
    return effect;
  }

  void filterControls(const std::vector<uint32_t>& order) {
    std::vector<bool> lacksData(m_graph.ops.size());
    std::vector<bool> isAwaited(m_graph.ops.size());
    for (const uint32_t index : order) {
      Op& op = m_graph.ops[index];
      const auto anyInput = [&](const std::vector<bool>& flags) {
        return std::ranges::any_of(op.inputs, [&](Port input) { return input.op != kNone && flags[input.op]; });
      };
      lacksData[index] = !m_isNeeded[index] && (needsData(op.node.op) || anyInput(lacksData));
      const std::vector<uint32_t> before = op.controls;
      std::erase_if(op.controls, [&](uint32_t control) { return !isAwaited[control] && !steers(control); });
      if (m_depths[index] > 0 && op.controls.empty()) keepInContext(op, before);
      const auto waitsForEffect = [&](uint32_t control) -> bool { return isAwaited[control]; };
      const bool handsOn = isOneOf(op.node.op, {"NoOp", "Identity", "IdentityN", "Merge"});
      const Effect effect = effectOf(index);
      isAwaited[index] =
          effect == Effect::Matters || (!lacksData[index] && effect == Effect::Watches) ||
          (handsOn && !lacksData[index] && (anyInput(isAwaited) || std::ranges::any_of(op.controls, waitsForEffect)));
      if (!isAwaited[index] && isUpdateOp(op.node.op)) ++m_droppedUpdates;
    }
  }

  /// For an op that only its control inputs have held in a branch or a loop: the pivot that holds those.
  void keepInContext(Op& op, const std::vector<uint32_t>& controls) const {
    const auto isInside = [&](uint32_t source) { return source != kNone && m_depths[source] > 0; };
    const auto isHeld = [&](Port input) { return isInside(input.op) && !m_graph.kind(input.op).ends_with("Enter"); };
    const auto inside = std::ranges::find_if(controls, isInside);
    if (inside == controls.end() || std::ranges::any_of(op.inputs, isHeld)) return;
    const Op& source = m_graph.ops[*inside];
    op.controls = {isUpdateOp(source.node.op) && source.inputs.size() > 1 && isInside(source.inputs[1].op)
                       ? source.inputs[1].op
                       : *inside};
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
    std::vector<uint32_t> unfed;
    for (const uint32_t index : m_graph.kept) {
      const Op& op = m_graph.ops[index];
      if (!op.lacks.empty())
        throw Obstacle{{SL_TEXT("cut", "%1 takes %2, which the graph does not have."), op.node.name, op.lacks}};
      if (isFed[index] || !needsData(op.node.op)) continue;
      const Outlet outlet = m_pipelineEnds.contains(index) ? m_pipelineEnds.at(index) : Outlet{op.site, 0};
      const bool canBeFed = op.node.op.starts_with("Placeholder") && m_depths[index] == 0 &&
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
    if (m_droppedUpdates > 0)
      m_graph.remarks.push_back(counted(m_droppedUpdates, SL_TEXT("cut", "Drop %1 update that only training needs."),
                                        SL_TEXT("cut", "Drop %1 updates that only training needs.")));
  }

  OpGraph& m_graph;
  const CallTree& m_tree;
  const Inference& m_facts;
  std::vector<bool> m_isNeeded;  ///< For the values of the outputs.
  std::vector<int> m_depths;
  std::map<uint32_t, Outlet> m_pipelineEnds;
  size_t m_droppedUpdates = 0;
};

}  // namespace

void prune(OpGraph& graph, const Inference& facts) {
  Pruner(graph, facts).run();
}

}  // namespace savelens::cut
