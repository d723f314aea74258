#pragma once

#include "core/analysis/analysis.h"
#include "core/restore/gpus.h"
#include "core/restore/worker_messages.h"

namespace savelens {

enum class RowStatus : uint8_t {
  Waiting,
  Ok,
  Skipped,  ///< A variable that is neither saved nor trainable.
  // The rest are failures.
  Missing,
  NotSaved,
  OtherShape,
  OtherType,
  Misplaced,  ///< The restore would give it to the wrong variable.
  Unreadable,
  BadChecksum,
  Malformed,
  NotFinite,
  ChangedOnDevice,
  OutOfMemory,
};

constexpr bool isFailure(RowStatus status) {
  return status > RowStatus::Skipped;
}
Label labelOf(RowStatus status);

/// A key of the checkpoint, a key that it lacks, or a variable that has none.
struct RestoreRow {
  /// Why it goes where it goes.
  enum class Use : uint8_t {
    Placed,
    HostType,  ///< TensorFlow keeps its type on the host.
    Replica,   ///< A further variable that gets the same key. The row has its name.
    Unused,    ///< No variable gets it, so it is checked and not kept.
  };

  std::string name;
  TensorId tensor = kNone;
  NodeId node;
  Use use = Use::Placed;
  RowStatus verdict = RowStatus::Waiting;  ///< What the indexes alone decide.
  std::vector<DevicePart> parts;

  [[nodiscard]] DeviceId device() const { return parts.empty() ? kCpu : parts.front().device; }
};

struct RestoreRequest {
  DeviceChoice device;
  Target target;
  bool measureLimits = false;
};

struct RestorePlan {
  ModelPtr model;
  std::shared_ptr<const Analysis> analysis;
  Message obstacle;  ///< Why the test cannot run. The rest is then empty.

  std::vector<Gpu> gpus;  ///< For the DeviceIds from 1 on. Empty for the CPU back end.
  Message whyNoGpu;       ///< Empty if the CPU was asked for.
  std::vector<Gpu> unusable;
  std::vector<RestoreRow> rows;  ///< Those with a tensor come first, one for each load.
  std::vector<uint64_t> bytesByDevice;
  uint64_t freeOnHost = 0;
  bool measureLimits = false;

  [[nodiscard]] WorkerRequest request() const;
  /// "cpu", "cuda:1"
  [[nodiscard]] std::string deviceId(DeviceId device) const { return device == kCpu ? "cpu" : gpus[device - 1].id(); }
};

/// As the model's own restore would go on the surveyed machine. Of several graphs, that for serving decides the
/// devices.
RestorePlan planRestore(const ModelPtr& model, const RestoreRequest& request, const GpuSurvey& survey);

}  // namespace savelens
