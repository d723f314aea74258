#include <algorithm>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

void describePosition(Sheet& sheet, const ParseFault& fault) {
  sheet.section(translated(SL_TEXT("details", "Where")));
  if (fault.line > 0) {
    sheet.field(translated(SL_TEXT("details", "Line")), countText(fault.line));
    if (fault.column > 0) sheet.field(translated(SL_TEXT("details", "Column")), countText(fault.column));
  } else {
    sheet.field(translated(SL_TEXT("details", "Byte")), countText(fault.offset));
  }
  sheet.field(translated(SL_TEXT("details", "Field")), shown(fault.fieldPath));
  if (fault.missing > 0)
    sheet.field(translated(SL_TEXT("details", "Missing")),
                translated({SL_TEXT("details", "at least %1"), bytesText(fault.missing).toStdString()}));
}

void listSubjects(Sheet& sheet, const Snapshot& snapshot, const Subjects& subjects) {
  if (subjects.empty()) return;
  sheet.section(translated({SL_TEXT("details", "Affects (%1)"), subjects.size()}));
  for (const Subject& subject : subjects.all() | std::views::take(Sheet::kMaxRows)) {
    if (subject.kind == Subject::Kind::Path) {
      sheet.row(shown(subject.title()));
    } else {
      sheet.row({nameOf(snapshot, partOf(subject)), partOf(subject)});
    }
  }
  sheet.more(subjects.size());
}

template <class Predicate>
void listFindings(Sheet& sheet, const Snapshot& snapshot, Predicate predicate) {
  bool first = true;
  for (size_t i = 0; i < snapshot.report.findings.size(); ++i) {
    const Finding& finding = snapshot.report.findings[i];
    if (!predicate(finding)) continue;
    if (std::exchange(first, false)) sheet.section(translated(SL_TEXT("details", "Findings")));
    sheet.row({translated(finding.title()), Sheet::Link{Sheet::Link::Action::SelectFinding, {}, i}},
              {translated(severityTitle(finding.severity))});
  }
}

}  // namespace

void describeFinding(Sheet& sheet, const Snapshot& snapshot, const Finding& finding) {
  sheet.title(translated(finding.title()));
  sheet.subtitle(translated(severityTitle(finding.severity)) + " · " + shown(finding.rule->id),
                 theme().of(finding.severity).line);
  sheet.section(translated(SL_TEXT("details", "What is wrong")));
  // A list of faults reads better apart.
  const std::vector<Message> sentences = finding.message.sentences();
  for (const Message& part : sentences.size() > 3 ? sentences : std::vector{finding.message})
    sheet.paragraph({translated(part)});
  if (!finding.quote().empty()) {
    sheet.section(translated(finding.rule->category == Category::TensorFlowCheck
                                 ? SL_TEXT("details", "TensorFlow said")
                                 : SL_TEXT("details", "TensorFlow would say")));
    sheet.code(shown(finding.quote()));
  }
  sheet.section(translated(SL_TEXT("details", "What to change")));
  sheet.paragraph({translated(finding.advice)});
  if (finding.repair) {
    sheet.section(translated(SL_TEXT("details", "Repair")));
    sheet.paragraph({translated(finding.repair->summary)});
    const bool resumes = finding.repair->aspect == Edit::Aspect::Step;
    sheet.paragraph({{translated(resumes ? SL_TEXT("details", "Resume from the last sound step…")
                                         : SL_TEXT("details", "Preview the repair…")),
                      Sheet::Link{Sheet::Link::Action::PreviewRepair}}});
  }
  if (finding.position) describePosition(sheet, *finding.position);
  listSubjects(sheet, snapshot, finding.subjects);
  if (finding.survivors && !finding.survivors->empty()) {
    const std::vector<std::string>& names = *finding.survivors;
    sheet.section(translated({SL_TEXT("details", "Intact (%1)"), names.size()}));
    for (const std::string& name : std::span(names).first(std::min(names.size(), Sheet::kMaxRows)))
      sheet.row(shown(snapshot.model->labelOfKey(name)));
    sheet.more(names.size());
  }
}

void listFindingsOn(Sheet& sheet, const Snapshot& snapshot, const Part& part) {
  const auto isThePart = [&](const Subject& subject) {
    return partOf(subject) == part ||
           (subject.kind == Subject::Kind::Tensor && Part::of(snapshot.outline->links.nodeOf(subject.id)) == part);
  };
  if (part != Part())
    listFindings(sheet, snapshot,
                 [&](const Finding& finding) { return std::ranges::any_of(finding.subjects.places(), isThePart); });
}

void listFindingsOf(Sheet& sheet, const Snapshot& snapshot, Category category) {
  listFindings(sheet, snapshot, [&](const Finding& finding) { return finding.rule->category == category; });
}

void listUnchecked(Sheet& sheet, const Report& report) {
  if (!report.unchecked.empty()) sheet.section(translated(SL_TEXT("unchecked", "Not checked")));
  for (const Unchecked& one : report.unchecked) {
    const QString what = translated(one.what);
    sheet.row(what.left(1).toUpper() + what.mid(1));
  }
}

}  // namespace savelens
