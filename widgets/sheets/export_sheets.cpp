#include "widgets/sheets/export_sheets.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/diagnosis/verdict.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

void listLeft(Sheet& sheet, Text heading, const Report& left) {
  const bool areNotes = left.count(Severity::Note) == left.findings.size();
  if (!left.findings.empty()) sheet.section(translated(areNotes ? SL_TEXT("export", "Notes") : heading));
  for (const Finding& finding : left.findings) {
    sheet.subtitle(translated({SL_TEXT("export", "%1: %2"), severityTitle(finding.severity), finding.title()}),
                   theme().of(finding.severity).line);
    sheet.paragraph({translated(finding.message)});
    if (finding.rule->category == Category::TensorFlowCheck && !finding.tensorflowSays.empty())
      sheet.code(shown(finding.tensorflowSays));
  }
}

void listAlterations(Sheet& sheet, const Plan& plan) {
  const std::vector<AlteredParts> parts = plan.alteredParts();
  if (!parts.empty())
    sheet.section(translated(plan.isTransfer ? SL_TEXT("export", "By variable") : SL_TEXT("export", "Edits by layer")));
  for (const auto& [names, edits] :
       std::span(parts).first(std::min(parts.size(), plan.isTransfer ? Sheet::kMaxRows : parts.size()))) {
    if (names.size() == 1)
      sheet.field(shown(names.front()), translated(edits));
    else
      sheet.field(translated({plan.isTransfer ? SL_TEXT("export", "%1 variables") : SL_TEXT("export", "%1 layers"),
                              names.size()}),
                  translated(edits), translated(listed(names, Sheet::kMaxRows)));
  }
  if (plan.isTransfer) sheet.more(parts.size());
}

void listEnds(Sheet& sheet, const Plan& plan) {
  if (!plan.ends) return;
  for (const auto& [heading, tensors] : {std::pair(SL_TEXT("details", "Inputs (%1)"), &plan.ends->inputs),
                                         std::pair(SL_TEXT("details", "Outputs (%1)"), &plan.ends->outputs)}) {
    sheet.section(translated({heading, tensors->size()}));
    for (const SignatureTensor& end : std::span(*tensors).first(std::min(tensors->size(), Sheet::kMaxRows)))
      sheet.row(shown(end.tensor == end.key + ":0" ? end.tensor : end.key + " → " + end.tensor),
                {shown(typeText(end.dtype, end.shape))});
    sheet.more(tensors->size());
  }
}

void listFiles(Sheet& sheet, const Plan& plan) {
  std::vector<const PlannedFile*> files;
  files.reserve(plan.files.size());
  for (const PlannedFile& file : plan.files) files.push_back(&file);
  std::ranges::sort(files, {}, [](const PlannedFile* file) {
    return std::pair(file->change() == PlannedFile::Change::Copied, std::string_view(file->name));
  });
  files.resize(std::min(files.size(), Sheet::kMaxRows));
  sheet.section(translated({SL_TEXT("export", "Files (%1)"), bytesText(plan.bytes()).toStdString()}));
  // A cut or a transfer leaves out every file of the original.
  for (const std::string& name :
       std::span(plan.leftOut).first(plan.ends || plan.isTransfer ? 0 : std::min(plan.leftOut.size(), Sheet::kMaxRows)))
    sheet.row(shown(name), {translated(SL_TEXT("repair", "left out")), {}});
  for (const PlannedFile* file : files) {
    const bool moved = !file->origin.empty() && file->origin != file->name;
    sheet.row(shown(moved ? file->origin + " → " + file->name : file->name),
              {translated(labelOf(file->change()).title), bytesText(file->size)});
  }
  sheet.more(plan.files.size());
}

}  // namespace

Sheet planSheet(const Plan& plan, const Report& left) {
  Sheet sheet;
  if (!plan.obstacle.empty()) return sheet;
  constexpr Text kStillWrong = SL_TEXT("export", "What will still be wrong");
  // A long list of changes must not push an error out of sight.
  const bool comesFirst = left.hasErrors() && !plan.repairs.empty();
  if (comesFirst) listLeft(sheet, kStillWrong, left);
  sheet.section(translated(SL_TEXT("export", "What changes")));
  if (plan.repairs.empty()) sheet.subtitle(translated(SL_TEXT("export", "Nothing yet. Choose a change above.")));
  for (const AppliedEdit& repair : plan.repairs) sheet.paragraph({translated(repair.summary)});
  if (!comesFirst) listLeft(sheet, kStillWrong, left);
  listAlterations(sheet, plan);
  listEnds(sheet, plan);
  listFiles(sheet, plan);
  listUnchecked(sheet, left);
  return sheet;
}

Sheet resultSheet(const Plan& plan, const ExportResult& result, const Message& inTensorFlow) {
  Sheet sheet;
  const Verdict verdict = verdictOnCopy(plan, result.report);
  sheet.title(translated(verdict.headline));
  sheet.subtitle(translated(verdict.detail), theme().of(verdict.severity).line);
  sheet.section(translated(SL_TEXT("overview", "The path to pass to TensorFlow")));
  sheet.code(shown(result.open));
  sheet.paragraph({{translated(SL_TEXT("overview", "Copy the path")),
                    Sheet::Link{.action = Sheet::Link::Action::Copy, .text = result.open}}});
  if (!result.code.empty()) {
    const std::string code = joined(result.code, "\n");
    sheet.code(QString::fromStdString(code));
    sheet.paragraph({{translated(SL_TEXT("overview", "Copy the code")),
                      Sheet::Link{.action = Sheet::Link::Action::Copy, .text = code}}});
  }
  if (!inTensorFlow.empty()) {
    sheet.section(translated(SL_TEXT("export", "In TensorFlow")));
    sheet.paragraph({translated(inTensorFlow)});
  }
  listLeft(sheet, SL_TEXT("export", "Still wrong"), result.report);
  listUnchecked(sheet, result.report);
  return sheet;
}

}  // namespace savelens
