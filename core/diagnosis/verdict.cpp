#include "core/diagnosis/verdict.h"

#include <algorithm>

#include "core/diagnosis/rules/rules.h"

namespace savelens {
namespace {

Message errorHeadline(const Model& model, const Report& report) {
  if (report.findings.front().rule->category == Category::Cloud)
    return SL_TEXT("verdict", "The model could not be fetched.");
  if (!model.hasFormat()) return SL_TEXT("verdict", "No model could be read here.");
  if (!report.findings.front().headline.empty()) return report.findings.front().headline;
  const auto isOurLack = [](const Finding& finding) {
    return finding.severity < Severity::Error || finding.rule == &kUnreadableFile || finding.rule == &kExpandsTooFar ||
           (finding.rule == &kOverLimit && finding.tensorflowSays.empty());
  };
  if (std::ranges::all_of(report.findings, isOurLack))
    return SL_TEXT("verdict", "Not all of this model could be read.");
  const auto isInTheFiles = [](const Finding& finding) {
    return finding.severity == Severity::Error && finding.rule->category < Category::RestoreTest;
  };
  if (std::ranges::none_of(report.findings, isInTheFiles))
    return SL_TEXT("verdict", "The files show no error, but the restore test did not pass.");
  const auto isBeyondState = [&](const Finding& finding) {
    const bool aboutState = model.state && finding.subjects.size() == 1 &&
                            finding.subjects.front().kind == Subject::Kind::File &&
                            finding.subjects.front().id == model.state->file;
    return finding.severity == Severity::Error && !aboutState;
  };
  if (std::ranges::none_of(report.findings, isBeyondState))
    return SL_TEXT("verdict", "TensorFlow will not find this model in its folder.");
  if (report.target.against && report.findings.front().rule->category == Category::Restore)
    return SL_TEXT("verdict", "This checkpoint does not fit the other model.");
  const bool refused = std::ranges::any_of(report.findings, [](const Finding& finding) {
    return finding.severity == Severity::Error && !finding.tensorflowSays.empty() && !finding.failsOnlyWhenRun;
  });
  return refused ? SL_TEXT("verdict", "TensorFlow will refuse to load this model.")
                 : SL_TEXT("verdict", "This model will not work correctly.");
}

Message warningHeadline(const Report& report) {
  for (const Finding& finding : report.findings)
    if (!finding.headline.empty()) return finding.headline;
  return SL_TEXT("verdict", "No error found, but there are warnings.");
}

bool isTempered(const Report& report) {
  return std::ranges::any_of(report.unchecked, &Unchecked::isWeighty);
}

Message whatCanBeDone(const Report& report) {
  const size_t repairable = worthRepairing(report);
  Message tally(SL_TEXT("verdict", "%1."), report.tally());
  if (repairable == 0) return tally;
  if (repairable < report.findings.size()) return tally.then({SL_TEXT("verdict", "%1 can be repaired."), repairable});
  return tally.then(repairable == 1 ? SL_TEXT("verdict", "It can be repaired.")
                                    : SL_TEXT("verdict", "All can be repaired."));
}

}  // namespace

size_t worthRepairing(const Report& report) {
  return std::ranges::count_if(report.findings, [](const Finding& finding) {
    return finding.repair && (finding.severity > Severity::Note || finding.repair->isRequired);
  });
}

Verdict verdictOn(const Model& model, const Report& report, bool valuesWereRead) {
  constexpr Text kUnread = SL_TEXT("verdict", "The values were not checked.");
  Message found = report.findings.empty() ? Message() : whatCanBeDone(report);
  if (!report.ignored.empty())
    found = found.then(counted(report.ignored.size(), SL_TEXT("verdict", "%1 finding is ignored."),
                               SL_TEXT("verdict", "%1 findings are ignored.")));
  if (report.hasErrors())
    return {Severity::Error, errorHeadline(model, report), valuesWereRead ? found : found.then(kUnread)};
  if (!valuesWereRead)
    return {Severity::Note,
            model.isRemote() ? SL_TEXT("verdict", "The values have not been downloaded, so they were not checked.")
                             : kUnread,
            found};
  if (report.count(Severity::Warning) > 0) return {Severity::Warning, warningHeadline(report), found};
  if (!report.ignored.empty())
    return {Severity::Note, SL_TEXT("verdict", "No fault found but what is ignored."), found};
  if (isTempered(report)) return {Severity::Note, SL_TEXT("verdict", "No fault found in what was checked."), found};
  return {std::nullopt, SL_TEXT("verdict", "No fault found."), found};
}

Verdict verdictOnCopy(const FilePlan& plan, const Report& left) {
  const std::optional<Severity> worst =
      left.findings.empty() ? std::nullopt : std::optional(left.findings.front().severity);
  const Message tally = worst ? Message(SL_TEXT("verdict", "Remaining: %1."), left.tally()) : Message();
  if (plan.repairs.empty()) {
    const bool isSame = std::ranges::all_of(
        plan.files, [](const PlannedFile& file) { return file.change() == PlannedFile::Change::Copied; });
    return {worst.value_or(Severity::Note),
            isSame ? SL_TEXT("verdict", "Nothing was repaired: the copy is the same as the original.")
                   : SL_TEXT("verdict",
                             "Nothing was repaired: the copy is the same as the original, but its “checkpoint” file "
                             "points to the copy."),
            tally};
  }
  constexpr Text kWritten = SL_TEXT("verdict", "The copy was written and checked.");
  if (worst) return {worst, kWritten, tally};
  if (isTempered(left)) return {Severity::Note, kWritten, SL_TEXT("verdict", "No fault is left in what was checked.")};
  return {std::nullopt, kWritten, SL_TEXT("verdict", "No fault is left.")};
}

Message describeUnchecked(const Report& report) {
  Message list;
  for (const Unchecked& one : report.unchecked)
    list = list.empty() ? one.what : Message(SL_TEXT("lists", "%1; %2"), list, one.what);
  return list.empty() ? list : Message(SL_TEXT("verdict", "Not checked: %1."), list);
}

}  // namespace savelens
