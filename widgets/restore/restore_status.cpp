#include "widgets/restore/restore_status.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPainter>
#include <QProgressBar>

#include "core/base/quantities.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/sheets/sheet_view.h"

namespace savelens {
namespace {

using Stage = RestoreSession::Stage;

constexpr int kProgressSteps = 1000;

struct Line {
  std::optional<Severity> severity;
  Message headline;
  Message detail;
};

Line lineOfResult(const RestoreResult& result) {
  Line line{Severity::Error, result.headline(), result.summary()};
  if (result.cancelled) line.severity = Severity::Note;
  if (!result.passed()) return line;
  line.severity = result.needsCare() ? std::optional(Severity::Warning) : std::nullopt;
  return line;
}

Line lineOf(const RestoreSession& session) {
  if (session.stage() == Stage::Preparing) return {Severity::Note, SL_TEXT("restore", "Looking for GPUs…")};
  if (session.run() == nullptr) return {Severity::Warning, SL_TEXT("restore", "The test cannot run.")};
  const RestoreRun& run = *session.run();
  const size_t waiting = run.tally().waiting;
  switch (session.stage()) {
    case Stage::Restoring:
      return {Severity::Note,
              SL_TEXT("restore", "Restoring…"),
              {SL_TEXT("restore", "%1 of %2"), formatBytes(run.restoredBytes()), formatBytes(run.plannedBytes())}};
    case Stage::InTensorFlow: return {Severity::Note, SL_TEXT("restore", "Loading the model in TensorFlow…")};
    case Stage::Finished: return lineOfResult(*session.result());
    default:
      for (size_t i = 0; i < run.plan->gpus.size(); ++i)
        if (const Gpu& gpu = run.plan->gpus[i]; run.plan->bytesByDevice[i + 1] > gpu.memory.freeBytes)
          return {Severity::Warning, SL_TEXT("restore", "It is unlikely to fit."),
                  SL_TEXT("restore", "Start the test to see at which tensor memory runs out.")};
      return {Severity::Note,
              run.plan->gpus.empty() ? SL_TEXT("restore", "Ready to restore on the CPU.")
                                     : SL_TEXT("restore", "Ready to restore."),
              counted(waiting, SL_TEXT("restore", "%1 tensor, %2."), SL_TEXT("restore", "%1 tensors, %2."),
                      formatBytes(run.plannedBytes()))};
  }
}

void listFindings(Sheet& sheet, const Report& found, const Report& shownReport) {
  for (const Finding& finding : found.findings) {
    const auto same =
        std::ranges::find_if(shownReport.findings, [&](const Finding& one) { return one.isSameAs(finding); });
    if (same == shownReport.findings.end()) continue;
    const auto index = static_cast<size_t>(same - shownReport.findings.begin());
    sheet.field(translated(severityTitle(finding.severity)),
                {translated(finding.title()), Sheet::Link{Sheet::Link::Action::SelectFinding, {}, index}});
  }
}

Sheet sheetOf(const RestoreSession& session, const Report& shownReport) {
  Sheet sheet;
  if (session.stage() == Stage::Preparing) return sheet;
  if (!session.obstacle().empty()) sheet.field(translated(SL_TEXT("restore", "Why")), translated(session.obstacle()));
  if (session.run() != nullptr && !session.result()) {
    sheet.field(translated(SL_TEXT("restore", "The test")),
                translated(SL_TEXT("restore",
                                   "A new process puts each tensor where TensorFlow would, keeps them all in memory at "
                                   "once, and verifies each one on its device. Nothing from the model is run.")));
    sheet.field(translated(SL_TEXT("restore", "No GPU")), translated(session.run()->plan->whyNoGpu));
  }
  if (!session.result() || session.result()->cancelled) return sheet;
  const RestoreResult& result = *session.result();
  listFindings(sheet, result.report, shownReport);
  Message remarks;
  for (const Message& remark : result.remarks()) remarks = remarks.then(remark);
  sheet.field(translated(SL_TEXT("restore", "Note")), translated(remarks));
  if (result.tensorflow)
    sheet.field(translated(SL_TEXT("restore", "TensorFlow")), translated(result.tensorflow->summary()));
  if (!result.passed()) return sheet;
  sheet.field(translated(SL_TEXT("restore", "Proved")), translated(result.whatItProves()));
  sheet.field(translated(SL_TEXT("restore", "Not proved")), translated(result.whatItDoesNotProve()));
  return sheet;
}

}  // namespace

RestoreStatus::RestoreStatus(Document& document, const RestoreSession& session)
    : m_document(document),
      m_session(session),
      m_headline(new ElidedLabel),
      m_detail(new ElidedLabel),
      m_progress(new QProgressBar),
      m_line(strip({m_headline, m_detail, m_progress})),
      m_sheet(new SheetView(document)) {
  m_headline->setObjectName("outcome");
  m_detail->setObjectName("outcomeDetail");
  m_sheet->setObjectName("meaning");
  m_sheet->document()->setDocumentMargin(8);
  m_progress->setTextVisible(false);
  m_progress->setFixedSize(160, 6);
  m_line->layout()->setContentsMargins(42, 9, 16, 9);
  m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  static_cast<QBoxLayout*>(m_line->layout())->setStretchFactor(m_detail, 1);
  auto* indented = new QWidget;
  stack(indented, {m_sheet})->setContentsMargins(8, 0, 0, 0);
  stack(this, {m_line, indented});
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

  connect(&session, &RestoreSession::advanced, this, &RestoreStatus::refreshLine);
  connect(&session, &RestoreSession::changed, this, &RestoreStatus::refreshLine);
  connect(&session, &RestoreSession::changed, this, &RestoreStatus::refreshSheet);
  connect(&document, &Document::reportChanged, this, &RestoreStatus::refreshLine);
  connect(&document, &Document::reportChanged, this, &RestoreStatus::refreshSheet);
  connect(m_sheet->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
          &RestoreStatus::fitSheet, Qt::QueuedConnection);
}

void RestoreStatus::refreshLine() {
  const Line line = lineOf(m_session);
  if (const QString style = "font-weight: 600; color: " + theme().of(line.severity).line.name();
      m_headline->styleSheet() != style)
    m_headline->setStyleSheet(style);
  m_severity = line.severity;
  m_headline->setText(translated(line.headline));
  m_detail->setText(translated(line.detail));
  m_progress->setVisible(m_session.isRunning());
  m_progress->setRange(0, m_session.stage() == Stage::InTensorFlow ? 0 : kProgressSteps);
  if (const RestoreRun* run = m_session.run(); m_session.stage() == Stage::Restoring)
    m_progress->setValue(
        static_cast<int>(kProgressSteps * run->restoredBytes() / std::max<uint64_t>(run->plannedBytes(), 1)));
  update();
}

void RestoreStatus::refreshSheet() {
  m_sheet->setSheet(m_document.snapshot() ? sheetOf(m_session, m_document.snapshot()->report) : Sheet());
  fitSheet();
}

/// As tall as its text, unless that would leave too few rows in sight.
void RestoreStatus::fitSheet() {
  const int most = std::max(parentWidget() != nullptr ? parentWidget()->height() / 3 : 0, 3 * fontMetrics().height());
  const bool isEmpty = m_sheet->toPlainText().trimmed().isEmpty();
  m_sheet->setFixedHeight(isEmpty ? 0 : std::min(most, qCeil(m_sheet->document()->size().height())));
}

void RestoreStatus::resizeEvent(QResizeEvent* /*event*/) {
  fitSheet();
}

void RestoreStatus::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(m_line->geometry(), theme().of(m_severity).fill);
  paintBadge(painter, QRectF(16, m_line->geometry().center().y() - 7.5, 16, 16), m_severity);
}

}  // namespace savelens
