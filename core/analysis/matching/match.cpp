#include "core/analysis/matching/match.h"

#include "core/model/values/number_types.h"

namespace savelens {
namespace {

Pairing::Fit fitOf(const Pairing& pair, const Model& checkpoint) {
  if (pair.read == kNone) return Pairing::Fit::Missing;
  const Tensor& saved = checkpoint.tensors[pair.read];
  if (!pair.shape.admits(saved.shape)) return Pairing::Fit::OtherShape;
  return pair.dtype == DType::Invalid || pair.dtype == saved.dtype ? Pairing::Fit::Fits : Pairing::Fit::OtherType;
}

/// A slot goes where its variable goes.
void proposeSlots(const std::vector<KeyRole>& wantedRoles, Match& match) {
  const SlotIndex slots(match.roles);
  for (size_t i = 0; i < match.pairs.size(); ++i) {
    if (wantedRoles[i].owner == kNone) continue;
    const TensorId slot = slots.find(match.pairs[wantedRoles[i].owner].best(), wantedRoles[i]);
    if (slot == kNone || slot == match.pairs[i].read) continue;
    match.pairs[i].proposed = slot;
    match.pairs[i].basis = Pairing::Basis::Variable;
  }
}

void listUnused(Match& match) {
  std::vector<bool> isRead(match.roles.size());
  for (const Pairing& pair : match.pairs)
    if (pair.read != kNone) isRead[pair.read] = true;
  for (TensorId id = 0; id < isRead.size(); ++id)
    if (!isRead[id] && match.roles[id].kind != KeyRole::Kind::Bookkeeping) match.unused.push_back(id);
}

}  // namespace

bool Pairing::isMisplaced() const {
  if (read == kNone) return false;
  if (isStray) return true;
  return proposed != kNone ? proposed != read : !candidates.empty() && std::ranges::count(candidates, read) == 0;
}

Message describeFit(const Pairing& pair, const Model& checkpoint) {
  if (pair.fit == Pairing::Fit::Missing)
    return pair.proposed != kNone ? SL_TEXT("match", "under another key") : SL_TEXT("match", "missing");
  if (pair.isMisplaced()) return SL_TEXT("match", "gets the wrong key");
  const Tensor& saved = checkpoint.tensors[pair.read];
  return pair.fit == Pairing::Fit::Fits ? SL_TEXT("match", "fits")
                                        : Message(SL_TEXT("match", "saved as %1"), typeText(saved.dtype, saved.shape));
}

Label labelOf(Pairing::Basis basis) {
  // In the order of the enum.
  constexpr std::array kLabels{Label{"", {}},
                               Label{"structure", SL_TEXT("match", "by graph structure")},
                               Label{"scope", SL_TEXT("match", "by a changed scope")},
                               Label{"likeness", SL_TEXT("match", "by a similar name")},
                               Label{"variable", SL_TEXT("match", "with its variable")},
                               Label{"order", SL_TEXT("match", "by list order")},
                               Label{"name", SL_TEXT("match", "by its name")}};
  return kLabels.at(static_cast<size_t>(basis));
}

Match matchModels(const Model& checkpoint, const Model& target, const std::vector<Twin>& twins) {
  Match match;
  listWanted(checkpoint, target, match);
  if (!match.obstacle.empty()) return {match.obstacle};
  match.roles = rolesOf(checkpoint);
  std::vector<std::string_view> keys;
  for (const Pairing& pair : match.pairs) keys.emplace_back(pair.key);
  const std::vector<KeyRole> wantedRoles =
      rolesOf(keys, match.graph != kNone ? &target.graphs[match.graph].top : nullptr);
  for (size_t i = 0; i < keys.size(); ++i) {
    match.pairs[i].isOptimizerState = wantedRoles[i].kind == KeyRole::Kind::Optimizer;
    match.owners.push_back(wantedRoles[i].isDerived ? wantedRoles[i].owner : kNone);
    match.pairs[i].fit = fitOf(match.pairs[i], checkpoint);
  }
  listUnused(match);
  proposeByStructure(checkpoint, target, twins, match);
  proposeByLayers(checkpoint, target, match);
  // Keras's keys tell a class and a place, and nothing of what a layer is for.
  if (!match.needsTransfer()) {
    proposeByOrder(checkpoint, match);
    proposeByName(checkpoint, wantedRoles, match);
  }
  proposeSlots(wantedRoles, match);
  for (Pairing& pair : match.pairs) {
    if (pair.best() == kNone || pair.dtype == DType::Invalid) continue;
    const Tensor& saved = checkpoint.tensors[pair.best()];
    pair.convertsExactly = saved.dtype != pair.dtype && convertsExactly(checkpoint, saved, pair.dtype);
  }
  return match;
}

}  // namespace savelens
