#include "core/diagnosis/rules/restore_words.h"

#include "core/analysis/graph/summary.h"
#include "core/edit/transfer.h"

namespace savelens {

namespace {

/// Where the two have one name, it is their keys that differ.
std::string describeMove(const Tensor& from, const Pairing& to) {
  if (from.label() != to.label()) return std::string(from.label()).append(" → ").append(to.label());
  return std::string(to.label()).append(" (").append(shortKey(from.name)).append(" → ").append(shortKey(to.key)) + ')';
}

std::optional<Edit> transferRepair(const Evidence& evidence) {
  const std::vector<TensorId> sources = chooseSources(evidence.model, *evidence.analysis.matched(), {});
  if (std::ranges::count(sources, kNone) > 0) return std::nullopt;
  return Edit{
      .summary = {SL_TEXT("restore", "Write the weights into a copy of %1, each into the layer that it belongs to."),
                  evidence.analysis.target.against->title},
      .change = transferValues(),
      .aspect = Edit::Aspect::Transfer};
}

}  // namespace

Message describeMisfits(const Model& model, const std::vector<Misfit>& misfits) {
  constexpr size_t kMax = 3;
  Message text;
  for (const Misfit& misfit : std::span(misfits).first(std::min(misfits.size(), kMax))) {
    const Tensor& saved = model.tensors[misfit.saved];
    const bool isShape = misfit.dtype == DType::Invalid;
    text = text.then({SL_TEXT("restore", "%1 was saved as %2, but its variable is %3."), saved.label(),
                      isShape ? saved.shape.text() : dtypeName(saved.dtype),
                      isShape ? misfit.shape.text() : dtypeName(misfit.dtype)});
  }
  if (misfits.size() <= kMax) return text;
  return text.then(counted(misfits.size() - kMax, SL_TEXT("restore", "%1 more differs too."),
                           SL_TEXT("restore", "%1 more differ too.")));
}

Message listedProposals(const Model& model, const std::vector<const Pairing*>& pairs) {
  std::vector<std::string> moves;
  for (const Pairing* pair : pairs)
    if (pair->proposed != kNone && pair->proposed != pair->read)
      moves.push_back(describeMove(model.tensors[pair->proposed], *pair));
  return moves.empty() ? Message() : listed(moves);
}

Message describeDoubt(const Model& model, const std::vector<const Pairing*>& pairs) {
  const auto open = std::ranges::find_if(
      pairs, [](const Pairing* pair) { return pair->proposed == kNone && !pair->candidates.empty(); });
  if (open == pairs.end()) return {};
  std::vector<std::string> names;
  for (const TensorId id : (*open)->candidates) names.emplace_back(model.tensors[id].label());
  return {
      names.size() == 1
          ? SL_TEXT("restore",
                    "%2 would fit %1, but the evidence is too weak. Pair them yourself if you know that they match.")
          : SL_TEXT("restore",
                    "%2 would each fit %1, and Savelens does not guess. Pair the right one yourself if you know it."),
      (*open)->label(), listed(names)};
}

std::optional<Edit> assignmentRepair(const Evidence& evidence, const std::vector<const Pairing*>& pairs) {
  const Model& model = evidence.model;
  if (evidence.hasBadValues() || evidence.analysis.matched() == nullptr) return std::nullopt;
  if (evidence.analysis.matched()->needsTransfer()) return transferRepair(evidence);
  std::vector<KeyAssignment> keys;
  Message summary;
  std::vector<std::string> converted;
  size_t renamed = 0;
  for (const Pairing* pair : pairs) {
    const bool isRenamed = pair->best() != pair->read;
    if ((!isRenamed && !pair->convertsExactly) || pair->isStray) continue;
    keys.push_back({pair->key, pair->best(), pair->convertsExactly ? pair->dtype : DType::Invalid});
    renamed += isRenamed ? 1 : 0;
    if (pair->convertsExactly) converted.emplace_back(pair->label());
  }
  if (renamed > 0)
    summary = counted(renamed, SL_TEXT("restore", "Rename %1 key: %2."), SL_TEXT("restore", "Rename %1 keys: %2."),
                      listedProposals(model, pairs));
  if (!converted.empty())
    summary = summary.then({SL_TEXT("restore", "Convert %1 without changing any value."), listed(converted)});
  return keys.empty() ? std::nullopt : std::optional(Edit{summary, assignKeys(keys)});
}

}  // namespace savelens
