#pragma once

#include <optional>

#include <QObject>

#include "core/base/message.h"
#include "widgets/document/page.h"
#include "widgets/window/commands.h"

class QKeySequence;
class QMenu;

namespace savelens {

class MainWindow;

/// The window's menu bar. Its commands act on the tab in front.
class Menus : public QObject {
 public:
  explicit Menus(MainWindow& window);

  [[nodiscard]] const Commands& commands() const { return m_commands; }
  /// Enables what that tab can do.
  void refresh();

 private:
  void addFileMenu();
  void addEditMenu();
  void addViewMenu();
  void addLanguageMenu(QMenu* parent);
  void addModelMenu();
  void addHelpMenu();
  void fillRecentMenu(QMenu* menu);
  /// `needed` is the page without which the command has no meaning.
  template <class Act>
  QAction* add(QMenu* menu, Text title, const QKeySequence& key, std::optional<Page> needed, Act act);

  MainWindow& m_window;
  Commands m_commands;
  std::vector<std::pair<QAction*, Page>> m_conditional;
  QAction* m_deploy = nullptr;
  QAction* m_export = nullptr;
};

}  // namespace savelens
