#include "core/analysis/network/loop_rounds.h"

#include "core/analysis/graph/node_order.h"

namespace savelens {
namespace {

class RoundCounter {
 public:
  /// `body` is kNone for a loop of TensorFlow 1.
  RoundCounter(const CallTree& tree, const Inference& facts, uint32_t body)
      : m_tree(tree), m_facts(facts), m_body(body) {}

  [[nodiscard]] int64_t roundsWhile(Outlet condition, int depth = 0) const {
    constexpr int kDeepest = 3;
    const Site site = m_tree.pastIdentities(condition).site;
    if (opAt(site) == "LogicalAnd" && depth < kDeepest)
      return std::min(roundsWhile(m_tree.inputOf(site, 0), depth + 1), roundsWhile(m_tree.inputOf(site, 1), depth + 1));
    if (opAt(site) != "Less") return -1;
    const int64_t start = startOf(m_tree.pastIdentities(m_tree.inputOf(site, 0)));
    const int64_t limit = numberAt(m_tree.inputOf(site, 1));
    return start >= 0 && limit >= 0 ? std::max<int64_t>(0, limit - start) : -1;
  }

 private:
  [[nodiscard]] std::string_view opAt(Site site) const { return site.valid() ? m_tree.node(site).op : ""; }
  [[nodiscard]] int64_t numberAt(Outlet outlet) const { return m_facts.factOf(outlet).element().size(); }

  /// Negative unless it goes up by one in each round.
  [[nodiscard]] int64_t startOf(Outlet counter) const {
    Outlet first;
    Outlet next;
    if (m_body != kNone && counter.isArgument()) {
      first = m_tree.passedTo(m_body, counter.port);
      next = m_tree.resultOf(m_body, counter.port);
      counter.site.frame = m_body;
    } else if (opAt(counter.site) == "Merge" && opAt(m_tree.inputOf(counter.site, 1).site) == "NextIteration") {
      first = m_tree.inputOf(counter.site, 0);
      next = m_tree.inputOf(m_tree.inputOf(counter.site, 1).site, 0);
    }
    const Site step = m_tree.pastIdentities(next).site;
    if ((opAt(step) != "Add" && opAt(step) != "AddV2") || numberAt(m_tree.inputOf(step, 1)) != 1) return -1;
    Outlet before = m_tree.pastIdentities(m_tree.inputOf(step, 0));
    if (opAt(before.site) == "Switch") before = m_tree.inputOf(before.site, 0);
    return before == counter ? numberAt(first) : -1;
  }

  const CallTree& m_tree;
  const Inference& m_facts;
  uint32_t m_body;
};

/// Multiplies the runs of the nodes that lie between an Enter and an Exit.
void countOldLoops(const CallTree& tree, const Inference& facts, uint32_t frame, std::span<int64_t> runs) {
  struct Loop {
    uint32_t outer = kNone;
    int64_t rounds = -1;
  };
  const Body& body = tree.body(frame);
  if (std::ranges::count(body.nodes, "LoopCond", &Node::op) == 0) return;
  std::vector<Loop> loops;
  std::map<std::string_view, uint32_t> byName;
  std::vector<uint32_t> loopOf(body.nodes.size(), kNone);
  for (const uint32_t index : buildOrder(body)) {
    const Node& node = body.nodes[index];
    uint32_t& own = loopOf[index];
    for (const Input& input : body.inputs(node))
      if (own == kNone && input.node != kNone) own = loopOf[input.node];
    if (const auto* name = node.op.ends_with("Enter") ? body.attr(node, "frame_name").first<AttrString>() : nullptr) {
      const auto [known, isNew] = byName.try_emplace(name->text, loops.size());
      if (isNew) loops.push_back({own});
      own = known->second;
    }
    if (own != kNone && node.op == "LoopCond")
      loops[own].rounds = RoundCounter(tree, facts, kNone).roundsWhile(tree.inputOf({frame, index}, 0));
    if (own != kNone && node.op.ends_with("Exit")) own = loops[own].outer;
  }
  for (Loop& loop : loops)
    if (loop.outer != kNone) loop.rounds = multiplySizes(loop.rounds, loops[loop.outer].rounds);
  for (size_t node = 0; node < runs.size(); ++node)
    if (loopOf[node] != kNone) runs[node] = multiplySizes(runs[node], loops[loopOf[node]].rounds);
}

}  // namespace

int64_t roundsOf(const CallTree& tree, const Inference& facts, uint32_t body) {
  const uint32_t condition = tree.framesOf(tree.frames()[body].call).back();
  return RoundCounter(tree, facts, body).roundsWhile(tree.resultOf(condition, 0));
}

std::vector<int64_t> runsOfSites(const CallTree& tree, const Inference& facts) {
  using Kind = CallTree::Frame::Kind;
  std::vector<int64_t> runs(tree.siteCount());
  for (uint32_t frame = 0; frame < tree.frames().size(); ++frame) {
    const CallTree::Frame& own = tree.frames()[frame];
    int64_t count = own.kind == Kind::Root ? 1 : runs[tree.numberOf(own.call)];
    if (own.kind == Kind::LoopBody || own.kind == Kind::LoopCondition)
      count = multiplySizes(count, roundsOf(tree, facts, tree.framesOf(own.call).front()));
    const std::span<int64_t> ofNodes = std::span(runs).subspan(own.first, tree.body(frame).nodes.size());
    std::ranges::fill(ofNodes, count);
    countOldLoops(tree, facts, frame, ofNodes);
  }
  return runs;
}

}  // namespace savelens
