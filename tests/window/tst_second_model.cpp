#include <cmath>

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

#include "tests/support/driver.h"
#include "tests/support/networks.h"
#include "widgets/match/pairing_model.h"

namespace savelens::test {
namespace {

constexpr QPointF kMatchZone{0.25, 0.8};
constexpr QPointF kCompareZone{0.75, 0.8};

void watch(const Driver& user, const char* table) {
  new QAbstractItemModelTester(user.find<QTableView>(table)->model(), user.window.get());
}

void paste(const Driver& user, const QString& words) {
  QGuiApplication::clipboard()->setText(words);
  QTest::keySequence(user.window.get(), QKeySequence::Paste);
  Driver::settle();
}

void openExport(const Driver& user) {
  QTest::keySequence(user.window.get(), Qt::CTRL | Qt::Key_E);
  Driver::settle();
}

}  // namespace

class SecondModelTest : public QObject {
  Q_OBJECT

 private slots:
  void dropAModelToMatchThenPairAndExport() {
    Driver user;
    watch(user, "match");
    const Files saved = checkpointWith({"x/w", "y/w"});
    user.drop(user.place(saved));
    user.drop(user.place(checkpointWith({"z/w"}), "new"), kMatchZone);
    QCOMPARE(user.page(), "Match");
    QCOMPARE(user.read("verdict"), "This checkpoint does not fit the other model.");
    QCOMPARE(user.row("match", "z/w").siblingAtColumn(PairingModel::BasisColumn).data(), "2 keys could fit");

    user.press("exportMatched");
    watch(user, "pairs");
    QVERIFY(!user.find<QPushButton>("proceed")->isEnabled());
    user.click("pairs", user.row("pairs", "z/w").siblingAtColumn(PairingModel::KeyColumn));
    user.choose("key", "y/w");
    Driver::settle();
    QVERIFY(user.read("preview").contains("y/w → z/w"));
    user.press("proceed");
    QCOMPARE(examine(readFolder(user.folder.filePath("run-fixed").toStdString())).values().at("z/w"),
             examine(saved).values().at("y/w"));
    user.press("proceed");
    QCOMPARE(user.read("matchHeadline"), "1 of 1 variables fit in new/model");
    user.press("stopMatching");
    QCOMPARE(user.read("verdict"), "No fault found.");
  }

  void weightsMoveIntoAModelWithANewHead() {
    Driver user;
    const Files saved = checkpointWith({"body/kernel", "neck/kernel", "head/kernel"});
    const Files wanted = checkpointOf(
        {{"body/kernel", std::string(8, 1)}, {"neck/kernel", std::string(8, 2)}, {"head/kernel", std::string(12, 3)}});
    user.drop(user.place(saved));
    user.drop(user.place(wanted, "new"), kMatchZone);
    user.find<QCheckBox>("keepNew")->click();
    QCOMPARE(user.row("match", "head/kernel").siblingAtColumn(PairingModel::KeyColumn).data(), "(keep the new value)");
    user.click("match", user.row("match", "neck/kernel").siblingAtColumn(PairingModel::KeyColumn));
    user.choose("key", "(keep the new value)");
    user.press("exportMatched");
    QVERIFY2(user.read("preview").contains("These keep their new values: head/kernel and neck/kernel."),
             qPrintable(user.read("preview")));
    user.press("proceed");
    std::map<std::string, uint32_t> expected = examine(wanted).values();
    expected["body/kernel"] = examine(saved).values().at("body/kernel");
    QCOMPARE(examine(readFolder(user.folder.filePath("run-fixed").toStdString())).values(), expected);
    user.press("proceed");
    QCOMPARE(user.read("verdict"), "No fault found.");
  }

  void kerasWeightsBecomeAFileForLoadWeights() {
    Driver user;
    const QString folder = user.place(fixture("keras"));
    user.drop(folder + "/three.weights.h5");
    user.drop(folder + "/three.keras", kMatchZone);
    user.press("exportMatched");
    user.find<QCheckBox>("weightsOnly")->click();
    Driver::settle();
    user.press("proceed");
    QCOMPARE(examine(readFolder(folder.toStdString() + "/three-fixed"), "three.weights.h5").values(),
             examine(fixture("keras"), "three.weights.h5").values());
  }

  void aRuleIsIgnoredAndShownAgain() {
    Driver user;
    user.drop(user.place(runGrowing({NAN})));
    auto* list = user.find<QAbstractItemView>("findings");
    emit list->customContextMenuRequested(list->visualRect(list->model()->index(0, 0)).center());
    user.command("Ignore values/non-finite");
    QCOMPARE(user.read("verdict"), "No fault found but what is ignored.");
    user.press("unignore");
    QCOMPARE(user.read("verdict"), "This model will not work correctly.");
  }

  void aSoundCheckpointIsRenamedAndStripped() {
    Driver user;
    user.drop(user.place(checkpointWith({"a/w", "a/w/Adam"})));
    openExport(user);
    QTest::keyClicks(user.find<QLineEdit>("renamePattern"), "^b");
    Driver::settle();
    QCOMPARE(user.read("problem"), "No key or variable name matches “^b”.");
    user.find<QLineEdit>("renamePattern")->setText("^a");
    user.find<QLineEdit>("renameText")->setText("c");
    user.find<QCheckBox>("stripOptimizer")->click();
    Driver::settle();
    user.press("proceed");
    const auto values = examine(readFolder(user.folder.filePath("run-fixed").toStdString())).values();
    QVERIFY(values.size() == 1 && values.contains("c/w"));
  }

  void stepsAreCompared() {
    Driver user;
    watch(user, "changes");
    user.drop(user.place(fixture("training")));
    QTest::keySequence(user.window.get(), Qt::CTRL | Qt::Key_0);
    user.follow("candidates", "model.ckpt-9");
    QVERIFY(user.read("comparison").endsWith("The graphs are the same."));
    user.click("changes", user.row("changes", "model/conv1/weights"));
    QVERIFY(user.find<QWidget>("heatMap")->isVisible());
    QVERIFY(user.read("change").contains("of 36 values"));
    QCOMPARE(user.box("conv1")->tag, "values differ");
    user.find<QLineEdit>("tolerance")->setText("1e3");
    QTest::keyClick(user.find<QLineEdit>("tolerance"), Qt::Key_Return);
    Driver::settle();
    QVERIFY(user.read("comparison").contains("within the tolerance") && !user.read("comparison").contains("changed"));
    user.press("stopComparing");
    QCOMPARE(user.box("conv1")->tag, "");
  }

  void aDroppedModelIsComparedAndAnUnreadableOneSaysWhy() {
    Driver user;
    user.drop(user.place(checkpointWith({"a"})));
    user.drop(user.place(checkpointWith({"a", "b"}), "other"), kCompareZone);
    QCOMPARE(user.read("comparison"), "Tensors: 1 only in B, 1 identical.");
    user.drop(user.folder.filePath("absent"), kCompareZone);
    QVERIFY(user.read("comparison").contains("cannot be compared. Nothing exists at"));
  }

  void aPastedErrorOffersItsPathAndIsConfirmedThere() {
    Driver user;
    Files files = fixture("saved-model-2");
    files.erase("saved_model.pb");
    const QString model = user.place(files);
    paste(user, "OSError: SavedModel file does not exist at: " + model + "/{saved_model.pbtxt|saved_model.pb}");
    QVERIFY(user.read("causes").contains("The most likely cause · file/wrong-path"));
    QCOMPARE(user.page(), "Start");
    user.follow("causes", "Open /");
    QVERIFY(user.read("causes").contains("Confirmed in the files · savedmodel/missing-graph"));
  }

  void aDroppedLogJumpsToItsTensorAndLeavesTheModelOpen() {
    Driver user;
    user.drop(user.place(fixture("training")));
    user.drop(user.place({{"out.txt", "NotFoundError: Key conv2/kernel not found in checkpoint"}}, "logs") +
              "/out.txt");
    QCOMPARE(user.page(), "Variables");
    QCOMPARE(user.selectedIn("variables"), "model/conv2/weights");
  }

  void thePreviewShowsWhatTheCopyWillStillLack() {
    Driver user;
    user.drop(user.place(checkpointWith({"tower/a/w", "tower/b/w"})));
    user.drop(user.place(checkpointWith({"a/w", "b/w", "head/gamma"}), "new"), kMatchZone);
    openExport(user);
    const QString preview = user.read("preview");
    QVERIFY2(preview.contains("tower/a/w") && preview.contains("head/gamma"), qPrintable(preview));
    QVERIFY(!QFileInfo::exists(user.folder.filePath("run-fixed")));
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::SecondModelTest)
#include "tst_second_model.moc"
