#include <set>

#include <QTest>

#include "core/api/export.h"
#include "core/formats/keras/json.h"
#include "core/formats/keras/read/hdf5_listing.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

using keras::Json;

std::multiset<uint32_t> checksums(const Examined& examined) {
  std::multiset<uint32_t> all;
  for (const auto& [name, checksum] : examined.values()) all.insert(checksum);
  return all;
}

Plan conversionOf(const Examined& examined) {
  Progress progress;
  const RepairChoices choices{.edits = {convertTo(*formatOfConversion("keras"), examined.report.target)}};
  return planExport(*examined.model, examined.report, choices, progress);
}

}  // namespace

/// What needs no Keras to judge. tests/oracle has the rest.
class KerasMigrationTest : public QObject {
  Q_OBJECT

  const Files m_files = fixture("keras");

  /// three.keras, whose layers are image, depthwise, join and head.
  [[nodiscard]] Examined changed(const std::function<void(Json& layers)>& change, const Target& target = {}) const {
    Files members = membersOf(m_files.at("three.keras"));
    Json config = keras::parseConfig(members["config.json"]);
    change(config["config"]["layers"]);
    members["config.json"] = keras::configText(config);
    return examine(Files{{"m.keras", zipOf(members)}}, "m.keras", target);
  }

  [[nodiscard]] std::string jsonOf(const char* name) const {
    Progress progress;
    Allowance allowance(0, progress);
    return listHdf5(memorySource(m_files.at(name)), allowance).attributes["model_config"];
  }

 private slots:
  void aNamedReaderMakesItAnError() {
    QCOMPARE(examine(m_files, "two.h5").findings(), "warning keras/version");
    QCOMPARE(examine(m_files, "two.h5", {.keras = "3.16"}).findings(), "error keras/version");
    QCOMPARE(examine(m_files, "two.h5", {.tensorflow = "2.19"}).findings(), "error keras/version");
    QCOMPARE(examine(m_files, "two.h5", {.keras = "2.22"}).findings(), "");
    QCOMPARE(examine(m_files, "two.h5", {.tensorflow = "2.14"}).findings(), "error keras/version");
    QCOMPARE(examine(m_files, "three.keras", {.tensorflow = "2.15"}).findings(), "error keras/version");
  }

  void aReleaseBetweenTwoTablesSaysWhichWasUsed() {
    const Examined examined = examine(m_files, "two.h5", {.keras = "3.8.1"});
    QVERIFY2(examined.message().contains("Keras 3.8.1 (judged by the tables of 3.5)"), qPrintable(examined.message()));
    QCOMPARE(text(examined.report.findings[0].title().render()), "This model will not work in Keras 3.8.1");
  }

  void allFaultsAreToldAtOnce() {
    const QString message = examine(m_files, "traps.h5").message();
    for (const char* words : {"time_major", "query_shape", "TFOpLambda", "hard_sigmoid", "initial state", "reduction"})
      QVERIFY2(message.contains(words), words);
  }

  void anObjectGetsTheNameUnderWhichTheReaderDefinesIt() {
    const auto orthogonal = [](Json& layers) {
      layers.back()["config"]["layers"].back()["config"]["kernel_initializer"].update(
          {{"class_name", "Orthogonal"}, {"config", Json::object()}});
    };
    const Files copy = exported(changed(orthogonal, {.keras = "3.0"}));
    QVERIFY(membersOf(copy.at("m.keras")).at("config.json").find("OrthogonalInitializer") != std::string::npos);
  }

  void thereAndBackKeepsEveryBit() {
    const Examined before = examine(m_files, "two.h5");
    const Files there = exported(before);
    QCOMPARE(there.size(), 1);
    QCOMPARE(examine(there, "two.keras").findings(), "");
    const Examined back =
        examine(exported(examine(there, "two.keras", {.keras = "2.15"})), "two.keras", {.keras = "2.15"});
    QCOMPARE(back.findings(), "");
    QCOMPARE(checksums(back), checksums(before));
  }

  void onlyWhatFeedsHardSigmoidIsScaled() {
    const Examined before = examine(m_files, "traps.h5");
    const Examined after = examine(exported(before), "traps.keras");
    QStringList changed;
    for (const auto& [name, checksum] : after.values())
      if (!checksums(before).contains(checksum)) changed += text(after.tensor(name).variableName);
    QCOMPARE(changed, (QStringList{"gru/kernel", "gru/recurrent_kernel", "gru/bias"}));
  }

  void aMisnamedFileIsMigratedAllTheSame() {
    const Files copy = exported(examine(Files{{"m.keras", m_files.at("depthwise.h5")}}, "m.keras"));
    QCOMPARE(copy, (Files{{"m.keras", exported(examine(m_files, "depthwise.h5")).at("depthwise.keras")}}));
  }

  void anUnknownSettingIsRefusedByName() {
    const Examined examined = changed([](Json& layers) { layers[1]["config"]["warp"] = 3; });
    QVERIFY(!examined.report.findings.at(0).repair && conversionOf(examined).isFutile);
    QVERIFY2(examined.message().contains("depthwise has the setting warp=3"), qPrintable(examined.message()));
  }

  void aSettingIsDroppedOnlyAtItsDefault() {
    for (const int groups : {1, 2}) {
      const Examined examined = changed([&](Json& layers) { layers[1]["config"]["groups"] = groups; });
      QCOMPARE(examined.report.findings.at(0).repair.has_value(), groups == 1);
    }
  }

  void callsAreRenumberedWhereOneReadingFits() {
    const Examined examined =
        changed([](Json& layers) { layers[3]["inbound_nodes"][0]["args"][0]["config"]["keras_history"][1] = 4; });
    QCOMPARE(examined.findings(), "error keras/bad-config");
    QCOMPARE(examine(exported(examined), "m.keras").findings(), "");
  }

  void aContradictionIsNeverConverted() {
    const auto feed = [](const char* source) {
      return
          [source](Json& layers) { layers[1]["inbound_nodes"][0]["args"][0]["config"]["keras_history"][0] = source; };
    };
    for (const auto& [examined, finding, words] :
         {std::tuple(changed(feed("nobody")), "error keras/bad-config", "nobody"),
          std::tuple(changed(feed("join")), "error keras/bad-config", "its own output"),
          std::tuple(changed([](Json& layers) { layers[1]["config"]["kernel_size"] = {3, 3}; }),
                     "error keras/incomplete-save", "[3, 3, ?, ?]")}) {
      QCOMPARE(examined.findings(), finding);
      QVERIFY2(examined.message().contains(words), qPrintable(examined.message()));
      QVERIFY(conversionOf(examined).isFutile && examined.model->hasLayers());
    }
  }

  void damagedValuesGetNoFreshChecksum() {
    std::string bytes = m_files.at("three.keras");
    bytes[bytes.size() / 2] ^= 1;
    QVERIFY(conversionOf(examine(Files{{"m.keras", bytes}}, "m.keras")).isFutile);
  }

  void aJsonFileTakesTheWeightsThatArePlainlyItsOwn() {
    Files files{{"net.json", jsonOf("two.h5")}, {"best.h5", m_files.at("two-weights.h5")}};
    for (const char* path : {"net.json", ""})
      QCOMPARE(checksums(examine(files, path)), checksums(examine(m_files, "two.h5")));
    QCOMPARE(examine(files).model->format->id, "keras_json");
    QCOMPARE(examine(files, "best.h5").findings(), "warning keras/weights-only");
    files["last.h5"] = files["best.h5"];
    QCOMPARE(examine(files, "net.json").model->variableCount, 0);
    QVERIFY(!examine(files, "net.json").report.findings.at(0).repair);
    files["net_weights.h5"] = files["best.h5"];
    QCOMPARE(examine(exported(examine(files, "net.json")), "net.keras").findings(), "");
  }

  void whatHasNoLayersIsNotConverted() {
    QVERIFY(!conversionOf(examine(fixture("saved-model-2"))).obstacle.empty());
    QVERIFY(!conversionOf(examine(m_files, "two-weights.h5")).obstacle.empty());
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::KerasMigrationTest)
#include "tst_keras_migration.moc"
