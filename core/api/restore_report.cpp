#include "core/api/json.h"
#include "core/api/reports.h"
#include "core/restore/result.h"

namespace savelens {
namespace {

std::string_view useId(RestoreRow::Use use) {
  if (use == RestoreRow::Use::Unused) return "unused";
  return use == RestoreRow::Use::HostType ? "host_type" : "placed";
}

Json rowJson(const RestoreRun& run, size_t index) {
  const RestorePlan& plan = *run.plan;
  const RestoreRow& row = plan.rows[index];
  Json json{{"name", row.name},
            {"device", row.tensor == kNone ? Json() : Json(plan.deviceId(row.device()))},
            {"status", labelOf(run.statuses[index]).id},
            {"crc32c", nullptr}};
  if (row.tensor == kNone) return json;
  const Tensor& tensor = plan.model->tensors[row.tensor];
  if (!tensor.variableName.empty()) json["variable"] = tensor.variableName;
  json["bytes"] = tensor.bytes;
  json["use"] = useId(row.use);
  for (const DevicePart& part : row.parts.size() > 1 ? row.parts : std::vector<DevicePart>())
    json["parts"].push_back({{"device", plan.deviceId(part.device)}, {"bytes", part.bytes}});
  const std::optional<TensorResult>& result = run.results[index];
  if (!result || describe(tensor.dtype).width == 0 || result->numbers.bytes != tensor.bytes) return json;
  const Statistics& numbers = result->numbers;
  json["crc32c"] = numbers.crc32c;
  json["nan"] = numbers.nan;
  json["inf"] = numbers.infinite;
  if (numbers.finite == 0) return json;
  json["min"] = numbers.min;
  json["max"] = numbers.max;
  return json;
}

Json deviceJson(const RestoreRun& run, DeviceId device) {
  const RestorePlan& plan = *run.plan;
  const DeviceState& state = run.latest.devices[device];
  Json json{{"device", plan.deviceId(device)},
            {"planned_bytes", plan.bytesByDevice[device]},
            {"restored_bytes", state.restoredBytes},
            {"free_bytes", state.memory.freeBytes},
            {"total_bytes", state.memory.totalBytes}};
  if (device != kCpu) {
    json["name"] = plan.gpus[device - 1].name;
    json["compute_capability"] = plan.gpus[device - 1].capability();
    json["verified_on"] = state.checksInPlace ? "device" : "host";
  }
  if (state.unplacedLoad != kNone)
    json["out_of_memory"] = {{"tensor", plan.rows[state.unplacedLoad].name},
                             {"needed_bytes", state.neededBytes},
                             {"free_bytes", state.leftBytes}};
  return json;
}

Json throughputJson(const RestoreRun& run) {
  const auto measured = [](double rate) { return rate > 0 ? Json(rate) : Json(); };
  return {{"seconds", run.latest.seconds},
          {"bytes_per_second", measured(run.rate())},
          {"file_read_bytes_per_second", measured(run.latest.limits.fileRead)},
          {"pinned_copy_bytes_per_second", measured(run.latest.limits.pinnedCopy)},
          {"buffer_bytes", run.latest.bufferBytes}};
}

}  // namespace

std::string restoreReport(const RestoreResult& result) {
  const RestoreRun& run = result.run;
  const RestorePlan& plan = *run.plan;
  Json tensors = Json::array();
  Json skipped = Json::array();
  Json replicas = Json::array();
  for (size_t row = 0; row < plan.rows.size(); ++row) {
    if (run.statuses[row] == RowStatus::Skipped) {
      skipped.push_back(plan.rows[row].name);
    } else {
      (plan.rows[row].use == RestoreRow::Use::Replica ? replicas : tensors).push_back(rowJson(run, row));
    }
  }
  Json devices = Json::array();
  for (DeviceId device = 0; std::cmp_less(device, plan.bytesByDevice.size()); ++device)
    if (plan.bytesByDevice[device] > 0) devices.push_back(deviceJson(run, device));
  Json remarks = Json::array();
  for (const Message& remark : result.remarks()) remarks.push_back(remark.render());
  Json target = targetJson(plan.analysis->target);
  target["gpus"] = plan.analysis->gpus;

  Json report{{"verdict", result.headline().then(result.summary()).render()},
              {"backend", plan.gpus.empty() ? "cpu" : "cuda"},
              {"passed", result.passed()},
              {"proved", result.passed() ? Json(result.whatItProves().render()) : Json()},
              {"not_proved", result.passed() ? Json(result.whatItDoesNotProve().render()) : Json()},
              {"bytes", run.restoredBytes()},
              {"seconds", result.seconds},
              {"open", openJson(*plan.model)},
              {"target", std::move(target)},
              {"remarks", std::move(remarks)},
              {"devices", std::move(devices)},
              {"throughput", throughputJson(run)},
              {"skipped", std::move(skipped)},
              {"replicas", std::move(replicas)},
              {"findings", findingsJson(result.report)},
              {"tensorflow", result.tensorflow ? tensorflowJson(*result.tensorflow) : Json()}};
  report["tensors"] = std::move(tensors);
  return documentText(report);
}

}  // namespace savelens
