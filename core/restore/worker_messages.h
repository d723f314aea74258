#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/placement/device_name.h"
#include "core/analysis/values/statistics.h"
#include "core/model/values/value_reader.h"
#include "core/platform/machine.h"
#include "core/restore/gpus.h"

// What passes between a restore test and the process that does its work.
namespace savelens {

/// The next bytes of a tensor, and where they go. Only a partitioned variable has several.
struct DevicePart {
  DeviceId device = kCpu;
  uint64_t bytes = 0;
};

struct Load {
  TensorId tensor = kNone;
  std::vector<DevicePart> parts;  ///< With none, the tensor is checked on the host and not kept.
};

/// Where a model's values lie, which spares the worker opening it again.
struct ValueMap {
  struct File {
    std::string path;
    uint64_t size = 0;
    int64_t modifiedNanoseconds = 0;
  };

  std::vector<File> files;
  std::vector<Tensor> tensors;  ///< With no names. Their pieces lie in those files.
};

struct WorkerRequest {
  std::vector<std::string> paths;  ///< The first that opens a model with this fingerprint is meant.
  uint32_t fingerprint = 0;
  std::vector<uint32_t> gpus;  ///< CUDA's numbers, for the DeviceIds from 1 on.
  std::vector<Load> loads;
  bool measureLimits = false;
  ValueMap values;  ///< With a tensor for each load, or none.
};

/// Covers the name, type, shape and place of every tensor; and its checksum, or else its file's name and time.
uint32_t fingerprintOf(const Model& model);

/// Fills in the request's map, unless some values exist only unpacked or converted in this process, or are missing.
void mapValues(const Model& model, WorkerRequest& request);
/// A model of nothing but those tensors, to which it points the loads. Null if a file has changed.
ModelPtr openValues(WorkerRequest& request);

struct TensorResult {
  uint32_t load = 0;
  ValueStatus status = ValueStatus::Ok;
  bool changedOnDevice = false;  ///< The file is sound, and what arrived is not.
  Statistics numbers;
};

struct DeviceState {
  MemoryState memory;  ///< Before the first tensor.
  bool checksInPlace = true;
  uint64_t restoredBytes = 0;
  // If memory ran out: the first load that did not fit, and what was free then.
  uint32_t unplacedLoad = kNone;
  uint64_t neededBytes = 0;
  uint64_t leftBytes = 0;
};

/// In bytes per second; 0 if it was not measured.
struct Limits {
  double fileRead = 0;
  double pinnedCopy = 0;
};

struct Update {
  enum class Stage : uint8_t { Running, Done, Failed, ModelChanged, Unreachable };

  Stage stage = Stage::Running;
  std::string failure;
  absl::StatusCode outage = absl::StatusCode::kOk;  ///< Why the bucket is unreachable.
  double seconds = 0;  ///< Since the first read; in the end, until the last resident byte was checked.
  uint64_t bufferBytes = 0;
  Limits limits;
  std::vector<DeviceState> devices;   ///< By DeviceId.
  std::vector<TensorResult> results;  ///< Since the last update.
};

/// The arguments with which savelens-cli becomes the worker.
constexpr std::string_view kSurveyArgument = "--worker-survey";
constexpr std::string_view kRestoreArgument = "--worker-restore";

/// With its line end.
template <class Value>
std::string toLine(Value value);

/// Nothing for any other line, such as one that the driver printed.
template <class Value>
std::optional<Value> fromLine(std::string_view line);

}  // namespace savelens
