#pragma once

#include "core/diagnosis/evidence.h"

// What the rules about a model's own graph share with those about another model.
namespace savelens {

/// A key that is there, and does not fit its variable.
struct Misfit {
  TensorId saved = kNone;
  DType dtype = DType::Invalid;  ///< Invalid if it is the shape that differs.
  Shape shape;
};

/// One sentence for each of the first few.
Message describeMisfits(const Model& model, const std::vector<Misfit>& misfits);

constexpr Text kSilentShapeChange = SL_TEXT(
    "restore",
    "TensorFlow restores this silently. The ops that use the variable then fail, or compute with the wrong shape.");

/// "a from b, c from d and 3 more", for the pairs that have a proposal.
Message listedProposals(const Model& model, const std::vector<const Pairing*>& pairs);
/// Says of the first pair with several candidates that it stays open. Empty if there is none.
Message describeDoubt(const Model& model, const std::vector<const Pairing*>& pairs);

/// Writes the proposals of these pairs, and converts where that is exact. Nothing if that would change nothing.
std::optional<Edit> assignmentRepair(const Evidence& evidence, const std::vector<const Pairing*>& pairs);

template <class Predicate>
std::vector<const Pairing*> pairsWhere(const Match& match, Predicate predicate) {
  std::vector<const Pairing*> pairs;
  for (const Pairing& pair : match.pairs)
    if (std::invoke(predicate, pair)) pairs.push_back(&pair);
  return pairs;
}

constexpr Text kKeepNewAdvice = SL_TEXT(
    "restore",
    "To fine-tune, export a copy in which what has no source keeps its new value: --keep-new, or the Match page.");

constexpr Text kUseLegacyOptimizer =
    SL_TEXT("restore",
            "Use the optimizer of the same name from tf.keras.optimizers.legacy. Or strip the optimizer's state from "
            "the checkpoint, so that the optimizer starts from scratch.");
constexpr Text kLoadLayersByName = SL_TEXT("restore",
                                           "Build the model with the layers that it was saved with. To load just those "
                                           "that have kept their names, pass by_name=True to load_weights.");

}  // namespace savelens
