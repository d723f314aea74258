#include <cmath>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/summary.h"
#include "core/base/quantities.h"
#include "core/storage/file_system.h"

namespace savelens::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void printVariables(const Comparison& comparison, Console& console) {
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Change"), SL_TEXT("cli", "Max diff"),
                      SL_TEXT("cli", "Rel. diff"), SL_TEXT("cli", "Cosine")})};
  for (const VariableChange& change : comparison.variables) {
    rows.push_back({std::string(comparison.labelOf(change)), comparison.describe(change).render(translateText)});
    if (change.distance.kind != ValueDistance::Kind::Measured || change.twin != kNone) continue;
    for (const double value : {change.distance.largest, change.distance.relative, change.distance.cosine})
      rows.back().push_back(std::isnan(value) ? "" : formatValue(value));
  }
  if (rows.size() == 1) return;
  console.heading(SL_TEXT("cli", "Tensors"));
  console.table(rows, "llrrr");
}

void printGraphs(const Comparison& comparison, Console& console) {
  constexpr size_t kMaxRows = 100;
  Rows rows{headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Change")})};
  for (const GraphChange& change : std::span(comparison.graphs).first(std::min(comparison.graphs.size(), kMaxRows))) {
    if (change.fields.empty()) rows.push_back({change.name, describe(change).render(translateText)});
    for (const GraphChange::Field& field : change.fields)
      rows.push_back({&field == &change.fields.front() ? change.name : "", field.describe().render(translateText)});
  }
  if (rows.size() == 1) return;
  console.heading(SL_TEXT("cli", "Graph"), comparison.graphs.size() > kMaxRows
                                               ? Message(SL_TEXT("cli", "first %1 shown; --json lists all"), kMaxRows)
                                               : Message());
  console.table(rows, "ll");
}

class DiffCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addFile(app, "A", m_path, SL_TEXT("cli", "The first model"))->required();
    addFile(app, "B", m_other, SL_TEXT("cli", "The second model"))->required();
    app.add_option("--tolerance", m_options.tolerance,
                   help(SL_TEXT("cli", "Count values within X of each other as the same")))
        ->check(CLI::Range(0.0, std::numeric_limits<double>::max()).description(""))
        ->type_name("X");
    addFlag(app, "--plumbing", m_options.includesPlumbing,
            SL_TEXT("cli", "Also compare what only saves and restores, and the seeds of layers"));
  }

  Exit run(Console& console) override {
    const ModelPtr a = openWithProgress(m_path, console, Reading::Everything);
    const ModelPtr b = openWithProgress(m_other, console, Reading::Everything);
    for (const ModelPtr& model : {a, b})
      if (!canBeCompared(*model)) return reportUnreadable(model, console);
    const Comparison comparison = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Comparing"));
      return compareModels(a, b, console.progress(), m_options);
    }();
    if (console.progress().cancelled()) throw Interrupted();
    for (const ModelPtr& model : {a, b})
      if (!model->fileSystem->outage().ok()) return reportUnreadable(model, console);
    if (console.wantsJson()) {
      printJson(comparisonJson(comparison));
    } else {
      console.field(Message::verbatim("A"), a->tensorflowPath, 0);
      console.field(Message::verbatim("B"), b->tensorflowPath, 0);
      printVariables(comparison, console);
      printGraphs(comparison, console);
      console.endLine().write(comparison.summary(), comparison.differs() ? Style::Strong : Style::Good).endLine();
    }
    return comparison.differs() ? Exit::ModelHasErrors : Exit::Fine;
  }

 private:
  std::string m_path;
  std::string m_other;
  CompareOptions m_options;
};

}  // namespace

constexpr CommandInfo kDiff{"diff", SL_TEXT("cli", "Compare two models: variables, values, nodes and signatures"),
                            create<DiffCommand>};

}  // namespace savelens::cli
