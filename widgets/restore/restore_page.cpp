#include "widgets/restore/restore_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

#include "core/api/reports.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/table_view.h"
#include "widgets/common/text.h"
#include "widgets/restore/memory_bars.h"
#include "widgets/restore/python_dialog.h"
#include "widgets/restore/restore_status.h"
#include "widgets/restore/throughput_chart.h"

namespace savelens {
namespace {

/// The error that explains a failed row. A variable that is lost with a file is among that finding's subjects too.
std::optional<size_t> findingAbout(const Report& report, const RestoreRow& row) {
  const auto isTheRow = [&](const Subject& subject) {
    return subject.kind == Subject::Kind::Tensor ? subject.id == row.tensor : subject.name == row.name;
  };
  for (size_t i = 0; i < report.findings.size(); ++i)
    if (std::ranges::any_of(report.findings[i].subjects.all(), isTheRow)) return i;
  return std::nullopt;
}

}  // namespace

RestorePage::RestorePage(Document& document)
    : m_document(document),
      m_session(document),
      m_rows(document, m_session),
      m_device(new QComboBox),
      m_tensorflow(new QCheckBox(translated(SL_TEXT("restore", "Also check in TensorFlow…")))),
      m_save(pushButton(translated(SL_TEXT("restore", "Save report…")), "saveReport")),
      m_cancel(pushButton(translated(SL_TEXT("restore", "Cancel")), "cancelRestore")),
      m_start(pushButton(translated(SL_TEXT("restore", "Start")), "startRestore", "primary")),
      m_table(plainTable("restoreRows", translated(SL_TEXT("tables", "Tensors")), &m_rows)) {
  m_device->setObjectName("restoreDevice");
  m_device->setAccessibleName(translated(SL_TEXT("restore", "Where to restore")));
  m_device->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  m_tensorflow->setObjectName("inTensorFlow");
  setUpTable();
  // On a small screen the rows give way, and the window does not grow.
  setMinimumHeight(12 * fontMetrics().height());
  stack(this, {strip({m_start, m_cancel, m_device, m_tensorflow, nullptr, m_save}, "spacious"), gauges(),
               new RestoreStatus(document, m_session), m_table})
      ->setStretchFactor(m_table, 1);

  connect(&m_session, &RestoreSession::changed, this, &RestorePage::refresh);
  connect(&document, &Document::modelChanged, m_tensorflow, [this] {
    m_tensorflow->setChecked(false);
    m_startsWhenReady = false;
  });
  connect(m_start, &QPushButton::clicked, this, [this] { m_session.start(m_tensorflow->isChecked() ? m_python : ""); });
  connect(&document, &Document::restoreRequested, this, [this] {
    m_startsWhenReady = true;
    startIfReady();
  });
  connect(&m_session, &RestoreSession::changed, this, &RestorePage::startIfReady, Qt::QueuedConnection);
  connect(m_cancel, &QPushButton::clicked, &m_session, &RestoreSession::cancel);
  connect(m_save, &QPushButton::clicked, this, &RestorePage::saveReport);
  connect(m_tensorflow, &QCheckBox::clicked, this, &RestorePage::askAboutTensorFlow);
  connect(m_device, &QComboBox::activated, this,
          [this] { m_session.choose(*DeviceChoice::parse(m_device->currentData().toString().toStdString())); });
  refresh();
}

QWidget* RestorePage::gauges() {
  auto* part = new QWidget;
  auto* layout = new QHBoxLayout(part);
  layout->setContentsMargins(16, 0, 16, 14);
  layout->setSpacing(24);
  layout->addWidget(new MemoryBars(m_session), 2, Qt::AlignTop);
  layout->addWidget(new ThroughputChart(m_session), 1);
  return part;
}

void RestorePage::setUpTable() {
  QHeaderView* header = m_table->horizontalHeader();
  header->setSectionResizeMode(RowsModel::NameColumn, QHeaderView::Stretch);
  // Fixed, so that nothing moves as results come in.
  const int digit = fontMetrics().horizontalAdvance('0');
  for (const auto& [column, digits] : {std::pair(RowsModel::TypeColumn, 19), std::pair(RowsModel::SizeColumn, 10),
                                       std::pair(RowsModel::DeviceColumn, 13), std::pair(RowsModel::ResultColumn, 16)})
    header->resizeSection(column, digits * digit);
  connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) { select(rows.indexes().value(0), Document::Reveal::No); });
  connect(m_table, &QTableView::clicked, this,
          [this](const QModelIndex& index) { select(index, Document::Reveal::No); });
  connect(m_table, &QTableView::activated, this,
          [this](const QModelIndex& index) { select(index, Document::Reveal::Yes); });
}

void RestorePage::showEvent(QShowEvent* /*event*/) {
  m_session.setWatched(true);
}

void RestorePage::hideEvent(QHideEvent* /*event*/) {
  m_session.setWatched(false);
}

void RestorePage::resizeEvent(QResizeEvent* /*event*/) {
  m_table->setColumnHidden(RowsModel::TypeColumn, width() < 85 * fontMetrics().horizontalAdvance('0'));
}

void RestorePage::refresh() {
  const bool running = m_session.isRunning();
  m_start->setEnabled(m_session.canStart());
  m_cancel->setEnabled(running);
  m_save->setEnabled(m_session.result() && !m_session.result()->cancelled);
  m_tensorflow->setEnabled(!running);
  m_table->scrollToTop();
  listDevices();
  m_device->setEnabled(!running && m_device->count() > 1);
}

void RestorePage::listDevices() {
  const std::vector<Gpu> gpus = m_session.survey() ? m_session.survey()->usable() : std::vector<Gpu>();
  const QString chosen = m_session.choice().gpu ? "cuda:" + QString::number(*m_session.choice().gpu) : "cpu";
  m_device->clear();
  if (gpus.size() > 1) m_device->addItem(translated(SL_TEXT("restore", "On all GPUs")), "auto");
  for (const Gpu& gpu : gpus)
    m_device->addItem(translated({SL_TEXT("restore", "On %1"), deviceLabel(&gpu)}),
                      gpus.size() > 1 ? shown(gpu.id()) : "auto");
  m_device->addItem(translated(SL_TEXT("restore", "On the CPU")), "cpu");
  if (m_session.choice().kind != DeviceChoice::Kind::Auto) m_device->setCurrentIndex(m_device->findData(chosen));
}

void RestorePage::askAboutTensorFlow(bool wanted) {
  if (!wanted) return;
  m_tensorflow->setChecked(false);
  askForPython(this, [this, model = m_document.snapshot()->model](const std::string& python) {
    m_python = python;
    m_tensorflow->setChecked(!python.empty() && m_document.snapshot() && m_document.snapshot()->model == model);
  });
}

void RestorePage::select(const QModelIndex& index, Document::Reveal reveal) {
  if (!index.isValid()) return;
  const RestoreRow& row = m_rows.rowAt(index.row());
  Part part = row.node.valid() ? Part::of(row.node) : Part();
  if (row.tensor != kNone) part = {Part::Kind::Tensor, row.tensor};
  const bool failed = isFailure(m_rows.statusAt(index.row()));
  m_document.setSelection({part, failed ? findingAbout(m_document.snapshot()->report, row) : std::nullopt},
                          part == Part() ? Document::Reveal::No : reveal);
}

void RestorePage::saveReport() {
  askAndSave(this, SL_TEXT("restore", "Save the report"), "restore-report", {"json"},
             [result = m_session.result()](const QString& path) {
               return replaceFile(path, restoreReport(*result), *result->run.plan->model);
             });
}

void RestorePage::startIfReady() {
  if (m_cancel->isEnabled() || !m_session.obstacle().empty()) m_startsWhenReady = false;
  if (m_start->isEnabled() && std::exchange(m_startsWhenReady, false)) m_start->click();
}

}  // namespace savelens
