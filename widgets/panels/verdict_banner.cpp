#include "widgets/panels/verdict_banner.h"

#include <algorithm>

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include "core/base/quantities.h"
#include "core/diagnosis/verdict.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/progress_bar.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace savelens {
namespace {

using Stage = Document::Stage;

Message offerToCheck(const Model& model) {
  if (!model.isRemote()) return SL_TEXT("verdict", "Check the values");
  uint64_t bytes = 0;
  for (const Tensor& tensor : model.tensors) bytes = saturatingAdd(bytes, tensor.bytes);
  return {SL_TEXT("verdict", "Download %1 and check it"), formatBytes(bytes)};
}

Verdict currentVerdict(const Document& document) {
  if (document.stage() == Stage::Opening)
    return {Severity::Note,
            {SL_TEXT("verdict", "Opening %1…"), baseName(withoutTrailingSlashes(document.pathBeingOpened()))}};
  if (document.stage() == Stage::Judging) return {Severity::Note, SL_TEXT("verdict", "Checking again…")};
  const Snapshot& snapshot = *document.snapshot();
  if (document.stage() != Stage::Checking) return verdictOn(*snapshot.model, snapshot.report, snapshot.scan != nullptr);
  constexpr Text kChecking = SL_TEXT("verdict", "Checking the values…");
  const Verdict soFar = verdictOn(*snapshot.model, snapshot.report, true);
  const Message found = snapshot.report.findings.empty() ? Message() : soFar.detail;
  return snapshot.report.hasErrors() ? Verdict{Severity::Error, soFar.headline, found.then(kChecking)}
                                     : Verdict{Severity::Note, kChecking, found};
}

/// Beside an error, the overview alone lists what else may be wrong.
Message caveatOn(const Snapshot& snapshot) {
  return snapshot.report.hasErrors() || !snapshot.scan ? Message() : describeUnchecked(snapshot.report);
}

/// Until the GPUs are named, a fault of placement is only a warning.
Message hintOnTarget(const Report& report) {
  const auto isOpen = [](const Finding& finding) {
    return finding.severity == Severity::Warning && finding.rule->category == Category::Placement;
  };
  if (report.target.gpus || std::ranges::none_of(report.findings, isOpen)) return {};
  return SL_TEXT("verdict", "Choose the GPUs that it must load on to check its placement.");
}

}  // namespace

VerdictBanner::VerdictBanner(Document& document)
    : m_document(document),
      m_headline(new ElidedLabel(Qt::ElideMiddle)),
      m_detail(new ElidedLabel),
      m_progress(new ProgressBar([&document] { return document.fraction(); })),
      m_cancel(pushButton(translated(SL_TEXT("verdict", "Cancel")), "cancel")),
      m_check(pushButton({}, "check")),
      m_export(pushButton(translated(SL_TEXT("verdict", "Export fixed copy…")), "export", "primary")) {
  m_headline->setObjectName("verdict");
  m_progress->setFixedWidth(160);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(42, 0, 12, 0);
  layout->setSpacing(14);
  layout->addWidget(m_headline);
  layout->addWidget(m_detail, 1);
  for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_cancel, m_check, m_export})
    layout->addWidget(widget);
  setFixedHeight(fontMetrics().height() + 30);
  hide();

  connect(&document, &Document::stageChanged, this, &VerdictBanner::refresh);
  connect(m_cancel, &QPushButton::clicked, &document, &Document::cancel);
  connect(m_check, &QPushButton::clicked, &document, &Document::checkValues);
  connect(m_export, &QPushButton::clicked, &document, &Document::exportRequested);
}

void VerdictBanner::refresh() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  const bool busy = m_document.stage() != Stage::Idle;
  setVisible(busy || snapshot);
  if (!busy && !snapshot) return;
  const Verdict verdict = currentVerdict(m_document);
  m_severity = verdict.severity;
  m_headline->setText(translated(verdict.headline));
  m_headline->setStyleSheet("font-weight: 600; color: " + theme().of(m_severity).line.name());
  m_detail->setText(translated(busy ? verdict.detail
                                    : verdict.detail.then(hintOnTarget(snapshot->report)).then(caveatOn(*snapshot))));
  for (QWidget* widget : {m_progress, static_cast<QWidget*>(m_cancel)})
    widget->setVisible(busy && m_document.stage() != Stage::Judging);
  m_check->setVisible(!busy && !snapshot->scan && snapshot->model->fileSystem->outage().ok());
  if (!busy) m_check->setText(translated(offerToCheck(*snapshot->model)));
  m_export->setVisible(m_document.canExport() && worthRepairing(snapshot->report) > 0);
  update();
}

void VerdictBanner::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().of(m_severity).fill);
  paintBadge(painter, QRectF(15, height() / 2.0 - 9, 18, 18), m_severity);
}

}  // namespace savelens
