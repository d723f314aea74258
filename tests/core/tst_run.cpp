#include <cmath>

#include <QTest>

#include "core/api/run.h"
#include "core/base/endian.h"
#include "core/model/protobuf/fields.h"
#include "tests/support/networks.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

Timeline timelineOf(const Files& files, bool all = true) {
  Progress progress;
  return readTimeline(*examine(files).model, all, progress);
}

/// The first letter of each state.
QString statesOf(const Timeline& timeline) {
  QString letters;
  for (const TimelineStep& step : timeline.steps)
    letters += step.state == TimelineStep::State::NotChecked ? '-' : labelOf(step.state).id.front();
  return letters;
}

std::string lossEvent(uint64_t step, float loss, const char* tag) {
  return varintField(2, step) +
         bytesField(5, bytesField(1, bytesField(1, tag) + fieldTag(2, WireType::Fixed32) + littleEndianBytes(loss)));
}

}  // namespace

class RunTest : public QObject {
  Q_OBJECT

 private slots:
  void growthIsJudgedAgainstTheLengthOfTraining() {
    for (const auto& [sizes, states] :
         std::vector<std::pair<std::vector<float>, const char*>>{{{1, 1.1F, 1.2F, 400, 410}, "sssee"},
                                                                 {{1, 1.1F, 4, 16, 64, 256}, "sseeee"},
                                                                 {{1, 1.1F, 1.2F, 9, NAN}, "sssen"},
                                                                 {{1, 1.1F, 1.2F, 1.3F, NAN}, "ssssn"},
                                                                 {{0, 300, 600, 900, 1200}, "sssss"},
                                                                 {{1, 4, 9, 16, 25, 36, 49}, "sssssss"},
                                                                 {{1, 1.1F, 900, NAN, 1.2F, 1.3F}, "ssenss"},
                                                                 {{1, 15, 14, 200, 190, 3000, 2900}, "seeeeee"},
                                                                 {{1e12F, 2e12F, 3e12F}, "eee"}})
      QCOMPARE(statesOf(timelineOf(runGrowing(sizes))), states);
  }

  void theOnsetIsOfADivergenceThatLasts() {
    const Timeline diverged = timelineOf(runGrowing({1, 1.1F, 400, NAN}));
    QCOMPARE(text(diverged.summary().render()),
             "The run diverged at ckpt-300. The largest value of head/kernel has grown from 1.1 to 400. The last sound "
             "step is ckpt-200.");
    QVERIFY(text(diverged.describeUnmoved().render()).startsWith("1 layer never moves: body."));
    QVERIFY(!timelineOf(runGrowing({1, 1.1F, NAN, 1.2F})).onset);
  }

  void anOverflowIsNotFiniteButAMaskIs() {
    std::vector<std::vector<Saved>> steps;
    for (const float value : {1.0F, 2.0F, INFINITY})
      steps.push_back({{"mask", littleEndianBytes(-INFINITY)}, {"w", littleEndianBytes(value)}});
    QCOMPARE(statesOf(timelineOf(runOf(steps))), "ssn");
  }

  void aDamagedStepIsPassedOver() {
    Files files = runGrowing({1, 2, 3, 4});
    files["ckpt-200.data-00000-of-00001"].back() ^= 1;
    files["ckpt-400.data-00000-of-00001"].pop_back();
    const Timeline timeline = timelineOf(files);
    QCOMPARE(statesOf(timeline), "sdsd");
    QCOMPARE(timeline.lastSound()->path, "m/ckpt-300");
  }

  void aStepOfAnotherSeriesDoesNotHideADivergence() {
    Files files;
    for (const auto& [name, bytes] : runGrowing({1, 1.1F, 400, NAN})) {
      if (name != "checkpoint") files["net50" + name.substr(4)] = bytes;
      if (name.starts_with("ckpt-100")) files["net50_best" + name.substr(8)] = bytes;
    }
    QCOMPARE(timelineOf(files).lastSound()->name, "net50-200");
  }

  void aLongRunIsSampledUnlessItHasDiverged() {
    std::vector<float> sizes(60, 1);
    QCOMPARE(statesOf(timelineOf(runGrowing(sizes), false)).count('s'), 12);
    std::fill(sizes.begin() + 41, sizes.end(), 500);
    const Timeline timeline = timelineOf(runGrowing(sizes), false);
    QCOMPARE(timeline.lastSound()->name, "ckpt-4100");
    // Also from one batch to the next.
    for (size_t step = 1; step < sizes.size(); ++step)
      QCOMPARE(std::round(timeline.steps[step].at(1).change), step == 41 ? 503 : 0);
  }

  void theLossLiesOnTheAxisOfTheSteps() {
    Files files = runGrowing({1, 1, 1});
    files["logs/train/events.out.tfevents.1"] =
        eventLogOf({lossEvent(100, 9, "loss"), lossEvent(100, 7, "regularization_loss"), lossEvent(250, 8, "loss")});
    // After a restart, and cut off.
    files["logs/train/events.out.tfevents.2"] =
        eventLogOf({lossEvent(150, 4, "loss"), lossEvent(300, 2, "loss")}) + "\x10";
    const Examined examined = examine(files);
    const std::vector<LossCurve> curves = readLosses(*examined.model->fileSystem, listTimeline(*examined.model));
    QStringList points;
    for (const auto& [place, value] : curves.at(0).points) points += QString("%1:%2").arg(place).arg(value);
    QCOMPARE(text(curves.at(0).name) + ' ' + points.join(' '), "train/loss 0:9 0.5:4 2:2");
  }

  void aFallingLossClearsGrowthAndARisingOneIsMentioned() {
    const auto logged = [](const std::vector<float>& sizes, const std::vector<float>& losses) {
      Files files = runGrowing(sizes);
      std::vector<std::string> events;
      for (size_t i = 0; i < losses.size(); ++i) events.push_back(lossEvent(100 * (i + 1), losses[i], "loss"));
      files["events.out.tfevents.1"] = eventLogOf(events);
      return timelineOf(files);
    };
    QCOMPARE(statesOf(logged({1, 1.1F, 400, 410}, {9, 8, 2, 1})), "ssss");
    QCOMPARE(statesOf(logged({1, 1.1F, 400, 410}, {9, 8, 20, 7})), "ssee");
    QVERIFY(text(logged({1, 1, 1}, {2, 1, 30}).summary().render()).endsWith("its loss is 30, and was 1 at ckpt-200."));
  }

  void theFindingRollsTheRunBack() {
    const Files files = runGrowing({1, 1.1F, 400, NAN});
    const Examined copy = examine(exportedWith(examine(files), {"values/non-finite"}));
    QCOMPARE(copy.model->step()->name, "ckpt-200");
    QCOMPARE(copy.findings(), "");
    QCOMPARE(copy.values(), examine(files, "ckpt-200").values());
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::RunTest)
#include "tst_run.moc"
