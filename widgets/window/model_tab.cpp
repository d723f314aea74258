#include "widgets/window/model_tab.h"

#include <QLineEdit>
#include <QStackedWidget>

#include "core/api/reports.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/text.h"
#include "widgets/panels/verdict_banner.h"
#include "widgets/search/search_panel.h"
#include "widgets/window/change_notice.h"
#include "widgets/window/export_dialog.h"
#include "widgets/window/model_bar.h"
#include "widgets/window/recent_models.h"
#include "widgets/window/start_page.h"
#include "widgets/window/status_line.h"
#include "widgets/window/verdicts_page.h"
#include "widgets/window/workspace.h"

namespace savelens {

ModelTab::ModelTab(const Commands& commands, const Target& target)
    : m_stack(new QStackedWidget),
      m_start(new StartPage),
      m_search(searchField()),
      m_workspace(new Workspace(m_document, m_search)) {
  m_document.setTarget({.gpus = target.gpus, .tensorflow = target.tensorflow, .keras = target.keras});
  m_stack->addWidget(m_start);
  m_stack->addWidget(m_workspace);
  stack(this, {new ModelBar(m_document, commands, m_search), new VerdictBanner(m_document),
               new ChangeNotice(m_document), m_stack, new StatusLine(m_document)});
  connect(&m_document, &Document::exportRequested, this, [this] { exportCopy(); });
  connect(&m_document, &Document::cutRequested, this, &ModelTab::exportCut);
  connect(&m_document, &Document::resumeRequested, this, [this](const std::string& step) {
    (new ExportDialog(m_document, ExportDialog::Purpose::Resume, std::nullopt, this, step))->open();
  });
  connect(&m_document, &Document::repairRequested, this, [this] { exportCopy(m_document.selection().finding); });
  connect(&m_document, &Document::modelChanged, this, [this] {
    const Model& model = *m_document.snapshot()->model;
    m_stack->setCurrentWidget(m_workspace);
    if (model.origin->isDisk() && model.hasFormat())
      rememberModel(std::string(withoutTrailingSlashes(model.requestedPath)));
  });
  connect(&m_document, &Document::failed, this, [this](const QString& reason) {
    tell(this, SL_TEXT("window", "Savelens had to stop"),
         translated({SL_TEXT("window", "Work on %1 stopped: %2"), m_document.pathBeingOpened(), reason.toStdString()}));
  });
}

ModelTab::~ModelTab() {
  // The panels refer to the document, which would otherwise go first.
  m_document.disconnect();
  while (const QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

bool ModelTab::isBlank() const {
  return m_stack->currentWidget() == m_start && m_document.stage() == Document::Stage::Idle;
}

QString ModelTab::title() const {
  if (m_document.snapshot()) return shown(m_document.snapshot()->model->title);
  if (m_document.stage() == Document::Stage::Opening)
    return shown(baseName(withoutTrailingSlashes(m_document.pathBeingOpened())));
  return translated(isBlank() ? SL_TEXT("window", "Start") : SL_TEXT("tables", "Verdicts"));
}

void ModelTab::judgeAll(std::vector<std::string> paths) {
  m_stack->setCurrentIndex(m_stack->addWidget(new VerdictsPage(m_document, std::move(paths))));
}

void ModelTab::find() {
  m_search->setFocus();
  m_search->selectAll();
}

void ModelTab::exportCopy(std::optional<size_t> askedFor) {
  if (!m_document.canExport())
    return tell(this, SL_TEXT("export", "Export fixed copy"),
                translated(SL_TEXT("window", "A copy can be exported once the values have been checked.")));
  (new ExportDialog(m_document, ExportDialog::Purpose::Repair, askedFor, this))->open();
}

void ModelTab::exportCut() {
  if (!m_document.canCut())
    return tell(this, SL_TEXT("export", "Export for deployment"),
                translated(SL_TEXT("window", "A copy can be exported once the values have been checked.")));
  (new ExportDialog(m_document, ExportDialog::Purpose::Deploy, std::nullopt, this))->open();
}

void ModelTab::saveReport() {
  askAndSave(this, SL_TEXT("window", "Save a report"), title(), {"html", "md"},
             [snapshot = m_document.snapshot()](const QString& path) {
               const std::string report = bugReport(*snapshot->model, snapshot->report, snapshot->scan != nullptr,
                                                    *reportFormatOf(toPath(path)), translateText);
               return replaceFile(path, report, *snapshot->model);
             });
}

}  // namespace savelens
