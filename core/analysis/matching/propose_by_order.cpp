#include <algorithm>
#include <map>

#include "core/analysis/matching/match.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/base/strings.h"

namespace savelens {

std::string_view tellingName(const Model& checkpoint, const Match& match, TensorId id) {
  const auto telling = match.tellingNames.find(id);
  return telling != match.tellingNames.end() ? telling->second : pathOfKey(checkpoint.tensors[id].name);
}

void proposeByOrder(const Model& checkpoint, Match& match) {
  struct Series {
    std::vector<Pairing*> wanted;
    std::vector<TensorId> saved;
  };
  std::map<std::string, Series> all;
  for (Pairing& pair : match.pairs)
    if (!pair.isOptimizerState && isPosition(numberedComponent(pathOfKey(pair.key))))
      all[seriesOf(pathOfKey(pair.key))].wanted.push_back(&pair);
  for (TensorId id = 0; id < checkpoint.variableCount && !all.empty(); ++id)
    if (const auto found = all.find(seriesOf(tellingName(checkpoint, match, id)));
        found != all.end() && match.roles[id].kind == KeyRole::Kind::Weight)
      found->second.saved.push_back(id);
  for (auto& [name, series] : all) {
    if (std::ranges::count(series.wanted, kNone, &Pairing::best) == 0 ||
        std::ranges::count(series.wanted, Pairing::Basis::Name, &Pairing::basis) > 0)
      continue;
    std::ranges::sort(series.wanted, naturalLess, &Pairing::key);
    std::ranges::sort(series.saved, naturalLess, [&](TensorId id) { return tellingName(checkpoint, match, id); });
    const auto fits = [&](const Pairing* pair, TensorId id) {
      return pair->shape.admits(checkpoint.tensors[id].shape);
    };
    if (!std::ranges::equal(series.wanted, series.saved, fits)) continue;
    for (size_t i = 0; i < series.saved.size(); ++i) {
      series.wanted[i]->proposed = series.saved[i];
      series.wanted[i]->basis = Pairing::Basis::Order;
    }
  }
}

}  // namespace savelens
