#include "core/restore/lane.h"

#include <algorithm>

namespace savelens {
namespace {

constexpr size_t kWidestElement = 16;

}  // namespace

Lane::Lane(std::span<char> staging, size_t devices) {
  for (size_t i = 0; i < kBuffers; ++i) {
    m_batches[i].buffer = staging.subspan(i * kBatchBytes, kBatchBytes);
    m_batches[i].queues.resize(devices);
  }
}

bool Lane::connect(DeviceId id, Device& device) {
  return std::ranges::all_of(m_batches,
                             [&](Batch& batch) { return (batch.queues[id] = device.makeQueue()) != nullptr; });
}

/// A copy covers the gaps between its segments, so a gap may be padding and nothing else.
bool Lane::Batch::continuesAt(const Allocation& allocation, const char* address) const {
  if (allocation.block != firstAllocation->block || segments.size() == kMaxSegments) return false;
  const char* end = destination + filled();
  const bool follows =
      address == end || (address == allocation.address && address > end && address < end + kTensorAlignment);
  return follows && static_cast<size_t>(address - destination) + kWidestElement <= kBatchBytes;
}

std::span<char> Lane::room(const Allocation& allocation, uint64_t inTensor, uint64_t wanted, Ledger& ledger) {
  const uint64_t inAllocation = inTensor - allocation.part.offset;
  char* address = allocation.address + inAllocation;
  if (const Batch& open = m_batches[m_current]; !open.segments.empty() && !open.continuesAt(allocation, address))
    send(ledger);
  Batch& batch = m_batches[m_current];
  if (batch.segments.empty()) {
    batch.firstAllocation = &allocation;
    batch.destination = address;
  }
  const auto offset = static_cast<size_t>(address - batch.destination);
  const size_t free = (kBatchBytes - offset) / kWidestElement * kWidestElement;
  return batch.buffer.subspan(offset, std::min<uint64_t>({wanted, allocation.part.size - inAllocation, free}));
}

void Lane::commit(std::span<char> filled, uint32_t load, uint64_t inTensor, DType dtype, Ledger& ledger) {
  Batch& batch = m_batches[m_current];
  const auto offset = static_cast<uint32_t>(filled.data() - batch.buffer.data());
  if (!batch.segments.empty() && batch.origins.back().load == load && batch.filled() == offset &&
      batch.origins.back().inTensor + batch.segments.back().bytes == inTensor) {
    batch.segments.back().bytes += static_cast<uint32_t>(filled.size());
    return;
  }
  ledger.expect(load);
  batch.segments.push_back({offset, static_cast<uint32_t>(filled.size()), dtype});
  batch.origins.push_back({load, inTensor});
}

void Lane::send(Ledger& ledger) {
  if (Batch& batch = m_batches[m_current]; !batch.segments.empty()) {
    Queue& queue = *batch.queues[batch.firstAllocation->device];
    queue.copy(batch.buffer.first(batch.filled()), batch.destination);
    queue.check(batch.segments);
  }
  m_current = (m_current + 1) % kBuffers;
  Batch& oldest = m_batches[m_current];
  if (oldest.segments.empty()) return;
  const DeviceId device = oldest.firstAllocation->device;
  oldest.queues[device]->finish(oldest.segments);
  for (size_t i = 0; i < oldest.segments.size(); ++i)
    ledger.arrive(oldest.origins[i].load, device, oldest.origins[i].inTensor, oldest.segments[i].numbers);
  oldest.segments.clear();
  oldest.origins.clear();
}

void Lane::drain(Ledger& ledger) {
  for (size_t i = 0; i < kBuffers; ++i) send(ledger);
}

}  // namespace savelens
