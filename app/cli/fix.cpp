#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/graph/summary.h"
#include "core/api/examination.h"
#include "core/api/export.h"
#include "core/base/quantities.h"
#include "core/diagnosis/verdict.h"
#include "core/restore/copy_check.h"

namespace savelens::cli {
namespace {

struct Outcome {
  Plan plan;
  ExportResult copy;  ///< With nothing to open if there is no copy to speak of.
  bool written = false;
  std::optional<CopyCheck> check;
};

void printPlan(const Plan& plan, Console& console) {
  console.heading(SL_TEXT("cli", "Repairs"), plan.repairs.empty() ? SL_TEXT("cli", "none") : Message());
  for (const AppliedEdit& repair : plan.repairs)
    console.field(Message::verbatim(std::string(repair.id) + " "), repair.summary.render(translateText));
  console.heading(SL_TEXT("cli", "Files"), Message::verbatim(formatBytes(plan.bytes())));
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Size"), SL_TEXT("cli", "Change"), SL_TEXT("cli", "From")})};
  for (const PlannedFile& file : plan.files)
    rows.push_back({file.name, formatBytes(file.size), Message(labelOf(file.change()).title).render(translateText),
                    file.origin == file.name ? "" : file.origin});
  for (const std::string& name : plan.leftOut)
    rows.push_back({name, "", Message(SL_TEXT("repair", "left out")).render(translateText)});
  console.table(rows, "lrll");
}

void printOutcome(const Outcome& outcome, Console& console) {
  if (!outcome.copy.open.empty()) printPlan(outcome.plan, console);
  printFindings(outcome.copy.report, console);
  console.endLine();
  if (outcome.copy.open.empty()) {
    const bool needsAChoice = outcome.copy.report.repairable() > 0;
    console
        .write(needsAChoice ? SL_TEXT("cli", "The available repairs are opt-in, so nothing was written.")
                            : SL_TEXT("cli", "Nothing here can be repaired, so nothing was written."),
               Style::Strong)
        .endLine();
    return;
  }
  const Verdict verdict = verdictOnCopy(outcome.plan, outcome.copy.report);
  if (outcome.written) {
    console.write(verdict.headline.then(verdict.detail), verdict.severity ? Style::Strong : Style::Good);
  } else {
    const Message left = outcome.copy.report.findings.empty()
                             ? Message()
                             : Message(SL_TEXT("cli", "The copy would have %1."), outcome.copy.report.tally());
    console.write(Message(SL_TEXT("cli", "This was a dry run: nothing was written.")).then(left), Style::Strong);
  }
  console.endLine().field({}, describeUnchecked(outcome.copy.report).render(translateText), 0);
  if (outcome.written) console.field(SL_TEXT("cli", "Path to load"), outcome.copy.open);
  if (outcome.check) console.field(SL_TEXT("cli", "In TensorFlow"), outcome.check->summary().render(translateText));
}

class FixCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    m_target.declare(app);
    addText(app, "-o,--output", m_output, SL_TEXT("cli", "The new folder for the copy, or a new gs:// prefix"), "OUT")
        ->required();
    addList(app, "--only", m_only, SL_TEXT("cli", "Apply only this rule's repair; may be repeated"), "RULE");
    addFlag(app, "--clear-devices", m_clearDevices,
            SL_TEXT("cli", "Clear all devices instead of moving only the faulty nodes"));
    addFlag(app, "--dry-run", m_dryRun, SL_TEXT("cli", "Show the plan and write nothing"));
    const auto addPairs = [&](const char* name, Pairs& pairs, Text about, const char* kind) {
      return app.add_option(name, pairs, help(about))->type_name(kind)->allow_extra_args(false);
    };
    addPairs("--pair", m_pairs, SL_TEXT("cli", "Restore this variable of OTHER from this key; may be repeated"),
             "VARIABLE KEY")
        ->needs("--against");
    addPairs("--rename", m_renames, SL_TEXT("cli", "Replace a regular expression in the keys; may be repeated"),
             "PATTERN TEXT");
    addList(app, "--drop", m_keys.drops,
            SL_TEXT("cli", "Drop the keys that match a regular expression; may be repeated"), "PATTERN");
    addFlag(app, "--strip-optimizer", m_keys.stripsOptimizer, SL_TEXT("cli", "Drop the optimizer's state"));
    m_python.declare(
        app,
        SL_TEXT("cli", "Then load the copy and the original in this Python's TensorFlow, and compare their outputs."));
  }

  Exit run(Console& console) override {
    const Target& target = m_target.resolve(console);
    RepairChoices choices{chosenRules()};
    const ModelPtr model = openWithProgress(m_path, console);
    if (const Message obstacle = checkTarget(*model, m_output); !obstacle.empty()) return giveUp(console, obstacle);
    const Examination examined = examineWithProgress(model, target, ScanDepth::Health, console);
    if (m_clearDevices) choices.edits.push_back(clearDevices());
    if (const KeyChoices keys = keyChoices(*model, *examined.analysis); !keys.empty())
      choices.edits.push_back(changeKeys(keys));
    Outcome outcome{planExport(*model, examined.report, choices, console.progress())};
    if (console.progress().cancelled()) throw Interrupted();
    if (outcome.plan.isFutile) {
      outcome = {.copy = {.report = examined.report}};
    } else if (!outcome.plan.obstacle.empty()) {
      return giveUp(console, outcome.plan.obstacle);
    } else if (m_dryRun) {
      outcome.copy.open = pathInCopy(*model, outcome.plan, m_output);
      outcome.copy.report = previewCopy(*model, *examined.scan, outcome.plan, m_output, console.progress());
      if (console.progress().cancelled()) throw Interrupted();
    } else {
      outcome.copy = [&] {
        const ProgressLine line(console.progress(), SL_TEXT("cli", "Writing and checking the copy"));
        return exportCopy(*model, outcome.plan, m_output, console.progress());
      }();
      if (!outcome.copy.written()) return giveUp(console, outcome.copy.failure);
      outcome.written = true;
    }
    if (outcome.written && !m_python.program.empty()) {
      const CopyCheck& check =
          outcome.check.emplace(checkCopy(*model, outcome.copy.open, m_python.announce(), console.progress()));
      if (check.copy.cancelled || !check.copy.obstacle.empty())
        return giveUp(console,
                      Message(SL_TEXT("cli", "The copy was written to %1, but not checked in TensorFlow."), m_output)
                          .then(check.copy.obstacle));
      outcome.copy.report.merge(check.copy.report.findings);
    }
    if (console.wantsJson()) {
      printJson(exportJson(outcome.plan, outcome.copy, outcome.written, outcome.check ? &*outcome.check : nullptr));
    } else {
      printIdentity(*model, target, console);
      printOutcome(outcome, console);
    }
    return outcome.copy.open.empty() || outcome.copy.report.hasErrors() ? Exit::ModelHasErrors : Exit::Fine;
  }

 private:
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  [[nodiscard]] std::optional<std::vector<const Rule*>> chosenRules() const {
    if (m_only.empty()) return std::nullopt;
    std::vector<const Rule*> rules;
    for (const std::string& id : m_only)
      if (rules.emplace_back(findRule(id)) == nullptr)
        throw Refusal{{SL_TEXT("cli", "There is no rule “%1”. “rules” lists them."), id}};
    return rules;
  }

  [[nodiscard]] KeyChoices keyChoices(const Model& model, const Analysis& analysis) const {
    KeyChoices keys = m_keys;
    for (const auto& [pattern, replacement] : m_renames) keys.renames.push_back({pattern, replacement});
    for (const auto& [variable, key] : analysis.matched() != nullptr ? m_pairs : Pairs()) {
      const std::vector<Pairing>& pairs = analysis.matched()->pairs;
      const auto pair =
          std::ranges::find(pairs, shortKey(variable), [](const Pairing& one) { return shortKey(one.key); });
      const auto saved = std::ranges::find(model.variables(), shortKey(key), shortTensorName);
      if (pair == pairs.end()) throw Refusal{{SL_TEXT("cli", "%1 has no variable %2."), m_target.against, variable}};
      if (saved == model.variables().end()) throw Refusal{{SL_TEXT("cli", "%1 has no key %2."), m_path, key}};
      keys.pairs[pair->key] = static_cast<TensorId>(saved - model.variables().begin());
    }
    return keys;
  }

  std::string m_path;
  TargetOptions m_target;
  std::string m_output;
  std::vector<std::string> m_only;
  bool m_clearDevices = false;
  bool m_dryRun = false;
  Pairs m_pairs;
  Pairs m_renames;
  KeyChoices m_keys;
  PythonOptions m_python;
};

}  // namespace

constexpr CommandInfo kFix{"fix", SL_TEXT("cli", "Write a repaired copy, and check it"), create<FixCommand>};

}  // namespace savelens::cli
