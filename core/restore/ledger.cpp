#include "core/restore/ledger.h"

#include <algorithm>
#include <utility>

#include "core/base/crc32c.h"

namespace savelens {

Ledger::Ledger(const Model& model, const std::vector<Load>& loads, const Schedule& schedule, size_t devices)
    : m_model(model), m_loads(loads), m_accounts(loads.size()), m_restoredBytes(devices) {
  for (const Chunk& chunk : schedule.chunks) ++m_accounts[chunk.load].open;
}

void Ledger::expect(uint32_t load) {
  const std::scoped_lock lock(m_mutex);
  ++m_accounts[load].open;
}

void Ledger::arrive(uint32_t load, DeviceId device, uint64_t inTensor, const Statistics& numbers) {
  std::unique_lock lock(m_mutex);
  m_accounts[load].arrivals.push_back({inTensor, numbers});
  m_restoredBytes[device] += numbers.bytes;
  m_lastArrival = std::chrono::steady_clock::now();
  settle(load, lock);
}

void Ledger::close(uint32_t load, ValueStatus status, const Statistics* read) {
  std::unique_lock lock(m_mutex);
  if (status != ValueStatus::Ok) m_accounts[load].status = status;
  if (read != nullptr) m_accounts[load].read = std::make_unique<Statistics>(*read);
  settle(load, lock);
}

void Ledger::report(Update& update) {
  const std::scoped_lock lock(m_mutex);
  update.results = std::exchange(m_judged, {});
  for (size_t device = 0; device < m_restoredBytes.size(); ++device)
    update.devices[device].restoredBytes = m_restoredBytes[device];
}

void Ledger::settle(uint32_t load, std::unique_lock<std::mutex>& lock) {
  if (--m_accounts[load].open > 0) return;
  Account account = std::move(m_accounts[load]);
  lock.unlock();
  const TensorResult result = judge(load, std::move(account));
  lock.lock();
  m_judged.push_back(result);
}

TensorResult Ledger::judge(uint32_t load, Account account) const {
  const Tensor& tensor = m_model.tensors[m_loads[load].tensor];
  TensorResult result{load, account.status};
  if (m_loads[load].parts.empty()) {
    if (account.read) result.numbers = *account.read;
    return result;
  }
  std::ranges::sort(account.arrivals, {}, &Arrival::inTensor);
  for (const Arrival& arrival : account.arrivals) result.numbers.append(arrival.numbers);
  if (result.status != ValueStatus::Ok) return result;

  // The checksum of the whole follows from those that are stored for its slices.
  uint32_t expected = account.read ? account.read->crc32c : 0;
  if (!account.read)
    for (const Run& run : runsOf(tensor))
      expected = concatenateCrc32c(expected, run.piece->crc32c, run.piece->range.size);
  if (result.numbers.crc32c == expected && result.numbers.bytes == tensor.bytes) return result;
  // A second reading, on the host alone, tells a damaged file from a faulty device.
  result.status = verifyValues(m_model, tensor);
  result.changedOnDevice = result.status == ValueStatus::Ok;
  return result;
}

}  // namespace savelens
