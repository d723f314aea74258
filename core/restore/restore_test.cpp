#include "core/restore/restore_test.h"

#include "core/platform/child_process.h"
#include "core/restore/worker_messages.h"

namespace savelens {

GpuSurvey surveyGpus(const std::string& worker, const Progress& progress) {
  // A driver with a sick card can hang in its first call.
  constexpr std::chrono::seconds kLimit{120};
  std::optional<GpuSurvey> survey;
  const ChildEnd end =
      runChild({worker, {std::string(kSurveyArgument)}, {}, kLimit}, progress, [&](std::string_view line) {
        if (!survey) survey = fromLine<GpuSurvey>(line);
      });
  return survey.value_or(
      GpuSurvey{.lack = GpuSurvey::Lack::DriverFailed,
                .detail = Message(SL_TEXT("gpus", "The query was made by %1."), worker).then(end.describe()).render()});
}

RestoreResult runRestore(const std::string& worker, std::shared_ptr<const RestorePlan> plan, Progress& progress,
                         const std::function<void(const Update&)>& observe) {
  const auto start = std::chrono::steady_clock::now();
  RestoreRun run(std::move(plan));
  progress.begin(run.plannedBytes());
  const Command command{worker, {std::string(kRestoreArgument)}, toLine(run.plan->request())};
  const ChildEnd end = runChild(command, progress, [&](std::string_view line) {
    const std::optional<Update> update = fromLine<Update>(line);
    if (!update) return;
    const uint64_t before = run.restoredBytes();
    run.apply(*update);
    progress.advance(run.restoredBytes() - before);
    if (observe) observe(*update);
  });
  RestoreResult result = conclude(std::move(run), end);
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return result;
}

}  // namespace savelens
