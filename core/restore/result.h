#pragma once

#include "core/diagnosis/finding.h"
#include "core/restore/run.h"
#include "core/restore/tensorflow_check.h"

namespace savelens {

struct ChildEnd;

struct RestoreResult {
  RestoreRun run;
  Report report;  ///< The model's errors, the warnings that bear on a restore, and what the test itself met.
  bool cancelled = false;
  double seconds = 0;  ///< With starting the process and the driver.
  std::optional<TensorFlowResult> tensorflow;

  [[nodiscard]] bool passed() const;
  /// There are warnings, or TensorFlow was asked for and did not run.
  [[nodiscard]] bool needsCare() const;
  /// Takes in its findings too.
  void add(TensorFlowResult check);

  /// "Passed on NVIDIA H100."
  [[nodiscard]] Message headline() const;
  /// "596 tensors verified. 3.7 GiB in 0.2 s, at 19 GiB/s."
  [[nodiscard]] Message summary() const;
  /// What qualifies the headline: why no GPU was used, and where values were checked if not on their device.
  [[nodiscard]] std::vector<Message> remarks() const;
  /// For a pass.
  [[nodiscard]] Message whatItProves() const;
  [[nodiscard]] Message whatItDoesNotProve() const;
};

RestoreResult conclude(RestoreRun run, const ChildEnd& end);

}  // namespace savelens
