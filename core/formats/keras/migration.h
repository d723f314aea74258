#pragma once

#include "core/formats/common/contents.h"
#include "core/formats/keras/keras.h"

namespace savelens::keras {

/// One variable of the optimizer in a copy: a saved tensor, or else a number.
struct OptimizerValue {
  TensorId tensor = kNone;
  float number = 0;
};

/// A model as another release needs it.
struct Migration {
  Layer model;
  Json training;
  std::vector<OptimizerValue> optimizerState;
  std::vector<Alteration> alterations;
  std::vector<Message> obstacles;  ///< Each is a sentence. With any, the rest means nothing.

  [[nodiscard]] bool scalesWeights() const;
};

/// Reads no values. The model must have its facts.
Migration migrate(const Model& model, const Target& target);

/// The writer of the format: a .keras file for the target's Keras.
absl::StatusOr<WrittenFiles> writeArchive(const Contents& contents, const Progress& progress);

}  // namespace savelens::keras
