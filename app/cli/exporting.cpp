#include "app/cli/exporting.h"

#include "app/cli/examine.h"
#include "app/cli/json.h"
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
  console.heading(plan.ends || plan.isTransfer ? SL_TEXT("export", "What changes") : SL_TEXT("cli", "Repairs"),
                  plan.repairs.empty() ? SL_TEXT("cli", "none") : Message());
  for (const AppliedEdit& repair : plan.repairs)
    console.field(Message::verbatim(std::string(repair.id) + " "), repair.summary.render(translateText));
  if (!plan.alterations.empty())
    console.heading(plan.isTransfer ? SL_TEXT("export", "By variable") : SL_TEXT("export", "Edits by layer"), {});
  for (const auto& [names, edits] : plan.alteredParts()) {
    console.write("  " + listed(names, plan.isTransfer ? 200 : 6).render(translateText), Style::Strong).endLine();
    console.field({}, edits.render(translateText), 4);
  }
  if (plan.ends) {
    console.heading(SL_TEXT("export", "Inputs and outputs"));
    for (const auto& [title, tensors] : {std::pair(SL_TEXT("summary", "Input"), &plan.ends->inputs),
                                         std::pair(SL_TEXT("summary", "Output"), &plan.ends->outputs)})
      for (const SignatureTensor& end : *tensors)
        console.field(title, end.key + "  " + end.tensor + "  " + typeText(end.dtype, end.shape));
  }
  console.heading(SL_TEXT("cli", "Files"), Message::verbatim(formatBytes(plan.bytes())));
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Name"), SL_TEXT("cli", "Size"), SL_TEXT("cli", "Change"), SL_TEXT("cli", "From")})};
  for (const PlannedFile& file : plan.files)
    rows.push_back({file.name, formatBytes(file.size), Message(labelOf(file.change()).title).render(translateText),
                    file.origin == file.name ? "" : file.origin});
  for (const std::string& name : plan.ends || plan.isTransfer ? std::span<const std::string>() : plan.leftOut)
    rows.push_back({name, "", Message(SL_TEXT("repair", "left out")).render(translateText)});
  console.table(rows, "lrll");
}

Verdict verdictOn(const Outcome& outcome) {
  const Report& left = outcome.copy.report;
  if (outcome.written) return verdictOnCopy(outcome.plan, left);
  if (outcome.copy.open.empty()) {
    const bool needsAChoice = left.repairable() > 0 && outcome.plan.obstacle.empty();
    return {Severity::Error,
            outcome.plan.obstacle.then(needsAChoice
                                           ? SL_TEXT("cli", "The available repairs are opt-in, so nothing was written.")
                                           : SL_TEXT("cli", "Nothing here can be repaired, so nothing was written."))};
  }
  return {Severity::Note, SL_TEXT("cli", "This was a dry run: nothing was written."),
          left.findings.empty() ? Message() : Message(SL_TEXT("cli", "The copy would have %1."), left.tally())};
}

void printOutcome(const Outcome& outcome, Console& console) {
  if (!outcome.copy.open.empty()) printPlan(outcome.plan, console);
  printFindings(outcome.copy.report, console);
  const Verdict verdict = verdictOn(outcome);
  console.endLine()
      .write(verdict.headline.then(verdict.detail), verdict.severity ? Style::Strong : Style::Good)
      .endLine();
  if (outcome.copy.open.empty()) return;
  console.field({}, describeUnchecked(outcome.copy.report).render(translateText), 0);
  if (outcome.written) console.field(SL_TEXT("cli", "Path to load"), outcome.copy.open);
  for (const std::string& line : outcome.copy.code) console.write("    " + line, Style::Faint).endLine();
  if (outcome.check) console.field(SL_TEXT("cli", "In TensorFlow"), outcome.check->summary().render(translateText));
}

}  // namespace

void ExportOptions::declare(CLI::App& app, const char* outputNames) {
  addFile(app, outputNames, output, SL_TEXT("cli", "The new folder for the copy, or a new gs:// or s3:// prefix"),
          "OUT")
      ->required();
  addFlag(app, "--dry-run", isDryRun, SL_TEXT("cli", "Show the plan and write nothing"));
  python.declare(
      app,
      SL_TEXT("cli", "Then load the copy and the original in this Python's TensorFlow, and compare their outputs."));
}

Examination ExportOptions::examine(const std::string& path, const Target& target, Console& console) const {
  const ModelPtr model = openWithProgress(path, console, Reading::Everything);
  if (Message obstacle = checkTarget(*model, output); !obstacle.empty()) throw Refusal{std::move(obstacle)};
  if (!isDryRun) model->keepDownloads();
  return examineWithProgress(model, target, ScanDepth::Health, console);
}

Exit ExportOptions::run(const Examination& examined, const RepairChoices& choices, Console& console) const {
  const ModelPtr& model = examined.model;
  Outcome outcome{planExport(*model, examined.report, choices, console.progress())};
  if (console.progress().cancelled()) throw Interrupted();
  if (outcome.plan.isFutile) {
    outcome = {.plan = {{.obstacle = outcome.plan.obstacle}}, .copy = {.report = examined.report}};
  } else if (!outcome.plan.obstacle.empty()) {
    return giveUp(console, outcome.plan.obstacle);
  } else if (isDryRun) {
    outcome.copy.open = pathInCopy(*outcome.plan.source(model), outcome.plan, output);
    outcome.copy.report = previewCopy(*model, *examined.scan, outcome.plan, output, console.progress());
    if (console.progress().cancelled()) throw Interrupted();
  } else {
    outcome.copy = [&] {
      const ProgressLine line(console.progress(), SL_TEXT("cli", "Writing and checking the copy"));
      return exportCopy(*model, outcome.plan, output, console.progress());
    }();
    if (!outcome.copy.written()) return giveUp(console, outcome.copy.failure);
    outcome.written = true;
  }
  if (outcome.written && !python.program.empty()) {
    const CopyCheck& check = outcome.check.emplace(checkCopy(*outcome.plan.source(model), outcome.plan.keepsSignatures,
                                                             outcome.copy.open, python.announce(), console.progress()));
    if (check.copy.cancelled || !check.copy.obstacle.empty())
      return giveUp(console,
                    Message(SL_TEXT("cli", "The copy was written to %1, but not checked in TensorFlow."), output)
                        .then(check.copy.obstacle));
    outcome.copy.report.merge(check.copy.report.findings);
  }
  if (console.wantsJson()) {
    const Verdict verdict = verdictOn(outcome);
    Json json{{"verdict", verdict.headline.then(verdict.detail).render()}};
    json.update(exportJson(outcome.plan, outcome.copy, outcome.written, outcome.check ? &*outcome.check : nullptr));
    printJson(json);
  } else {
    printIdentity(*model, examined.report.target, console);
    printOutcome(outcome, console);
  }
  return outcome.copy.open.empty() || outcome.copy.report.hasErrors() ? Exit::ModelHasErrors : Exit::Fine;
}

}  // namespace savelens::cli
