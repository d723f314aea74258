#include "widgets/window/model_bar.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/window/target_chooser.h"

namespace savelens {

ModelBar::ModelBar(Document& document, const Commands& commands, QLineEdit* search)
    : m_document(document), m_others(pushButton({}, "others")) {
  setLook(this, "toolbar");
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(12, 4, 12, 7);
  layout->setSpacing(8);
  QPushButton* open = pushButton(translated(SL_TEXT("window", "Open")), "open");
  open->setMenu(new QMenu(this));
  open->menu()->addActions(commands.opening);
  layout->addWidget(open);
  for (QAction* action : {commands.compare, commands.explain, commands.restore}) {
    // Chinese appends its mnemonic in brackets.
    QPushButton* button = pushButton(action->iconText().remove(QRegularExpression(R"(\([A-Z]\))")), "");
    button->setObjectName(action->objectName());
    button->setEnabled(action->isEnabled());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    layout->addWidget(button);
    m_commands += button;
  }
  m_others->setMenu(new QMenu(this));
  layout->addWidget(m_others);
  layout->addWidget(new TargetChooser(document));
  layout->addStretch(1);
  layout->addWidget(search, 100);
  hide();
  connect(&document, &Document::modelChanged, this, &ModelBar::takeModel);
}

void ModelBar::resizeEvent(QResizeEvent* /*event*/) {
  fitCommands();
}

/// The menu has them too, so they give way before the target is cut short.
void ModelBar::fitCommands() {
  int needed = layout()->sizeHint().width();
  for (const QPushButton* button : std::as_const(m_commands))
    if (!button->isHidden()) needed -= button->sizeHint().width() + layout()->spacing();
  for (QPushButton* button : m_commands | std::views::reverse) {
    needed += button->sizeHint().width() + layout()->spacing();
    button->setVisible(needed <= width());
  }
}

void ModelBar::takeModel() {
  show();
  const Model& model = *m_document.snapshot()->model;
  const std::vector<Alternative> alternatives = model.othersHere();
  const size_t others = alternatives.size();
  m_others->setVisible(others > 0);
  m_others->setText(
      translated(counted(others, SL_TEXT("window", "%1 other here"), SL_TEXT("window", "%1 others here"))));
  m_others->menu()->clear();
  for (const Alternative& other : alternatives)
    m_others->menu()->addAction(
        shown(other.label).replace('&', "&&"), this,
        [this, fileSystem = model.origin, path = other.path] { m_document.open(fileSystem, path); });
  fitCommands();
}

}  // namespace savelens
