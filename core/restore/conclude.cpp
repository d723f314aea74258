#include <algorithm>
#include <utility>

#include "core/base/quantities.h"
#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/evidence.h"
#include "core/diagnosis/rules/rules.h"
#include "core/platform/child_process.h"
#include "core/restore/result.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {
namespace {

/// What arrived, as the rules know it from a scan.
ValueScan scanOf(const RestoreRun& run) {
  const Model& model = *run.plan->model;
  ValueScan scan(model.tensors.size());
  for (size_t row = 0; row < run.results.size(); ++row) {
    const std::optional<TensorResult>& result = run.results[row];
    // After a failure, a file that could not be read says nothing about the model.
    if (!result || (result->status == ValueStatus::Unavailable && run.latest.stage != Update::Stage::Done)) continue;
    const TensorId id = run.plan->rows[row].tensor;
    scan[id] = {result->status, result->changedOnDevice ? Statistics() : result->numbers};
    if (result->status == ValueStatus::BadChecksum)
      scan[id].changedFiles = filesWithBadChecksums(model, model.tensors[id]);
  }
  return scan;
}

bool bearsOnRestore(const Finding& finding) {
  constexpr std::array kBearing{Category::Placement, Category::Restore, Category::Values, Category::Graph,
                                Category::Layers};
  return finding.severity == Severity::Error ||
         (finding.severity == Severity::Warning && std::ranges::count(kBearing, finding.rule->category) > 0);
}

void markNonFiniteConstants(RestoreRun& run, const Report& report) {
  std::vector<bool> blamed(run.plan->model->tensors.size());
  for (const Finding& finding : report.findings)
    for (const Subject& subject : finding.subjects.places())
      if (finding.severity == Severity::Error && subject.kind == Subject::Kind::Tensor) blamed[subject.id] = true;
  for (size_t row = 0; row < run.statuses.size(); ++row)
    if (run.statuses[row] == RowStatus::Ok && run.results[row]->numbers.nan > 0 && blamed[run.plan->rows[row].tensor])
      run.statuses[row] = RowStatus::NotFinite;
}

Message deviceTitle(const RestorePlan& plan, DeviceId device) {
  if (device == kCpu) return SL_TEXT("test", "the host");
  return {SL_TEXT("test", "%1 (%2)"), plan.deviceId(device), plan.gpus[device - 1].name};
}

void reportShortfalls(const RestoreRun& run, const Evidence& evidence, Report& report) {
  const RestorePlan& plan = *run.plan;
  for (DeviceId device = 0; std::cmp_less(device, run.latest.devices.size()); ++device) {
    const DeviceState& state = run.latest.devices[device];
    if (state.unplacedLoad == kNone) continue;
    const RestoreRow& row = plan.rows[state.unplacedLoad];
    Message message(SL_TEXT("test",
                            "%1 needs %2 on %3, but only %4 were left. In total, the tensors for that device need %5, "
                            "and it had %6 of its %7 free."),
                    evidence.model.labelOfKey(row.name), formatBytes(state.neededBytes), deviceTitle(plan, device),
                    formatBytes(state.leftBytes), formatBytes(plan.bytesByDevice[device]),
                    formatBytes(state.memory.freeBytes), formatBytes(state.memory.totalBytes));
    Finding& finding = report.add(kOutOfMemory, std::move(message), {evidence.tensorSubject(row.tensor)},
                                  "OOM when allocating tensor");
    if (plan.bytesByDevice[device] < state.memory.totalBytes)
      finding.advice = Message(SL_TEXT("test", "They may fit if you stop the other programs that use the device."))
                           .then(finding.advice);
  }
}

/// We can take all of a card's free memory, and hold little on the host. TensorFlow can do neither.
void reportTightFits(const RestoreRun& run, Report& report) {
  const RestorePlan& plan = *run.plan;
  const auto warn = [&](const Message& message) {
    Finding& finding = report.add(kOutOfMemory, message, {{Subject::Kind::Path, plan.model->requestedPath}});
    finding.severity = Severity::Warning;
  };
  const auto ranOut = [](const DeviceState& state) { return state.unplacedLoad != kNone; };
  if (run.latest.stage != Update::Stage::Done || std::ranges::any_of(run.latest.devices, ranOut)) return;
  for (DeviceId device = 1; std::cmp_less(device, run.latest.devices.size()); ++device) {
    const uint64_t free = run.latest.devices[device].memory.freeBytes;
    const uint64_t reserve = plan.gpus[device - 1].reserveOf(free);
    if (plan.bytesByDevice[device] > free - reserve)
      warn({SL_TEXT("test",
                    "The tensors need %1 on %2. TensorFlow reserves %3 of the %4 that are free there, so it will "
                    "probably run out of memory."),
            formatBytes(plan.bytesByDevice[device]), deviceTitle(plan, device), formatBytes(reserve),
            formatBytes(free)});
  }
  if (!plan.gpus.empty() && run.plannedBytes() > plan.freeOnHost)
    warn({SL_TEXT("test",
                  "TensorFlow reads all the tensors of a restore into host memory before it copies them to a GPU. They "
                  "need %1, but only %2 of host memory are free."),
          formatBytes(run.plannedBytes()), formatBytes(plan.freeOnHost)});
}

void reportChanges(const RestoreRun& run, const Evidence& evidence, Report& report) {
  std::vector<Subject> changed;
  DeviceId device = kCpu;
  for (size_t row = 0; row < run.results.size(); ++row) {
    if (!run.results[row] || !run.results[row]->changedOnDevice) continue;
    changed.push_back(evidence.tensorSubject(run.plan->rows[row].tensor));
    device = run.plan->rows[row].device();
  }
  if (changed.empty()) return;
  report.add(
      kChangedOnDevice,
      {SL_TEXT("test",
               "The data that arrived in the memory of %1 does not match its checksum, though the file does: %2."),
       deviceTitle(*run.plan, device), listedSubjects(changed)},
      changed);
}

void reportStop(const RestoreRun& run, const ChildEnd& end, Report& report) {
  const std::string& path = run.plan->model->requestedPath;
  Message reason;
  switch (run.latest.stage) {
    case Update::Stage::Done: return;
    case Update::Stage::Running:
      reason = Message(SL_TEXT("test", "The process that restores the model did not finish.")).then(end.describe());
      break;
    case Update::Stage::Failed: reason = {SL_TEXT("test", "A call failed: %1."), run.latest.failure}; break;
    case Update::Stage::Unreachable: reason = describeOutage({run.latest.outage, run.latest.failure}, path); break;
    case Update::Stage::ModelChanged: reason = {SL_TEXT("test", "%1 has changed since it was opened."), path}; break;
  }
  Finding& finding = report.add(kTestStopped, reason, {{Subject::Kind::Path, path}});
  if (run.latest.stage == Update::Stage::ModelChanged || run.latest.stage == Update::Stage::Unreachable)
    finding.advice = SL_TEXT("test", "Reopen it and start again.");
}

}  // namespace

RestoreResult conclude(RestoreRun run, const ChildEnd& end) {
  const RestorePlan& plan = *run.plan;
  const bool cancelled = end.kind == ChildEnd::Kind::Cancelled;
  if (cancelled) return {std::move(run), {.target = plan.analysis->target}, cancelled};
  const ValueScan scan = scanOf(run);
  const Evidence evidence{*plan.model, *plan.analysis, &scan};
  Report report = diagnose(*plan.model, &scan, *plan.analysis);
  std::erase_if(report.findings, std::not_fn(bearsOnRestore));
  markNonFiniteConstants(run, report);
  reportShortfalls(run, evidence, report);
  reportTightFits(run, report);
  reportChanges(run, evidence, report);
  reportStop(run, end, report);
  report.sort();
  return {std::move(run), std::move(report)};
}

}  // namespace savelens
