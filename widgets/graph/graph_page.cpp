#include "widgets/graph/graph_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/legend.h"
#include "widgets/common/text.h"
#include "widgets/document/part_menu.h"
#include "widgets/graph/cut_bar.h"
#include "widgets/graph/diagram_parts.h"
#include "widgets/graph/graph_bar.h"
#include "widgets/graph/graph_canvas.h"
#include "widgets/graph/picture_export.h"

namespace savelens {
namespace {

std::vector<LegendEntry> legendOf(const Picture& picture) {
  std::vector<LegendEntry> legend;
  for (const Picture::Meaning& meaning : picture.legend) legend.push_back({shown(meaning.label), meaning.hue});
  return legend;
}

Message hintOn(const GraphScene& scene) {
  const Picture& picture = scene.picture;
  if (picture.layout.edgesLeftOut > 0)
    return {SL_TEXT("graph", "The %1 longest edges are not drawn."), picture.layout.edgesLeftOut};
  if (scene.hiddenWithFindings > 0)
    return {SL_TEXT("graph", "%1 nodes hidden, %2 of them with a finding"), picture.diagram->setAside,
            scene.hiddenWithFindings};
  if (const size_t aside = picture.diagram->setAside; aside > 0)
    return counted(aside, SL_TEXT("graph", "%1 node hidden"), SL_TEXT("graph", "%1 nodes hidden"));
  return {};
}

}  // namespace

GraphPage::GraphPage(Document& document)
    : m_document(document),
      m_bar(new GraphBar),
      m_canvas(new GraphCanvas),
      m_cutBar(new CutBar(document, *m_canvas)),
      m_legend(new Legend),
      m_hint(new ElidedLabel) {
  m_legend->setObjectName("legend");
  m_hint->setObjectName("hint");
  m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setLook(m_hint, "small");
  QWidget* footer = strip({m_legend, m_hint}, "canvas");
  footer->layout()->setContentsMargins(0, 0, 16, 0);
  qobject_cast<QBoxLayout*>(footer->layout())->setStretchFactor(m_hint, 1);
  stack(this, {m_bar, m_cutBar, m_canvas, footer});
  setFocusProxy(m_canvas);
  addActions();
  for (const Job* job : {&m_job, &m_tracing}) connect(job, &Job::failed, &document, &Document::failed);
  connect(m_bar, &GraphBar::backWanted, this, [this] { travel(m_earlier, m_later); });
  connect(m_bar, &GraphBar::forwardWanted, this, [this] { travel(m_later, m_earlier); });
  connect(m_bar, &GraphBar::sourceWanted, this,
          [this](NetworkSource source) { m_document.select(partOfSource(source), Document::Reveal::Yes); });
  connect(m_bar, &GraphBar::itemWanted, this, [this](ItemId item) {
    choose(item);
    m_canvas->bringIntoView(item);
  });
  connect(m_bar, &GraphBar::lookChanged, this, [this] { layOut(request()); });
  connect(m_bar, &GraphBar::nodeWanted, this,
          [this](NodeId node) { m_document.select(Part::of(node), Document::Reveal::Yes); });
  connect(&document.figures(), &Figures::sizesChanged, this, [this] {
    if (m_canvas->scene()) layOut(request());
  });
  connect(m_canvas, &GraphCanvas::gradientWanted, this, &GraphPage::showGradient);
  connect(m_canvas, &GraphCanvas::chosen, this, &GraphPage::choose);
  connect(m_canvas, &GraphCanvas::activated, this, &GraphPage::activate);
  connect(m_canvas, &GraphCanvas::menuRequested, this, &GraphPage::showMenu);
  connect(&document, &Document::modelChanged, this, &GraphPage::takeModel);
  connect(&document, &Document::reportChanged, this, &GraphPage::takeReport);
  connect(&document, &Document::selectionChanged, this, &GraphPage::followSelection);
}

void GraphPage::addActions() {
  const auto add = [this](Text title, const QKeySequence& key, auto act) {
    QAction* action = m_canvas->addAction(translated(title), key, this, [this, act] {
      if (m_canvas->scene()) act();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
  };
  m_boxActions = {add(SL_TEXT("graph", "Trace &upstream"), Qt::Key_U, [this] { trace(Direction::Upstream); }),
                  add(SL_TEXT("graph", "Trace &downstream"), Qt::Key_D, [this] { trace(Direction::Downstream); }),
                  add(SL_TEXT("graph", "Open all &inside"), Qt::SHIFT | Qt::Key_Return,
                      [this] { setOpen(m_canvas->selected(), true); })};
  m_cutActions = {
      add(SL_TEXT("graph", "Mark as i&nput"), Qt::Key_I, [this] { m_cutBar->toggle(&CutRequest::inputs); }),
      add(SL_TEXT("graph", "Mark as ou&tput"), Qt::Key_O, [this] { m_cutBar->toggle(&CutRequest::outputs); })};
  m_gradientAction = add(SL_TEXT("graph", "Show its custom &gradient"), Qt::Key_G, [this] {
    if (const Picture::Box* box = m_canvas->scene()->picture.find(m_canvas->selected())) showGradient(box->gradient);
  });
  m_wholeActions = {add(SL_TEXT("graph", "&Open all scopes"), {}, [this] { setOpen(ScopeTree::kRoot, true); }),
                    add(SL_TEXT("graph", "&Fold all scopes"), {}, [this] { setOpen(ScopeTree::kRoot, false); }),
                    add(SL_TEXT("graph", "Export the &picture…"), {}, [this] { exportPicture(); })};
  m_bar->menu()->addActions(m_wholeActions);
}

void GraphPage::takeModel() {
  const SnapshotPtr& snapshot = m_document.snapshot();
  m_job.abandon();
  m_tracing.abandon();
  m_canvas->setScene(nullptr);
  m_cutBar->refresh();
  m_earlier.clear();
  m_later.clear();
  m_pending.reset();
  m_chosen.reset();
  m_comparison = nullptr;
  m_behindSelection = false;
  if (!snapshot || snapshot->model->graphs.empty()) return;
  m_bar->takeModel(*snapshot);
  m_bar->setHistory(false, false);
  layOut(request());
}

void GraphPage::takeReport() {
  const Snapshot& snapshot = *m_document.snapshot();
  if (snapshot.model->graphs.empty()) return;
  if (std::exchange(m_comparison, snapshot.comparison) != snapshot.comparison)
    m_bar->setCompared(m_comparison != nullptr);
  // The first picture is not held up: showScene comes back for the new report.
  if (!m_job.running()) layOut(request());
}

SceneRequest GraphPage::request() const {
  SceneRequest wanted = m_pending.value_or(SceneRequest());
  if (const ScenePtr& scene = m_canvas->scene(); !m_pending)
    wanted = {.source = scene ? scene->diagram().source : networkOf(*m_document.snapshot()->model), .before = scene};
  wanted.snapshot = m_document.snapshot();
  wanted.simplifications = m_bar->simplifications();
  wanted.colouring = m_bar->colouring();
  wanted.sizes = m_document.figures().sizes();
  if (wanted.anchor == kNone) wanted.anchor = m_canvas->central();
  return wanted;
}

void GraphPage::layOut(const SceneRequest& wanted) {
  m_pending = wanted;
  m_job.start([wanted](Progress& progress) { return GraphScene::make(wanted, progress); },
              [this](const ScenePtr& scene) { showScene(scene); });
}

GraphPage::Visit GraphPage::visit() const {
  return {m_canvas->scene(), m_canvas->camera(), m_canvas->selected()};
}

void GraphPage::remember(const Visit& left) {
  constexpr size_t kMaxVisits = 20;
  if (m_earlier.size() == kMaxVisits) m_earlier.erase(m_earlier.begin());
  m_earlier.push_back(left);
  m_later.clear();
  m_bar->setHistory(true, false);
}

void GraphPage::showScene(const ScenePtr& scene) {
  const Visit before = visit();
  const bool hasOpened = m_pending && m_pending->open && scene->open.contains(scene->anchor);
  const bool hasJumped = m_pending && m_pending->revealed;
  m_pending.reset();
  const bool isSameDiagram = before.scene && before.scene->picture.diagram == scene->picture.diagram;
  if (before.scene && (before.scene->diagram().source != scene->diagram().source || (hasJumped && !isSameDiagram)))
    remember(before);
  m_canvas->setScene(scene);
  m_bar->setHistory(!m_earlier.empty(), !m_later.empty());
  m_legend->setEntries(legendOf(scene->picture));
  m_hint->setText(translated(hintOn(*scene)));
  if (!isSameDiagram) m_tracing.abandon();
  if (!isSameDiagram) m_cutBar->refresh();
  showSelected(isSameDiagram && m_chosen ? before.selected
                                         : itemOfPart(*scene->snapshot, scene->diagram(), m_document.selection().part));
  if (hasOpened && m_canvas->camera().zoom > Camera::kReadableZoom) m_canvas->bringIntoView(scene->anchor);
  m_canvas->bringIntoView(scene->revealed);
  if (scene->snapshot != m_document.snapshot()) layOut(request());
}

void GraphPage::showSelected(ItemId item) {
  const GraphScene& scene = *m_canvas->scene();
  const Picture::Box* box = item != kNone ? scene.picture.showing(item) : nullptr;
  m_canvas->setSelected(box != nullptr ? box->item : kNone);
  m_bar->showPlace(scene, m_canvas->selected());
}

void GraphPage::choose(ItemId item) {
  const GraphScene& scene = *m_canvas->scene();
  m_tracing.abandon();
  m_chosen = selectionOfItem(*scene.snapshot, scene.diagram(), item);
  m_document.setSelection(*m_chosen, Document::Reveal::No);
  showSelected(item);
}

void GraphPage::followSelection(Document::Reveal reveal) {
  const SnapshotPtr& snapshot = m_document.snapshot();
  if (!snapshot || snapshot->model->graphs.empty() ||
      (m_chosen == m_document.selection() && reveal == Document::Reveal::No))
    return;
  m_chosen.reset();
  const Part& part = m_document.selection().part;
  const std::optional<NetworkSource> source = sourceOfPart(*snapshot, part);
  const bool isDrawn = source || nodeOfPart(*snapshot, part).valid();
  m_behindSelection = !isVisible() && isDrawn && m_canvas->scene() &&
                      (reveal == Document::Reveal::Yes || !m_document.selection().finding);
  if (!isVisible()) return;
  const ScenePtr& scene = m_canvas->scene();
  const ItemId item = scene ? itemOfPart(*snapshot, scene->diagram(), part) : kNone;
  // What is about to be left keeps its selection, to come back to.
  const bool leaves = reveal == Document::Reveal::Yes && isDrawn && item == kNone;
  if (reveal == Document::Reveal::Yes && item != kNone && !m_pending && !m_canvas->isInView(item)) remember(visit());
  if (scene && !leaves) showSelected(item);
  if (reveal == Document::Reveal::No || !isDrawn) return;
  if (item != kNone && scene->picture.find(item) != nullptr && !m_pending) return m_canvas->bringIntoView(item);
  SceneRequest wanted = request();
  wanted.source = source.value_or(wanted.source);
  wanted.revealed = part;
  layOut(wanted);
}

void GraphPage::showEvent(QShowEvent* /*event*/) {
  followSelection(m_behindSelection ? Document::Reveal::Yes : Document::Reveal::No);
}

void GraphPage::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::BackButton) travel(m_earlier, m_later);
  if (event->button() == Qt::ForwardButton) travel(m_later, m_earlier);
}

void GraphPage::travel(std::vector<Visit>& from, std::vector<Visit>& to) {
  if (from.empty()) return;
  m_job.abandon();
  m_pending.reset();
  to.push_back(visit());
  const Visit next = std::move(from.back());
  from.pop_back();
  m_canvas->returnTo(next.scene, next.camera);
  m_cutBar->refresh();
  choose(next.selected != kNone ? next.selected : ScopeTree::kRoot);
  layOut(request());
}

void GraphPage::activate(ItemId item) {
  const ScenePtr scene = m_canvas->scene();
  const Picture::Box& box = *scene->picture.find(item);
  if (box.callee != kNone)
    return m_document.select(Part::of(BodyId{scene->diagram().source.body.graph, box.callee}), Document::Reveal::Yes);
  if (!box.isScope) return;
  m_pending.reset();
  SceneRequest wanted = request();
  wanted.open = scene->open;
  wanted.anchor = item;
  if (wanted.open->erase(item) == 0) wanted.open->insert(item);
  layOut(wanted);
}

void GraphPage::setOpen(ItemId scope, bool isOpen) {
  const ScenePtr scene = m_canvas->scene();
  if (scope == kNone || !scene->diagram().scopes[scope].isScope()) return;
  m_pending.reset();
  SceneRequest wanted = request();
  wanted.open = isOpen ? scene->open : OpenScopes();
  if (isOpen) wanted.open->merge(scopesWithin(scene->diagram().scopes, scope));
  wanted.anchor = scope != ScopeTree::kRoot ? scope : m_canvas->central();
  if (!isOpen && wanted.anchor != kNone) wanted.anchor = scene->diagram().scopes.lineage(wanted.anchor).front();
  layOut(wanted);
}

void GraphPage::trace(Direction direction) {
  if (m_canvas->selected() == kNone) return;
  m_tracing.start([scene = m_canvas->scene(), item = m_canvas->selected(),
                   direction](Progress&) { return savelens::trace(scene->diagram(), item, direction); },
                  [this](std::vector<bool> traced) { m_canvas->setTrace(std::move(traced)); });
}

void GraphPage::showGradient(uint32_t gradient) {
  if (gradient != kNone)
    m_document.select({Part::Kind::Gradient, gradient, {m_canvas->scene()->diagram().source.body.graph}},
                      Document::Reveal::Yes);
}

void GraphPage::showMenu(QPoint point) {
  QMenu* menu = passingMenu(this);
  if (const Picture::Box* box = m_canvas->scene()->picture.find(m_canvas->selected())) {
    menu->addActions(m_boxActions.first(box->isScope ? 3 : 2));
    if (box->gradient != kNone) menu->addAction(m_gradientAction);
    menu->addSeparator();
    if (m_cutBar->canMark()) menu->addActions(m_cutActions);
    menu->addSeparator();
    if (!m_document.selection().group) addPartActions(menu, m_document, m_document.selection().part);
    menu->addSeparator();
  }
  menu->addActions(m_wholeActions);
  menu->popup(point);
}

void GraphPage::exportPicture() {
  const ScenePtr scene = m_canvas->scene();
  if (!scene) return;
  askAndSave(this, SL_TEXT("graph", "Export the picture"), shown(scene->snapshot->model->title), {"svg", "png"},
             [scene, &palette = theme().palette](const QString& path) { return writePicture(*scene, palette, path); });
}

}  // namespace savelens
