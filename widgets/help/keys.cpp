#include "widgets/help/keys.h"

#include <QDialog>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTextBrowser>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/sheets/sheet.h"

namespace savelens {
namespace {

/// As in "&Open file…", and in Chinese "打开文件(&O)…".
QString withoutMnemonic(QString title) {
  static const QRegularExpression kMarks(R"(\(&.\)|&|…)");
  return title.remove(kMarks);
}

QString spelled(const QList<QKeySequence>& keys) {
  QStringList names;
  for (const QKeySequence& key : keys) names += key.toString(QKeySequence::NativeText);
  return names.join("  ");
}

void addActions(Sheet& sheet, const QList<QAction*>& actions) {
  for (const QAction* action : actions)
    if (!action->shortcut().isEmpty()) sheet.row(withoutMnemonic(action->text()), {spelled({action->shortcut()})});
}

Sheet graphKeys(const QWidget& tab) {
  Sheet sheet;
  sheet.section(translated(SL_TEXT("keys", "In the graph")));
  const auto add = [&](Text does, const QList<QKeySequence>& keys) { sheet.row(translated(does), {spelled(keys)}); };
  sheet.row(translated(SL_TEXT("keys", "Select a neighbour")), {"← ↑ → ↓"});
  sheet.row(translated(SL_TEXT("keys", "Pan")), {spelled({Qt::Key_Shift}) + "+← ↑ → ↓"});
  add(SL_TEXT("keys", "Open or fold a scope"), {Qt::Key_Return});
  add(SL_TEXT("keys", "Select the enclosing scope"), {Qt::Key_Backspace});
  add(SL_TEXT("keys", "Zoom in, zoom out, fit"), {Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0});
  add(SL_TEXT("keys", "Go to the beginning"), {Qt::Key_Home});
  add(SL_TEXT("keys", "Back, forward"), {Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Right});
  addActions(sheet, tab.findChild<QWidget*>("graph")->actions());
  add(SL_TEXT("keys", "End a trace"), {Qt::Key_Escape});
  return sheet;
}

}  // namespace

void showKeys(QMainWindow& window, const QWidget& tab) {
  std::array<Sheet, 3> columns{Sheet(), Sheet(), graphKeys(tab)};
  for (const QAction* menu : window.menuBar()->actions()) {
    // That of the pages fills a column by itself.
    Sheet& sheet = columns.at(menu->menu()->objectName() == "viewMenu" ? 1 : 0);
    sheet.section(withoutMnemonic(menu->text()));
    addActions(sheet, menu->menu()->actions());
  }
  auto* dialog = new QDialog(&window);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(translated(SL_TEXT("keys", "Keys")));
  auto* view = new QTextBrowser;
  view->setObjectName("keyList");
  view->setAccessibleName(dialog->windowTitle());
  view->setFrameShape(QFrame::NoFrame);
  QString html = "<table width='100%' cellpadding='14'><tr>";
  for (const Sheet& column : columns) html += "<td width='33%'>" + column.html() + "</td>";
  view->setHtml(html + "</tr></table>");
  stack(dialog, {view});
  dialog->resize(QSize(1040, 530).boundedTo(window.size()));
  dialog->open();
}

}  // namespace savelens
