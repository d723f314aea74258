#pragma once

#include <memory>
#include <span>
#include <stdexcept>

#include "core/analysis/values/statistics.h"
#include "core/restore/gpus.h"

// What the pipeline needs of a back end.
namespace savelens {

/// One buffer of the ring. Large enough to hide the cost of a call, small enough to be pinned at once.
constexpr size_t kBatchBytes = size_t{4} << 20U;
constexpr size_t kMaxSegments = 2048;

/// Consecutive elements of one tensor within a batch.
struct Segment {
  uint32_t offset = 0;
  uint32_t bytes = 0;
  DType dtype = DType::Invalid;
  Statistics numbers;  ///< Of the bytes that arrived. The sum is not among them.
};

/// A call of the driver failed.
class DeviceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Copies into one device, in order. Serves one thread at a time, and waits for its work when it is destroyed.
class Queue {
 public:
  virtual ~Queue() = default;

  /// May return before the copy is done. `staged` is the queue's until `finish`.
  virtual void copy(std::span<char> staged, char* destination) = 0;
  /// Starts checking the last copy where it arrives.
  virtual void check(std::span<const Segment> segments) = 0;
  /// Waits, and fills in the numbers of the segments that were checked.
  virtual void finish(std::span<Segment> segments) = 0;
};

/// Memory that tensors are restored into. All that it hands out lives as long as it does, and it outlives its queues.
class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual MemoryState memory() = 0;
  [[nodiscard]] virtual bool checksInPlace() = 0;
  /// Null if there is no room. For a GPU, the host must not touch it.
  [[nodiscard]] virtual char* allocate(uint64_t bytes) = 0;
  /// Null if there is no room.
  [[nodiscard]] virtual std::unique_ptr<Queue> makeQueue() = 0;
  /// Host memory from which this device, and any other, copies at full speed.
  [[nodiscard]] virtual std::span<char> allocateStaging(size_t bytes) = 0;
};

/// By DeviceId: the host first.
using Devices = std::vector<std::unique_ptr<Device>>;

std::unique_ptr<Device> openHost();

/// Gives each segment the numbers of its part of `batch`.
void checkOnHost(const char* batch, std::span<Segment> segments);

// These two come from the library in restore/cuda, which only the command line links.
GpuSurvey surveyGpusHere();
std::unique_ptr<Device> openGpu(uint32_t number);

}  // namespace savelens
