#include "widgets/window/workspace.h"

#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/graph/graph_page.h"
#include "widgets/panels/details_pane.h"
#include "widgets/panels/findings_panel.h"
#include "widgets/panels/tree_panel.h"
#include "widgets/search/search_panel.h"
#include "widgets/window/page_bar.h"

namespace savelens {
namespace {

constexpr const char* kTreeWidthKey = "window/treeWidth";
constexpr const char* kDetailsWidthKey = "window/detailsWidth";

int tabOf(Page page) {
  return static_cast<int>(std::ranges::find(pageTable(), page, &PageInfo::page) - pageTable().begin());
}

bool isParseError(const Snapshot& snapshot, const Selection& selection) {
  return selection.finding && snapshot.report.findings[*selection.finding].position &&
         selection.part.kind == Part::Kind::File;
}

}  // namespace

Workspace::Workspace(Document& document, QLineEdit* search)
    : m_document(document),
      m_pages(new QTabWidget),
      m_bar(new PageBar(m_pages)),
      m_middle(new QSplitter(Qt::Vertical)) {
  setObjectName("workspace");
  addPages();
  auto* pages = new QWidget;
  stack(pages, {m_bar, m_pages});
  m_middle->addWidget(pages);
  m_middle->addWidget(new FindingsPanel(document));
  m_middle->setStretchFactor(0, 1);
  auto* side = new QStackedWidget;
  side->addWidget(new TreePanel(document));
  auto* results = new SearchPanel(document, search);
  side->addWidget(results);
  addWidget(side);
  addWidget(m_middle);
  addWidget(new DetailsPane(document));
  setStretchFactor(1, 1);
  for (QSplitter* splitter : std::initializer_list<QSplitter*>{this, m_middle}) {
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
  }
  connect(search, &QLineEdit::textChanged, side,
          [side](const QString& text) { side->setCurrentIndex(text.trimmed().isEmpty() ? 0 : 1); });
  connect(results, &SearchPanel::dismissed, this, [this] { enter(page()); });
  connect(this, &QSplitter::splitterMoved, this, [this] {
    QSettings().setValue(kTreeWidthKey, sizes().front());
    QSettings().setValue(kDetailsWidthKey, sizes().back());
  });
  connect(&document, &Document::modelChanged, this, &Workspace::takeModel);
  connect(&document, &Document::pageRequested, this, &Workspace::turnTo);
  connect(&document, &Document::restoreRequested, this, [this] { turnTo(Page::Restore); });
  connect(&document, &Document::matchRequested, this, [this] { turnTo(Page::Match); });
  connect(&document, &Document::comparisonRequested, this, [this] { turnTo(Page::Compare); });
  connect(&document, &Document::reportChanged, this, &Workspace::makeRoomForFindings);
  connect(&document, &Document::selectionChanged, this, [this](Document::Reveal wanted) {
    if (wanted == Document::Reveal::Yes) reveal(m_document.selection());
  });
}

void Workspace::addPages() {
  m_pages->setObjectName("pages");
  // In place of that of the tallest page, which a small or scaled screen has no room for.
  m_pages->setMinimumHeight(12 * fontMetrics().height());
  m_pages->setFocusPolicy(Qt::NoFocus);
  for (const PageInfo& info : pageTable()) {
    QWidget* widget = info.create(m_document);
    widget->setAccessibleName(translated(info.title));
    m_pages->addTab(widget, translated(info.title));
  }
}

void Workspace::showEvent(QShowEvent* event) {
  const int whole = window()->width();
  const auto widthOf = [&](const char* key, int usual) {
    return std::clamp(QSettings().value(key, usual).toInt(), 80, std::max(80, whole / 2));
  };
  const int tree = widthOf(kTreeWidthKey, std::clamp(whole * 19 / 100, 200, 340));
  const int details = widthOf(kDetailsWidthKey, std::clamp(whole * 22 / 100, 240, 400));
  setSizes({tree, whole - tree - details - 2, details});
  QSplitter::showEvent(event);
}

Page Workspace::page() const {
  return pageTable()[m_pages->currentIndex()].page;
}

bool Workspace::has(Page page) const {
  return m_document.snapshot() && m_pages->isTabVisible(tabOf(page));
}

void Workspace::turnTo(Page page) {
  if (has(page)) m_pages->setCurrentIndex(tabOf(page));
}

void Workspace::enter(Page page) {
  turnTo(page);
  m_pages->currentWidget()->setFocus(Qt::ShortcutFocusReason);
}

void Workspace::exportPicture() {
  static_cast<GraphPage*>(m_pages->widget(tabOf(Page::Graph)))->exportPicture();
}

void Workspace::takeModel() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  if (!snapshot) return;
  const Model& model = *snapshot->model;
  using enum Page;
  m_pages->setTabText(tabOf(Variables), tensorsTitle(model));
  for (const PageInfo& info : pageTable()) m_pages->setTabVisible(tabOf(info.page), info.appliesTo(*snapshot));
  // A reload keeps the page. Otherwise it is the last of these that the model has.
  if (std::exchange(m_shownPath, model.requestedPath) != model.requestedPath) {
    for (const Page page : {Overview, Variables, Graph}) turnTo(page);
    if (snapshot->report.target.against) turnTo(Match);
    if (isParseError(*snapshot, m_document.selection())) turnTo(Bytes);
  }
  m_bar->refresh();
  makeRoomForFindings();
  widget(0)->findChild<QWidget*>("tree")->setFocus();
}

void Workspace::makeRoomForFindings() {
  const int wanted = m_middle->widget(1)->sizeHint().height();
  m_middle->setSizes({std::max(m_middle->height() - wanted, 400), wanted});
}

void Workspace::reveal(const Selection& selection) {
  using enum Part::Kind;
  const Part& part = selection.part;
  // These two follow a selection by themselves.
  const bool staysHere =
      (page() == Page::Values && part.kind == Tensor) || (page() == Page::Bytes && part.kind == File);
  if (staysHere) return;
  if (isParseError(*m_document.snapshot(), selection) ||
      (part.kind == File && !selection.finding && m_document.snapshot()->model->files[part.id].present)) {
    turnTo(Page::Bytes);
  } else if (part.kind == Tensor || part.kind == TensorScope) {
    turnTo(part.kind == Tensor && m_document.snapshot()->outline->itemOfTensor(part.id) == kNone ? Page::Values
                                                                                                 : Page::Variables);
  } else if (part.kind == Node || part.kind == Scope || part.kind == Body || part.kind == Gradient ||
             part.kind == Signature) {
    turnTo(Page::Graph);
  } else if (part.kind == Device) {
    turnTo(Page::Devices);
  } else if (part.kind == Model && !selection.finding) {
    turnTo(Page::Overview);
  }
}

}  // namespace savelens
