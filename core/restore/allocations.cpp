#include "core/restore/allocations.h"

#include <algorithm>

namespace savelens {
namespace {

constexpr uint64_t kBlockBytes = uint64_t{256} << 20U;

/// How many of the first allocations make one block: at least one.
size_t blockLength(std::span<Allocation* const> allocations) {
  size_t count = 0;
  for (uint64_t room = kBlockBytes; count < allocations.size() && alignedSize(allocations[count]->part.size) <= room;
       ++count)
    room -= alignedSize(allocations[count]->part.size);
  return std::max<size_t>(count, 1);
}

}  // namespace

DeviceAllocations::DeviceAllocations(const std::vector<Load>& loads, const std::vector<uint32_t>& order)
    : m_ranges(loads.size()) {
  for (const uint32_t load : order) {
    const size_t first = m_allocations.size();
    uint64_t offset = 0;
    for (const DevicePart& part : loads[load].parts) {
      if (part.bytes > 0) m_allocations.push_back({load, part.device, {offset, part.bytes}});
      offset += part.bytes;
    }
    m_ranges[load] = {first, m_allocations.size() - first};
  }
}

bool DeviceAllocations::uses(DeviceId device) const {
  return std::ranges::find(m_allocations, device, &Allocation::device) != m_allocations.end();
}

void DeviceAllocations::allocate(DeviceId device, Device* memory, DeviceState& state) {
  std::vector<Allocation*> allocations;
  for (Allocation& allocation : m_allocations)
    if (allocation.device == device) allocations.push_back(&allocation);
  std::span<Allocation* const> rest = allocations;
  while (!rest.empty() && memory != nullptr) {
    // Halving a block that does not fit leads to the very tensor that does not.
    size_t count = blockLength(rest);
    while (count > 0 && !allocateBlock(device, *memory, rest.first(count))) count /= 2;
    if (count == 0) break;
    rest = rest.subspan(count);
  }
  if (rest.empty()) return;
  state.unplacedLoad = rest.front()->load;
  state.neededBytes = rest.front()->part.size;
  state.leftBytes = (memory != nullptr ? memory->memory() : state.memory).freeBytes;
}

bool DeviceAllocations::allocateBlock(DeviceId device, Device& memory, std::span<Allocation* const> members) {
  uint64_t bytes = 0;
  for (const Allocation* allocation : members) bytes += alignedSize(allocation->part.size);
  char* next = memory.allocate(bytes);
  if (next == nullptr) return false;
  m_blocks.push_back({device, {next, bytes}});
  for (Allocation* allocation : members) {
    allocation->block = static_cast<uint32_t>(m_blocks.size() - 1);
    allocation->address = next;
    next += alignedSize(allocation->part.size);
  }
  return true;
}

}  // namespace savelens
