#include <random>

#include <QTest>

#include "core/base/crc32c.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/model/protobuf/table.h"
#include "core/model/values/value_reader.h"
#include "tests/fuzz/exercise.h"
#include "tests/support/checkpoints.h"
#include "tests/support/damages.h"
#include "tests/support/graphs.h"

namespace savelens::test {
namespace {

using Values = std::map<std::string, uint32_t>;

std::mt19937_64 seeded() {
  return std::mt19937_64(qHash(QByteArray(QTest::currentTestFunction()), 0));
}

/// Random tensors of every type, with the checksum of each one of numbers.
struct RandomCheckpoint {
  explicit RandomCheckpoint(std::mt19937_64& random) {
    BundleWriter writer("model");
    for (size_t count = 1 + random() % 12; count-- > 0;) {
      const std::string key = std::array{"a/", "b/", "c/"}.at(random() % 3) + std::to_string(count);
      Shape shape;
      for (size_t rank = random() % 4; rank-- > 0;) shape.dims.push_back(static_cast<int64_t>(random() % 6));
      const DType dtype = numberTypes()[random() % numberTypes().size()];
      const std::string bytes = randomBytes(tensorBytes(dtype, shape, 0), random());
      writer.add(key, dtype, shape, Splice(bytes), values[key] = crc32c(bytes));
      types[key] = typeText(dtype, shape);
    }
    for (size_t count = random() % 5; count-- > 0;) strings.push_back(randomBytes(random() % 300, random()));
    writer.addStrings("words", {{std::ssize(strings)}}, strings);
    values["words"] = 0;
    for (const auto& [name, source] : writer.files()) files[name] = source->readRange(source->whole());
    files["checkpoint"] = stateNaming("model");
  }

  Files files;
  Values values;
  std::map<std::string, std::string> types;
  std::vector<std::string> strings;
};

Plan planOf(const Examined& examined, const KeyChoices& keys = {}) {
  Progress progress;
  return planExport(*examined.model, examined.report, {.edits = {changeKeys(keys)}}, progress);
}

/// Nodes on devices that are absent, misspelt or at odds with each other.
std::string misplacedGraph(std::mt19937_64& random) {
  constexpr std::array kDevices{"", "/cpu:0", "/gpu:0", "/gpu:3", "/job:ps/task:1/cpu:0", "gpu0", "/device:TPU:0"};
  std::string graph = constant("n0", 16, 'a');
  for (uint64_t i = 1; i < 12; ++i) {
    const std::string earlier = 'n' + std::to_string(random() % i);
    const std::string tie = random() % 4 == 0 ? colocatedWith('n' + std::to_string(random() % i)) : "";
    graph += node('n' + std::to_string(i), random() % 3 == 0 ? "Cholesky" : "Identity", {earlier},
                  kDevices.at(random() % kDevices.size()), typeAttr("T", "FLOAT") + tie);
  }
  return graph;
}

class PropertiesTest : public QObject {
  Q_OBJECT

 private slots:
  void aTableReadsBack() {
    std::mt19937_64 random = seeded();
    for (int round = 0; round < 40; ++round) {
      Files entries{{"", "header"}};
      for (size_t count = random() % 300; count-- > 0;)
        entries[std::string(random() % 20, 'k') + randomBytes(1 + random() % 4, random())] =
            randomBytes(random() % (count % 50 == 0 ? 300'000 : 40), random());
      Files read;
      QVERIFY(!Table(memorySource(writeTable(entries)))
                   .forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
                     read[std::string(key)] = window.view(value.offset, value.size);
                   }));
      QVERIFY(read == entries);
    }
  }

  void aCheckpointReadsBack() {
    std::mt19937_64 random = seeded();
    for (int round = 0; round < 100; ++round) {
      const RandomCheckpoint written(random);
      const Examined examined = examine(written.files);
      QCOMPARE(examined.values(), written.values);
      for (const auto& [key, type] : written.types)
        QCOMPARE(typeText(examined.tensor(key).dtype, examined.tensor(key).shape), type);
      std::vector<std::string> strings;
      readStrings(*examined.model, examined.tensor("words"), [&](std::string_view one) {
        strings.emplace_back(one);
        return true;
      });
      QVERIFY(strings == written.strings);
    }
  }

  void aStateFileReadsBack() {
    std::mt19937_64 random = seeded();
    Files files = fixture("sharded");
    for (int round = 0; round < 100; ++round) {
      StateFile state{.current = randomBytes(1 + random() % 30, random()),
                      .lastPreservedTimestamp = static_cast<double>(random()) / 7};
      for (size_t count = random() % 4; count-- > 0;) {
        state.history.push_back(randomBytes(random() % 30, random()));
        state.timestamps.push_back(static_cast<double>(random()) / 3e9);
      }
      files["checkpoint"] = writeStateFile(state);
      const StateFile read = *examine(files).model->state;
      QVERIFY(std::tie(read.current, read.history, read.timestamps, read.lastPreservedTimestamp) ==
              std::tie(state.current, state.history, state.timestamps, state.lastPreservedTimestamp));
    }
  }

  void changingKeysTouchesOnlyThoseAnnounced() {
    std::mt19937_64 random = seeded();
    for (int round = 0; round < 60; ++round) {
      const RandomCheckpoint written(random);
      const Examined examined = examine(written.files);
      const KeyChoices keys{.renames = {{"^a/", "z/"}}, .drops = {"^b/"}};
      Values expected;
      QStringList announced;
      for (const auto& [key, crc] : written.values) {
        if (key.front() != 'b') expected[key.front() == 'a' ? 'z' + key.substr(1) : key] = crc;
        if (key.front() < 'c') announced += key.front() == 'a' ? "option/rename" : "option/drop";
      }
      announced.removeDuplicates();
      const Plan plan = planOf(examined, keys);
      // A pattern that matches nothing is refused.
      if (announced.size() < 2) continue;
      QCOMPARE(text(plan.repairs.at(0).id) + ' ' + text(plan.repairs.at(1).id), announced.join(' '));
      QCOMPARE(examine(filesOfPlan(*examined.model, plan)).values(), expected);
    }
  }

  void repairingTwiceChangesNothingMore() {
    std::mt19937_64 random = seeded();
    std::vector<Examined> broken;
    for (const DamageCase& damage : damageCases())
      if (damage.repairable) broken.push_back(examine(damage.files(), damage.path));
    for (uint32_t round = 0; round < 100; ++round)
      broken.push_back(examine({{"graph.pbtxt", misplacedGraph(random)}}, {}, {round % 3}));
    for (const Examined& examined : broken) {
      const Files once = filesOfPlan(*examined.model, planOf(examined));
      const Examined copy = examine(once, {}, examined.report.target);
      QCOMPARE(copy.findings(), "");
      QVERIFY(filesOfPlan(*copy.model, planOf(copy)) == once);
      QVERIFY(std::ranges::equal(copy.scan, examined.scan, [](const TensorScan& a, const TensorScan& b) {
        return a.numbers.crc32c == b.numbers.crc32c;
      }));
    }
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::PropertiesTest)
#include "tst_properties.moc"
