#include <QClipboard>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QThreadPool>

#include "tests/support/damages.h"
#include "tests/support/driver.h"
#include "widgets/common/controls.h"
#include "widgets/common/job.h"
#include "widgets/window/recent_models.h"

namespace savelens::test {
namespace {

Files movedFromWindows() {
  Files files = fixture("training");
  files["checkpoint"] = stateNaming(R"(C:\\runs\\digits\\model.ckpt-10)");
  return files;
}

}  // namespace

class WalkthroughTest : public QObject {
  Q_OBJECT

 private slots:
  void dropSeeWhatIsWrongAndExport() {
    Driver user;
    QCOMPARE(user.page(), "Start");
    const QString model = user.place(movedFromWindows());
    QCOMPARE(user.drop(model), Qt::CopyAction);

    QCOMPARE(user.window->windowTitle(), "run/model.ckpt-10 — Savelens");
    QCOMPARE(user.read("verdict"), "TensorFlow will not find this model in its folder.");
    QCOMPARE(user.read("path"), model + "/model.ckpt-10");
    QCOMPARE(user.row("tree", "weights", user.row("tree", "Variables")).data(DetailRole), "f32 [3, 3, 1, 4]");
    QVERIFY(user.row("tree", "/device:CPU:0", user.row("tree", "Devices")).isValid());

    QCOMPARE(user.page(), "Graph");
    QVERIFY(user.pointOn("conv1").y() < user.pointOn("conv2").y());
    QCOMPARE(user.canvas()->grab().toImage().pixelColor(user.pointOn("conv1") - QPoint(0, 3)), theme()[Hue::Blue].fill);

    QCOMPARE(user.selectedIn("findings"), "The “checkpoint” file points to the wrong place");
    QVERIFY(user.read("details").contains(R"(C:\runs\digits\model.ckpt-10, in a folder that is gone)"));

    user.press("export");
    const QString copy = user.folder.filePath("run-fixed");
    QCOMPARE(user.find<QLineEdit>("target")->text(), copy);
    QVERIFY(user.read("preview").contains("rewritten"));
    QVERIFY(!QFileInfo::exists(copy));
    user.press("proceed");
    QVERIFY(user.read("preview").contains("No fault is left"));
    Files expected = movedFromWindows();
    QCOMPARE(readFolder(model.toStdString()), expected);
    expected["checkpoint"] = stateNaming("model.ckpt-10");
    QCOMPARE(readFolder(copy.toStdString()), expected);

    user.press("proceed");
    QCOMPARE(user.window->windowTitle(), "run-fixed/model.ckpt-10 — Savelens");
    QCOMPARE(user.read("verdict"), "No fault found.");
  }

  void theDialogRefusesAFolderThatExists() {
    Driver user;
    user.drop(user.place(movedFromWindows()));
    user.press("export");
    user.find<QLineEdit>("target")->setText(user.folder.path());
    QVERIFY(user.read("problem").contains("already exists"));
    QVERIFY(!user.find<QPushButton>("proceed")->isEnabled());
  }

  void theExampleCanBeRepaired() {
    const Driver user;
    user.press("example");
    QCOMPARE(user.selectedIn("tree"), "checkpoint");
    user.follow("details", "Preview the repair");
    user.find<QLineEdit>("target")->setText(user.folder.filePath("copy"));
    user.press("proceed");
    QCOMPARE(examine(diskFileSystem(), user.folder.filePath("copy").toStdString()).findings(), "");
    QVERIFY(recentModels().empty());
  }

  void anotherStepIsOneClickAway() {
    Driver user;
    const QString model = user.place(fixture("training"));
    user.drop(model);
    QTest::keyClick(user.window.get(), Qt::Key_1, Qt::ControlModifier);
    Driver::settle();
    user.follow("overview", "model.ckpt-9");
    user.press("copyPath");
    QCOMPARE(QGuiApplication::clipboard()->text(), model + "/model.ckpt-9");
  }

  void theStartPageOffersRecentModels() {
    Driver user;
    user.drop(user.place(fixture("saved-model-1"), "模型 100%"));
    QTest::keyClick(user.window.get(), Qt::Key_W, Qt::ControlModifier);
    Driver::settle();
    QCOMPARE(user.page(), "Start");
    user.press("recent");
    QCOMPARE(user.window->windowTitle(), "模型 100% — Savelens");
  }

  void settingsOfFormat1StillOpen() {
    const Driver user;
    writeFolder({{"earlier.conf", "[recent]\nmodels=/data/run%201, /data/caf%E9\n"}},
                user.folder.filePath("settings/savelens").toStdString());
    QCoreApplication::setApplicationName("earlier");
    QCOMPARE(recentModels(), (std::vector<std::string>{"/data/run 1", "/data/caf\xe9"}));
  }

  void whatIsNoModelGetsAFinding() {
    Driver user;
    user.drop(user.place({{"notes.txt", "Some notes."}}) + "/notes.txt");
    QCOMPARE(user.read("verdict"), "No model could be read here.");
    QCOMPARE(user.page(), "Overview");
    QVERIFY(user.read("details").contains("notes.txt"));
  }

  void theLastModelAskedForWins() {
    const Driver user;
    user.window->open(FIXTURES "/training");
    user.window->document().open(diskFileSystem(), FIXTURES "/frozen/graph.pb");
    Driver::settle();
    QCOMPARE(user.window->windowTitle(), "graph.pb — Savelens");
  }

  void cancellingAnOpeningKeepsTheOldModel() {
    Driver user;
    user.drop(FIXTURES "/frozen/graph.pb");
    user.window->open(FIXTURES "/training");
    QCOMPARE(user.read("verdict"), "Opening training…");
    user.find<QPushButton>("cancel")->click();
    Driver::settle();
    QCOMPARE(user.window->windowTitle(), "graph.pb — Savelens");
  }

  void aCancelledCheckIsNeverCalledClean() {
    Driver user;
    Document& document = user.window->document();
    const auto cancelling = connect(&document, &Document::stageChanged, this, [&] {
      if (document.stage() == Document::Stage::Checking) user.find<QPushButton>("cancel")->click();
    });
    user.drop(FIXTURES "/non-finite");
    QCOMPARE(user.read("verdict"), "The values were not checked.");
    disconnect(cancelling);
    user.press("check");
    QCOMPARE(user.selectedIn("findings"), "Weights contain NaN or infinity");
  }

  void jobsLeaveThePoolThatQtPaintsWith() {
    Job job;
    int busy = -1;
    job.start([](Progress&) { return QThreadPool::globalInstance()->contains(QThread::currentThread()) ? 1 : 0; },
              [&](int count) { busy = count; });
    QTRY_COMPARE(busy, 0);
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::WalkthroughTest)
#include "tst_walkthrough.moc"
