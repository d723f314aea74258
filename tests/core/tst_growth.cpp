// Work that once grew faster than its input, counted and not timed.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include "core/api/json.h"
#include "core/api/run.h"
#include "core/edit/extract/extract.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table.h"
#include "core/restore/plan.h"
#include "core/storage/packed/archive.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

/// Counts the bytes that are read of some files.
struct Counted {
  explicit Counted(const Files& files) {
    std::map<std::string, SourcePtr> sources;
    for (const auto& [name, bytes] : files)
      sources[name] = sourceOf(bytes.size(), [this, own = bytes](uint64_t offset, std::span<char> buffer) {
        read += buffer.size();
        return own.copy(buffer.data(), buffer.size(), offset);
      });
    fileSystem = fileSystemOf(sources);
  }

  std::atomic<uint64_t> read = 0;
  FileSystemPtr fileSystem;
};

Files runOf(int steps) {
  Files files{{"checkpoint", "model_checkpoint_path: 'ckpt-1'\n"}};
  for (int step = 1; step <= steps; ++step) {
    files["checkpoint"] += "all_model_checkpoint_paths: 'ckpt-" + std::to_string(step) + "'\n";
    for (const auto& [name, bytes] : fixture("training"))
      if (name.starts_with("model.ckpt-10.") && !name.ends_with(".meta"))
        files["ckpt-" + std::to_string(step) + name.substr(name.rfind('.'))] = bytes;
  }
  return inside("run", files);
}

std::string signature(int number, const std::string& input, const std::string& output) {
  return "signature_def { key: 's" + std::to_string(100000 + number) + "' value { inputs { key: 'x' value { name: '" +
         input + "' } } outputs { key: 'y' value { name: '" + output + "' } } } }";
}

}  // namespace

class GrowthTest : public QObject {
  Q_OBJECT

 private slots:
  void eachStepOfARunCostsTheSame() {
    const auto bytesForEach = [](int steps) {
      Counted run(runOf(steps));
      Progress progress;
      const Timeline timeline = readTimeline(*openModel(run.fileSystem, "run", progress), true, progress);
      return run.read / static_cast<uint64_t>(
                            std::ranges::count(timeline.steps, TimelineStep::State::Sound, &TimelineStep::state));
    };
    QVERIFY(bytesForEach(400) < bytesForEach(40) * 11 / 10);
  }

  void aRememberedFolderGivesTheSameModels() {
    Files files = runOf(3);
    files["run/ckpt-4.index.tempstate1"] = "";
    files["run/checkpoint"] = "model_checkpoint_path: '/gone/ckpt-3'";
    const FileSystemPtr plain = memoryFileSystem(files);
    const FileSystemPtr remembering = rememberingFileSystem(plain);
    for (const char* path : {"run/ckpt-1", "run/ckpt-2.index", "run", "run/ckpt-4"}) {
      const Examined expected = examine(plain, path);
      const Examined actual = examine(remembering, path);
      QCOMPARE(actual.findings(), expected.findings());
      QCOMPARE(actual.model->tensorflowPath, expected.model->tensorflowPath);
      QCOMPARE(actual.model->othersHere().size(), expected.model->othersHere().size());
    }
  }

  void aVersion1BlockIsReadOnceForAllItsTensors() {
    std::map<std::string, std::string> entries;
    std::string list;
    for (int i = 0; i < 2000; ++i) {
      const std::string name = "w" + std::to_string(i);
      list += bytesField(1, bytesField(1, name) + bytesField(2, writeShape({{2}})) +
                                varintField(3, static_cast<uint64_t>(DType::Int32)) + bytesField(4, bytesField(1, "")));
      entries[sliceKey(name, {{}})] = bytesField(2, bytesField(3, bytesField(7, "\1\2")));
    }
    entries[""] = bytesField(1, list);
    const std::string table = writeTable(entries);
    const Counted file({{"m.ckpt", table}});
    QCOMPARE(examine(file.fileSystem, "m.ckpt").values().size(), 2000);
    QVERIFY(file.read < 30 * table.size());
  }

  void theLastOfManySignaturesStillNeedsItsCallback() {
    constexpr int kCount = 5000;
    const auto isError = [](const std::string& fed) {
      std::string graph = placeholder("x", "FLOAT") + node("n0", "Relu", {"x"}, "", typeAttr("T", "FLOAT"));
      std::string signatures;
      for (int i = 1; i <= kCount; ++i) {
        graph += node("n" + std::to_string(i), "Relu", {"n" + std::to_string(i - 1)}, "", typeAttr("T", "FLOAT"));
        signatures += signature(i, "x", "n" + std::to_string(kCount));
      }
      const std::string types = attr("Tin", "list { type: DT_FLOAT }") + attr("Tout", "list { type: DT_FLOAT }");
      graph += node("call", "PyFunc", {"x"}, "", types + attr("token", "s: 'f'")) +
               node("z", "Relu", {"call"}, "", typeAttr("T", "FLOAT")) +
               node("y", "Relu", {"x"}, "", typeAttr("T", "FLOAT"));
      return examine({{"saved_model.pbtxt", savedModelText(graph, signatures + signature(kCount + 1, fed, "z"))}})
          .findings()
          .contains("error graph/python-callback");
    };
    QVERIFY(isError("x"));
    QVERIFY(!isError("call"));
  }

  void oneLongWordDoesNotMakeAHugeArray() {
    const QTemporaryDir folder;
    const auto extract = [&](size_t longest) {
      std::string words = "string_val: '" + std::string(longest, 'x') + "'";
      for (int i = 1; i < 20'000; ++i) words += " string_val: 'word'";
      const std::string value = "tensor { dtype: DT_STRING tensor_shape { dim { size: 20000 } } " + words + " }";
      const Examined examined =
          examine({{"g.pbtxt", node("keys", "Const", {}, "", typeAttr("dtype", "STRING") + attr("value", value)) +
                                   constant("w", 8, 'a')}});
      Progress progress;
      return extractTensors(*examined.model, {}, folder.filePath(QString::number(longest) + ".npz").toStdString(),
                            progress);
    };
    QCOMPARE(extract(300).written.size(), 2);
    const ExtractResult result = extract(50'000);
    QCOMPARE(result.written.size(), 1);
    QVERIFY(text(result.skipped.at(0).reason.render()).contains("pads every string"));
  }

  void aFindingAboutVeryManyNodesNamesThemAfterItsModelIsGone() {
    std::string graph;
    for (int i = 0; i < 21'000; ++i) graph += placeholder("n" + std::to_string(i), "FLOAT", "/job:ps");
    const Report report = examine({{"g.pbtxt", graph}}).report;
    const QJsonArray names = QJsonDocument::fromJson(QByteArray::fromStdString(
        documentText({{"findings", findingsJson(report)}})))["findings"][0]["subjects"]
                                 .toArray();
    QCOMPARE(names.size(), 21'000);
    QCOMPARE(names.last().toString(), "n20999");
  }

  void aZipOfVeryManyMembersReadsBack() {
    Members written;
    for (int i = 0; i < 70'000; ++i) written["ü" + std::to_string(i)] = memorySource(std::to_string(i));
    Progress progress;
    const SourcePtr zip = memorySource(Splice(*writeZip(written, progress)).toString());
    Allowance allowance(zip->size(), progress);
    Container container{Container::Kind::Zip};
    Members read;
    QVERIFY(readArchive(zip, allowance, container, read).ok());
    QCOMPARE(read.size(), written.size());
    QCOMPARE(Splice(read.at("ü69999")).toString(), "69999");
  }

  void theWorkerOfARestoreIsToldWhereTheValuesLie() {
    const QTemporaryDir folder;
    writeFolder(fixture("keras"), folder.path().toStdString());
    const ModelPtr model = examine(diskFileSystem(), folder.filePath("three.keras").toStdString()).model;
    const std::string line = toLine(planRestore(model, {}, {}).request());
    const auto open = [&] {
      WorkerRequest request = fromLine<WorkerRequest>(line.substr(0, line.size() - 1)).value();
      return openValues(request);
    };
    const ModelPtr values = open();
    QCOMPARE(values->tensors.size(), model->variableCount);
    for (TensorId id = 0; id < model->variableCount; ++id)
      QCOMPARE(values->files.at(0).content->readRange(values->tensors[id].pieces.at(0).range),
               model->files[0].bytes()->readRange(model->tensors[id].pieces.at(0).range));
    QFile file(folder.filePath("three.keras"));
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
    file.close();
    QVERIFY(open() == nullptr);
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::GrowthTest)
#include "tst_growth.moc"
