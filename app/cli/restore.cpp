#include <algorithm>
#include <utility>

#include "app/cli/examine.h"
#include "core/api/restore_report.h"
#include "core/base/quantities.h"
#include "core/platform/child_process.h"
#include "core/restore/restore_test.h"

namespace savelens::cli {
namespace {

void printDevices(const RestoreRun& run, Console& console) {
  const RestorePlan& plan = *run.plan;
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Device"), SL_TEXT("cli", "Name"), SL_TEXT("cli", "Restored"), SL_TEXT("cli", "Needed"),
                SL_TEXT("cli", "Was free")})};
  for (DeviceId device = 0; std::cmp_less(device, plan.bytesByDevice.size()); ++device) {
    const DeviceState& state = run.latest.devices[device];
    if (plan.bytesByDevice[device] == 0 || state.memory.totalBytes == 0) continue;
    rows.push_back(
        {plan.deviceId(device),
         device == kCpu ? Message(SL_TEXT("cli", "Host memory")).render(translateText) : plan.gpus[device - 1].name,
         formatBytes(state.landedBytes), formatBytes(plan.bytesByDevice[device]), formatBytes(state.memory.freeBytes)});
  }
  if (rows.size() > 1) console.endLine().table(rows, "llrrr");
}

void printFailedRows(const RestoreRun& run, Console& console) {
  constexpr size_t kMostRows = 20;
  std::vector<size_t> failed;
  for (size_t row = 0; row < run.statuses.size(); ++row)
    if (isFailure(run.statuses[row])) failed.push_back(row);
  if (failed.empty()) return;
  std::vector<std::vector<std::string>> rows{headings({SL_TEXT("cli", "Tensor"), SL_TEXT("cli", "Result")})};
  for (const size_t row : std::span(failed).first(std::min(failed.size(), kMostRows)))
    rows.push_back({run.plan->rows[row].name, Message(statusTitle(run.statuses[row])).render(translateText)});
  console.endLine().table(rows, "ll");
  if (failed.size() > kMostRows)
    console.field({}, Message(SL_TEXT("cli", "and %1 more"), failed.size() - kMostRows).render(translateText));
}

void printLimits(const RestoreRun& run, Console& console) {
  const Limits& limits = run.latest.limits;
  if (limits.fileRead == 0) return;
  const double lesser = limits.pinnedCopy > 0 ? std::min(limits.fileRead, limits.pinnedCopy) : limits.fileRead;
  console.field(SL_TEXT("cli", "File reading"), formatRate(limits.fileRead));
  if (limits.pinnedCopy > 0) console.field(SL_TEXT("cli", "Pinned copying"), formatRate(limits.pinnedCopy));
  console.field(SL_TEXT("cli", "This restore"),
                Message(SL_TEXT("cli", "%1, which is %2% of the limit"), formatRate(run.rate()),
                        static_cast<uint64_t>(100 * run.rate() / lesser))
                    .render(translateText));
}

void printResult(const RestoreResult& result, Console& console) {
  printDevices(result.run, console);
  printFailedRows(result.run, console);
  printFindings(result.report, console);
  console.endLine().write(result.headline(), result.passed() ? Style::Good : Style::Error).write(" ");
  console.write(result.summary()).endLine();
  for (const Message& remark : result.remarks()) console.field({}, remark.render(translateText));
  printLimits(result.run, console);
  if (result.tensorflow) console.field({}, result.tensorflow->summary().render(translateText));
  if (!result.passed()) return;
  console.field(SL_TEXT("cli", "Proved"), result.whatItProves().render(translateText));
  console.field(SL_TEXT("cli", "Not proved"), result.whatItDoesNotProve().render(translateText));
}

GpuSurvey surveyFor(const DeviceChoice& choice, Console& console) {
  if (choice.kind == DeviceChoice::Kind::Cpu) return {};
  GpuSurvey survey = surveyGpus(ownProgram(), console.progress());
  if (console.progress().cancelled()) throw Interrupted();
  return survey;
}

}  // namespace

Exit restore(const Options& options, Console& console) {
  const ModelPtr model = openWithProgress(options.path, console);
  const auto plan = std::make_shared<const RestorePlan>(
      planRestore(model, {options.device, options.target, options.measure}, surveyFor(options.device, console)));
  if (!plan->obstacle.empty()) return giveUp(console, plan->obstacle);
  RestoreResult result = [&] {
    const ProgressLine line(console.progress(), SL_TEXT("cli", "Restoring"));
    return runRestore(ownProgram(), plan, console.progress());
  }();
  if (!options.python.empty() && !result.cancelled && model->format != Format::Unknown) {
    result.add(checkInTensorFlow(*model, plan->analysis->keys, announceTensorFlow(options), console.progress()));
    if (!result.tensorflow->obstacle.empty()) return giveUp(console, result.tensorflow->obstacle);
  }
  if (result.cancelled) throw Interrupted();

  if (console.wantsJson()) {
    std::fputs(restoreReport(result).c_str(), stdout);
  } else {
    printIdentity(*model, options.target, console);
    printResult(result, console);
  }
  return result.passed() ? Exit::Fine : Exit::ModelHasErrors;
}

}  // namespace savelens::cli
