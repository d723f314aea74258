#include "core/diagnosis/explain/explain.h"

#include <fstream>
#include <iostream>

#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/base/cancellation.h"
#include "core/diagnosis/diagnose.h"
#include "core/diagnosis/explain/log_file.h"

namespace savelens::cli {
namespace {

/// By a stream, since a log may come from a pipe.
LogEnd readLog(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  LogEnd log = readLogEnd(path == "-" ? std::cin : file, path);
  if (CancelScope::cancelled()) throw Interrupted();
  if (!log.failure.empty()) throw Refusal{log.failure};
  return log;
}

void printExplanationJson(const Explanation& explanation) {
  Json causes = Json::array();
  for (const Cause& cause : explanation.causes) {
    Json subjects = Json::array();
    for (const Subject& subject : cause.subjects) subjects.push_back(subject.name);
    causes.push_back({{"rule", cause.rule->id},
                      {"confirmed", cause.isConfirmed},
                      {"title", cause.rule->title.source},
                      {"subjects", std::move(subjects)},
                      {"message", cause.message.render(translateText)},
                      {"advice", cause.advice.render(translateText)},
                      {"quote", cause.quote}});
  }
  Json leads = Json::array();
  for (const Message& lead : explanation.falseLeads) leads.push_back(lead.render(translateText));
  printJson({{"causes", std::move(causes)},
             {"false_leads", std::move(leads)},
             {"paths", explanation.paths},
             {"remark", explanation.remark.empty() ? Json() : Json(explanation.remark.render(translateText))}});
}

void printCause(const Cause& cause, const Report* report, Console& console) {
  console.endLine().write(cause.isConfirmed ? SL_TEXT("cli", "Confirmed: ") : SL_TEXT("cli", "Likeliest: "),
                          cause.isConfirmed ? Style::Error : Style::Warning);
  console.write(cause.rule->title, Style::Strong).write("  ").write(cause.rule->id, Style::Faint).endLine();
  console.field({}, cause.message.render(translateText));
  console.field(SL_TEXT("cli", "The log says"), cause.quote);
  console.field(SL_TEXT("cli", "What to change"), cause.advice.render(translateText));
  if (cause.finding && report->findings[*cause.finding].repair)
    console.field(SL_TEXT("cli", "“fix” would"),
                  report->findings[*cause.finding].repair->summary.render(translateText));
}

void printExplanation(const Explanation& explanation, const Report* report, Console& console) {
  std::vector<std::vector<std::string>> others{headings({SL_TEXT("cli", "Rule"), SL_TEXT("cli", "Means")})};
  for (const Cause& cause : explanation.causes) {
    if (cause.isConfirmed || &cause == &explanation.causes.front()) {
      printCause(cause, report, console);
    } else if (!explanation.causes.front().isConfirmed) {
      others.push_back({std::string(cause.rule->id), Message(cause.rule->title).render(translateText)});
    }
  }
  if (others.size() > 1) {
    console.heading(SL_TEXT("cli", "Other causes"), SL_TEXT("cli", "likeliest first"));
    console.table(others, "ll");
  }
  if (!explanation.falseLeads.empty()) console.heading(SL_TEXT("cli", "Do not be misled"));
  for (const Message& lead : explanation.falseLeads) console.field({}, lead.render(translateText));
  if (!explanation.causes.empty()) console.endLine();
  console.field({}, explanation.remark.render(translateText), 0);
  if (report != nullptr || explanation.causes.empty()) return;
  console.field(
      {}, Message(SL_TEXT("cli", "To confirm the cause, give the model's path after the log's.")).render(translateText),
      0);
  console.field(SL_TEXT("cli", "The log names"), listed(explanation.paths).render(translateText), 0);
}

}  // namespace

Exit explain(const Options& options, Console& console) {
  const LogEnd log = readLog(options.other);
  const ModelPtr model = options.path.empty() ? nullptr : openWithProgress(options.path, console);
  std::optional<Report> report;
  std::optional<Diagnosed> files;
  if (model) {
    const Analysis analysis = analyse(*model, options.target);
    const ValueScan scan = scanWithProgress(*model, ScanDepth::Health, console);
    files.emplace(*model, report.emplace(savelens::diagnose(*model, &scan, analysis)));
  }
  Explanation explanation = explainLog(LogText(log.bytes), files ? &*files : nullptr);
  explanation.remark = explanation.remark.then(log.remark);
  if (console.wantsJson()) {
    printExplanationJson(explanation);
  } else {
    if (model) printIdentity(*model, options.target, console);
    printExplanation(explanation, report ? &*report : nullptr, console);
  }
  return explanation.causes.empty() ? Exit::ModelHasErrors : Exit::Fine;
}

}  // namespace savelens::cli
