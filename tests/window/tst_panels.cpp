#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QTableView>
#include <QTest>

#include "core/storage/file_system.h"
#include "tests/support/damages.h"
#include "tests/support/driver.h"
#include "widgets/common/controls.h"
#include "widgets/common/language_choice.h"
#include "widgets/panels/tree_model.h"
#include "widgets/panels/variables_model.h"

namespace savelens::test {
namespace {

QStringList column(const Driver& user, int index) {
  const QAbstractItemModel* model = user.find<QTableView>("variables")->model();
  QStringList cells;
  for (int row = 0; row < model->rowCount(); ++row) cells += model->index(row, index).data().toString();
  return cells;
}

void sortBy(const Driver& user, int index) {
  QHeaderView* header = user.find<QTableView>("variables")->horizontalHeader();
  QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(index) + 20, 10});
  Driver::settle();
}

}  // namespace

class PanelsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyRowOfEveryModelCanBeSelected() {
    Driver user;
    for (const char* name : {"saved-model-1", "saved-model-2", "frozen", "every-type", "version-1"}) {
      user.window->closeTab(&user.window->tab());
      for (const char* view : {"tree", "findings", "variables", "values", "hits"})
        new QAbstractItemModelTester(user.find<QAbstractItemView>(view)->model(), &user.window->tab());
      auto* tree = dynamic_cast<TreeModel*>(user.find<QAbstractItemView>("tree")->model());
      user.drop(QString(FIXTURES "/") + name);
      for (const QModelIndex& index :
           tree->match(tree->index(0, 0, {}), Qt::DisplayRole, "", -1, Qt::MatchContains | Qt::MatchRecursive)) {
        const Part part = tree->partAt(index);
        if (part == Part()) continue;
        QCOMPARE(tree->indexOf(part), index);
        user.window->document().select(part, Document::Reveal::Yes);
        Driver::settle();
        QVERIFY2(user.read("details").contains(index.data().toString()), qPrintable(index.data().toString()));
      }
    }
  }

  void everyDamageIsShown() {
    Driver user;
    for (const DamageCase& damage : damageCases()) {
      user.window->document().open(diskFileSystem(),
                                   (user.place(damage.files(), damage.name) + '/' + damage.path).toStdString());
      Driver::settle();
      user.click("findings", user.find<QAbstractItemView>("findings")->model()->index(0, 0));
      QVERIFY2(user.read("details").contains(QString(damage.findings).section(',', 0, 0).section(' ', 1)), damage.name);
    }
  }

  void aFindingShowsAndMarksItsTensorAndItsNode() {
    Driver user;
    Files files = fixture("training");
    files["model.ckpt-10.data-00000-of-00001"][examine(files).tensor("model/conv2/biases").pieces.at(0).range.offset] ^=
        1;
    user.drop(user.place(files));
    user.click("findings", user.row("findings", "Saved values do not match their checksums"));
    QCOMPARE(user.page(), "Variables");
    QCOMPARE(user.selectedIn("variables"), "model/conv2/biases");
    QCOMPARE(user.selectedIn("tree"), "biases");
    QCOMPARE(toSeverity(user.row("tree", "conv2").data(SeverityRole)), Severity::Error);
    QCOMPARE(toSeverity(user.row("tree", "conv1").data(SeverityRole)), std::nullopt);

    QTest::keyClick(user.window.get(), Qt::Key_2, Qt::ControlModifier);
    Driver::settle();
    QCOMPARE(user.canvas()->selected(), user.box("add")->item);
    QVERIFY(user.box("add")->subtitle.find("biases") != std::string::npos);
    QVERIFY(QRectF(user.canvas()->rect()).contains(user.onScreen("add")));
    QCOMPARE(user.box("add")->mark, Severity::Error);
  }

  void theTableSortsByNumberAndFilters() {
    Driver user;
    user.drop(FIXTURES "/training");
    QTest::keyClick(user.window.get(), Qt::Key_3, Qt::ControlModifier);
    sortBy(user, VariablesModel::SizeColumn);
    QCOMPARE(column(user, VariablesModel::SizeColumn), QStringList({"16 B", "32 B", "144 B", "1.1 KiB", "1.2 KiB"}));
    sortBy(user, VariablesModel::SizeColumn);
    QTest::keyClicks(user.find<QLineEdit>("filter"), "WEIGHTS conv");
    Driver::settle();
    QCOMPARE(column(user, VariablesModel::NameColumn), QStringList({"model/conv2/weights", "model/conv1/weights"}));
    user.click("variables", user.row("variables", "model/conv1/weights"));
    QCOMPARE(user.selectedIn("tree"), "weights");
  }

  void theTableHasStatistics() {
    Driver user;
    user.drop(FIXTURES "/non-finite");
    QCOMPARE(column(user, VariablesModel::MinColumn), QStringList({"1", "-3", "0"}));
    QCOMPARE(column(user, VariablesModel::MeanColumn), QStringList({"1.5", "-1", "0"}));
    QCOMPARE(column(user, VariablesModel::ProblemColumn), QStringList({"", "2 NaN", "1 infinite"}));
  }

  void theTreeGroupsByScopeOrByObjectAndItsSizesAddUp() {
    Driver user;
    user.drop(FIXTURES "/saved-model-2");
    const auto addsUp = [&] {
      const Outline& outline = *user.window->document().snapshot()->outline;
      uint64_t bytes = 0;
      for (const ItemId child : outline.tensorScopes.children(ScopeTree::kRoot))
        bytes += outline.tensorTotals[child].bytes;
      return bytes > 0 && bytes == outline.tensorTotals.front().bytes;
    };
    const QModelIndex kernel = user.row("tree", "kernel", user.row("tree", "Variables"));
    QCOMPARE(kernel.parent().data(), "dense");
    QVERIFY(addsUp());
    user.click("tree", kernel);
    QContextMenuEvent menu(QContextMenuEvent::Keyboard, {}, {});
    QCoreApplication::sendEvent(user.find<QWidget>("tree"), &menu);
    user.command("Group variables by object");
    QCOMPARE(user.row("tree", "kernel", user.row("tree", "Variables")).parent().data(), "Variables");
    QCOMPARE(user.selectedIn("tree"), "kernel");
    QVERIFY(addsUp());
  }

  void theOverviewTellsHowToCallTheModel() {
    Driver user;
    user.drop(FIXTURES "/frozen/graph.pb");
    user.type(Qt::CTRL | Qt::Key_1);
    QVERIFY(user.read("overview").contains("LIKELY INPUTS AND OUTPUTS"));
    user.follow("overview", "Copy the code");
    QVERIFY(QGuiApplication::clipboard()->text().contains(R"(for name in ["x:0"])"));
    user.drop(FIXTURES "/training");
    user.type(Qt::CTRL | Qt::Key_1);
    QVERIFY(user.read("overview").contains(QRegularExpression("Parameters\\s+[0-9]")));
  }

  void markupInNamesStaysText() {
    Driver user;
    user.drop(user.place({{"g.pbtxt", R"(node { name: "<h1>x %1" op: "<img src=a>" })"}}));
    user.click("tree", user.row("tree", "<h1>x %1"));
    QVERIFY(user.read("details").startsWith("<h1>x %1"));
    QVERIFY(user.read("details").contains("<img src=a>"));
    QVERIFY(user.read("breadcrumbs").contains("&lt;h1&gt;x %1"));
    QVERIFY(user.row("tree", "<h1>x %1").data(Qt::ToolTipRole).toString().contains("&lt;h1&gt;"));
  }

  void findingsAreTranslatedAndNamesAreNot() {
    qputenv("SAVELENS_LANGUAGE", "de");
    const Driver user;
    qunsetenv("SAVELENS_LANGUAGE");
    user.drop(FIXTURES "/non-finite");
    const QString details = user.read("details");
    QVERIFY2(details.contains("2 Werte sind NaN") && details.contains("dense/kernel") &&
                 details.contains("values/non-finite"),
             qPrintable(details));
  }

  void theLanguageThatIsChosenHoldsFromTheNextStart() {
    Driver user;
    user.command("简体中文 (model-translated)");
    QCOMPARE(user.page(), "Start");
    applyLanguage();
    user.window = std::make_unique<MainWindow>();
    QCOMPARE(user.window->menuBar()->actions().front()->text(), "文件(&F)");
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::PanelsTest)
#include "tst_panels.moc"
