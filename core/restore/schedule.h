#pragma once

#include "core/restore/allocations.h"

namespace savelens {

/// A stored piece that is one contiguous range of the row-major tensor, byte for byte.
struct Run {
  uint64_t offset = 0;  ///< In the tensor.
  const Piece* piece = nullptr;
};

/// In order. Empty if the values have to be decoded or woven together on the host, or have no checksum.
std::vector<Run> runsOf(const Tensor& tensor);

/// The loads in the order in which they lie in memory: by device, and then as in the files.
/// One whose values cannot all be there loses its parts, so that nothing is allocated because a file says so.
std::vector<uint32_t> arrangeLoads(const Model& model, std::vector<Load>& loads);

/// What one thread reads of one tensor in one go.
struct Chunk {
  uint32_t load = 0;
  const Piece* piece = nullptr;  ///< Null for the whole of a tensor that has no runs.
  uint64_t inTensor = 0;
  ByteRange inFile;
};

/// The reading, cut into tasks of about one batch: large tensors are split, and small ones gathered.
struct Schedule {
  Schedule(const Model& model, const std::vector<Load>& loads, const std::vector<uint32_t>& order,
           const DeviceAllocations& allocations);
  Schedule(const Schedule&) = delete;
  Schedule& operator=(const Schedule&) = delete;

  std::vector<Chunk> chunks;
  std::vector<std::span<const Chunk>> tasks;
};

}  // namespace savelens
