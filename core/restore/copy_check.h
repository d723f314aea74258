#pragma once

#include "core/restore/tensorflow_check.h"

namespace savelens {

/// An exported copy beside its original, each in a TensorFlow process of its own.
struct CopyCheck {
  enum class Outputs : uint8_t {
    NotCompared,
    Identical,
    Close,  ///< As when an op is no longer folded, and rounds otherwise.
    Different,
  };

  TensorFlowResult original;
  TensorFlowResult copy;  ///< Its report holds the comparison's finding too.
  Outputs outputs = Outputs::NotCompared;
  double largestDifference = 0;  ///< As a share of its output's largest value.

  [[nodiscard]] Message summary() const;
};

CopyCheck compareChecks(TensorFlowResult original, TensorFlowResult copy);

/// `copyPath` is on the disk or in a bucket. Outputs are compared only if the copy `keepsSignatures`.
CopyCheck checkCopy(const Model& original, bool keepsSignatures, const std::string& copyPath,
                    const TensorFlowRequest& request, Progress& progress);

}  // namespace savelens
