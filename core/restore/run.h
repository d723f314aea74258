#pragma once

#include "core/restore/plan.h"

namespace savelens {

/// How far a restore has come: a plan, with the updates so far.
struct RestoreRun {
  struct Tally {
    size_t verified = 0;
    size_t failed = 0;
    size_t skipped = 0;
    size_t waiting = 0;
  };

  explicit RestoreRun(std::shared_ptr<const RestorePlan> planned);

  void apply(const Update& update);

  [[nodiscard]] Tally tally() const;
  [[nodiscard]] uint64_t plannedBytes() const;
  [[nodiscard]] uint64_t restoredBytes() const;
  /// Bytes per second; 0 before the first have arrived.
  [[nodiscard]] double rate() const;

  std::shared_ptr<const RestorePlan> plan;
  std::vector<RowStatus> statuses;                   ///< One for each row.
  std::vector<std::optional<TensorResult>> results;  ///< Likewise.
  Update latest;                                     ///< Without its `results`.
};

}  // namespace savelens
