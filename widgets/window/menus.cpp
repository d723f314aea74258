#include "widgets/window/menus.h"

#include <QActionGroup>
#include <QMenuBar>

#include "widgets/common/dialogs.h"
#include "widgets/common/language_choice.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/document/part_menu.h"
#include "widgets/help/keys.h"
#include "widgets/help/manual.h"
#include "widgets/window/main_window.h"
#include "widgets/window/model_tab.h"
#include "widgets/window/page_table.h"
#include "widgets/window/recent_models.h"
#include "widgets/window/workspace.h"

namespace savelens {

template <class Act>
QAction* Menus::add(QMenu* menu, Text title, const QKeySequence& key, std::optional<Page> needed, Act act) {
  QAction* action = menu->addAction(translated(title), key, this, std::move(act));
  if (needed) m_conditional.emplace_back(action, *needed);
  return action;
}

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window) {
  addFileMenu();
  addEditMenu();
  addViewMenu();
  addModelMenu();
  addHelpMenu();
}

void Menus::refresh() {
  for (const auto& [action, page] : m_conditional) action->setEnabled(m_window.tab().workspace()->has(page));
  m_export->setEnabled(m_window.document().canExport());
  m_deploy->setEnabled(m_window.document().canCut());
}

void Menus::addFileMenu() {
  QMenu* menu = m_window.menuBar()->addMenu(translated(SL_TEXT("menu", "&File")));
  m_commands.opening = {
      add(menu, SL_TEXT("menu", "&Open file…"), QKeySequence::Open, {}, [this] { m_window.chooseFiles(); }),
      add(menu, SL_TEXT("menu", "Open &folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, {},
          [this] { m_window.chooseFolder(); }),
      add(menu, SL_TEXT("menu", "Open from a &bucket…"), Qt::CTRL | Qt::Key_L, {}, [this] { m_window.chooseUrl(); })};
  QMenu* recent = menu->addMenu(translated(SL_TEXT("menu", "Open re&cent")));
  m_commands.opening += recent->menuAction();
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
  add(menu, SL_TEXT("menu", "&Reload"), QKeySequence::Refresh, Page::Overview,
      [this] { m_window.document().reload(); });
  menu->addSeparator();
  m_export = add(menu, SL_TEXT("menu", "&Export fixed copy…"), Qt::CTRL | Qt::Key_E, {},
                 [this] { m_window.tab().exportCopy(); });
  m_deploy = add(menu, SL_TEXT("menu", "Export for &deployment…"), Qt::CTRL | Qt::Key_D, {},
                 [this] { m_window.tab().exportCut(); });
  add(menu, SL_TEXT("menu", "Export the &picture…"), Qt::CTRL | Qt::Key_P, Page::Graph,
      [this] { m_window.tab().workspace()->exportPicture(); });
  add(menu, SL_TEXT("menu", "Save a repor&t…"), QKeySequence::Save, Page::Overview,
      [this] { m_window.tab().saveReport(); });
  menu->addSeparator();
  add(menu, SL_TEXT("menu", "&New tab"), Qt::CTRL | Qt::Key_T, {}, [this] { m_window.addTab(); });
  add(menu, SL_TEXT("menu", "C&lose tab"), Qt::CTRL | Qt::Key_W, {}, [this] { m_window.closeTab(&m_window.tab()); });
  add(menu, SL_TEXT("menu", "&Quit"), Qt::CTRL | Qt::Key_Q, {}, [this] { m_window.close(); });
}

void Menus::addEditMenu() {
  QMenu* menu = m_window.menuBar()->addMenu(translated(SL_TEXT("menu", "&Edit")));
  add(menu, SL_TEXT("menu", "&Paste an error or a path"), QKeySequence::Paste, {}, [this] { m_window.paste(); });
  add(menu, SL_TEXT("menu", "&Find"), QKeySequence::Find, Page::Overview, [this] { m_window.tab().find(); });
}

void Menus::addViewMenu() {
  QMenu* menu = m_window.menuBar()->addMenu(translated(SL_TEXT("menu", "&View")));
  menu->setObjectName("viewMenu");
  for (Task task = Task::Overview; const PageInfo& info : pageTable()) {
    if (std::exchange(task, info.task) != info.task) menu->addSeparator();
    add(menu, info.menuTitle, Qt::CTRL | info.key, info.page,
        [this, &info] { m_window.tab().workspace()->enter(info.page); });
  }
  menu->addSeparator();
  add(menu, SL_TEXT("menu", "&Next tab"), {}, {}, [this] {
    m_window.stepTab(1);
  })->setShortcuts({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown});
  add(menu, SL_TEXT("menu", "&Previous tab"), {}, {}, [this] {
    m_window.stepTab(-1);
  })->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp});
  menu->addSeparator();
  QMenu* themes = menu->addMenu(translated(SL_TEXT("menu", "T&heme")));
  auto* group = new QActionGroup(themes);
  for (const auto& [title, choice] : {std::pair(SL_TEXT("menu", "&System"), ThemeChoice::System),
                                      std::pair(SL_TEXT("menu", "&Light"), ThemeChoice::Light),
                                      std::pair(SL_TEXT("menu", "Dar&k"), ThemeChoice::Dark)}) {
    QAction* action =
        group->addAction(add(themes, title, {}, {}, [this, choice = choice] { m_window.setTheme(choice); }));
    action->setCheckable(true);
    action->setChecked(choice == themeChoice());
  }
  addLanguageMenu(menu);
}

void Menus::addLanguageMenu(QMenu* parent) {
  constexpr Text kTitle = SL_TEXT("menu", "Language");
  QMenu* menu = parent->addMenu(translated(kTitle));
  auto* group = new QActionGroup(menu);
  const auto offer = [&](const Message& title, const std::string& id) {
    QAction* action = group->addAction(menu->addAction(translated(title), this, [this, kTitle, id] {
      chooseLanguage(id);
      tell(&m_window, kTitle, translated(SL_TEXT("menu", "The language changes when you next start Savelens.")));
    }));
    action->setCheckable(true);
    action->setChecked(id == languageChoice());
  };
  offer(SL_TEXT("menu", "&System"), {});
  for (const Language& language : languages())
    offer(language.catalogue != nullptr ? Message(SL_TEXT("menu", "%1 (model-translated)"), language.name)
                                        : Message::verbatim(language.name),
          std::string(language.id));
}

void Menus::addModelMenu() {
  QMenu* menu = m_window.menuBar()->addMenu(translated(SL_TEXT("menu", "&Model")));
  m_commands.compare = add(menu, SL_TEXT("menu", "&Compare…"), {}, Page::Compare, [this] {
    const std::string path =
        askForModel(&m_window, translated(SL_TEXT("compare", "Any file of the model to compare with")));
    if (!path.empty()) emit m_window.document().comparisonRequested(path);
  });
  m_commands.explain = add(menu, SL_TEXT("menu", "E&xplain an error…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, {},
                           [this] { m_window.explain({}); });
  m_commands.restore = add(menu, SL_TEXT("menu", "&Test restore"), Qt::CTRL | Qt::Key_R, Page::Restore,
                           [this] { emit m_window.document().restoreRequested(); });
  m_commands.restore->setObjectName("testRestore");
  connect(menu, &QMenu::aboutToShow, this, [this, menu, own = menu->actions().size()] {
    qDeleteAll(menu->actions().mid(own));
    addGroupingActions(menu, m_window.document());
  });
}

void Menus::addHelpMenu() {
  QMenu* menu = m_window.menuBar()->addMenu(translated(SL_TEXT("menu", "&Help")));
  add(menu, SL_TEXT("menu", "&Manual"), Qt::Key_F1, {}, [this] { showManual(m_window); });
  add(menu, SL_TEXT("menu", "&Keys"), Qt::CTRL | Qt::Key_K, {}, [this] { showKeys(m_window, m_window.tab()); });
  add(menu, SL_TEXT("menu", "Open the &example"), {}, {}, [this] { m_window.openExample(); });
  add(menu, SL_TEXT("menu", "&About Savelens"), {}, {}, [this] {
    tell(
        &m_window, SL_TEXT("window", "About Savelens"),
        translated({SL_TEXT("window", "Savelens %1 inspects, diagnoses and repairs TensorFlow checkpoints and graphs."),
                    SAVELENS_VERSION}));
  });
}

void Menus::fillRecentMenu(QMenu* menu) {
  menu->clear();
  for (const std::string& path : recentModels())
    menu->addAction(shown(path).replace('&', "&&"), this, [this, path] { m_window.open(path); });
  const bool isEmpty = menu->isEmpty();
  menu->addSeparator();
  menu->addAction(translated(SL_TEXT("menu", "Clear this list")), this, forgetModels)->setEnabled(!isEmpty);
}

}  // namespace savelens
