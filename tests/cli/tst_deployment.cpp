#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "core/base/crc32c.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "tests/support/command_line.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {

class DeploymentTest : public QObject {
  Q_OBJECT

 private slots:
  void summaryPrintsTotalsAndShapes() {
    const QJsonDocument summary =
        run({"summary", "training", "--shapes", "--input", "images=5,8,8,1", "--json"}).json();
    QCOMPARE(summary["parameters"], 656);
    QCOMPARE(summary["multiply_adds"], 7232);
    QCOMPARE(summary["shapes"]["probabilities:0"], QJsonArray({5, 10}));
    QCOMPARE(summary["layers"][1]["weights"], QJsonArray({"model/conv1/weights", "model/conv1/biases"}));
    QVERIFY(run({"summary", "keras/three.keras"}).output.contains("Total"));
    const Run wrong = run({"summary", "training", "--input", "images=5,9,8,1"});
    QCOMPARE(wrong.status, 2);
    QVERIFY(wrong.errors.contains("images is [?, 8, 8, 1]"));
  }

  void aCheckpointIsFrozenWithItsValues() {
    const QTemporaryDir folder;
    const QJsonDocument copy =
        run({"convert", "training", "--to", "frozen", "-o", folder.filePath("out"), "--json"}).json();
    QCOMPARE(copy["inputs"], QJsonObject({{"images", "images:0"}}));
    QCOMPARE(copy["outputs"], QJsonObject({{"probabilities", "probabilities:0"}}));
    const Examined frozen = examine(readFolder(folder.filePath("out").toStdString()));
    QCOMPARE(frozen.findings(), "");
    const auto checksumOf = [](const Examined& examined) {
      const Tensor& weights = examined.tensor("model/conv2/weights");
      const Piece& piece = weights.pieces.front();
      return crc32c(examined.model->files[piece.file].bytes()->readRange(piece.range));
    };
    QCOMPARE(checksumOf(frozen), checksumOf(examine(fixture("training"))));
    QCOMPARE(frozen.model->graphs[0].top.find("labels"), kNone);
  }

  void aCutSavedModelHasOnlyWhatItNeeds() {
    const QTemporaryDir folder;
    QCOMPARE(run({"convert", "training", "--to", "saved_model", "--input", "features=model/conv2", "--output",
                  "scores=probabilities", "--as", "head", "-o", folder.filePath("out")})
                 .status,
             0);
    const Examined copy = examine(readFolder(folder.filePath("out").toStdString()));
    QCOMPARE(copy.model->variableCount, 1);
    const Signature& signature = copy.model->graphs[0].signatures.at(0);
    QCOMPARE(signature.name, "head");
    QCOMPARE(signature.inputs.at(0).key, "features");
    QCOMPARE(signature.inputs.at(0).shape.text(), "[?, 2, 2, 8]");
  }

  void anUnfedCutWritesNothing() {
    const QTemporaryDir folder;
    const Run refused = run({"convert", "training", "--to", "frozen", "--input", "images", "--output", "loss/Neg", "-o",
                             folder.filePath("out")});
    QCOMPARE(refused.status, 2);
    QVERIFY2(refused.errors.contains("leaves labels unfed"), qPrintable(refused.errors));
    QVERIFY(QDir(folder.path()).isEmpty());
  }

  void aFrozenGraphPastTheLimitIsRefusedByItsSize() {
    constexpr int64_t kValues = int64_t{9} << 26U;
    const QTemporaryDir folder;
    const std::string zeros(size_t{1} << 20U, '\0');
    uint32_t crc = 0;
    for (int64_t done = 0; done < 4 * kValues; done += std::ssize(zeros)) crc = crc32c(zeros, crc);
    BundleWriter writer("m");
    writer.add("w", DType::Float32, {{kValues}},
               Splice(sourceOf(4 * kValues, [](uint64_t, std::span<char> bytes) { return bytes.size(); })), crc);
    const SourcePtr index = writer.files().at("m.index");
    const std::string variable =
        typeAttr("dtype", "FLOAT") + attr("shape", "shape { dim { size: " + std::to_string(kValues) + " } }");
    const std::string graph = "graph_def { " + node("w", "VariableV2", {}, "", variable) +
                              node("y", "Neg", {"w"}, "", typeAttr("T", "FLOAT")) +
                              "} collection_def { key: 'variables' value { node_list { value: 'w:0' } } }";
    writeFolder({{"m.index", index->readRange(index->whole())}, {"m.meta", graph}, {"m.data-00000-of-00001", ""}},
                folder.filePath("run").toStdString());
    QVERIFY(QFile::resize(folder.filePath("run/m.data-00000-of-00001"), 4 * kValues));
    const Run refused =
        run({"convert", folder.filePath("run/m"), "--to", "frozen", "--output", "y", "-o", folder.filePath("out")});
    QCOMPARE(refused.status, 2);
    QVERIFY2(refused.errors.contains("would take 2.2 GiB"), qPrintable(refused.errors));
    QVERIFY(!QFile::exists(folder.filePath("out")));
  }

  void signaturesKeepDistinctNames() {
    const QTemporaryDir folder;
    const auto fix = [&](const QStringList& options) {
      return run(QStringList{"fix", "recurrent", "-o", folder.filePath("out")} + options);
    };
    QVERIFY(fix({"--rename-signature", "serve", "serving_default"})
                .errors.contains("Two signatures would be called serving_default"));
    QVERIFY(fix({"--drop-signature", "predict"}).errors.contains("Available: serve and serving_default"));
    QCOMPARE(fix({"--drop-signature", "serve"}).status, 0);
    QCOMPARE(run({"inspect", folder.filePath("out"), "--json"}).json()["graphs"][0]["signatures"],
             QJsonArray({"__saved_model_init_op", "serving_default"}));
  }
};

}  // namespace savelens::test

QTEST_GUILESS_MAIN(savelens::test::DeploymentTest)
#include "tst_deployment.moc"
