#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/api/step_health.h"

namespace savelens::cli {
namespace {

class StepsCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addFlag(app, "--all", m_all, SL_TEXT("cli", "Check the earlier steps too"));
  }

  Exit run(Console& console) override {
    const ModelPtr model = openWithProgress(m_path, console);
    if (!model->hasFormat()) return reportUnreadable(model, console);
    if (!model->isTrainingCheckpoint())
      return giveUp(console, {SL_TEXT("cli", "%1 is not a training folder, so it has no steps."), m_path});
    const std::vector<StepHealth> checked = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Checking a step"));
      return checkSteps(*model, m_all, console.progress());
    }();
    if (console.progress().cancelled()) throw Interrupted();
    const StepHealth* last = lastSoundStep(checked);

    std::vector<std::vector<std::string>> rows{
        headings({SL_TEXT("cli", "Step"), SL_TEXT("cli", "State"), SL_TEXT("cli", "Problem")})};
    for (const StepHealth& step : checked) {
      rows.push_back(
          {step.name, Message(labelOf(step.state).title).render(translateText), step.problem.render(translateText)});
    }
    if (console.wantsJson()) {
      printJson(stepsJson(checked));
    } else {
      console.table(rows, "lll");
      console.endLine()
          .write(last != nullptr ? Message(SL_TEXT("cli", "The last intact step with finite values is %1."), last->path)
                                 : SL_TEXT("cli", "No step is known to be intact with finite values."),
                 Style::Strong)
          .endLine();
    }
    return last != nullptr ? Exit::Fine : Exit::ModelHasErrors;
  }

 private:
  std::string m_path;
  bool m_all = false;
};

}  // namespace

constexpr CommandInfo kSteps{"steps", SL_TEXT("cli", "Find a training folder's last intact step with finite values"),
                             create<StepsCommand>};

}  // namespace savelens::cli
