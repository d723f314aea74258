#pragma once

#include <array>

#include "core/restore/ledger.h"

namespace savelens {

/// One thread's part of the ring: it fills one buffer while the other is on its way to a device.
class Lane {
 public:
  static constexpr size_t kBuffers = 2;
  static constexpr size_t kStagingBytes = kBuffers * kBatchBytes;

  Lane(std::span<char> staging, size_t devices);

  /// False if the device has no room for the queues.
  [[nodiscard]] bool connect(DeviceId id, Device& device);
  [[nodiscard]] Queue& anyQueue(DeviceId id) const { return *m_batches.front().queues[id]; }

  /// Room for a tensor's bytes from `inTensor` on: whole elements, and at most `wanted`. May send what is gathered.
  std::span<char> room(const Allocation& allocation, uint64_t inTensor, uint64_t wanted, Ledger& ledger);
  /// That room has been filled.
  void commit(std::span<char> filled, uint32_t load, uint64_t inTensor, DType dtype, Ledger& ledger);
  /// Starts the copy of what is gathered, and waits until the other buffer is free.
  void send(Ledger& ledger);
  /// Waits until all has arrived.
  void drain(Ledger& ledger);

 private:
  struct Origin {
    uint32_t load = 0;
    uint64_t inTensor = 0;
  };
  /// A picture of one range of a device's memory, so that any number of tensors go in one copy.
  struct Batch {
    std::span<char> buffer;
    std::vector<std::unique_ptr<Queue>> queues;  ///< By DeviceId.
    const Allocation* firstAllocation = nullptr;
    char* destination = nullptr;
    std::vector<Segment> segments;
    std::vector<Origin> origins;

    [[nodiscard]] size_t filled() const { return segments.back().offset + segments.back().bytes; }
    [[nodiscard]] bool continuesAt(const Allocation& allocation, const char* address) const;
  };

  std::array<Batch, kBuffers> m_batches;
  size_t m_current = 0;
};

}  // namespace savelens
