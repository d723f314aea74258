#include <filesystem>
#include <fstream>

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "core/diagnosis/diagnose.h"
#include "core/formats/open_model.h"
#include "core/model/network.h"
#include "core/model/protobuf/fields.h"
#include "tests/support/checkpoints.h"
#include "tests/support/damages.h"
#include "tests/support/system.h"

namespace savelens::test {
namespace {

QStringList alternativesOf(const Examined& examined) {
  QStringList paths;
  for (const Alternative& other : examined.model->othersHere()) paths += text(other.path);
  return paths;
}

/// What this process has read so far, as Linux counts it, also under Wine.
uint64_t bytesRead() {
  std::string label;
  uint64_t count = 0;
  std::ifstream(kOnWindows ? "Z:/proc/self/io" : "/proc/self/io") >> label >> count;
  return count;
}

std::string writeHugeGraph(const QTemporaryDir& folder, uint64_t valueBytes) {
  // The messages around the values, from the inside out. The values end the file, and are a hole in it.
  std::string head;
  const auto wrap = [&](const std::string& before, uint32_t field) {
    head = before + fieldTag(field, WireType::Bytes) + varint(head.size() + valueBytes) + head;
  };
  wrap(varintField(1, 1) + bytesField(2, bytesField(2, varintField(1, valueBytes / 4))), 4);
  wrap({}, 8);
  wrap(bytesField(1, "value"), 2);
  wrap(bytesField(1, "weights") + bytesField(2, "Const") +
           bytesField(5, bytesField(1, "dtype") + bytesField(2, varintField(6, 1))),
       5);
  wrap({}, 1);
  const std::string path = folder.filePath("graph.pb").toStdString();
  std::ofstream(path, std::ios::binary) << head;
  std::filesystem::resize_file(path, head.size() + valueBytes);

  return path;
}

}  // namespace

class OpeningTest : public QObject {
  Q_OBJECT

 private slots:
  void anyFileOfASavedModelOpensIt() {
    const Files files = fixture("saved-model-2");
    for (const char* path :
         {"", "saved_model.pb", "fingerprint.pb", "variables", "variables/variables", "variables/variables.index",
          "variables/variables.data-00000-of-00001", "assets/vocabulary.txt"}) {
      const Examined examined = examine(files, path);
      QVERIFY2(examined.model->format == &kSavedModelFormat, path);
      QCOMPARE(text(examined.model->tensorflowPath), "m");
      QCOMPARE(examined.findings(), "");
    }
  }

  void anyFileOfAStepOpensThatStep() {
    for (const char* ending : {"", ".index", ".meta", ".data-00000-of-00001"}) {
      const Examined examined = examine(fixture("training"), std::string("model.ckpt-9") + ending);
      QCOMPARE(text(examined.model->tensorflowPath), "m/model.ckpt-9");
      QCOMPARE(examined.model->graphs.size(), 1);
      QCOMPARE(alternativesOf(examined), QStringList{"m/model.ckpt-10"});
    }
  }

  void aTrainingFolderOpensItsNewestStep() {
    Files files = fixture("training");
    for (const char* path : {"", "checkpoint"})
      QCOMPARE(text(examine(files, path).model->tensorflowPath), "m/model.ckpt-10");
    files.erase("checkpoint");
    QCOMPARE(text(examine(files).model->tensorflowPath), "m/model.ckpt-10");
  }

  void theStateFileOutranksTheNumbers() {
    Files files = fixture("training");
    files["checkpoint"] = stateNaming("model.ckpt-9");
    QCOMPARE(text(examine(files).model->tensorflowPath), "m/model.ckpt-9");
  }

  void numberedVersionsOpenTheHighest() {
    Files files = inside("2", fixture("saved-model-1"));
    files.merge(inside("10", fixture("saved-model-2")));
    const Examined examined = examine(files);
    QCOMPARE(text(examined.model->tensorflowPath), "m/10");
    QCOMPARE(alternativesOf(examined), QStringList{"m/2"});
    QCOMPARE(alternativesOf(examine(files, "2")), QStringList{"m/10"});
  }

  void contentDecidesTheFormat() {
    const Files files{{"a.bin", fixture("frozen").at("graph.pb")},
                      {"b.bin", fixture("training").at("model.ckpt-9.meta")},
                      {"c.bin", fixture("version-1").at("model.ckpt")},
                      {"d.bin", fixture("frozen-text").at("graph.pbtxt")}};
    QCOMPARE(examine(files, "a.bin").model->format, &kGraphDefFormat);
    QCOMPARE(examine(files, "b.bin").model->format, &kMetaGraphFormat);
    QCOMPARE(examine(files, "c.bin").model->format, &kCheckpointV1Format);
    QCOMPARE(examine(files, "d.bin").model->format, &kGraphDefFormat);
  }

  void textReadsAlikeHoweverItWasSaved() {
    const std::string clean = fixture("frozen-text").at("graph.pbtxt");
    const auto checksums = [](const std::string& bytes) {
      QList<uint32_t> list;
      for (const TensorScan& scan : examine({{"g.pbtxt", bytes}}).scan) list += scan.numbers.crc32c;
      return list;
    };
    QCOMPARE(checksums(clean).size(), 6);
    for (const std::string& variant :
         {withCrLf(clean), "\xef\xbb\xbf" + clean, asUtf16(withCrLf(clean)), "# Saved by hand\n\n" + clean})
      QCOMPARE(checksums(variant), checksums(clean));
  }

  void readsWhatTensorFlow2Adds() {
    const Examined examined = examine(fixture("saved-model-2"));
    const Graph& graph = examined.model->graphs.at(0);
    QCOMPARE(text(examined.tensor("kernel/.ATTRIBUTES/VARIABLE_VALUE").variableName), "dense/kernel");
    QCOMPARE(text(graph.assets.at(0).fileName), "vocabulary.txt");
    QCOMPARE(std::ranges::count(graph.objects, SavedObject::Kind::Variable, &SavedObject::kind), 2);
    QCOMPARE(graph.signatures.at(servingSignature(graph)).name, "serving_default");
  }

  void aGraphThatCouldNotHoldItsConstantsTwiceIsNearTheLimit() {
    const QTemporaryDir folder;
    for (const auto& [mebibytes, findings] : {std::pair(1000, ""), {1100, "warning size/near-2gib"}}) {
      Progress progress;
      const ModelPtr model =
          openModel(diskFileSystem(), writeHugeGraph(folder, uint64_t{1024} * 1024 * mebibytes), progress);
      QCOMPARE((Examined{model, {}, diagnose(*model, nullptr)}.findings()), findings);
    }
  }

  void aGraphOver2GiBOpensWithoutBeingRead() {
    constexpr uint64_t kValueBytes = uint64_t{3} << 30U;
    const QTemporaryDir folder;
    const std::string path = writeHugeGraph(folder, kValueBytes);
    const uint64_t before = bytesRead();
    Progress progress;
    const ModelPtr model = openModel(diskFileSystem(), path, progress);
    QVERIFY(bytesRead() - before < uint64_t{4} << 20U);
    QCOMPARE(model->tensors.at(0).bytes, kValueBytes);
    QCOMPARE((Examined{model, {}, diagnose(*model, nullptr)}.findings()), "error parse/over-2gib");
  }

  void aHuggingFaceCacheOpensItsSnapshotAndNoBlob() {
    Files snapshot = fixture("saved-model-2");
    Files cache{{"refs/main", "ab12"}, {"blobs/0f3c", snapshot.at("saved_model.pb")}};
    cache.merge(inside("snapshots/ab12", snapshot));
    cache.merge(inside("snapshots/ff00", snapshot));
    QCOMPARE(text(examine(cache).model->tensorflowPath), "m/snapshots/ab12");
    cache.erase("snapshots/ab12/variables/variables.data-00000-of-00001");
    QCOMPARE(examine(cache).findings(), "error checkpoint/missing-shard");

    if (kOnWindows) QSKIP("Wine makes no links.");
    const QTemporaryDir folder;
    writeFolder({{"refs/main", "ab12"}, {"snapshots/ff00/old.h5", fixture("keras").at("two.h5")}},
                folder.path().toStdString());
    QVERIFY(QDir().mkpath(folder.filePath("snapshots/ab12")));
    QVERIFY(QFile::link("../../blobs/0f3c", folder.filePath("snapshots/ab12/model.keras")));
    QVERIFY(examine(diskFileSystem(), folder.path().toStdString())
                .message()
                .contains("model.keras is a broken symbolic link"));
  }

  void aFileUnderANearNameIsNamed() {
    Files files = fixture("saved-model-2");
    rename(files, "assets/vocabulary.txt", "assets/Vocabulary (1).txt");
    QVERIFY(examine(files).message().contains("Vocabulary (1).txt"));
    files = fixture("training");
    for (const std::string ending : {".index", ".meta", ".data-00000-of-00001"})
      rename(files, "model.ckpt-9" + ending, "re\u0301seau-9" + ending);
    files["checkpoint"] = stateNaming("r\u00e9seau-9");
    QVERIFY(examine(files).message().contains("encode an accent differently"));
    QCOMPARE(examine(files).model->tensorflowPath, "m/re\u0301seau-9");
  }

  void aSearchThatStopsSaysSo() {
    Files files = inside("z", fixture("sharded"));
    for (int i = 0; i < 600; ++i) files["a" + std::to_string(i) + "/x"] = "x";
    QVERIFY(examine(files).message().contains("stopped at its limit of 500 folders"));
  }

  void aShapeOfTooManyDimensionsIsNoDamage() {
    const QTemporaryDir folder;
    CheckpointWriter writer(folder.filePath("model").toStdString());
    writer.add("w", DType::Float32, std::vector<int64_t>(300, 1), finiteFloats(1, 1));
    writer.finish();
    const Examined checkpoint = examine(readFolder(folder.path().toStdString()));
    QCOMPARE(checkpoint.findings(), "error parse/over-limit");
    QVERIFY(checkpoint.message().contains("254 dimensions"));
  }

  void anOrbaxCheckpointIsNamed() {
    QVERIFY(examine({{"_CHECKPOINT_METADATA", R"({"item_handlers": {}})"}, {"state/d/0", "x"}})
                .message()
                .contains("Orbax"));
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::OpeningTest)
#include "tst_opening.moc"
