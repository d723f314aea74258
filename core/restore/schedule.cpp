#include "core/restore/schedule.h"

#include <algorithm>
#include <numeric>

#include "core/base/quantities.h"
#include "core/model/values/slice_order.h"

namespace savelens {
namespace {

bool isStoredWhole(const Model& model, const Tensor& tensor) {
  if (describe(tensor.dtype).width == 0 || tensor.bytes == kTooLarge || !isAvailable(model, tensor)) return false;
  uint64_t stored = 0;
  for (const Piece& piece : tensor.pieces) {
    if (piece.storage != Storage::Bundle && piece.storage != Storage::Plain) return true;
    stored = saturatingAdd(stored, piece.range.size);
  }
  return stored == tensor.bytes;
}

std::pair<FileId, uint64_t> placeOnDisk(const Tensor& tensor) {
  if (tensor.pieces.empty()) return {};
  return {tensor.pieces.front().file, tensor.pieces.front().range.offset};
}

}  // namespace

std::vector<Run> runsOf(const Tensor& tensor) {
  const uint64_t width = describe(tensor.dtype).width;
  std::vector<Run> runs;
  uint64_t offset = 0;
  const auto take = [&](size_t index, uint64_t elements) {
    const Piece& piece = tensor.pieces[index];
    if (piece.storage != Storage::Bundle || piece.bigEndian || piece.range.size != saturatingMultiply(elements, width))
      return ValueStatus::Stopped;
    runs.push_back({offset, &piece});
    offset += piece.range.size;
    return ValueStatus::Ok;
  };
  if (width == 0 || interleaveSlices(tensor, take) != ValueStatus::Ok || runs.size() != tensor.pieces.size()) return {};
  return runs;
}

std::vector<uint32_t> arrangeLoads(const Model& model, std::vector<Load>& loads) {
  for (Load& load : loads)
    if (!isStoredWhole(model, model.tensors[load.tensor])) load.parts.clear();
  std::vector<uint32_t> order(loads.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](uint32_t index) {
    const Load& load = loads[index];
    return std::pair(load.parts.empty() ? kUnplaced : load.parts.front().device,
                     placeOnDisk(model.tensors[load.tensor]));
  });
  return order;
}

Schedule::Schedule(const Model& model, const std::vector<Load>& loads, const std::vector<uint32_t>& order,
                   const DeviceAllocations& allocations) {
  std::vector<size_t> ends;
  uint64_t room = kBatchBytes;
  const auto isLike = [&](const Chunk& a, const Chunk& b) {
    return loads[a.load].parts.empty() == loads[b.load].parts.empty();
  };
  const auto add = [&](const Chunk& chunk, uint64_t bytes) {
    const size_t count = chunks.size() - (ends.empty() ? 0 : ends.back());
    if (count > 0 && (alignedSize(bytes) > room || count == kMaxSegments || !isLike(chunks.back(), chunk))) {
      ends.push_back(chunks.size());
      room = kBatchBytes;
    }
    chunks.push_back(chunk);
    room -= std::min(room, alignedSize(bytes));
  };
  for (const uint32_t load : order) {
    if (std::ranges::count(allocations.of(load), kNone, &Allocation::block) > 0) continue;
    const Tensor& tensor = model.tensors[loads[load].tensor];
    const std::vector<Run> runs = allocations.of(load).empty() ? std::vector<Run>() : runsOf(tensor);
    if (runs.empty()) add({load}, tensor.bytes);
    for (const Run& run : runs) {
      for (uint64_t done = 0; done < run.piece->range.size; done += kBatchBytes) {
        const uint64_t bytes = std::min<uint64_t>(kBatchBytes, run.piece->range.size - done);
        add({load, run.piece, run.offset + done, {run.piece->range.offset + done, bytes}}, bytes);
      }
    }
  }
  if (!chunks.empty()) ends.push_back(chunks.size());
  size_t first = 0;
  for (const size_t end : ends) {
    tasks.emplace_back(chunks.data() + first, end - first);
    first = end;
  }
  // Across devices, so that a disk is read from front to back. What is not kept comes last, outside the timing.
  std::ranges::stable_sort(tasks, {}, [&](std::span<const Chunk> task) {
    const Chunk& start = task.front();
    return std::pair(loads[task.back().load].parts.empty(), start.piece != nullptr
                                                                ? std::pair(start.piece->file, start.inFile.offset)
                                                                : placeOnDisk(model.tensors[loads[start.load].tensor]));
  });
}

}  // namespace savelens
