#pragma once

#include "core/formats/keras/keras.h"

namespace savelens::keras {

/// A reason why a release does not load a sound model as its writer had it.
struct Fault {
  /// The gravest last.
  enum class Effect : uint8_t { TrainsOtherwise, NeedsNoCompile, ComputesOtherwise, Refused };

  Effect effect = Effect::Refused;
  Text what;                     ///< A sentence, with the layers as %1 and the details as %2.
  const Layer* layer = nullptr;  ///< Null for the file as a whole.
  std::string detail;
  std::string says;  ///< The error, if it is telling.
};

/// Only Keras 2 is asked of a SavedModel.
/// All of them, for load_model() with its defaults; for a JSON file, for model_from_json() and load_weights().
std::vector<Fault> faultsFor(const KerasFacts& facts, const KerasRelease& reader);

// What the verdict and the migration both ask.

inline constexpr Text kSubclassedModel =
    SL_TEXT("keras", "%1 is a subclassed model, whose weights Keras 2 and Keras 3 look for in different places.");

/// A size that is no whole number, or a dtype that is none. Empty if there is no such setting.
std::string settingOfWrongType(const Layer& layer);
/// Whether the slope of hard_sigmoid differs, and the layer has it under that setting.
bool hasOtherHardSigmoid(const Layer& layer, std::string_view key, const Writer& writer, const KerasRelease& reader);
/// At a padded step, the Bidirectional of standalone Keras repeated its last output. Every later one gives zeros.
bool repeatsAtPadding(const Layer& layer, const Writer& writer);
/// Standalone Keras has TensorFlow 1's bilinear resizing, which does not sample at the centres of pixels.
bool resizesFromCorners(const Layer& layer, const Writer& writer);
/// Whether its output differs between training and inference.
bool dependsOnTraining(const Layer& layer);
/// A Normalization that was adapted before it began a Sequential leaves the input without a width. Otherwise null.
const Layer* firstNeedingWidth(const Layer& model);
/// Before Keras 2.1.5 there was no reset_after, and it now has another default.
bool lacksResetAfter(const Layer& layer);

}  // namespace savelens::keras
