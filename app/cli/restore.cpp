#include <algorithm>
#include <utility>

#include "app/cli/examine.h"
#include "core/api/reports.h"
#include "core/base/quantities.h"
#include "core/platform/child_process.h"
#include "core/restore/restore_test.h"

namespace savelens::cli {
namespace {

void printDevices(const RestoreRun& run, Console& console) {
  const RestorePlan& plan = *run.plan;
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Device"), SL_TEXT("cli", "Name"), SL_TEXT("cli", "Restored"), SL_TEXT("cli", "Needed"),
                SL_TEXT("cli", "Free before")})};
  for (DeviceId device = 0; std::cmp_less(device, plan.bytesByDevice.size()); ++device) {
    const DeviceState& state = run.latest.devices[device];
    if (plan.bytesByDevice[device] == 0 || state.memory.totalBytes == 0) continue;
    rows.push_back(
        {plan.deviceId(device),
         device == kCpu ? Message(SL_TEXT("cli", "Host memory")).render(translateText) : plan.gpus[device - 1].name,
         formatBytes(state.restoredBytes), formatBytes(plan.bytesByDevice[device]),
         formatBytes(state.memory.freeBytes)});
  }
  if (rows.size() > 1) console.endLine().table(rows, "llrrr");
}

void printFailedRows(const RestoreRun& run, Console& console) {
  constexpr size_t kMaxRows = 20;
  std::vector<size_t> failed;
  for (size_t row = 0; row < run.statuses.size(); ++row)
    if (isFailure(run.statuses[row])) failed.push_back(row);
  if (failed.empty()) return;
  std::vector<std::vector<std::string>> rows{headings({SL_TEXT("cli", "Tensor"), SL_TEXT("cli", "Result")})};
  for (const size_t row : std::span(failed).first(std::min(failed.size(), kMaxRows)))
    rows.push_back({std::string(run.plan->model->labelOfKey(run.plan->rows[row].name)),
                    Message(labelOf(run.statuses[row]).title).render(translateText)});
  console.endLine().table(rows, "ll");
  if (failed.size() > kMaxRows)
    console.field({}, Message(SL_TEXT("cli", "and %1 more"), failed.size() - kMaxRows).render(translateText));
}

void printLimits(const RestoreRun& run, Console& console) {
  const Limits& limits = run.latest.limits;
  if (limits.fileRead == 0) return;
  const double lesser = limits.pinnedCopy > 0 ? std::min(limits.fileRead, limits.pinnedCopy) : limits.fileRead;
  console.field(SL_TEXT("cli", "File read"), formatRate(limits.fileRead));
  if (limits.pinnedCopy > 0) console.field(SL_TEXT("cli", "Pinned copy"), formatRate(limits.pinnedCopy));
  console.field(SL_TEXT("cli", "This restore"),
                Message(SL_TEXT("cli", "%1, which is %2% of the maximum"), formatRate(run.rate()),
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

class RestoreCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    m_target.declare(app);
    app.add_option_function<std::string>(
           "--device", [this](const std::string& text) { m_device = *DeviceChoice::parse(text); },
           help(SL_TEXT("cli", "auto (the GPUs if there are any), cpu, cuda or cuda:N")))
        ->check([](const std::string& text) {
          return DeviceChoice::parse(text) ? ""
                                           : help({SL_TEXT("cli", "“%1” must be auto, cpu, cuda or cuda:N"), text});
        })
        ->type_name("DEVICE");
    addFlag(app, "--measure", m_measure, SL_TEXT("cli", "First measure the file read and host-to-GPU copy rates"));
    m_python.declare(app, SL_TEXT("cli", "Also load and call the model in this Python's TensorFlow."));
  }

  Exit run(Console& console) override {
    const Target& target = m_target.resolve(console);
    const ModelPtr model = openWithProgress(m_path, console);
    const auto plan = std::make_shared<const RestorePlan>(
        planRestore(model, {m_device, target, m_measure}, surveyFor(m_device, console)));
    if (!plan->obstacle.empty()) return giveUp(console, plan->obstacle);
    RestoreResult result = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Restoring"));
      return runRestore(ownProgram(), plan, console.progress());
    }();
    if (!m_python.program.empty() && !result.cancelled && model->hasFormat()) {
      result.add(checkInTensorFlow(*model, plan->analysis->keys, m_python.announce(m_device), console.progress()));
      if (!result.tensorflow->obstacle.empty()) return giveUp(console, result.tensorflow->obstacle);
    }
    if (result.cancelled) throw Interrupted();

    if (console.wantsJson()) {
      std::fputs(restoreReport(result).c_str(), stdout);
    } else {
      printIdentity(*model, target, console);
      printResult(result, console);
    }
    return result.passed() ? Exit::Fine : Exit::ModelHasErrors;
  }

 private:
  std::string m_path;
  TargetOptions m_target;
  DeviceChoice m_device;
  bool m_measure = false;
  PythonOptions m_python;
};

}  // namespace

constexpr CommandInfo kRestore{"restore", SL_TEXT("cli", "Restore every tensor onto its device, and verify it there"),
                               create<RestoreCommand>};

}  // namespace savelens::cli
