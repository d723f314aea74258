#include <set>

#include "core/analysis/matching/match.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

constexpr size_t kMaxComparisons = 1'000'000;
constexpr size_t kMaxCandidates = 16;

struct Entry {
  uint32_t id;  ///< Of a pair, or of a tensor.
  SpelledName name;
};

/// Open pairs and free keys that have one shape.
struct Pool {
  std::vector<Entry> wanted;
  std::vector<Entry> saved;
};

/// Names that differ only in their numbers.
struct Series {
  size_t size = 0;
  std::string_view first;
  std::string_view last;

  void add(std::string_view name) {
    if (size == 0 || naturalLess(name, first)) first = name;
    if (size++ == 0 || naturalLess(last, name)) last = name;
  }
};

/// The entries that are most like the name.
std::vector<const Entry*> likest(const SpelledName& name, const std::vector<Entry>& entries) {
  std::vector<const Entry*> best;
  SpelledName::Likeness most;
  for (const Entry& entry : entries) {
    const SpelledName::Likeness likeness = name.likenessTo(entry.name);
    if (likeness > most) best.clear();
    if (likeness >= most) best.push_back(&entry);
    most = std::max(most, likeness);
  }
  return best;
}

class Proposer {
 public:
  Proposer(const Model& checkpoint, Match& match) : m_checkpoint(checkpoint), m_match(match) {
    for (const Pairing& pair : match.pairs) {
      ++m_familySizes[withoutCounters(pathOfKey(pair.key))];
      m_wantedSeries[seriesOf(pathOfKey(pair.key))].add(pathOfKey(pair.key));
    }
    for (TensorId id = 0; id < checkpoint.variableCount; ++id)
      m_savedSeries[seriesOf(tellingName(checkpoint, match, id))].add(tellingName(checkpoint, match, id));
  }

  void propose(const Pool& pool) {
    if (pool.wanted.size() * pool.saved.size() > kMaxComparisons) return proposeByNumbers(pool);
    for (const Entry& wanted : pool.wanted) {
      const std::vector<const Entry*> offers = likest(wanted.name, pool.saved);
      Pairing& pair = m_match.pairs[wanted.id];
      const bool isMutual = offers.size() == 1 && likest(offers.front()->name, pool.wanted) == std::vector{&wanted};
      if (!offers.empty() && numbersMislead(pair, *offers.front())) {
        offerTheSeries(pair, pool, *offers.front());
      } else if (isMutual && isTelling(pair, wanted.name, *offers.front())) {
        pair.proposed = offers.front()->id;
        pair.basis = lastOf(pair.key) == lastOf(tellingName(m_checkpoint, m_match, pair.proposed))
                         ? Pairing::Basis::Scope
                         : Pairing::Basis::Likeness;
        pair.candidates.clear();
      } else if (pair.candidates.empty()) {
        for (const Entry* offer : std::span(offers).first(std::min(offers.size(), kMaxCandidates)))
          pair.candidates.push_back(offer->id);
      }
    }
  }

 private:
  static std::string_view lastOf(std::string_view key) { return pathOfKey(key).substr(pathOfKey(key).rfind('/') + 1); }

  /// Equal numbers say nothing where one series counts from 0 and the other from 1, or where a list has other gaps.
  [[nodiscard]] bool numbersMislead(const Pairing& pair, const Entry& offer) const {
    const std::string_view own = pathOfKey(pair.key);
    const std::string_view other = tellingName(m_checkpoint, m_match, offer.id);
    const Series& wanted = m_wantedSeries.at(seriesOf(own));
    const Series& saved = m_savedSeries.at(seriesOf(other));
    if (wanted.size == 1 && saved.size == 1) return false;
    if (numberedComponent(own).empty() || numberedComponent(other).empty()) return false;
    if (numberedComponent(own) == numberedComponent(other) && !isPosition(numberedComponent(own))) return false;
    return lastNumber(wanted.first) != lastNumber(saved.first) ||
           (wanted.size == saved.size && lastNumber(wanted.last) != lastNumber(saved.last)) ||
           (isPosition(numberedComponent(own)) && lastNumber(own) != lastNumber(other));
  }

  void offerTheSeries(Pairing& pair, const Pool& pool, const Entry& member) const {
    if (!pair.candidates.empty()) return;
    const std::string series = seriesOf(tellingName(m_checkpoint, m_match, member.id));
    for (const Entry& entry : pool.saved)
      if (pair.candidates.size() < kMaxCandidates && seriesOf(tellingName(m_checkpoint, m_match, entry.id)) == series)
        pair.candidates.push_back(entry.id);
  }

  /// A shape alone is no reason. Nor is a counter: if dense_2 is to be dense, then dense_1 may not be dense_1.
  [[nodiscard]] bool isTelling(const Pairing& pair, const SpelledName& name, const Entry& offer) const {
    const std::string family = withoutCounters(pathOfKey(pair.key));
    if (family == withoutCounters(tellingName(m_checkpoint, m_match, offer.id))) return m_familySizes.at(family) == 1;
    const SpelledName::Likeness likeness = name.likenessTo(offer.name);
    return likeness.sharedEnd > 0 || likeness.sharedWords >= 0.5;
  }

  /// Among thousands of one shape, only those with the same numbers are compared.
  void proposeByNumbers(const Pool& pool) {
    std::map<std::string, Pool> parts;
    for (const Entry& entry : pool.wanted) parts[entry.name.numbers()].wanted.push_back(entry);
    for (const Entry& entry : pool.saved) parts[entry.name.numbers()].saved.push_back(entry);
    for (const auto& [numbers, part] : parts)
      if (part.wanted.size() * part.saved.size() <= kMaxComparisons) propose(part);
  }

  const Model& m_checkpoint;
  Match& m_match;
  std::map<std::string, size_t> m_familySizes;
  std::map<std::string, Series> m_wantedSeries;
  std::map<std::string, Series> m_savedSeries;
};

/// Floats pair with floats of any width, and integers with integers.
std::string poolOf(DType dtype, const Shape& shape, bool isOptimizerState) {
  const ValueKind kind = dtype == DType::Invalid ? ValueKind::Float : describe(dtype).kind;
  return shape.text() + std::to_string(static_cast<int>(kind == ValueKind::Unsigned ? ValueKind::Signed : kind)) +
         (isOptimizerState ? "o" : "");
}

}  // namespace

void proposeByName(const Model& checkpoint, const std::vector<KeyRole>& wantedRoles, Match& match) {
  std::map<std::string, Pool> pools;
  std::set<TensorId> taken;
  for (uint32_t i = 0; i < match.pairs.size(); ++i) {
    const Pairing& pair = match.pairs[i];
    taken.insert(pair.proposed);
    if (pair.best() == kNone && !pair.isStray && wantedRoles[i].owner == kNone)
      pools[poolOf(pair.dtype, pair.shape, pair.isOptimizerState)].wanted.push_back(
          {i, SpelledName(pathOfKey(pair.key))});
  }
  if (pools.empty()) return;
  for (const TensorId id : match.unused) {
    const Tensor& tensor = checkpoint.tensors[id];
    const auto pool = pools.find(poolOf(tensor.dtype, tensor.shape, match.roles[id].kind == KeyRole::Kind::Optimizer));
    if (pool != pools.end() && !taken.contains(id) && match.roles[id].owner == kNone)
      pool->second.saved.push_back({id, SpelledName(tellingName(checkpoint, match, id))});
  }
  Proposer proposer(checkpoint, match);
  for (const auto& [kind, pool] : pools) proposer.propose(pool);
}

}  // namespace savelens
