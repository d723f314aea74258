#include "widgets/graph/graph_bar.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSettings>

#include "core/model/network.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/graph/breadcrumbs.h"
#include "widgets/graph/diagram_parts.h"

namespace savelens {
namespace {

constexpr std::array kColourings{std::pair(SL_TEXT("graph", "By op family"), Colouring::Family),
                                 std::pair(SL_TEXT("graph", "By requested device"), Colouring::RequestedDevice),
                                 std::pair(SL_TEXT("graph", "By assigned device"), Colouring::AssignedDevice),
                                 std::pair(SL_TEXT("graph", "By bytes"), Colouring::Bytes),
                                 std::pair(SL_TEXT("graph", "By multiply-adds"), Colouring::Arithmetic),
                                 std::pair(SL_TEXT("graph", "By activation size"), Colouring::Activations),
                                 std::pair(SL_TEXT("graph", "By finding"), Colouring::Finding)};

}  // namespace

GraphBar::GraphBar()
    : m_back(iconButton("back", translated(SL_TEXT("graph", "Back (Alt+Left)")), "back")),
      m_forward(iconButton("forward", translated(SL_TEXT("graph", "Forward (Alt+Right)")), "forward")),
      m_chooser(new QComboBox),
      m_breadcrumbs(new Breadcrumbs),
      m_switch(pushButton({}, "raw")),
      m_forwardNode(pushButton(translated(SL_TEXT("graph", "Show the forward node")), "forwardNode", "link")),
      m_colouring(new QComboBox),
      m_options(iconButton("options", translated(SL_TEXT("graph", "How the graph is drawn")), "graphOptions")) {
  m_back->setShortcut(Qt::ALT | Qt::Key_Left);
  m_forward->setShortcut(Qt::ALT | Qt::Key_Right);
  m_colouring->setObjectName("colouring");
  m_colouring->setAccessibleName(translated(SL_TEXT("graph", "Colour by")));
  m_colouring->setToolTip(m_colouring->accessibleName());
  m_colouring->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  m_chooser->setObjectName("bodies");
  m_chooser->setAccessibleName(translated(SL_TEXT("graph", "Signature, graph or function")));
  m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  m_chooser->setMaxVisibleItems(20);
  m_options->setMenu(new QMenu(this));
  addSimplifications();
  QWidget* row =
      strip({m_back, m_forward, m_chooser, m_breadcrumbs, m_forwardNode, m_switch, m_colouring, m_options}, "canvas");
  row->layout()->setSpacing(6);
  qobject_cast<QBoxLayout*>(row->layout())->setStretchFactor(m_breadcrumbs, 1);
  stack(this, {row});
  connect(m_back, &QPushButton::clicked, this, &GraphBar::backWanted);
  connect(m_forward, &QPushButton::clicked, this, &GraphBar::forwardWanted);
  connect(m_switch, &QPushButton::clicked, this, [this] { emit sourceWanted(m_other); });
  connect(m_forwardNode, &QPushButton::clicked, this, [this] { emit nodeWanted(m_differentiated); });
  connect(m_chooser, &QComboBox::activated, this, [this](int index) { emit sourceWanted(m_sources[index]); });
  connect(m_breadcrumbs, &Breadcrumbs::chosen, this, &GraphBar::itemWanted);
  connect(m_colouring, &QComboBox::activated, this, [this] {
    m_chosenColouring = static_cast<Colouring>(m_colouring->currentData().toInt());
    emit lookChanged();
  });
}

void GraphBar::addSimplifications() {
  for (const auto& [title, key] :
       {std::pair(SL_TEXT("graph", "Fold &constants and variables"), "graph/fold"),
        std::pair(SL_TEXT("graph", "Stack &repeated nodes"), "graph/stack"),
        std::pair(SL_TEXT("graph", "Hide &savers and initializers"), "graph/setAside"),
        std::pair(SL_TEXT("graph", "&Group long lists of siblings"), "graph/group"),
        std::pair(SL_TEXT("graph", "Hide the &backward pass and the optimizer"), "graph/training"),
        std::pair(SL_TEXT("graph", "Fold boo&kkeeping"), "graph/bookkeeping"),
        std::pair(SL_TEXT("graph", "Open &loops and branches in place"), "graph/loops")}) {
    QAction* action = menu()->addAction(translated(title));
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, true).toBool());
    connect(action, &QAction::triggered, this, [this, key = key](bool isOn) {
      QSettings().setValue(key, isOn);
      emit lookChanged();
    });
    m_simplifications += action;
  }
  menu()->addSeparator();
}

QMenu* GraphBar::menu() const {
  return m_options->menu();
}

Simplifications GraphBar::simplifications() const {
  const auto isOn = [&](int index) { return m_simplifications[index]->isChecked(); };
  return {isOn(0), isOn(1), isOn(2), isOn(3), isOn(4), isOn(5), isOn(6)};
}

void GraphBar::takeModel(const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  m_sources.clear();
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph)
    for (uint32_t i = 0; i < model.graphs[graph].signatures.size(); ++i)
      if (isTraceable(model.graphs[graph], model.graphs[graph].signatures[i])) m_sources.push_back({{graph}, i});
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    m_sources.push_back({{graph}});
    for (const uint32_t function : snapshot.outline->graphs[graph].functionsInOrder)
      m_sources.push_back({{graph, function}});
  }
  QStringList names;
  for (const NetworkSource& source : m_sources) names += shortNameOf(snapshot, partOfSource(source));
  m_chooser->clear();
  m_chooser->addItems(names);
  m_chooser->setMinimumContentsLength(m_sources.size() > 1 ? 10 : 3);
  m_chooser->view()->setMinimumWidth(360);
  m_network = m_other = networkOf(model);
  m_breadcrumbs->setTrail({}, kNone);
  m_switch->hide();
  m_forwardNode->hide();
  m_colouring->clear();
  for (const auto& [title, colouring] : kColourings)
    if (model.hasOps() || (colouring != Colouring::RequestedDevice && colouring != Colouring::AssignedDevice))
      m_colouring->addItem(translated(title), static_cast<int>(colouring));
  setCompared(false);
}

void GraphBar::setCompared(bool isCompared) {
  constexpr int kDifference = static_cast<int>(Colouring::Difference);
  m_colouring->removeItem(m_colouring->findData(kDifference));
  if (isCompared) m_colouring->addItem(translated(SL_TEXT("graph", "By difference")), kDifference);
  m_chosenColouring = isCompared ? std::optional(Colouring::Difference) : std::nullopt;
}

void GraphBar::showPlace(const GraphScene& scene, ItemId selected) {
  const NetworkSource source = scene.diagram().source;
  m_chooser->setCurrentIndex(static_cast<int>(std::ranges::find(m_sources, source) - m_sources.begin()));
  m_chooser->setToolTip(plainToolTip(m_chooser->currentText()));
  m_colouring->setCurrentIndex(m_colouring->findData(static_cast<int>(m_chosenColouring.value_or(scene.colouring))));
  m_breadcrumbs->setTrail(scene.diagram().scopes, selected);
  m_differentiated = scene.differentiated;
  m_forwardNode->setVisible(m_differentiated.valid());
  m_other = source == m_network ? NetworkSource{source.body} : m_network;
  m_switch->setVisible(m_other != source);
  m_switch->setText(
      translated(m_other.signature != kNone ? SL_TEXT("graph", "Network") : SL_TEXT("graph", "Raw graph")));
}

void GraphBar::setHistory(bool canGoBack, bool canGoForward) {
  m_back->setEnabled(canGoBack);
  m_forward->setEnabled(canGoForward);
  for (QPushButton* button : {m_back, m_forward}) button->setVisible(m_sources.size() > 1 || canGoBack || canGoForward);
}

}  // namespace savelens
