#include <filesystem>

#include <QTemporaryDir>
#include <QTest>

#include "core/diagnosis/diagnose.h"
#include "core/formats/open_model.h"
#include "tests/support/damages.h"

namespace savelens::test {

class RulesTest : public QObject {
  Q_OBJECT

 private slots:
  void soundModelsHaveNoFinding() {
    for (const char* name : {"frozen", "frozen-text", "saved-model-1", "saved-model-2", "saved-model-text", "training"})
      QCOMPARE(examine(fixture(name)).findings(), "");
    for (const char* name : {"every-type", "sharded", "version-1"})
      QCOMPARE(examine(fixture(name)).findings(), "warning state/missing");
  }

  void oneCauseIsOneFinding_data() {
    QTest::addColumn<size_t>("index");
    for (size_t i = 0; i < damageCases().size(); ++i) QTest::newRow(damageCases()[i].name) << i;
  }

  void oneCauseIsOneFinding() {
    QFETCH(size_t, index);
    const DamageCase& damage = damageCases()[index];
    const Examined examined = examine(damage.files(), damage.path);
    QCOMPARE(examined.findings(), damage.findings);
    const Finding& finding = examined.report.findings.front();
    QCOMPARE(finding.repair.has_value(), damage.repairable);
    QVERIFY(!finding.repair || !finding.rule->repair.empty());
    QVERIFY(!finding.subjects.empty());
    QVERIFY(!finding.advice.empty());
    QVERIFY2(!examined.message().contains('%'), qPrintable(examined.message()));
  }

  void aCutGraphSaysWhereAndKeepsWhatCameBefore() {
    const Examined whole = examine(fixture("frozen"));
    const Body& body = whole.model->graphs.at(0).top;
    const uint32_t cut = body.find("dense/out");
    Files files = fixture("frozen");
    files["graph.pb"].resize(body.nodes.at(cut).field.end() - 3);
    const Examined examined = examine(files);
    QCOMPARE(examined.findings(), "error parse/truncated");
    const ParseFault fault = examined.report.findings[0].position.value();
    QCOMPARE(fault.missing, 3);
    QVERIFY(fault.offset >= body.nodes[cut].field.offset && fault.offset < files["graph.pb"].size());
    QVERIFY2(text(fault.fieldPath).startsWith(QString("node[%1 \"dense/out\"]").arg(cut)), fault.fieldPath.c_str());
    QVERIFY(examined.model->graphs.at(0).top.nodes.size() >= cut);
  }

  void aSyntaxErrorSaysWhereAndKeepsWhatCameBefore() {
    const Examined examined =
        examine({{"g.pbtxt", "node { name: 'a' op: 'NoOp' }\nnode {\n  name: 'b'\n  op = 'NoOp'\n}\n"}});
    QCOMPARE(examined.findings(), "error parse/text-syntax");
    QCOMPARE(examined.report.findings[0].position.value().line, 4);
    QCOMPARE(text(examined.model->graphs.at(0).top.nodes.at(0).name), "a");
  }

  void aMissingShardNamesTheLostAndTheSurvivors() {
    Files files = fixture("sharded");
    const FileId shard = examine(files).tensor("second").pieces.at(0).file;
    const std::string name = examine(files).model->files.at(shard).name;
    files.erase(name);
    const Examined examined = examine(files, "model");
    QCOMPARE(examined.subjects(), QStringList({text(name), "columns", "rows", "second"}));
    QCOMPARE(examined.report.findings[0].survivors.value(), std::vector<std::string>{"first"});
  }

  void aBadChecksumNamesTheTensor() {
    Files files = fixture("training");
    const std::string shard = "model.ckpt-10.data-00000-of-00001";
    files[shard][examine(files).tensor("model/conv2/biases").pieces.at(0).range.offset] ^= 1;
    const Examined examined = examine(files);
    QCOMPARE(examined.subjects(), QStringList({"model/conv2/biases", text(shard)}));
    QCOMPARE(examined.report.findings[0].survivors.value().size(), 4);
  }

  void aBadSliceNamesItsOwnShard() {
    const Examined sound = examine(fixture("sharded"));
    for (const Piece& piece : sound.tensor("rows").pieces) {
      const std::string& shard = sound.model->files.at(piece.file).name;
      Files files = fixture("sharded");
      files[shard][piece.range.offset] ^= 1;
      QCOMPARE(examine(files).subjects(), QStringList({"rows", text(shard)}));
    }
  }

  void fallingBackToAnEarlierStepSaysSo() {
    Files files = fixture("training");
    files["checkpoint"] = stateNaming("model.ckpt-11");
    QVERIFY(examine(files).message().contains("lacks the training done since"));
  }

  void renamingIsNotOfferedForTheWrongShard() {
    Files files = fixture("training");
    files.erase("model.ckpt-10.data-00000-of-00001");
    files["model.ckpt-10"] = files.at("model.ckpt-9.data-00000-of-00001");
    const Examined examined = examine(files);
    QVERIFY(examined.report.hasErrors());
    QCOMPARE(examined.report.repairable(), 0);
  }

  void everyCutOfAGraphOrIndexIsSurvived() {
    for (const auto& [name, file] :
         {std::pair("saved-model-2", "saved_model.pb"), {"sharded", "model.index"}, {"version-1", "model.ckpt"}}) {
      const Files sound = fixture(name);
      for (size_t size = 3; size < sound.at(file).size(); size += 1 + size / 50) {
        Files files = sound;
        files[file].resize(size);
        QVERIFY2(examine(files, file).report.hasErrors(), qPrintable(QString("%1 at %2").arg(file).arg(size)));
      }
    }
  }

  void aShardThatShrinksWhileOpenIsReported() {
    const QTemporaryDir folder;
    writeFolder(fixture("training"), folder.path().toStdString());
    Progress progress;
    Examined examined{openModel(diskFileSystem(), folder.path().toStdString(), progress)};
    std::filesystem::resize_file(folder.filePath("model.ckpt-10.data-00000-of-00001").toStdString(), 10);
    examined.scan = scanValues(*examined.model, ScanDepth::Health, progress);
    examined.report = diagnose(*examined.model, &examined.scan);
    QCOMPARE(examined.findings(), "error file/unreadable");
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::RulesTest)
#include "tst_rules.moc"
