#include "core/restore/pipeline.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <utility>

#include "core/base/quantities.h"
#include "core/restore/task_reader.h"

namespace savelens {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Two even on one core, so that a slow disk is kept busy; at most 16, which bounds the ring at 128 MiB.
size_t laneCount(const std::vector<Load>& loads) {
  uint64_t bytes = 0;
  for (const Load& load : loads)
    for (const DevicePart& part : load.parts) bytes = saturatingAdd(bytes, alignedSize(part.bytes));
  const size_t cores = std::clamp(usableCores(), 2U, 16U);
  return std::clamp<uint64_t>(bytes / Lane::kStagingBytes, 2, cores);
}

class Pipeline {
 public:
  Pipeline(const Model& model, WorkerRequest request, const Devices& devices)
      : m_model(model),
        m_request(std::move(request)),
        m_sequence(arrangeLoads(model, m_request.loads)),
        m_allocations(m_request.loads, m_sequence),
        m_update{.devices = std::vector<DeviceState>(devices.size())} {
    // The ring and the queues come first, so that what is left is all for tensors.
    const size_t lanes = laneCount(m_request.loads);
    DeviceId last = kCpu;
    for (DeviceId id = 0; std::cmp_less(id, devices.size()); ++id) last = m_allocations.uses(id) ? id : last;
    m_staging = devices[last]->allocateStaging(lanes * Lane::kStagingBytes);
    m_update.bufferBytes = m_staging.size();
    for (size_t i = 0; i < lanes; ++i) m_lanes.emplace_back(stagingOf(i), devices.size());
    for (DeviceId id = 0; id <= last; ++id)
      if (m_allocations.uses(id)) prepare(id, *devices[id]);
  }

  void run(const std::function<void(const Update&)>& tell) {
    const Schedule schedule(m_model, m_request.loads, m_sequence, m_allocations);
    tell(m_update);
    if (m_request.measureLimits) {
      m_model.keepDownloads();
      // The copies first, or they would leave real values where a copy that never happened could pass with them.
      m_update.limits.pinnedCopy = bestRate([&] { return copyOnly(); });
      m_update.limits.fileRead = bestRate([&] { return readOnly(schedule); });
    }

    Ledger ledger(m_model, m_request.loads, schedule, m_update.devices.size());
    const Clock::time_point start = Clock::now();
    const auto report = [&] {
      m_update.seconds = secondsSince(start);
      ledger.report(m_update);
      tell(m_update);
    };
    const ReadAhead ahead;
    if (m_model.isRemote()) announce(schedule, ahead);
    std::atomic<size_t> next = 0;
    std::vector<std::future<void>> threads = onEachLane([&](size_t lane) {
      try {
        TaskReader reader(m_model, m_request.loads, m_allocations, m_lanes[lane], ledger);
        for (size_t task = next++; task < schedule.tasks.size(); task = next++) reader.read(schedule.tasks[task]);
        m_lanes[lane].drain(ledger);
      } catch (...) {
        next = schedule.tasks.size();
        throw;
      }
    });
    for (const std::future<void>& thread : threads)
      while (thread.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) report();
    report();
    for (std::future<void>& thread : threads) thread.get();
    const double seconds = std::chrono::duration<double>(std::max(ledger.lastArrival(), start) - start).count();
    m_update = {.stage = Update::Stage::Done,
                .seconds = seconds,
                .bufferBytes = m_update.bufferBytes,
                .limits = m_update.limits,
                .devices = m_update.devices};
    tell(m_update);
  }

 private:
  [[nodiscard]] std::span<char> stagingOf(size_t lane) const {
    return m_staging.subspan(lane * Lane::kStagingBytes, Lane::kStagingBytes);
  }

  void announce(const Schedule& schedule, const ReadAhead& ahead) const {
    for (const std::span<const Chunk> task : schedule.tasks) {
      for (const Chunk& chunk : task) {
        if (chunk.piece == nullptr) m_model.willRead(m_model.tensors[m_request.loads[chunk.load].tensor], ahead);
        if (chunk.piece != nullptr) m_model.files[chunk.piece->file].bytes()->willRead(chunk.inFile, ahead);
      }
    }
  }

  void prepare(DeviceId id, Device& device) {
    const bool connected = std::ranges::all_of(m_lanes, [&](Lane& lane) { return lane.connect(id, device); });
    DeviceState& state = m_update.devices[id] = {device.memory(), device.checksInPlace()};
    m_allocations.allocate(id, connected ? &device : nullptr, state);
  }

  template <class Work, class Result = std::invoke_result_t<Work, size_t>>
  std::vector<std::future<Result>> onEachLane(Work work) {
    std::vector<std::future<Result>> threads;
    for (size_t lane = 0; lane < m_lanes.size(); ++lane) threads.push_back(std::async(std::launch::async, work, lane));
    return threads;
  }

  /// Of two passes, since the first also fills the page cache and wakes the bus.
  static double bestRate(const std::function<uint64_t()>& pass) {
    double best = 0;
    for (int i = 0; i < 2; ++i) {
      const Clock::time_point start = Clock::now();
      const auto bytes = static_cast<double>(pass());
      best = std::max(best, bytes / secondsSince(start));
    }
    return best;
  }

  /// The same threads read the same bytes into the same buffers, and nothing else happens.
  uint64_t readOnly(const Schedule& schedule) {
    std::atomic<size_t> next = 0;
    std::vector<std::future<uint64_t>> threads = onEachLane([&](size_t lane) {
      ChunkReader source(m_model);
      uint64_t bytes = 0;
      size_t turn = 0;
      for (size_t task = next++; task < schedule.tasks.size(); task = next++) {
        std::span<char> room = stagingOf(lane).subspan(turn++ % Lane::kBuffers * kBatchBytes, kBatchBytes);
        for (const Chunk& chunk : schedule.tasks[task]) {
          if (chunk.piece == nullptr) continue;
          if (source.read(chunk.piece->file, chunk.inFile.offset, room.first(chunk.inFile.size)))
            bytes += chunk.inFile.size;
          room = room.subspan(chunk.inFile.size);
        }
      }
      return bytes;
    });
    uint64_t bytes = 0;
    for (std::future<uint64_t>& thread : threads) bytes += thread.get();
    return bytes;
  }

  /// Fills all GPUs at once, in copies as large as the whole ring.
  uint64_t copyOnly() {
    uint64_t bytes = 0;
    for (const DeviceAllocations::Block& block : m_allocations.blocks()) {
      for (size_t at = 0; at < block.memory.size() && block.device != kCpu; at += m_staging.size()) {
        const std::span<char> staged = m_staging.first(std::min(m_staging.size(), block.memory.size() - at));
        m_lanes.front().anyQueue(block.device).copy(staged, block.memory.data() + at);
        bytes += staged.size();
      }
    }
    for (const DeviceAllocations::Block& block : m_allocations.blocks())
      m_lanes.front().anyQueue(block.device).finish({});
    return bytes;
  }

  const Model& m_model;
  WorkerRequest m_request;
  std::vector<uint32_t> m_sequence;
  DeviceAllocations m_allocations;
  Update m_update;
  std::span<char> m_staging;
  std::vector<Lane> m_lanes;
};

}  // namespace

void runPipeline(const Model& model, WorkerRequest request, const Devices& devices,
                 const std::function<void(const Update&)>& tell) {
  Pipeline(model, std::move(request), devices).run(tell);
}

}  // namespace savelens
