#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "core/platform/path.h"
#include "core/storage/staging.h"
#include "tests/support/command_line.h"
#include "tests/support/damages.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

class PathsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<QTemporaryDir> m_folder;

  [[nodiscard]] std::string at(const std::string& name) const { return m_folder->filePath(text(name)).toStdString(); }
  [[nodiscard]] QString typed(const std::string& name) const { return QDir::toNativeSeparators(text(at(name))); }

  [[nodiscard]] Examined withState(const std::string& entry) const {
    writeFolder(fixture("training"), at("run"));
    std::string escaped = text(entry).replace("\\", "\\\\").toStdString();
    writeFolder({{"checkpoint", "model_checkpoint_path: \"" + escaped + "\"\r\n"}}, at("run"));
    return examine(diskFileSystem(), at("run"));
  }

 private slots:
  void init() { m_folder = std::make_unique<QTemporaryDir>(); }
  void cleanup() { removeTree(m_folder->path().toStdString()); }

  void eachSpellingGivesOnePath() {
    const std::map<std::string, QString> paths{{"C:\\runs\\best", "C:/runs/best"},
                                               {"\\\\?\\C:\\runs", "C:/runs"},
                                               {"\\\\?\\UNC\\nas\\share\\m", "//nas/share/m"},
                                               {"\\\\nas\\share\\m", "//nas/share/m"},
                                               {"\"C:\\my runs\\m.h5\"", "C:/my runs/m.h5"},
                                               {".\\my model\"", "./my model"},
                                               {"gs://bucket/a\\b", "gs://bucket/a\\b"}};
    for (const auto& [given, meant] : paths) QCOMPARE(text(asPath(given)), meant);
    QCOMPARE(text(asPath(QDir::currentPath().left(2).toStdString() + "m")), QDir::currentPath() + "/m");
  }

  void nothingLiesAboveARoot() {
    for (const char* root : {"C:/", "//nas/share", "/"}) {
      QVERIFY(isAbsolute(root));
      QCOMPARE(text(folderOf(joinPath(root, "m"))), root);
      QCOMPARE(text(folderOf(root)), root);
      QCOMPARE(text(baseName(root)), "");
    }
    QCOMPARE(text(canonicalPath("c:")).toUpper(), "C:/");
    QCOMPARE(run({"diagnose", "--json", "Q:\\absent\\m"}).rules(), "file/not-found");
  }

  void aModelAtTheRootOfADriveKeepsItsSlash() {
    const Examined examined = examine(memoryFileSystem(inside("R:", fixture("saved-model-2"))), "R:/");
    QCOMPARE(text(examined.model->tensorflowPath), "R:/");
  }

  void aMistypedPathIsNoFaultOfTheModel() {
    writeFolder(fixture("saved-model-2"), at("m"));
    for (const QString& path : {typed("m "), typed("m..."), QString("")})
      QCOMPARE(run({"diagnose", "--json", path}).rules(), "file/not-found");
    const Run joined = run({"fix", typed("m"), "-o", typed("copy") + "\" --dry-run"});
    QVERIFY2(joined.status == 2 && joined.errors.contains("A backslash before"), qPrintable(joined.errors));
    QCOMPARE(listFolder(at(""))->size(), 1);
  }

  void aLongPathInAnyScriptIsReadAndWritten() {
    std::string deep = "Modèle 模型 🙂";
    while (deep.size() < 400) deep += '/' + std::string(50, 'd');
    Files moved = fixture("training");
    moved["checkpoint"] = stateNaming("D:/gone/model.ckpt-10");
    writeFolder(moved, at("short"));
    const Run fixed = run({"fix", typed("short"), "-o", typed(deep + "/one")});
    QVERIFY2(fixed.status == 0 && fixed.output.contains("file/long-path"), qPrintable(fixed.output));
    const Run again = run({"restore", "--json", "\\\\?\\" + typed(deep + "/one")});
    QCOMPARE(again.json()["passed"], true);
    QCOMPARE(run({"diagnose", "--json", typed(deep + "/one")}).rules(), "file/long-path");
    QCOMPARE(run({"graph", typed(deep + "/one"), "-o", typed(deep + "/g.svg")}).status, 0);
    QCOMPARE(run({"explain", typed(deep + "/one/checkpoint")}).status, 1);
    QCOMPARE(listFolder(at(deep))->size(), 2);
  }

  void letterCaseDoesNotCount() {
    writeFolder(fixture("training"), at("Run"));
    QCOMPARE(run({"diagnose", "--json", typed("RUN/MODEL.CKPT-9")}).status, 0);
    writeFolder(fixture("saved-model-2"), at("Model"));
    QCOMPARE(examine(diskFileSystem(), at("Model/VARIABLES")).model->format, &kSavedModelFormat);
    QVERIFY(run({"fix", "--strip-optimizer", typed("Model"), "-o", typed("MODEL/copy")}).status == 2);
    QVERIFY(examine(diskFileSystem(), at("Model")).model->contains(at("MODEL/copy")));
  }

  void filesInAnotherLetterCaseLoadAndAreCopiedOnce() {
    Files files;
    for (const auto& [name, bytes] : fixture("saved-model-2")) files[text(name).toUpper().toStdString()] = bytes;
    writeFolder(files, at("m"));
    QCOMPARE(examine(diskFileSystem(), at("m")).findings(), "");
    const Run result = run({"fix", "--json", typed("m"), "-o", typed("copy")});
    QVERIFY2(result.status == 0, qPrintable(result.output));
    QCOMPARE(readFolder(at("copy")).size(), files.size());
    QCOMPARE(examine(diskFileSystem(), at("copy")).values(), examine(fixture("saved-model-2")).values());
  }

  void anEndingOfKerasStillCounts() {
    writeFolder({{"MODEL.H5", fixture("keras").at("two.h5")}}, at(""));
    QVERIFY(examine(diskFileSystem(), at("MODEL.H5")).findings().contains("file/wrong-extension"));
  }

  void aStateFileIsJudgedAsTensorFlowHereWould() {
    for (const std::string& entry : {typed("run/model.ckpt-9").toStdString(), typed("RUN/Model.ckpt-9").toStdString(),
                                     std::string("..\\run\\model.ckpt-9"), std::string(".\\model.ckpt-9")}) {
      const Examined examined = withState(entry);
      QCOMPARE(examined.findings(), "");
      QCOMPARE(text(examined.model->step()->name), "model.ckpt-9");
    }
    QCOMPARE(withState("Q:\\gone\\model.ckpt-9").findings(), "error state/stale-path");
    writeFolder(fixture("training"), at("other"));
    QVERIFY(withState(typed("other/model.ckpt-9").toStdString()).message().contains("silently load"));
  }

  void aServerThatAFileNamesIsNotAsked() {
    QCOMPARE(withState("\\\\localhost\\share\\model.ckpt-9").model->state->target, StateFile::Target::Remote);
    QVERIFY(isRemote("\\\\?\\UNC\\other\\share\\m", "C:/run"));
    QVERIFY(isRemote("\\?\?\\UNC\\other\\share\\m", "C:/run"));
    QVERIFY(isRemote("\\\\.\\pipe\\m", "C:/run"));
    QVERIFY(!isRemote("\\\\LOCALHOST\\share\\m", "//localhost/share/run"));
  }

  void noNameLeavesTheCopyOrNamesADevice() {
    for (const char* name :
         {"..\\out", "a\\..\\..\\out", "C:out", "C:/out", "/out", "\\out", "NUL", "a/con.txt", "aux .tar.gz", "COM1",
          "lpt²", "CONOUT$", "name:stream", "name.", "name ", ".. /out", "a?"}) {
      const auto staging = Staging::begin(at("copy"));
      QVERIFY2(absl::IsInvalidArgument((*staging)->add(name).status()), name);
      QVERIFY2(absl::IsInvalidArgument((*staging)->assemble({name}).status()), name);
    }
    for (const char* name : {"NUL", "out:stream", "con/copy"})
      QVERIFY2(absl::IsInvalidArgument(Staging::begin(at(name)).status()), name);
    QCOMPARE(listFolder(at(""))->size(), 0);
    for (const char* name : {"console", "com10", ".hidden", "..index", "[1]"}) QVERIFY2(isAllowedName(name), name);
  }

  void anArchiveWithSuchNamesOpensButIsNotWrittenOut() {
    for (const char* name : {"assets.extra/NUL", "assets.extra/a:b", "assets/VOCABULARY.txt"}) {
      Files files = fixture("saved-model-2");
      files[name] = "other";
      removeTree(at("m.zip"));
      writeFolder({{"m.zip", zipOf(files)}}, at(""));
      QCOMPARE(run({"diagnose", typed("m.zip")}).status, 0);
      const Run result = run({"fix", typed("m.zip"), "-o", typed("copy")});
      QCOMPARE(result.status, 2);
      QVERIFY2(result.errors.contains(text(leafName(name)), Qt::CaseInsensitive), qPrintable(result.errors));
      QCOMPARE(listFolder(at(""))->size(), 1);
    }
  }

  void aDeviceOrAStreamIsNeverOpened() {
    writeFolder({{"file", "text"}}, at(""));
    for (const std::string& path : {std::string("CON"), at("NUL"), at("file::$DATA"), at("a\\..\\file")})
      QVERIFY2(absl::IsNotFound(File::open(path).status()), path.c_str());
  }

  void wildcardsAreExpanded() {
    const std::string model = fixture("keras").at("two.h5");
    writeFolder({{"a.h5", model}, {"b.H5", model}, {"c.txt", ""}}, at(""));
    QCOMPARE(run({"diagnose", "--json", typed("*.h5")}).json()["models"].toArray().size(), 2);
    QCOMPARE(run({"diagnose", "--json", typed("*.pb")}).rules(), "file/not-found");
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_GUILESS_MAIN(savelens::test::PathsTest)
#include "tst_paths.moc"
