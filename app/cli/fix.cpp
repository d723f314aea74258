#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/graph/summary.h"
#include "core/api/export.h"
#include "core/api/preview.h"
#include "core/base/quantities.h"
#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/verdict.h"
#include "core/restore/copy_check.h"

namespace savelens::cli {
namespace {

struct Outcome {
  Plan plan;
  std::string open;  ///< Empty if there is no copy to speak of.
  Report left;
  bool written = false;
  std::optional<CopyCheck> check;
};

void printOutcomeJson(const Outcome& outcome) {
  Json repairs = Json::array();
  for (const PlannedRepair& repair : outcome.plan.repairs)
    repairs.push_back({{"rule", repair.rule->id}, {"summary", repair.summary.render(translateText)}});
  Json files = Json::array();
  for (const PlannedFile& file : outcome.plan.files)
    files.push_back({{"name", file.name},
                     {"from", file.origin.empty() ? Json() : Json(file.origin)},
                     {"change", changeId(file.change())},
                     {"bytes", file.size}});
  printJson({{"open", outcome.open.empty() ? Json() : Json(outcome.open)},
             {"written", outcome.written},
             {"target", targetJson(outcome.left.target)},
             {"repairs", std::move(repairs)},
             {"files", std::move(files)},
             {"left_out", outcome.plan.leftOut},
             {"findings", findingsJson(outcome.left)},
             {"not_checked", uncheckedJson(outcome.left)},
             {"tensorflow", outcome.check ? copyCheckJson(*outcome.check) : Json()}});
}

void printPlan(const Plan& plan, Console& console) {
  console.heading(SL_TEXT("cli", "Repairs"), plan.repairs.empty() ? SL_TEXT("cli", "none") : Message());
  for (const PlannedRepair& repair : plan.repairs)
    console.field(Message::verbatim(std::string(repair.rule->id) + " "), repair.summary.render(translateText));
  console.heading(SL_TEXT("cli", "Files"), Message::verbatim(formatBytes(plan.bytes())));
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Size"), SL_TEXT("cli", "Change"), SL_TEXT("cli", "From")})};
  for (const PlannedFile& file : plan.files)
    rows.push_back({file.name, formatBytes(file.size), Message(changeTitle(file.change())).render(translateText),
                    file.origin == file.name ? "" : file.origin});
  for (const std::string& name : plan.leftOut)
    rows.push_back({name, "", Message(SL_TEXT("repair", "left out")).render(translateText)});
  console.table(rows, "lrll");
}

void printOutcome(const Outcome& outcome, Console& console) {
  if (!outcome.open.empty()) printPlan(outcome.plan, console);
  printFindings(outcome.left, console);
  console.endLine();
  if (outcome.open.empty()) {
    const bool needsAChoice = outcome.left.repairable() > 0;
    console
        .write(needsAChoice ? SL_TEXT("cli", "Nothing here is repaired unless you ask for it, so nothing was written.")
                            : SL_TEXT("cli", "Nothing here can be repaired, so nothing was written."),
               Style::Strong)
        .endLine();
    return;
  }
  const Verdict verdict = verdictOnCopy(outcome.plan, outcome.left);
  if (outcome.written) {
    console.write(verdict.headline.then(verdict.detail), verdict.severity ? Style::Strong : Style::Good);
  } else {
    const Message left = outcome.left.findings.empty()
                             ? Message()
                             : Message(SL_TEXT("cli", "The copy would have %1."), outcome.left.tally());
    console.write(Message(SL_TEXT("cli", "This was a dry run: nothing was written.")).then(left), Style::Strong);
  }
  console.endLine().field({}, describeUnchecked(outcome.left).render(translateText), 0);
  if (outcome.written) console.field(SL_TEXT("cli", "Give TensorFlow"), outcome.open);
  if (outcome.check) console.field(SL_TEXT("cli", "In TensorFlow"), outcome.check->summary().render(translateText));
}

std::optional<std::vector<const Rule*>> chosenRules(const Options& options) {
  if (options.only.empty()) return std::nullopt;
  std::vector<const Rule*> rules;
  for (const std::string& id : options.only)
    if (rules.emplace_back(findRule(id)) == nullptr)
      throw Refusal{{SL_TEXT("cli", "There is no rule “%1”. “rules” lists them."), id}};
  return rules;
}

KeyChoices keyChoices(const Options& options, const Model& model, const Analysis& analysis) {
  KeyChoices keys = options.keys;
  for (const auto& [variable, key] : analysis.matched() != nullptr ? options.pairs : decltype(options.pairs)()) {
    const std::vector<Pairing>& pairs = analysis.matched()->pairs;
    const auto pair =
        std::ranges::find(pairs, shortKey(variable), [](const Pairing& one) { return shortKey(one.key); });
    const auto saved = std::ranges::find(model.variables(), shortKey(key), shortTensorName);
    if (pair == pairs.end()) throw Refusal{{SL_TEXT("cli", "%1 has no variable %2."), options.against, variable}};
    if (saved == model.variables().end()) throw Refusal{{SL_TEXT("cli", "%1 has no key %2."), options.path, key}};
    keys.pairs[pair->key] = static_cast<TensorId>(saved - model.variables().begin());
  }
  return keys;
}

}  // namespace

Exit fix(const Options& options, Console& console) {
  const std::optional<std::vector<const Rule*>> only = chosenRules(options);
  const ModelPtr model = openWithProgress(options.path, console);
  if (const Message obstacle = checkTarget(*model, options.output); !obstacle.empty()) return giveUp(console, obstacle);
  const Analysis analysis = analyse(*model, options.target);
  const KeyChoices keys = keyChoices(options, *model, analysis);
  const ValueScan scan = scanWithProgress(*model, ScanDepth::Health, console);
  const Report report = savelens::diagnose(*model, &scan, analysis);

  Outcome outcome{.plan = planExport(*model, report, {only, options.clearDevices, keys}, console.progress())};
  if (console.progress().cancelled()) throw Interrupted();
  const bool fails = report.hasErrors() || std::ranges::any_of(report.findings, &Finding::needsOtherKeras);
  if (outcome.plan.repairs.empty() && fails && (keys.empty() || outcome.plan.obstacle.empty())) {
    outcome = {.left = report};
  } else if (!outcome.plan.obstacle.empty()) {
    return giveUp(console, outcome.plan.obstacle);
  } else if (options.dryRun) {
    outcome.open = pathInCopy(*model, outcome.plan, options.output);
    outcome.left = previewCopy(*model, scan, outcome.plan, options.output, console.progress());
    if (console.progress().cancelled()) throw Interrupted();
  } else {
    ExportResult result = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Writing and checking the copy"));
      return exportCopy(*model, outcome.plan, options.output, console.progress());
    }();
    if (!result.written()) return giveUp(console, result.failure);
    outcome.open = std::move(result.open);
    outcome.left = std::move(result.report);
    outcome.written = true;
  }
  if (outcome.written && !options.python.empty()) {
    const CopyCheck& check =
        outcome.check.emplace(checkCopy(*model, outcome.open, announceTensorFlow(options), console.progress()));
    if (check.copy.cancelled || !check.copy.obstacle.empty())
      return giveUp(
          console, Message(SL_TEXT("cli", "The copy was written to %1, but not checked in TensorFlow."), options.output)
                       .then(check.copy.obstacle));
    outcome.left.merge(check.copy.report.findings);
  }
  if (console.wantsJson()) {
    printOutcomeJson(outcome);
  } else {
    printIdentity(*model, options.target, console);
    printOutcome(outcome, console);
  }
  return outcome.open.empty() || outcome.left.hasErrors() ? Exit::ModelHasErrors : Exit::Fine;
}

}  // namespace savelens::cli
