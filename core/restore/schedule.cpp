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
    if (!isStoredWhole(model, model.tensors[load.tensor])) load.shares.clear();
  std::vector<uint32_t> order(loads.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](uint32_t index) {
    const Load& load = loads[index];
    return std::pair(load.shares.empty() ? kUnplaced : load.shares.front().device,
                     placeOnDisk(model.tensors[load.tensor]));
  });
  return order;
}

Schedule::Schedule(const Model& model, const std::vector<Load>& loads, const std::vector<uint32_t>& order,
                   const Homes& homes) {
  std::vector<size_t> ends;
  uint64_t room = kBatchBytes;
  const auto isLike = [&](const Portion& a, const Portion& b) {
    return loads[a.load].shares.empty() == loads[b.load].shares.empty();
  };
  const auto add = [&](const Portion& portion, uint64_t bytes) {
    const size_t count = portions.size() - (ends.empty() ? 0 : ends.back());
    if (count > 0 && (alignedSize(bytes) > room || count == kMostStretches || !isLike(portions.back(), portion))) {
      ends.push_back(portions.size());
      room = kBatchBytes;
    }
    portions.push_back(portion);
    room -= std::min(room, alignedSize(bytes));
  };
  for (const uint32_t load : order) {
    if (std::ranges::count(homes.of(load), kNone, &Home::block) > 0) continue;
    const Tensor& tensor = model.tensors[loads[load].tensor];
    const std::vector<Run> runs = homes.of(load).empty() ? std::vector<Run>() : runsOf(tensor);
    if (runs.empty()) add({load}, tensor.bytes);
    for (const Run& run : runs) {
      for (uint64_t done = 0; done < run.piece->range.size; done += kBatchBytes) {
        const uint64_t bytes = std::min<uint64_t>(kBatchBytes, run.piece->range.size - done);
        add({load, run.piece, run.offset + done, {run.piece->range.offset + done, bytes}}, bytes);
      }
    }
  }
  if (!portions.empty()) ends.push_back(portions.size());
  size_t first = 0;
  for (const size_t end : ends) {
    tasks.emplace_back(portions.data() + first, end - first);
    first = end;
  }
  // Across devices, so that a disk is read from front to back. What is not kept comes last, outside the timing.
  std::ranges::stable_sort(tasks, {}, [&](std::span<const Portion> task) {
    const Portion& start = task.front();
    return std::pair(loads[task.back().load].shares.empty(),
                     start.piece != nullptr ? std::pair(start.piece->file, start.inFile.offset)
                                            : placeOnDisk(model.tensors[loads[start.load].tensor]));
  });
}

}  // namespace savelens
