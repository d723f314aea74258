#include "core/diagnosis/diagnose.h"

#include <algorithm>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "app/cli/match.h"
#include "core/api/bug_report.h"
#include "core/base/machine_failure.h"
#include "core/diagnosis/verdict.h"
#include "core/storage/staging.h"

namespace savelens::cli {

namespace {

struct Diagnosis {
  Diagnosis(const std::string& path, const Options& options, Console& console)
      : model(openWithProgress(path, console)), analysis(analyse(*model, options.target)) {
    const ValueScan scan = options.quick ? ValueScan() : scanWithProgress(*model, ScanDepth::Health, console);
    report = savelens::diagnose(*model, options.quick ? nullptr : &scan, analysis);
  }

  [[nodiscard]] Json json(const Options& options) const {
    return {{"open", openJson(*model)},
            {"target", targetJson(options.target)},
            {"values_checked", !options.quick},
            {"findings", findingsJson(report)},
            {"not_checked", uncheckedJson(report)},
            {"match", matchJson(*model, analysis)}};
  }

  ModelPtr model;
  Analysis analysis;
  Report report;
};

Exit diagnoseSeveral(const Options& options, Console& console) {
  std::vector<std::string> paths{options.path};
  paths.insert(paths.end(), options.morePaths.begin(), options.morePaths.end());
  Exit status = Exit::Fine;
  Json models = Json::array();
  std::vector<std::vector<std::string>> rows{
      headings({SL_TEXT("cli", "Model"), SL_TEXT("cli", "Verdict"), SL_TEXT("cli", "Findings")})};
  for (const std::string& path : paths) {
    Json entry{{"path", path}};
    const auto giveUpOnIt = [&](const Message& reason) {
      entry["error"] = reason.render(translateText);
      rows.push_back({path, reason.render(translateText)});
      status = Exit::CouldNotRun;
    };
    try {
      const Diagnosis diagnosis(path, options, console);
      std::vector<std::string> ids;
      for (const Finding& finding : diagnosis.report.findings)
        if (finding.severity > Severity::Note && std::ranges::count(ids, finding.rule->id) == 0)
          ids.emplace_back(finding.rule->id);
      entry.update(diagnosis.json(options));
      rows.push_back({path,
                      verdictOn(*diagnosis.model, diagnosis.report, !options.quick).headline.render(translateText),
                      listed(ids).render(translateText)});
      if (diagnosis.report.hasErrors()) status = std::max(status, Exit::ModelHasErrors);
    } catch (const Refusal& refusal) {
      giveUpOnIt(refusal.reason);
    } catch (const MachineFailure& failure) {
      giveUpOnIt(failure.reason());
    }
    models.push_back(std::move(entry));
  }
  console.wantsJson() ? printJson({{"models", std::move(models)}}) : console.table(rows, "lll");
  return status;
}

}  // namespace

Exit diagnose(const Options& options, Console& console) {
  if (!options.morePaths.empty()) return diagnoseSeveral(options, console);
  const std::optional<ReportFormat> format = reportFormatOf(options.report);
  if (!options.report.empty() && !format)
    return giveUp(console, {SL_TEXT("cli", "%1 must end in .html or .md."), options.report});
  const Diagnosis diagnosis(options.path, options, console);
  const auto& [model, analysis, report] = diagnosis;
  if (const absl::Status written =
          format ? writeNewFile(options.report, bugReport(*model, report, !options.quick, *format, translateText))
                 : absl::OkStatus();
      !written.ok())
    return giveUp(console, describeWriteFailure(written, options.report));
  const Exit status = report.hasErrors() ? Exit::ModelHasErrors : Exit::Fine;
  if (console.wantsJson()) {
    printJson(diagnosis.json(options));
    return status;
  }
  printIdentity(*model, options.target, console);
  printFindings(report, console);
  printMatch(*model, analysis, console);
  console.endLine();
  const Verdict verdict = verdictOn(*model, report, !options.quick);
  console.write(verdict.headline, verdict.severity ? Style::Strong : Style::Good);
  if (!report.findings.empty()) console.write(" ").write({SL_TEXT("cli", "%1."), report.tally()}, Style::Strong);
  if (const auto plain = std::ranges::count_if(
          report.findings, [](const Finding& finding) { return finding.repair && !finding.repair->optIn; });
      plain > 0)
    console.write(" ").write({SL_TEXT("cli", "“fix” can repair %1."), plain});
  console.endLine().field({}, describeUnchecked(report).render(translateText), 0);
  if (filesAreInnocent(analysis, report)) console.field({}, Message(kFilesAreInnocent).render(translateText), 0);
  return status;
}

}  // namespace savelens::cli
