#include <cmath>

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

#include "tests/support/driver.h"
#include "tests/support/networks.h"
#include "widgets/run/run_chart.h"
#include "widgets/run/run_page.h"

namespace savelens::test {
namespace {

void showRun(const Driver& user) {
  QTest::keySequence(user.window.get(), Qt::CTRL | Qt::Key_J);
  Driver::settle();
}

void look(const Driver& user) {
  static_cast<RunPage*>(user.find<QWidget>("runPage"))->look();
  Driver::settle();
}

QString latestIn(const Driver& user, const char* folder) {
  return text(examine(readFolder(user.folder.filePath(folder).toStdString())).model->step()->name);
}

}  // namespace

class RunPageTest : public QObject {
  Q_OBJECT

 private slots:
  void aDivergedRunIsFollowedAndResumed() {
    Driver user;
    user.drop(user.place(runGrowing({1, 1.1F, 400, NAN})));
    showRun(user);
    QCOMPARE(user.read("runHeadline"), "Diverged at ckpt-300");
    QVERIFY(user.read("runSummary").contains("never moves: body"));
    QCOMPARE(user.find<QComboBox>("step")->currentText(), "ckpt-200 · sound");
    user.press("resume");
    user.press("proceed");
    QCOMPARE(latestIn(user, "run-resumed"), "ckpt-200");
    user.press("proceed");
    QCOMPARE(user.read("verdict"), "No fault found.");
  }

  void aClickOpensThatTensorAtThatStep() {
    Driver user;
    user.drop(user.place(runGrowing({1, 1.1F, 400, NAN})));
    showRun(user);
    auto* chart = user.find<RunChart>("runChart");
    QTest::mouseClick(chart, Qt::LeftButton, {}, chart->areas().cellRect({1, 2}).center().toPoint());
    Driver::settle();
    const Document& document = user.window->document();
    QCOMPARE(user.page(), "Values");
    QCOMPARE(document.snapshot()->model->title, "run/ckpt-300");
    QCOMPARE(document.snapshot()->model->tensors[document.selection().part.id].name, "head/kernel");
    QCOMPARE(user.read("runHeadline"), "Diverged at ckpt-300");
  }

  void anyStepIsExportedWithAChange() {
    Driver user;
    user.drop(user.place(runGrowing({1, 2, 3})));
    showRun(user);
    auto* chart = user.find<RunChart>("runChart");
    QTest::mouseClick(chart, Qt::LeftButton, {},
                      QPointF(chart->areas().xOf(0), chart->areas().axis.center().y()).toPoint());
    user.press("resume");
    user.find<QLineEdit>("dropPattern")->setText("^head");
    Driver::settle();
    user.press("proceed");
    QCOMPARE(latestIn(user, "run-resumed"), "ckpt-100");
    QCOMPARE(examine(readFolder(user.folder.filePath("run-resumed").toStdString())).values().size(), 1);
  }

  void theFindingOffersToResume() {
    Driver user;
    user.drop(user.place(runGrowing({1, 1.1F, 400, NAN})));
    user.follow("details", "Resume from the last sound step…");
    QVERIFY(user.read("preview").contains("Make ckpt-200 the latest step."));
    user.press("proceed");
    QCOMPARE(latestIn(user, "run-fixed"), "ckpt-200");
  }

  void anExplodedStepIsNoLongerCalledSound() {
    Driver user;
    user.drop(user.place(runGrowing({1, 1.1F, 400})));
    showRun(user);
    QTRY_COMPARE(user.read("verdict"), "This model will not work correctly.");
    user.press("export");
    user.press("proceed");
    QCOMPARE(latestIn(user, "run-fixed"), "ckpt-200");
  }

  void newStepsAppearWhileATrainerWrites() {
    Driver user;
    const QString folder = user.place(runGrowing({1, 2}));
    user.drop(folder);
    showRun(user);
    QCOMPARE(user.read("runHeadline"), "2 steps");
    const Files later = runGrowing({1, 2, 3});
    const std::string shard = "ckpt-300.data-00000-of-00001";
    writeFolder({{shard, later.at(shard).substr(0, 6)}}, folder.toStdString());
    look(user);
    QVERIFY2(user.read("runSummary").contains("ckpt-300 is being written."), qPrintable(user.read("runSummary")));
    writeFolder(later, folder.toStdString());
    QTRY_COMPARE(user.find<QComboBox>("step")->currentText(), "ckpt-300 · sound");
  }
};

}  // namespace savelens::test

QTEST_MAIN(savelens::test::RunPageTest)
#include "tst_run_page.moc"
