#include "core/restore/run.h"

#include <numeric>

#include "core/base/quantities.h"

namespace savelens {
namespace {

RowStatus statusOf(const TensorResult& result, const Tensor& tensor) {
  switch (result.status) {
    case ValueStatus::Ok: break;
    case ValueStatus::BadChecksum:
    case ValueStatus::BadBlock: return RowStatus::BadChecksum;
    case ValueStatus::Unavailable: return RowStatus::Unreadable;
    default: return RowStatus::Malformed;
  }
  if (result.changedOnDevice) return RowStatus::ChangedOnDevice;
  // A constant may be NaN on purpose, which only the rules can tell.
  return result.numbers.nan > 0 && !tensor.isConstant() ? RowStatus::NotFinite : RowStatus::Ok;
}

}  // namespace

RestoreRun::RestoreRun(std::shared_ptr<const RestorePlan> planned)
    : plan(std::move(planned)), results(plan->rows.size()) {
  for (const RestoreRow& row : plan->rows) statuses.push_back(row.verdict);
  latest.devices.resize(plan->bytesByDevice.size());
}

void RestoreRun::apply(const Update& update) {
  const auto settle = [&](uint32_t row, RowStatus status) {
    if (statuses.at(row) == RowStatus::Waiting) statuses[row] = status;
  };
  latest.stage = update.stage;
  latest.failure = update.failure;
  latest.outage = update.outage;
  if (update.devices.size() != latest.devices.size()) return;
  latest = {update.stage,       update.failure, update.outage, update.seconds,
            update.bufferBytes, update.limits,  update.devices};
  for (const TensorResult& one : update.results) {
    results.at(one.load) = one;
    settle(one.load, statusOf(one, plan->model->tensors.at(plan->rows[one.load].tensor)));
  }
  for (const DeviceState& device : update.devices)
    if (device.unplacedLoad != kNone) settle(device.unplacedLoad, RowStatus::OutOfMemory);
}

RestoreRun::Tally RestoreRun::tally() const {
  Tally tally;
  for (const RowStatus status : statuses) {
    tally.verified += status == RowStatus::Ok ? 1 : 0;
    tally.failed += isFailure(status) ? 1 : 0;
    tally.skipped += status == RowStatus::Skipped ? 1 : 0;
    tally.waiting += status == RowStatus::Waiting ? 1 : 0;
  }
  return tally;
}

uint64_t RestoreRun::plannedBytes() const {
  return std::accumulate(plan->bytesByDevice.begin(), plan->bytesByDevice.end(), uint64_t{0}, saturatingAdd);
}

uint64_t RestoreRun::restoredBytes() const {
  uint64_t bytes = 0;
  for (const DeviceState& device : latest.devices) bytes += device.restoredBytes;
  return bytes;
}

double RestoreRun::rate() const {
  return latest.seconds > 0 ? static_cast<double>(restoredBytes()) / latest.seconds : 0;
}

}  // namespace savelens
