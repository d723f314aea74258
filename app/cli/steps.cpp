#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/api/run.h"
#include "core/base/quantities.h"

namespace savelens::cli {
namespace {

void printTimeline(const Timeline& timeline, const std::string& path, Console& console) {
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Step"), SL_TEXT("cli", "State"), SL_TEXT("run", "Largest value"),
                SL_TEXT("run", "Loss"), SL_TEXT("cli", "Problem")})};
  const auto text = [](double value) { return std::isnan(value) ? "" : formatValue(value); };
  for (size_t place = 0; place < timeline.steps.size(); ++place) {
    const TimelineStep& step = timeline.steps[place];
    double largest = NAN;
    for (uint32_t layer = 0; layer < timeline.tracks->layers.size(); ++layer)
      largest = std::fmax(largest, timeline.figuresOf(layer, place).largest);
    rows.push_back({step.name, help(labelOf(step.state).title),
                    step.state == TimelineStep::State::NotFinite ? "" : text(largest), text(timeline.lossAt(place)),
                    help(step.problem)});
  }
  if (timeline.losses->empty())
    for (std::vector<std::string>& row : rows) row.erase(row.begin() + 3);
  console.table(rows, timeline.losses->empty() ? "llrl" : "llrrl");
  console.endLine().write(timeline.summary(), Style::Strong).endLine();
  console.field({}, help(timeline.describeUnmoved()), 0);
  if (!std::ranges::all_of(timeline.steps, &TimelineStep::isRead))
    console.field({}, help(SL_TEXT("cli", "Only a sample was read. “--all” reads every step.")), 0);
  if (timeline.onset && timeline.lastSound() != nullptr)
    console.field({},
                  help({SL_TEXT("cli", "To resume from it: %1"),
                        "savelens-cli fix " + path + " --resume-from " + timeline.lastSound()->name + " -o OUT"}),
                  0);
}

class StepsCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    addFlag(app, "--all", m_all, SL_TEXT("cli", "Read every step of a long run, and not a sample"));
  }

  Exit run(Console& console) override {
    const ModelPtr model = openWithProgress(m_path, console);
    if (!model->hasFormat()) return reportUnreadable(model, console);
    const Timeline timeline = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Reading the steps"));
      return readTimeline(*model, m_all, console.progress());
    }();
    if (console.progress().cancelled()) throw Interrupted();
    if (timeline.steps.empty())
      return giveUp(
          console,
          {SL_TEXT("cli", "%1 is no training folder, numbered Keras file or numbered export, so it has no steps."),
           m_path});
    console.wantsJson() ? printJson(stepsJson(timeline)) : printTimeline(timeline, m_path, console);
    return timeline.lastSound() != nullptr ? Exit::Fine : Exit::ModelHasErrors;
  }

 private:
  std::string m_path;
  bool m_all = false;
};

}  // namespace

constexpr CommandInfo kSteps{"steps", SL_TEXT("cli", "Find where a training run diverged, and its last sound step"),
                             create<StepsCommand>};

}  // namespace savelens::cli
