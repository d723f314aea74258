#include "widgets/window/main_window.h"

#include <algorithm>

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

#include "core/platform/machine.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"
#include "core/storage/file_system.h"
#include "widgets/common/controls.h"
#include "widgets/common/focus_ring.h"
#include "widgets/common/text.h"
#include "widgets/window/bucket_dialog.h"
#include "widgets/window/drop_zones.h"
#include "widgets/window/dropped.h"
#include "widgets/window/example.h"
#include "widgets/window/explain_dialog.h"
#include "widgets/window/menus.h"
#include "widgets/window/model_tab.h"
#include "widgets/window/recent_models.h"
#include "widgets/window/start_page.h"

namespace savelens {
namespace {

constexpr const char* kGeometryKey = "window/geometry";
constexpr QSize kRoomForFrame(10, 40);

/// Where other tabs have its title too, with the nearest folder that tells it from them.
QString distinctTitle(ModelTab& tab, const std::vector<ModelTab*>& all) {
  const auto foldersOf = [](ModelTab& one) {
    const SnapshotPtr& snapshot = one.document().snapshot();
    QStringList folders = snapshot ? shown(snapshot->model->folder).split('/') : QStringList();
    std::ranges::reverse(folders);
    return folders;
  };
  const QStringList own = foldersOf(tab);
  qsizetype shared = -1;
  for (ModelTab* other : all)
    if (const QStringList theirs = foldersOf(*other); other->title() == tab.title() && theirs != own)
      shared = std::max(shared, std::ranges::mismatch(own, theirs).in1 - own.begin());
  return own.value(shared).isEmpty() ? tab.title() : tab.title() + " · " + own[shared];
}

}  // namespace

MainWindow::MainWindow()
    : m_bar(new QTabBar), m_tabs(new QStackedWidget), m_menus(new Menus(*this)), m_zones(new DropZones(this)) {
  returnLargeBlocks();
  m_bar->setObjectName("models");
  m_bar->setAccessibleName(translated(SL_TEXT("window", "Open models")));
  m_bar->setAutoHide(true);
  m_bar->setTabsClosable(true);
  m_bar->setExpanding(false);
  m_bar->setDrawBase(false);
  m_bar->setElideMode(Qt::ElideMiddle);
  m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
  setCentralWidget(new QWidget);
  stack(centralWidget(), {m_bar, m_tabs});
  setAcceptDrops(true);
  if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - kRoomForFrame));
  showFocusOfPanes(this);
  connect(m_bar, &QTabBar::tabCloseRequested, this, [this](int index) { closeTab(tabs().at(index)); });
  connect(m_bar, &QTabBar::currentChanged, this, [this](int index) {
    m_tabs->setCurrentIndex(index);
    refresh();
    if (m_explanation != nullptr && m_explanation->isVisible() && m_explanation->parent() != &tab()) explain({});
  });
  addTab();
}

MainWindow::~MainWindow() {
  m_bar->disconnect(this);
  delete takeCentralWidget();
}

std::vector<ModelTab*> MainWindow::tabs() const {
  std::vector<ModelTab*> all;
  for (int i = 0; i < m_tabs->count(); ++i) all.push_back(static_cast<ModelTab*>(m_tabs->widget(i)));
  return all;
}

ModelTab& MainWindow::tab() const {
  return *static_cast<ModelTab*>(m_tabs->currentWidget());
}

Document& MainWindow::document() const {
  return tab().document();
}

ModelTab& MainWindow::addTab() {
  auto* added = new ModelTab(m_menus->commands(), m_tabs->count() > 0 ? document().target() : Target());
  // Text widgets would take a drop for themselves.
  for (QWidget* child : added->findChildren<QWidget*>()) child->setAcceptDrops(false);
  const StartPage* start = added->startPage();
  connect(start, &StartPage::fileWanted, this, &MainWindow::chooseFiles);
  connect(start, &StartPage::folderWanted, this, &MainWindow::chooseFolder);
  connect(start, &StartPage::urlWanted, this, &MainWindow::chooseUrl);
  connect(start, &StartPage::exampleWanted, this, &MainWindow::openExample);
  connect(start, &StartPage::explanationWanted, this, [this] { explain({}); });
  connect(start, &StartPage::recentChosen, this, &MainWindow::open);
  connect(&added->document(), &Document::openRequested, this, &MainWindow::open);
  connect(&added->document(), &Document::stageChanged, this, &MainWindow::refresh);
  connect(&added->document(), &Document::openingCancelled, added, [this, added] {
    if (added->isBlank() && m_tabs->count() > 1)
      QMetaObject::invokeMethod(this, [this, gone = QPointer(added)] { closeTab(gone); }, Qt::QueuedConnection);
  });
  m_tabs->addWidget(added);
  m_bar->setCurrentIndex(m_bar->addTab({}));
  return *added;
}

void MainWindow::closeTab(ModelTab* tab) {
  if (tab == nullptr || (m_tabs->count() == 1 && tab->isBlank())) return;
  if (m_tabs->count() == 1) addTab();
  const int index = m_tabs->indexOf(tab);
  m_tabs->removeWidget(tab);
  m_bar->removeTab(index);
  delete tab;
  refresh();
}

void MainWindow::stepTab(int direction) {
  m_bar->setCurrentIndex((m_bar->currentIndex() + direction + m_bar->count()) % m_bar->count());
}

ModelTab& MainWindow::blankTab() {
  return tab().isBlank() ? tab() : addTab();
}

void MainWindow::refresh() {
  const std::vector<ModelTab*> all = tabs();
  for (int index = 0; ModelTab* one : all) {
    const SnapshotPtr& snapshot = one->document().snapshot();
    m_bar->setTabText(index, distinctTitle(*one, all).replace('&', "&&"));
    m_bar->setTabToolTip(index++, snapshot ? plainToolTip(shown(snapshot->model->requestedPath)) : QString());
  }
  // Qt takes "[*]" in a title for a placeholder, unless it is doubled.
  setWindowTitle(tab().isBlank() ? "Savelens" : tab().title().replace("[*]", "[*][*]") + " — Savelens");
  m_menus->refresh();
}

void MainWindow::open(const std::string& path) {
  const std::string whole = absolutePath(path);
  for (ModelTab* one : tabs()) {
    const SnapshotPtr& snapshot = one->document().snapshot();
    if (!snapshot || snapshot->model->requestedPath != whole) continue;
    m_bar->setCurrentIndex(m_tabs->indexOf(one));
    return one->document().reload();
  }
  blankTab().document().open(diskFileSystem(), whole);
}

void MainWindow::openAll(std::vector<std::string> paths) {
  if (paths.size() == 1) {
    const std::string log = logAt(paths.front());
    return log.empty() ? open(paths.front()) : explain(log);
  }
  std::ranges::transform(paths, paths.begin(), absolutePath);
  if (!paths.empty()) blankTab().judgeAll(std::move(paths));
  refresh();
}

void MainWindow::openExample() {
  blankTab().document().open(exampleFileSystem(), kExamplePath);
}

void MainWindow::chooseFiles() {
  std::vector<std::string> paths;
  for (const QString& path :
       QFileDialog::getOpenFileNames(this, translated(SL_TEXT("window", "Open any file of a model"))))
    paths.push_back(toPath(path));
  openAll(std::move(paths));
}

void MainWindow::chooseFolder() {
  const QString path = QFileDialog::getExistingDirectory(this, translated(SL_TEXT("window", "Open a model's folder")));
  if (!path.isEmpty()) open(toPath(path));
}

void MainWindow::chooseUrl() {
  const std::vector<std::string> recent = recentModels();
  const auto last = std::ranges::find_if(recent, isBucketUrl);
  auto* dialog = new BucketDialog(last != recent.end() ? shown(*last) : "", this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QDialog::accepted, this, [this, dialog] { open(dialog->chosen()); });
  dialog->open();
}

void MainWindow::explain(const std::string& log) {
  ExplainDialog* before = m_explanation;
  if (before != nullptr && before->parent() == &tab()) return before->explain(log);
  m_explanation = new ExplainDialog(document(), &tab());
  if (before == nullptr) return m_explanation->explain(log);
  m_explanation->restoreGeometry(before->saveGeometry());
  before->hide();
  before->deleteLater();
  m_explanation->explain(log.empty() ? before->log() : log);
}

void MainWindow::paste() {
  const QMimeData* mime = QGuiApplication::clipboard()->mimeData();
  const Dropped pasted = mime != nullptr ? Dropped::from(*mime) : Dropped();
  pasted.paths.empty() ? explain(pasted.log) : openAll(pasted.paths);
}

void MainWindow::setTheme(ThemeChoice choice) {
  chooseTheme(choice);
  for (ModelTab* one : tabs()) one->document().restyle();
}

bool MainWindow::event(QEvent* event) {
  if (event->type() == QEvent::ThemeChange && themeChoice() == ThemeChoice::System)
    QTimer::singleShot(0, this, [this] { setTheme(ThemeChoice::System); });
  return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
  QSettings().setValue(kGeometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const Dropped dropped = Dropped::from(*event->mimeData());
  if (dropped.paths.empty() && dropped.log.empty()) return;
  const SnapshotPtr& snapshot = document().snapshot();
  if (dropped.paths.size() == 1 && snapshot && snapshot->model->hasContent())
    m_zones->cover(snapshot->model->variableCount > 0);
  dragMoveEvent(event);
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event) {
  m_zones->pointAt(event->position().toPoint());
  // Never the proposed action: after a move, a file manager would delete the model.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
  m_zones->hide();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const Dropped dropped = Dropped::from(*event->mimeData());
  const DropZones::Zone zone = m_zones->pointAt(event->position().toPoint());
  m_zones->hide();
  event->setDropAction(Qt::CopyAction);
  event->accept();
  if (dropped.paths.empty()) return explain(dropped.log);
  switch (zone) {
    case DropZones::Zone::Open: openAll(dropped.paths); break;
    case DropZones::Zone::Match: emit document().matchRequested(dropped.paths.front()); break;
    case DropZones::Zone::Compare: emit document().comparisonRequested(dropped.paths.front()); break;
  }
}

}  // namespace savelens
