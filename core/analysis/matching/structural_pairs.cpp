#include <absl/container/flat_hash_map.h>

#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/structure.h"
#include "core/base/names.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using Nodes = std::vector<uint32_t>;

/// Keeps those for which the predicate holds, if there are any.
template <class Predicate>
bool narrow(Nodes& nodes, Predicate predicate) {
  if (std::ranges::none_of(nodes, predicate)) return false;
  std::erase_if(nodes, std::not_fn(predicate));
  return true;
}

class Pairer {
 public:
  Pairer(const Structure& wanted, const Structure& saved)
      : m_wanted(wanted), m_saved(saved), m_budget(200'000 + 40 * wanted.body().nodes.size()) {
    for (Nodes& group : saved.byForm()) m_savedByForm[saved[group.front()].form] = std::move(group);
  }

  Counterparts run() {
    // What was open in the first round may be settled by all that was paired after it.
    const std::vector<Nodes> groups = m_wanted.byForm();
    for (int round = 0; round < 2; ++round) {
      m_result.possible.clear();
      m_passed.assign(m_wanted.body().nodes.size(), false);
      for (const Nodes& group : groups)
        for (const uint32_t node : group)
          if (!m_passed[node] && m_work < m_budget) pair(node, group);
      if (m_result.possible.empty()) break;
    }
    std::erase_if(m_result.possible, [&](const auto& entry) { return m_result.certain.contains(entry.first); });
    return std::move(m_result);
  }

 private:
  [[nodiscard]] bool agrees(const Structure::Pairs& pairs) const {
    return std::ranges::all_of(pairs, [&](const auto& pair) {
      const auto known = m_result.certain.find(pair.first);
      return known != m_result.certain.end() ? known->second == pair.second : !m_taken.contains(pair.second);
    });
  }

  /// True if something but their form speaks for those that are left.
  bool narrowByNames(uint32_t node, const Nodes& alike, Nodes& candidates) const {
    const Node& own = m_wanted.body().nodes[node];
    const auto isFedAlike = [&](uint32_t other) { return m_wanted[other].feeds == m_wanted[node].feeds; };
    const bool byFeeds =
        narrow(candidates, [&](uint32_t other) { return m_saved[other].feeds == m_wanted[node].feeds; }) &&
        std::ranges::count_if(alike, isFedAlike) == 1;
    const bool wasNamed =
        lowerCase(withoutCounters(leafName(own.name))) != lowerCase(own.op.substr(0, own.op.rfind("V2")));
    return (wasNamed &&
            narrow(candidates, [&](uint32_t other) { return m_saved.body().nodes[other].name == own.name; })) ||
           byFeeds;
  }

  void pair(uint32_t node, const Nodes& alike) {
    const auto found = m_savedByForm.find(m_wanted[node].form);
    if (found == m_savedByForm.end()) return;
    Nodes candidates = found->second;
    if (candidates.size() > alike.size()) narrow(candidates, [&](uint32_t other) { return m_saved[other].isTrained; });
    const bool isContested = alike.size() > candidates.size();
    std::map<uint32_t, Structure::Pairs> outcomes;
    Nodes reached;
    std::erase_if(candidates, [&](uint32_t other) {
      std::optional<Structure::Pairs> pairs =
          m_work + reached.size() < m_budget ? m_wanted.pairWith(node, m_saved, other, reached) : std::nullopt;
      return !pairs || !agrees(outcomes[other] = std::move(*pairs));
    });
    m_work += reached.size() + found->second.size();
    if (candidates.empty() || m_work >= m_budget) return;
    for (const uint32_t passed : reached) m_passed[passed] = true;
    const bool isNamed = (candidates.size() > 1 || isContested) && narrowByNames(node, alike, candidates);
    const bool isCertain = candidates.size() == 1 && (!isContested || isNamed);
    std::map<uint32_t, std::set<uint32_t>> choices;
    for (const uint32_t other : candidates)
      for (const auto& [own, theirs] : outcomes[other]) choices[own].insert(theirs);
    for (auto& [own, theirs] : choices) {
      // All candidates may agree on some, such as a trunk below two heads.
      if (theirs.size() == 1 && (isCertain || !isContested)) {
        m_result.certain[own] = *theirs.begin();
        m_taken.insert(*theirs.begin());
      } else {
        m_result.possible[own].merge(theirs);
      }
    }
  }

  const Structure& m_wanted;
  const Structure& m_saved;
  absl::flat_hash_map<uint64_t, Nodes> m_savedByForm;
  std::vector<bool> m_passed;
  std::set<uint32_t> m_taken;
  Counterparts m_result;
  size_t m_budget;  ///< Thousands of equal branches would take quadratic time.
  size_t m_work = 0;
};

}  // namespace

Counterparts pairByStructure(const Structure& wanted, const Structure& saved) {
  return Pairer(wanted, saved).run();
}

}  // namespace savelens
