// Decides which control inputs stay: those that hold a node in a branch or a loop, and those that order its effects.

#include <ranges>

#include "core/analysis/network/dataflow.h"
#include "core/base/strings.h"
#include "core/edit/cut/effects.h"
#include "core/model/grouping.h"

namespace savelens::cut {
namespace {

class ControlFilter {
 public:
  ControlFilter(OpGraph& graph, const Inference& facts)
      : m_graph(graph), m_all(graph.closure(graph.outputOps())), m_depths(contextDepths(graph, m_all)) {
    for (const uint32_t op : m_all) {
      if (Effects own = effectsOf(graph, facts, op); own.watches || own.touchesState || !own.changed.empty())
        m_effects.emplace(op, std::move(own));
      for (const Port input : graph.ops[op].inputs) m_edges.push_back({input.op, op});
      for (const uint32_t control : graph.ops[op].controls) m_edges.push_back({control, op, 0, true});
    }
    m_outOf = Grouping(graph.ops.size(), m_edges.size(), [&](uint32_t edge) { return m_edges[edge].from; });
  }

  void run() {
    // An update that stays may read a variable whose own updates then matter too. Past this, all of them do.
    constexpr int kMostRounds = 8;
    m_isNeeded = flagsOf(m_graph.closure(m_graph.outputOps(), [&](uint32_t control) { return steers(control); }));
    for (int round = 0; classify(); ++round) {
      std::vector<uint32_t> roots = m_graph.outputOps();
      roots.insert(roots.end(), m_changers.begin(), m_changers.end());
      m_isNeeded = flagsOf(
          round < kMostRounds ? m_graph.closure(roots, [&](uint32_t control) { return steers(control); }) : m_all);
    }
    // From the outputs back, so that a bypass still sees the controls as they were.
    for (const uint32_t op : std::views::reverse(m_all)) filter(op);
    if (m_dropped > 0)
      m_graph.remarks.push_back(counted(m_dropped, SL_TEXT("cut", "Drop %1 update that only training needs."),
                                        SL_TEXT("cut", "Drop %1 updates that only training needs.")));
  }

 private:
  [[nodiscard]] std::vector<bool> flagsOf(const std::vector<uint32_t>& ops) const {
    std::vector<bool> flags(m_graph.ops.size());
    for (const uint32_t op : ops) flags[op] = true;
    return flags;
  }

  template <class Passes>
  [[nodiscard]] std::vector<bool> downstreamOf(std::vector<uint32_t> due, Passes passes) const {
    std::vector<bool> reached = flagsOf(due);
    while (!due.empty()) {
      const uint32_t op = due.back();
      due.pop_back();
      for (const uint32_t index : m_outOf[op]) {
        if (const Wire& edge = m_edges[index]; !reached[edge.to] && passes(edge)) {
          reached[edge.to] = true;
          due.push_back(edge.to);
        }
      }
    }
    return reached;
  }

  /// In a branch or a loop of TensorFlow 1, a control input is how a constant gets there.
  [[nodiscard]] bool steers(uint32_t op) const {
    const std::vector<Port>& inputs = m_graph.ops[op].inputs;
    const auto sourceAt = [&](size_t i) {
      return i < inputs.size() && inputs[i].op != kNone ? m_graph.kind(inputs[i].op) : "";
    };
    const std::string_view kind = m_graph.kind(op);
    return m_depths[op] > 0 &&
           (kind == "Switch" || kind == "Enter" || (kind == "Identity" && sourceAt(0).ends_with("Switch")) ||
            (kind == "Merge" && sourceAt(1) == "NextIteration"));
  }

  /// Sorts the effects by what is needed so far. Returns whether more of them matter than before.
  bool classify() {
    std::set<std::string_view> shared;
    for (const uint32_t op : m_all)
      if (m_isNeeded[op] && m_graph.ops[op].inputs.empty() && !m_graph.sharedNameOf(op).empty())
        shared.insert(m_graph.sharedNameOf(op));
    const auto isRead = [&](uint32_t resource) {
      return resource == kNone || m_isNeeded[resource] || !m_graph.ops[resource].site.valid() ||
             shared.contains(m_graph.sharedNameOf(resource));
    };
    const size_t before = std::exchange(m_changers, {}).size();
    std::vector<uint32_t> watchers;
    std::vector<uint32_t> ordered;
    std::vector<uint32_t> unwanted;
    for (const auto& [op, effects] : m_effects) {
      const bool matters = std::ranges::any_of(effects.changed, isRead);
      if (matters) m_changers.push_back(op);
      if (effects.watches) watchers.push_back(op);
      if (matters || (effects.touchesState && m_isNeeded[op])) ordered.push_back(op);
      if (!matters && !m_isNeeded[op] && (effects.updatesAverage || !effects.changed.empty())) unwanted.push_back(op);
    }
    m_dropped = unwanted.size();
    for (const uint32_t op : m_all)
      if (!m_isNeeded[op] && needsData(m_graph.kind(op))) unwanted.push_back(op);
    m_isUnwanted = downstreamOf(unwanted, [](const Wire& edge) { return !edge.control; });
    std::erase_if(watchers, [&](uint32_t op) -> bool { return m_isUnwanted[op]; });
    m_awaitsWatcher = downstreamOf(watchers, [&](const Wire& edge) {
      return !m_isUnwanted[edge.to] && isOneOf(m_graph.kind(edge.to), {"NoOp", "Identity", "IdentityN", "Merge"});
    });
    // With nothing that changes, the order of the reads is of no account.
    m_awaitsState = downstreamOf(m_changers.empty() ? m_changers : ordered, [](const Wire&) { return true; });
    return m_changers.size() > before;
  }

  /// The control itself; or, if that would bring an input or an update along that nothing needs, what it waits for.
  void addAwaited(uint32_t control, std::vector<uint32_t>& controls) const {
    if (steers(control) || m_awaitsWatcher[control]) return controls.push_back(control);
    std::set<uint32_t> seen;
    for (std::vector<uint32_t> due{control}; !due.empty();) {
      const uint32_t op = due.back();
      due.pop_back();
      if (op == kNone || !m_awaitsState[op] || !seen.insert(op).second) continue;
      // A control input cannot lead into a branch or a loop from outside.
      if (!m_isUnwanted[op] || m_depths[op] != m_depths[control]) {
        controls.push_back(m_depths[op] == m_depths[control] ? op : control);
        continue;
      }
      for (const Port input : m_graph.ops[op].inputs) due.push_back(input.op);
      due.insert(due.end(), m_graph.ops[op].controls.begin(), m_graph.ops[op].controls.end());
    }
  }

  void filter(uint32_t index) {
    std::vector<uint32_t> controls;
    for (const uint32_t control : m_graph.ops[index].controls) addAwaited(control, controls);
    Op& op = m_graph.ops[index];
    // An op that only its control inputs have held in a branch or a loop must keep one of them.
    const auto holds = [&](uint32_t source) {
      return source != kNone && m_depths[source] > 0 && !m_graph.kind(source).ends_with("Enter");
    };
    const auto holder = std::ranges::find_if(op.controls, holds);
    if (holder != op.controls.end() && std::ranges::none_of(controls, holds) &&
        std::ranges::none_of(op.inputs, holds, &Port::op)) {
      const std::vector<Port>& inputs = m_graph.ops[*holder].inputs;
      controls.push_back(m_isUnwanted[*holder] && inputs.size() > 1 && holds(inputs[1].op) ? inputs[1].op : *holder);
    }
    op.controls = std::move(controls);
  }

  OpGraph& m_graph;
  std::vector<uint32_t> m_all;  ///< What the outputs need with every control input, in order.
  std::vector<int> m_depths;
  std::map<uint32_t, Effects> m_effects;
  std::vector<Wire> m_edges;
  Grouping m_outOf;
  std::vector<bool> m_isNeeded;
  std::vector<uint32_t> m_changers;  ///< They change something that is read.
  std::vector<bool> m_isUnwanted;    ///< It takes an input or the result of an update that nothing needs.
  std::vector<bool> m_awaitsWatcher;
  std::vector<bool> m_awaitsState;
  size_t m_dropped = 0;
};

}  // namespace

void filterControls(OpGraph& graph, const Inference& facts) {
  ControlFilter(graph, facts).run();
}

}  // namespace savelens::cut
