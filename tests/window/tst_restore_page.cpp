#include <filesystem>
#include <sys/wait.h>

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

#include "core/storage/file_system.h"
#include "tests/gpu/stand_in/stand_in.h"
#include "tests/support/checkpoints.h"
#include "tests/support/driver.h"
#include "widgets/common/theme.h"
#include "widgets/restore/rows_model.h"

namespace savelens::test {
namespace {

void turnToRestore(const Driver& driver) {
  QTest::keyClick(driver.window.get(), Qt::Key_8, Qt::ControlModifier);
  Driver::settle();
}

/// The window's worker is the one beside this test, which has a stand-in for CUDA.
void openOn(const Driver& driver, const char* settings, const QString& path) {
  qputenv(stand_in::kVariable, settings);
  driver.drop(path);
  turnToRestore(driver);
}

QString column(const Driver& driver, RowsModel::Column column) {
  const QAbstractItemModel& model = *driver.find<QTableView>("restoreRows")->model();
  QStringList cells;
  for (int row = 0; row < model.rowCount(); ++row) cells += model.index(row, column).data().toString();
  return cells.join('|');
}

QColor colourOnScreen(const Driver& driver, int row) {
  auto* table = driver.find<QTableView>("restoreRows");
  return table->viewport()->grab().toImage().pixelColor(table->visualRect(table->model()->index(row, 0)).topRight() +
                                                        QPoint(-2, 2));
}

/// Tensors of this many bytes, named by their numbers.
QString writeVectors(const Driver& driver, int count, size_t bytes) {
  const QString folder = driver.place({{"checkpoint", ""}}, "vectors");
  CheckpointWriter writer(folder.toStdString() + "/model");
  for (int i = 0; i < count; ++i)
    writer.add(std::to_string(i), DType::Float32, {static_cast<int64_t>(bytes / 4)}, finiteFloats(bytes / 4, i));
  writer.finish();
  return folder;
}

bool hasChildProcess() {
  siginfo_t info{};
  return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

}  // namespace

class RestorePageTest : public QObject {
  Q_OBJECT

 private slots:
  void aPass() {
    const Driver driver;
    const QAbstractItemModelTester tester(driver.find<QTableView>("restoreRows")->model());
    openOn(driver, "gpus=2", driver.place(fixture("saved-model-2")));
    QCOMPARE(driver.page(), "Restore");
    QVERIFY(driver.find<QWidget>("memory")->accessibleDescription().contains(
        "GPU 1: Stand-in GPU · compute capability 9.0. 1.0 GiB of 1.0 GiB free"));
    QCOMPARE(column(driver, RowsModel::DeviceColumn), "CPU, by type|GPU 0|GPU 0");
    QCOMPARE(colourOnScreen(driver, 1), theme().base);
    QVERIFY(!driver.find<QPushButton>("saveReport")->isEnabled());

    driver.press("startRestore");
    QCOMPARE(driver.read("outcome"), "The restore passed on Stand-in GPU.");
    QCOMPARE(column(driver, RowsModel::ResultColumn), "verified|verified|verified");
    QVERIFY(colourOnScreen(driver, 1).green() > colourOnScreen(driver, 1).red());
    QVERIFY(driver.find<QWidget>("memory")->accessibleDescription().contains("Restored 24 B"));
    QVERIFY(driver.read("meaning").contains("bit for bit"));
    QVERIFY(driver.read("meaning").contains("initializer after the restore"));

    driver.press("saveReport");
    auto* dialog = driver.window->findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(driver.folder.filePath("report"));
    static_cast<QDialog*>(dialog)->accept();
    Driver::settle();
    const QJsonDocument report =
        QJsonDocument::fromJson(readFolder(driver.folder.path().toStdString()).at("report.json").c_str());
    QCOMPARE(report["passed"], true);
    QCOMPARE(report["tensors"][1]["device"], "cuda:0");
  }

  void anotherDeviceIsAnotherPlan() {
    const Driver driver;
    openOn(driver, "gpus=2", writeVectors(driver, 1, 8));
    for (const auto& [device, outcome] :
         {std::pair("GPU 0", ""), {"GPU 1", ""}, {"CPU", "The restore passed on the CPU."}}) {
      QTest::keyClick(driver.find<QComboBox>("restoreDevice"), Qt::Key_Down);
      Driver::settle();
      QCOMPARE(column(driver, RowsModel::DeviceColumn), device);
      driver.press("startRestore");
      QVERIFY(driver.read("outcome").startsWith(*outcome != 0 ? outcome : "The restore passed on Stand-in"));
    }
  }

  void withNoGpuItSaysWhy() {
    const Driver driver;
    openOn(driver, "driver=0", writeVectors(driver, 1, 8));
    QCOMPARE(driver.read("outcome"), "Ready to restore on the CPU.");
    QVERIFY(driver.read("meaning").contains("no NVIDIA driver"));
  }

  void aRedRowLeadsToItsTensorAndItsFinding() {
    const Driver driver;
    const QString folder = writeVectors(driver, 3, 8);
    openOn(driver, "", folder);
    // After the window has checked the values, so that only the test can know.
    flipBit(folder.toStdString() + "/model.data-00000-of-00001", 9);
    driver.press("startRestore");
    QCOMPARE(driver.read("outcome"), "The restore failed on Stand-in GPU.");
    QCOMPARE(column(driver, RowsModel::NameColumn), "1|0|2");
    QCOMPARE(column(driver, RowsModel::ResultColumn), "bad checksum|verified|verified");
    QCOMPARE(colourOnScreen(driver, 0), theme().error.fill);
    driver.click("restoreRows", driver.row("restoreRows", "1"));
    QVERIFY(driver.read("details").startsWith("Saved values do not match their checksums"));
    QCOMPARE(driver.selectedIn("findings"), "Saved values do not match their checksums");
    QTest::keyClick(driver.find<QTableView>("restoreRows"), Qt::Key_Return);
    Driver::settle();
    QCOMPARE(driver.page(), "Variables");
    QCOMPARE(driver.selectedIn("variables"), "1");
  }

  void outOfMemoryIsAFindingUntilTheNextTest() {
    const Driver driver;
    openOn(driver, "memory=8000000", writeVectors(driver, 3, 4 << 20));
    driver.press("startRestore");
    QCOMPARE(column(driver, RowsModel::ResultColumn), "out of memory|verified|not reached");
    QCOMPARE(driver.read("verdict"), "The files show no error, but the restore test did not pass.");
    driver.follow("meaning", "do not fit");
    QVERIFY(driver.read("details").contains("1 needs 4.0 MiB on cuda:0"));
    qputenv(stand_in::kVariable, "");
    driver.press("startRestore");
    QCOMPARE(driver.read("verdict"), "No fault found.");
  }

  void rowsLandWhileItRunsAndCancelEndsTheProcess() {
    const Driver driver;
    openOn(driver, "hang=8", writeVectors(driver, 8, 4 << 20));
    QTest::mouseClick(driver.find<QPushButton>("startRestore"), Qt::LeftButton);
    QTRY_VERIFY_WITH_TIMEOUT(column(driver, RowsModel::ResultColumn).contains("verified"), 60'000);
    QCOMPARE(driver.read("outcome"), "Restoring…");
    QVERIFY(hasChildProcess());
    driver.press("cancelRestore");
    QCOMPARE(driver.read("outcome"), "The test was cancelled.");
    QVERIFY(column(driver, RowsModel::ResultColumn).contains("not reached"));
    QVERIFY(!hasChildProcess());
    qputenv(stand_in::kVariable, "");
    driver.press("startRestore");
    QVERIFY(driver.read("outcome").contains("passed"));
  }

  void anotherModelEndsARunningTest() {
    const Driver driver;
    openOn(driver, "hang=1", writeVectors(driver, 1, 8));
    QTest::mouseClick(driver.find<QPushButton>("startRestore"), Qt::LeftButton);
    QTRY_VERIFY(hasChildProcess());
    driver.window->document().open(diskFileSystem(), driver.place(fixture("sharded"), "other").toStdString());
    QTRY_VERIFY(driver.page() == "Variables" && !hasChildProcess());
    turnToRestore(driver);
    QCOMPARE(column(driver, RowsModel::NameColumn), "columns|first|rows|second");
  }

  void aCrashOrAChangedModelLeavesTheWindowWell() {
    const Driver driver;
    openOn(driver, "crash=1", writeVectors(driver, 2, 8));
    driver.press("startRestore");
    QCOMPARE(driver.read("outcome"), "The test stopped unexpectedly.");
    QVERIFY(driver.read("details").contains("Segmentation fault"));
    writeVectors(driver, 2, 12);
    driver.press("startRestore");
    QVERIFY(driver.read("details").contains("has changed since it was opened"));
  }

  void aTestThatCouldNotStartDoesNotStartLater() {
    const Driver driver;
    openOn(driver, "", writeVectors(driver, 1, 8));
    driver.window->document().setAgainst(examine({{"other.pb", ""}}, "other.pb").model);
    Driver::settle();
    driver.type(Qt::CTRL | Qt::Key_R);
    QVERIFY(!driver.find<QPushButton>("startRestore")->isEnabled());
    driver.window->document().setAgainst(nullptr);
    Driver::settle();
    turnToRestore(driver);
    QVERIFY(!driver.read("outcome").contains("passed"));
    QVERIFY(driver.find<QPushButton>("startRestore")->isEnabled());
  }

  void theExampleCanBeTested() {
    const Driver driver;
    driver.press("example");
    turnToRestore(driver);
    driver.press("startRestore");
    QVERIFY(driver.read("outcomeDetail").startsWith("5 tensors verified"));
    QVERIFY(driver.read("meaning").contains(driver.selectedIn("findings")));
    QCOMPARE(driver.find<QAbstractItemView>("findings")->model()->rowCount(), 1);
  }

  void tensorFlowNeedsConsentForEachModel() {
    const Driver driver;
    const QString python = driver.place({{"python", "#!/bin/sh\n: >\"$0.ran\"\n"}}, "bin") + "/python";
    QFile::setPermissions(python, QFile::ReadOwner | QFile::ExeOwner);
    openOn(driver, "", writeVectors(driver, 1, 8));
    auto* box = driver.find<QCheckBox>("inTensorFlow");
    for (const bool trusts : {false, true}) {
      box->click();
      QVERIFY(driver.read("notice").contains("can run code"));
      driver.find<QLineEdit>("python")->setText(python);
      driver.press(trusts ? "trust" : "decline");
      driver.press("startRestore");
      QCOMPARE(QFile::exists(python + ".ran"), trusts);
    }
    QVERIFY(driver.read("outcome").endsWith("with warnings."));
    QVERIFY(driver.read("meaning").contains("did not run the TensorFlow check"));
    driver.command("Reload");
    QVERIFY(!box->isChecked());
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::RestorePageTest)
#include "tst_restore_page.moc"
