#include "core/analysis/matching/twins.h"

#include "core/analysis/matching/structure.h"

namespace savelens {
namespace {

class TwinSearch {
 public:
  TwinSearch(const Body& body, const Training& training)
      : m_training(training), m_structure(body, training), m_passed(body.nodes.size()) {}

  std::vector<Twin> run() {
    for (const std::vector<uint32_t>& group : m_structure.byForm()) {
      const auto trained = std::ranges::find_if(group, [&](uint32_t node) { return m_structure[node].isTrained; });
      for (const uint32_t node : group)
        if (trained != group.end() && !m_structure[node].isTrained && !m_passed[node] && m_budget > 0)
          compare(node, *trained);
    }
    std::vector<Twin> twins;
    for (const auto& [idle, trained] : m_twins) twins.push_back({idle, trained});
    return twins;
  }

 private:
  void compare(uint32_t idle, uint32_t trained) {
    std::vector<uint32_t> reached;
    const std::optional<Structure::Pairs> pairs = m_structure.pairWith(idle, m_structure, trained, reached);
    for (const uint32_t node : reached) m_passed[node] = true;
    m_budget -= std::ssize(reached);
    if (!pairs) return;
    ptrdiff_t weights = 0;
    for (const auto& [own, theirs] : *pairs) {
      // A teacher or a target network is frozen on purpose, and training uses it.
      if (own != theirs && m_training.feedsAnUpdate[own]) return;
      weights += m_training.isTrainable[own] && m_training.isUpdated[theirs] ? 1 : 0;
    }
    // One layer that happens to look like another is no copy of the network.
    if (weights == 0 || 2 * weights <= m_updated) return;
    for (const auto& pair : *pairs)
      if (pair.first != pair.second) m_twins.insert(pair);
  }

  const Training& m_training;
  Structure m_structure;
  std::vector<bool> m_passed;
  ptrdiff_t m_updated = std::count(m_training.isUpdated.begin(), m_training.isUpdated.end(), true);
  /// Thousands of heads on one trunk would take quadratic time.
  ptrdiff_t m_budget = 200'000 + 40 * std::ssize(m_passed);
  Structure::Pairs m_twins;
};

}  // namespace

std::vector<Twin> findTwins(const Model& model) {
  if (!model.hasOps() || !model.graphs.front().complete || model.graphs.front().trainableVariables.size() < 2)
    return {};
  const Training training(model, model.graphs.front());
  if (!training.hasGradients || training.isTrainable == training.isUpdated) return {};
  return TwinSearch(model.graphs.front().top, training).run();
}

}  // namespace savelens
