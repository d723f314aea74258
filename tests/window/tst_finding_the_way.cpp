#include <QDir>
#include <QLineEdit>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTreeWidget>

#include "tests/support/driver.h"
#include "widgets/help/manual_view.h"

namespace savelens::test {
namespace {

void clickTab(const Driver& user, const char* name, const QString& title) {
  auto* bar = user.find<QTabBar>(name);
  for (int tab = 0; tab < bar->count(); ++tab)
    if (bar->tabText(tab) == title) QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
  Driver::settle();
}

QStringList shownTabs(const Driver& user, const char* name) {
  QStringList titles;
  const auto* bar = user.find<QTabBar>(name);
  for (int tab = 0; tab < bar->count(); ++tab)
    if (bar->isTabVisible(tab) && bar->rect().contains(bar->tabRect(tab).adjusted(1, 1, -1, -1)))
      titles += bar->tabText(tab);
  return titles;
}

}  // namespace

class FindingTheWayTest : public QObject {
  Q_OBJECT

 private slots:
  void everyTabFitsASmallScreen() {
    Driver user;
    user.window->resize(1280, 720);
    user.drop(FIXTURES "/saved-model-2");
    QCOMPARE(shownTabs(user, "tasks"), QStringList({"Overview", "Network", "Weights", "Files", "Test", "Two models"}));
    QCOMPARE(shownTabs(user, "pagesOfTask"), QStringList({"Graph", "Layers", "Devices", "Gradients"}));
  }

  void theTallestDialogFitsASmallWindow() {
    Driver user;
    user.window->resize(1280, 640);
    user.drop(FIXTURES "/saved-model-2");
    user.window->tab().exportCut();
    Driver::settle();
    QVERIFY(user.find<QWidget>("exportDialog")->height() < 640);
  }

  void aTaskReturnsToItsLastPage() {
    Driver user;
    user.drop(FIXTURES "/saved-model-2");
    clickTab(user, "pagesOfTask", "Devices");
    clickTab(user, "tasks", "Weights");
    QCOMPARE(user.page(), "Variables");
    clickTab(user, "tasks", "Network");
    QCOMPARE(user.page(), "Devices");
    user.type(Qt::CTRL | Qt::Key_B);
    QCOMPARE(shownTabs(user, "pagesOfTask"), QStringList({"Size", "Bytes"}));
  }

  void aTaskHasOnlyThePagesThatApply() {
    Driver user;
    user.drop(FIXTURES "/sharded");
    clickTab(user, "tasks", "Files");
    QCOMPARE(shownTabs(user, "pagesOfTask"), QStringList{"Bytes"});
  }

  void theKeysAreThoseOfTheMenusAndTheGraph() {
    const Driver user;
    user.command("Keys");
    for (const char* words : {"Export fixed copy", "Ctrl+E", "Trace upstream", "Ctrl+J"})
      QVERIFY2(user.read("keyList").contains(words), words);
  }

  void theManualListsEveryPageAndSearchesThem() {
    const Driver user;
    user.command("Manual");
    const auto* contents = user.find<QTreeWidget>("contents");
    QStringList listed;
    for (int row = 0; row < contents->topLevelItemCount(); ++row)
      listed += contents->topLevelItem(row)->data(0, Qt::UserRole).toString();
    for (const QString& page : QDir(FIXTURES "/../../docs").entryList({"*.md"}))
      QVERIFY2(page == "README.md" || listed.contains("docs/" + page), qPrintable(page));
    user.find<QLineEdit>("searchManual")->setText("storage_emulator_host");
    QCOMPARE(contents->currentItem()->text(0), "Buckets");
    QCOMPARE(user.find<ManualView>("manualPage")->textCursor().selectedText(), "STORAGE_EMULATOR_HOST");
  }

  void everyLinkOfTheManualLeadsToItsHeading() {
    static const QRegularExpression kLink(R"((?<!!)\[[^\]]*\]\(([^)]+)\))");
    ManualView view;
    QString shown;
    connect(&view, &ManualView::pageShown, [&](const QString& page) { shown = page; });
    QSet<QString> links;
    for (const QString& page : QDir(FIXTURES "/../../docs").entryList({"*.md"}))
      for (const QRegularExpressionMatch& link : kLink.globalMatch(ManualView::sourceOf("docs/" + page)))
        links += (link.captured(1).startsWith('#') ? page : "") + link.captured(1);
    QVERIFY(links.size() > 50);
    for (const QString& link : links) {
      const QUrl url(link);
      if (!url.path().endsWith(".md") || link.contains("packaging/")) continue;
      if (!shown.startsWith("docs/")) view.showPage("docs/diff.md");
      shown.clear();
      emit view.anchorClicked(url);
      QVERIFY2(shown.endsWith(url.fileName()), qPrintable(link));
      QVERIFY2(!url.hasFragment() || view.textCursor().block().blockFormat().headingLevel() > 1, qPrintable(link));
    }
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::FindingTheWayTest)
#include "tst_finding_the_way.moc"
