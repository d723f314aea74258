
#include <algorithm>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/analysis/graph/summary.h"
#include "core/api/examination.h"
#include "core/api/reports.h"
#include "core/base/machine_failure.h"
#include "core/base/strings.h"
#include "core/diagnosis/verdict.h"
#include "core/platform/path.h"
#include "core/storage/staging.h"

namespace savelens::cli {

namespace {

/// A row for each variable of the other model that does not simply fit.
void printMatch(const Model& model, const Analysis& analysis, Console& console) {
  if (analysis.matched() == nullptr) return;
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Variable"), SL_TEXT("cli", "Expects"), SL_TEXT("cli", "Status"),
                SL_TEXT("cli", "Proposed source"), SL_TEXT("cli", "Matched")})};
  for (const bool ofOptimizer : {false, true}) {
    for (const Pairing& pair : analysis.matched()->pairs) {
      if (pair.isOptimizerState != ofOptimizer || pair.isWell()) continue;
      rows.push_back({std::string(pair.label()),
                      pair.dtype != DType::Invalid ? typeText(pair.dtype, pair.shape) : pair.shape.text(),
                      describeFit(pair, model).render(translateText)});
      std::vector<std::string> candidates;
      for (const TensorId id : pair.candidates) candidates.emplace_back(model.tensors[id].label());
      if (pair.proposed != kNone && pair.proposed != pair.read) {
        rows.back().insert(rows.back().end(), {std::string(model.tensors[pair.proposed].label()),
                                               Message(labelOf(pair.basis).title).render(translateText)});
      } else if (!candidates.empty()) {
        rows.back().push_back(Message(SL_TEXT("cli", "candidates: %1"), listed(candidates)).render(translateText));
      }
    }
  }
  const size_t all = analysis.matched()->pairs.size();
  console.heading(SL_TEXT("cli", "Match"), {SL_TEXT("cli", "%1 of %2 variables fit"), all + 1 - rows.size(), all});
  if (rows.size() > 1) console.table(rows, "lllll");
}

class DiagnoseCommand final : public Command {
 public:
  void declare(CLI::App& app) override {
    addPath(app, m_path);
    m_target.declare(app);
    addList(app, "MORE", m_morePaths, SL_TEXT("cli", "More models, summarized in one table of verdicts"));
    addFlag(app, "--quick", m_quick, SL_TEXT("cli", "Skip the rules that read tensor values"));
    addFile(app, "--report", m_report, SL_TEXT("cli", "Also write a report to this new .html or .md file"), "FILE");
    addText(app, "--fail-on", m_failOn,
            SL_TEXT("cli", "Exit with 1 for a finding of this severity or worse: error, warning or note"), "SEVERITY")
        ->check([](const std::string& severity) {
          return isOneOf(severity, {"error", "warning", "note"})
                     ? ""
                     : help({SL_TEXT("cli", "“%1” is not error, warning or note"), severity});
        });
    addList(app, "--ignore", m_ignored, SL_TEXT("cli", "Set this rule's findings aside; may be repeated"), "RULE");
  }

  Exit run(Console& console) override {
    const std::optional<ReportFormat> format = reportFormatOf(m_report);
    if (!m_report.empty() && !format)
      return giveUp(console, {SL_TEXT("cli", "%1 must end in .html or .md."), m_report});
    std::vector<std::string> paths = expandWildcards(m_path);
    for (const std::string& more : m_morePaths)
      std::ranges::move(expandWildcards(pathArgument(more)), std::back_inserter(paths));
    if (paths.size() > 1) return diagnoseSeveral(paths, format, console);
    const Examination diagnosis = examine(paths.front(), console);
    const auto& [model, analysis, scan, report] = diagnosis;
    if (format) writeReport(bugReport(*model, report, !m_quick, *format, translateText));
    const Exit status = fails(report) ? Exit::ModelHasErrors : Exit::Fine;
    if (console.wantsJson()) {
      printJson(diagnosisJson(diagnosis));
      return status;
    }
    printIdentity(*model, report.target, console);
    printFindings(report, console);
    printMatch(*model, *analysis, console);
    console.endLine();
    const Verdict verdict = verdictOn(*model, report, !m_quick);
    console.write(verdict.headline, verdict.severity ? Style::Strong : Style::Good);
    if (!report.findings.empty()) console.write(" ").write({SL_TEXT("cli", "%1."), report.tally()}, Style::Strong);
    if (const auto plain = std::ranges::count_if(
            report.findings, [](const Finding& finding) { return finding.repair && !finding.repair->optIn; });
        plain > 0)
      console.write(" ").write({SL_TEXT("cli", "“fix” can repair %1."), plain});
    console.endLine().field({}, describeUnchecked(report).render(translateText), 0);
    if (filesAreRuledOut(*analysis, report)) console.field({}, Message(kFilesAreRuledOut).render(translateText), 0);
    return status;
  }

 private:
  Examination examine(const std::string& path, Console& console) {
    const Target& target = m_target.resolve(console);
    const std::vector<const Rule*> ignored = findRules(m_ignored);
    Examination examined = examineWithProgress(
        openWithProgress(path, console, m_quick ? Reading::Structure : Reading::Everything, &m_models), target,
        m_quick ? std::nullopt : std::optional(ScanDepth::Health), console);
    examined.report.ignore({ignored.begin(), ignored.end()});
    return examined;
  }

  void writeReport(const std::string& text) const {
    if (const absl::Status written = writeNewFile(m_report, text); !written.ok())
      throw Refusal{describeWriteFailure(written, m_report)};
  }

  [[nodiscard]] bool fails(const Report& report) const {
    return report.hasErrors() || (m_failOn != "error" && report.count(Severity::Warning) > 0) ||
           (m_failOn == "note" && !report.findings.empty());
  }

  Exit diagnoseSeveral(const std::vector<std::string>& paths, std::optional<ReportFormat> format, Console& console) {
    Exit status = Exit::Fine;
    m_target.resolve(console);
    findRules(m_ignored);
    std::vector<ReportEntry> entries;
    Json models = Json::array();
    std::vector<std::vector<std::string>> rows{
        headings({SL_TEXT("cli", "Model"), SL_TEXT("cli", "Verdict"), SL_TEXT("cli", "Findings")})};
    for (const std::string& path : paths) {
      Json entry{{"path", path}};
      const auto giveUpOnIt = [&](const Message& reason) {
        entry["error"] = reason.render(translateText);
        rows.push_back({path, reason.render(translateText)});
        entries.push_back({path, reason});
        status = Exit::CouldNotRun;
      };
      try {
        const Examination diagnosis = examine(path, console);
        std::vector<std::string> ids;
        for (const Finding& finding : diagnosis.report.findings)
          if (finding.severity > Severity::Note && std::ranges::count(ids, finding.rule->id) == 0)
            ids.emplace_back(finding.rule->id);
        if (console.wantsJson()) entry.update(diagnosisJson(diagnosis));
        entries.push_back({path, verdictOn(*diagnosis.model, diagnosis.report, !m_quick).headline});
        if (format) entries.back().findings = diagnosis.report.findings;
        rows.push_back({path, entries.back().verdict.render(translateText), listed(ids).render(translateText)});
        if (fails(diagnosis.report)) status = std::max(status, Exit::ModelHasErrors);
      } catch (const Refusal& refusal) {
        giveUpOnIt(refusal.reason);
      } catch (const MachineFailure& failure) {
        giveUpOnIt(failure.reason());
      }
      models.push_back(std::move(entry));
    }
    if (format) writeReport(reportOnSeveral(entries, *format, translateText));
    console.wantsJson() ? printJson({{"models", std::move(models)}}) : console.table(rows, "lll");
    return status;
  }

  std::string m_path;
  SeveralModels m_models;
  TargetOptions m_target;
  std::vector<std::string> m_morePaths;
  bool m_quick = false;
  std::string m_report;
  std::string m_failOn = "error";
  std::vector<std::string> m_ignored;
};

}  // namespace

constexpr CommandInfo kDiagnose{"diagnose", SL_TEXT("cli", "Find out what is wrong with a model"),
                                create<DiagnoseCommand>};

}  // namespace savelens::cli
