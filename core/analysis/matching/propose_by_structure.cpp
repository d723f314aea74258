#include "core/analysis/matching/match.h"
#include "core/analysis/matching/structure.h"

namespace savelens {
namespace {

/// The key that each variable node was saved under.
std::map<uint32_t, TensorId> keysOfNodes(const Model& checkpoint) {
  const std::vector<CallGraph> calls(checkpoint.graphs.begin(), checkpoint.graphs.end());
  std::map<uint32_t, TensorId> keys;
  for (const WantedKey& wanted : matchKeys(checkpoint, calls).wanted)
    if (wanted.graph == 0 && wanted.node != kNone && wanted.tensor != kNone) keys[wanted.node] = wanted.tensor;
  return keys;
}

/// The structure may go against the names only where those come from a counter, or have traded places. Otherwise a
/// model with a layer more or less would have all its later layers shifted.
class Overrides {
 public:
  Overrides(const Model& checkpoint, std::set<TensorId> trainedTwins, Match& match)
      : m_checkpoint(checkpoint), m_trainedTwins(std::move(trainedTwins)), m_match(match) {
    for (const Pairing& pair : match.pairs) {
      if (pair.read != kNone) m_readers[pair.read] = &pair;
      if (pair.read == kNone && pair.proposed != kNone) m_familiesWithGaps.insert(withoutCounters(pair.key));
    }
  }

  void dropUnfounded() {
    for (bool changed = true; std::exchange(changed, false);) {
      findCycles();
      for (Pairing& pair : m_match.pairs) {
        if (pair.proposed == kNone || pair.proposed == pair.read || isFounded(pair)) continue;
        pair.proposed = kNone;
        pair.basis = Pairing::Basis::None;
        changed = true;
      }
    }
  }

  [[nodiscard]] bool isFounded(const Pairing& pair) const {
    const auto reader = m_readers.find(pair.proposed);
    if (reader != m_readers.end() && reader->second->proposed == kNone) return false;
    if (pair.read == kNone || m_trainedTwins.contains(pair.proposed) || m_inCycle.contains(&pair)) return true;
    const std::string family = withoutCounters(pair.key);
    return family == withoutCounters(m_checkpoint.tensors[pair.proposed].name) &&
           (isAutomaticName(pair.key) || m_familiesWithGaps.contains(family));
  }

 private:
  /// The variables that have traded places: each is to get the key of the next, round to the first.
  void findCycles() {
    const auto next = [&](const Pairing* pair) {
      return m_readers.contains(pair->proposed) ? m_readers.at(pair->proposed) : nullptr;
    };
    m_inCycle.clear();
    std::map<const Pairing*, const Pairing*> reachedFrom;
    for (const Pairing& start : m_match.pairs) {
      const Pairing* pair = &start;
      while (pair != nullptr && reachedFrom.emplace(pair, &start).second) pair = next(pair);
      if (pair == nullptr || reachedFrom.at(pair) != &start) continue;
      while (m_inCycle.insert(pair).second) pair = next(pair);
    }
  }

  const Model& m_checkpoint;
  std::set<TensorId> m_trainedTwins;
  Match& m_match;
  std::map<TensorId, const Pairing*> m_readers;
  std::set<const Pairing*> m_inCycle;
  std::set<std::string> m_familiesWithGaps;
};

}  // namespace

void proposeByStructure(const Model& checkpoint, const Model& target, const std::vector<Twin>& twins, Match& match) {
  if (match.graph == kNone || !checkpoint.hasOps() || !checkpoint.graphs.front().complete) return;
  const Graph& wanted = target.graphs[match.graph];
  const Graph& saved = checkpoint.graphs.front();
  const Counterparts found = pairByStructure(Structure(wanted.top, Training(target, wanted)),
                                             Structure(saved.top, Training(checkpoint, saved)));
  const std::map<uint32_t, TensorId> keys = keysOfNodes(checkpoint);
  for (Pairing& pair : match.pairs) {
    if (pair.isOptimizerState) continue;
    if (const auto certain = found.certain.find(pair.node);
        certain != found.certain.end() && keys.contains(certain->second)) {
      pair.proposed = keys.at(certain->second);
      pair.basis = Pairing::Basis::Structure;
    }
    const auto possible = found.possible.find(pair.node);
    if (possible == found.possible.end() || !isAutomaticName(pair.key)) continue;
    for (const uint32_t node : possible->second)
      if (keys.contains(node)) pair.candidates.push_back(keys.at(node));
  }
  std::set<TensorId> trainedTwins;
  for (const Twin& twin : twins)
    if (keys.contains(twin.trained)) trainedTwins.insert(keys.at(twin.trained));
  Overrides(checkpoint, std::move(trainedTwins), match).dropUnfounded();
}

}  // namespace savelens
