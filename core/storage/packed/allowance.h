#pragma once

#include <absl/status/status.h>

#include "core/base/progress.h"
#include "core/base/quantities.h"

namespace savelens {

/// How far one file may expand, through all the layers of packing in it. Weights hardly compress, and bombs do.
class Allowance {
 public:
  static constexpr uint64_t kFreeBytes = uint64_t{256} << 20U;
  static constexpr uint64_t kMaxRatio = 100;

  Allowance(uint64_t packedBytes, Progress& work)
      : progress(work),
        m_limit(saturatingAdd(kFreeBytes, saturatingMultiply(packedBytes, kMaxRatio))),
        m_left(m_limit) {}

  /// Fails with ResourceExhausted, whose message gives the limit; or with Cancelled.
  absl::Status take(uint64_t bytes) {
    absl::Status status = check(bytes);
    if (status.ok()) m_left -= bytes;
    return status;
  }
  [[nodiscard]] absl::Status check(uint64_t bytes) const {
    if (progress.cancelled()) return absl::CancelledError();
    return bytes <= m_left ? absl::OkStatus() : absl::ResourceExhaustedError(formatBytes(m_limit));
  }

  Progress& progress;

 private:
  uint64_t m_limit;
  uint64_t m_left;
};

}  // namespace savelens
