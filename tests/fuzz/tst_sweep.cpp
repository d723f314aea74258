#include <QTest>

#include "core/platform/path.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/mutate.h"
#include "tests/fuzz/targets.h"

namespace savelens::test {
namespace {

bool holdsValues(const Examined& sound, const std::string& name) {
  return std::ranges::any_of(sound.model->files,
                             [&](const ModelFile& file) { return file.name == name && file.role == FileRole::Shard; });
}

class SweepTest : public QObject {
  Q_OBJECT

 private slots:
  void everyTargetSurvivesItsSeedsChanged_data() {
    QTest::addColumn<size_t>("index");
    for (size_t i = 0; i < fuzzTargets().size(); ++i) QTest::newRow(std::string(fuzzTargets()[i].name).c_str()) << i;
  }

  void everyTargetSurvivesItsSeedsChanged() {
    QFETCH(size_t, index);
    const FuzzTarget& target = fuzzTargets()[index];
    const std::vector<std::string> seeds = target.seeds();
    std::mt19937_64 random(index);
    for (size_t round = 0; round < 300; ++round) {
      std::string input = seeds.at(round % seeds.size());
      for (size_t changes = round / seeds.size() % 5; changes > 0; --changes)
        input = target.mutate != nullptr ? target.mutate(input, random) : mutatedBytes(input, random);
      QVERIFY_THROWS_NO_EXCEPTION(target.run(input));
    }
  }

  /// Each lies in the folder of its target, under a name that says what it does.
  void inputsThatOnceFailedPass() {
    const Files found = readFolder(FIXTURES "/../fuzz/found");
    QVERIFY(!found.empty());
    for (const auto& [name, input] : found) {
      const auto target = std::ranges::find(fuzzTargets(), folderOf(name), &FuzzTarget::name);
      QVERIFY2(target != fuzzTargets().end(), name.c_str());
      QVERIFY_THROWS_NO_EXCEPTION(target->run(input));
    }
  }

  void noCutOrFlipGivesOtherValuesUnnoticed_data() {
    QTest::addColumn<QString>("name");
    for (const char* name : {"training", "sharded", "every-type", "version-1", "saved-model-1", "saved-model-2",
                             "saved-model-text", "frozen", "frozen-text"})
      QTest::newRow(name) << name;
  }

  void noCutOrFlipGivesOtherValuesUnnoticed() {
    QFETCH(QString, name);
    Files clean = fixture(name.toStdString());
    std::erase_if(clean, [](const auto& file) { return file.first.starts_with("model.ckpt-9"); });
    const Examined sound = examine(clean);
    std::mt19937_64 random(clean.size());
    for (const auto& [file, bytes] : clean) {
      for (int round = 0; round < 40; ++round) {
        const size_t at = random() % bytes.size();
        Files files = clean;
        files[file][at] = static_cast<char>(bytes[at] ^ 1 << random() % 8);
        if (round % 2 == 0) files[file].resize(at);
        const Examined examined = examine(files);
        const std::string place = file + " at " + std::to_string(at);
        QVERIFY2(examined.report.hasErrors() || (!holdsValues(sound, file) && examined.values() == sound.values()),
                 place.c_str());
        QVERIFY_THROWS_NO_EXCEPTION(exerciseValues(examined));
        QVERIFY_THROWS_NO_EXCEPTION(exerciseViews(examined));
      }
    }
  }

  void noCutKerasFilePassesAsSound() {
    std::mt19937_64 random(fixture("keras").size());
    for (const auto& [name, bytes] : fixture("keras")) {
      for (int round = 0; round < 3; ++round) {
        const size_t length = random() % bytes.size();
        QVERIFY2(examine({{name, bytes.substr(0, length)}}, name).report.hasErrors(),
                 (name + " at " + std::to_string(length)).c_str());
      }
    }
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::SweepTest)
#include "tst_sweep.moc"
