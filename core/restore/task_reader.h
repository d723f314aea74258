#pragma once

#include "core/restore/lane.h"
#include "core/storage/read_window.h"

namespace savelens {

/// Reads stored bytes, through a window where they are few, so that a thousand tiny tensors cost one system call.
class ChunkReader {
 public:
  explicit ChunkReader(const Model& model) : m_model(model) {}

  /// False if the file no longer has them.
  [[nodiscard]] bool read(FileId file, uint64_t offset, std::span<char> buffer);

 private:
  const Model& m_model;
  std::optional<ReadWindow> m_window;
};

/// Brings tensors from their files into one lane.
class TaskReader {
 public:
  TaskReader(const Model& model, const std::vector<Load>& loads, const DeviceAllocations& allocations, Lane& lane,
             Ledger& ledger)
      : m_model(model), m_loads(loads), m_allocations(allocations), m_lane(lane), m_ledger(ledger), m_source(model) {}

  /// Some of it may still be on its way afterwards.
  void read(std::span<const Chunk> task);

 private:
  template <class Fill>
  bool put(uint32_t load, ByteRange inTensor, Fill fill);
  void readRun(const Chunk& chunk);
  void decode(uint32_t load);

  const Model& m_model;
  const std::vector<Load>& m_loads;
  const DeviceAllocations& m_allocations;
  Lane& m_lane;
  Ledger& m_ledger;
  ChunkReader m_source;
};

}  // namespace savelens
