#pragma once

#include "core/restore/device.h"
#include "core/restore/worker_messages.h"

namespace savelens {

/// As in TensorFlow's allocator, so that tensors take as much room here as there.
constexpr uint64_t kTensorAlignment = 256;

constexpr uint64_t alignedSize(uint64_t bytes) {
  return bytes > UINT64_MAX - kTensorAlignment ? bytes
                                               : (bytes + kTensorAlignment - 1) / kTensorAlignment * kTensorAlignment;
}

/// Where one part of a tensor lives.
struct Allocation {
  uint32_t load = 0;
  DeviceId device = kCpu;
  ByteRange part;          ///< Of the tensor.
  uint32_t block = kNone;  ///< Into DeviceAllocations::blocks. kNone if memory ran out.
  char* address = nullptr;
};

/// The memory of all tensors at once. Neighbours share a block, since a GPU rounds each one up to 2 MiB.
class DeviceAllocations {
 public:
  struct Block {
    DeviceId device = kCpu;
    std::span<char> memory;
  };

  /// Lays these loads out in this order, without allocating yet.
  DeviceAllocations(const std::vector<Load>& loads, const std::vector<uint32_t>& order);

  [[nodiscard]] bool uses(DeviceId device) const;
  /// Gives room to the device's tensors up to the first that does not fit, which it notes in `state`.
  /// A null `memory` has no room at all.
  void allocate(DeviceId device, Device* memory, DeviceState& state);

  [[nodiscard]] std::span<const Allocation> of(uint32_t load) const {
    return std::span(m_allocations).subspan(m_ranges[load].first, m_ranges[load].second);
  }
  [[nodiscard]] const std::vector<Block>& blocks() const { return m_blocks; }

 private:
  bool allocateBlock(DeviceId device, Device& memory, std::span<Allocation* const> members);

  std::vector<Allocation> m_allocations;
  std::vector<std::pair<size_t, size_t>> m_ranges;
  std::vector<Block> m_blocks;
};

}  // namespace savelens
