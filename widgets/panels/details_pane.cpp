#include "widgets/panels/details_pane.h"

#include "widgets/common/text.h"
#include "widgets/document/document.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

Text kindOf(const Snapshot& snapshot, const Part& part) {
  using enum Part::Kind;
  switch (part.kind) {
    case File: return SL_TEXT("details", "File");
    case Tensor:
      return part.id < snapshot.model->variableCount ? SL_TEXT("details", "Variable") : SL_TEXT("details", "Constant");
    case TensorScope: return SL_TEXT("details", "Group");
    case Body: return part.body.function == kNone ? SL_TEXT("details", "Top level") : SL_TEXT("details", "Function");
    case Scope: return SL_TEXT("details", "Name scope");
    case Node: return snapshot.model->hasLayers() ? SL_TEXT("details", "Layer") : SL_TEXT("details", "Node");
    case Device: return SL_TEXT("details", "Device");
    case Signature: return SL_TEXT("details", "Signature");
    case Gradient: return SL_TEXT("details", "Custom gradient");
    case Model: break;
  }
  return SL_TEXT("details", "Model");
}

void describePart(Sheet& sheet, const Snapshot& snapshot, const Part& part, const Measurements* measured) {
  sheet.title(nameOf(snapshot, part));
  sheet.section(translated(kindOf(snapshot, part)));
  using enum Part::Kind;
  switch (part.kind) {
    case Model: describeModel(sheet, snapshot); break;
    case File: describeFile(sheet, snapshot, part.id); break;
    case Tensor: describeTensor(sheet, snapshot, part.id); break;
    case TensorScope: describeTensorScope(sheet, snapshot, part.id); break;
    case Body: describeBody(sheet, snapshot, part.body); break;
    case Scope: describeScope(sheet, snapshot, part.body, part.id); break;
    case Node: describeNode(sheet, snapshot, part.node(), measured); break;
    case Device: describeDevice(sheet, snapshot, part.body.graph, part.id); break;
    case Signature: describeSignature(sheet, snapshot, part.body.graph, part.id); break;
    case Gradient: describeGradient(sheet, snapshot, part.body.graph, part.id); break;
  }
}

Sheet sheetFor(const Snapshot& snapshot, const Selection& selection, const Measurements* measured) {
  Sheet sheet;
  if (selection.group) {
    describeGroup(sheet, snapshot, selection.group->title, selection.group->nodes);
    return sheet;
  }
  if (selection.finding) describeFinding(sheet, snapshot, snapshot.report.findings[*selection.finding]);
  if (!selection.finding || selection.part != Part()) describePart(sheet, snapshot, selection.part, measured);
  if (!selection.finding) listFindingsOn(sheet, snapshot, selection.part);
  if (selection == Selection()) {
    sheet.section(translated(SL_TEXT("details", "Details")));
    sheet.subtitle(translated(SL_TEXT("details", "Select a variable, a node or a finding to see its details here.")));
  }
  return sheet;
}

}  // namespace

DetailsPane::DetailsPane(Document& document) : SheetView(document) {
  setObjectName("details");
  setAccessibleName(translated(SL_TEXT("details", "Details")));
  connect(&m_job, &Job::failed, &document, &Document::failed);
  // At once, since the old sheet's links mean nothing in the new model.
  connect(&document, &Document::modelChanged, this, [this] {
    m_job.abandon();
    setSheet({});
  });
  const auto describe = [this, &document] {
    if (!document.snapshot()) return;
    if (document.selection().part.kind == Part::Kind::Node) document.figures().wantIfSmall();
    m_job.start(
        [snapshot = document.snapshot(), selection = document.selection(), summary = document.figures().summary()](
            Progress&) { return sheetFor(*snapshot, selection, summary ? summary->measured.get() : nullptr); },
        [this](Sheet sheet) { setSheet(std::move(sheet)); });
  };
  connect(&document, &Document::selectionChanged, this, describe);
  connect(&document.figures(), &Figures::summarized, this, describe);
}

}  // namespace savelens
