#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/api/step_health.h"

namespace savelens::cli {

Exit steps(const Options& options, Console& console) {
  const ModelPtr model = openWithProgress(options.path, console);
  if (model->format == Format::Unknown) return reportUnreadable(*model, console);
  if (!model->isTrainingCheckpoint())
    return giveUp(console, {SL_TEXT("cli", "%1 is no training folder, so it has no steps."), options.path});
  const std::vector<StepHealth> checked = [&] {
    const ProgressLine line(console.progress(), SL_TEXT("cli", "Checking a step"));
    return checkSteps(*model, options.all, console.progress());
  }();
  if (console.progress().cancelled()) throw Interrupted();
  const StepHealth* last = lastSoundStep(checked);
  Json list = Json::array();
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Step"), SL_TEXT("cli", "State"), SL_TEXT("cli", "Problem")})};
  for (const StepHealth& step : checked) {
    list.push_back({{"name", step.name},
                    {"path", step.path},
                    {"state", stateId(step.state)},
                    {"problem", step.problem.empty() ? Json() : Json(step.problem.render(translateText))}});
    rows.push_back(
        {step.name, Message(stateTitle(step.state)).render(translateText), step.problem.render(translateText)});
  }
  if (console.wantsJson()) {
    printJson({{"steps", std::move(list)}, {"last_sound", last != nullptr ? Json(last->path) : Json()}});
  } else {
    console.table(rows, "lll");
    console.endLine()
        .write(last != nullptr ? Message(SL_TEXT("cli", "The last step that is whole and finite is %1."), last->path)
                               : SL_TEXT("cli", "No step is known to be whole and finite."),
               Style::Strong)
        .endLine();
  }
  return last != nullptr ? Exit::Fine : Exit::ModelHasErrors;
}

}  // namespace savelens::cli
