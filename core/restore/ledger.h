#pragma once

#include <chrono>
#include <mutex>

#include "core/restore/schedule.h"

namespace savelens {

/// Gathers what arrives, in any order and from any thread, and judges each tensor once all of it is there.
class Ledger {
 public:
  Ledger(const Model& model, const std::vector<Load>& loads, const Schedule& schedule, size_t devices);

  /// One more segment of that load will arrive. Call before closing the chunk that it was read in.
  void expect(uint32_t load);
  void arrive(uint32_t load, DeviceId device, uint64_t inTensor, const Statistics& numbers);
  /// A chunk has been read. For a tensor with no runs, `read` is what the host saw of it.
  void close(uint32_t load, ValueStatus status, const Statistics* read = nullptr);

  /// Moves what is new into the update.
  void report(Update& update);
  /// Once every thread is done.
  [[nodiscard]] std::chrono::steady_clock::time_point lastArrival() const { return m_lastArrival; }

 private:
  struct Arrival {
    uint64_t inTensor = 0;
    Statistics numbers;
  };
  struct Account {
    uint32_t open = 0;
    ValueStatus status = ValueStatus::Ok;
    std::unique_ptr<Statistics> read;
    std::vector<Arrival> arrivals;
  };

  void settle(uint32_t load, std::unique_lock<std::mutex>& lock);
  [[nodiscard]] TensorResult judge(uint32_t load, Account account) const;

  const Model& m_model;
  const std::vector<Load>& m_loads;
  std::mutex m_mutex;
  std::vector<Account> m_accounts;
  std::vector<uint64_t> m_restoredBytes;
  std::vector<TensorResult> m_judged;
  std::chrono::steady_clock::time_point m_lastArrival;
};

}  // namespace savelens
