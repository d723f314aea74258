#include <filesystem>
#include <random>
#include <thread>

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/checkpoints.h"
#include "tests/support/command_line.h"
#include "tests/support/damages.h"

namespace savelens::test {
namespace {

class InterruptedExportTest : public QObject {
  Q_OBJECT

  QTemporaryDir m_folder;
  const QString m_original = m_folder.filePath("original");
  const QString m_out = m_folder.filePath("out");
  const QStringList m_fix{"fix", m_original, "-o", m_out + "/copy"};
  Files m_files;
  std::mt19937_64 m_random{qHash(QByteArray("export"), 0)};

  [[nodiscard]] QStringList leftInOut() const {
    return QDir(m_out).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
  }

 private slots:
  void initTestCase() {
    writeFolder(fixture("training"), m_original.toStdString());
    CheckpointWriter writer(m_original.toStdString() + "/model.ckpt-11");
    writer.add("weights", DType::Float32, {1 << 21}, finiteFloats(1 << 21, 1));
    writer.finish();
    writeFolder({{"checkpoint", stateNaming("/gone/model.ckpt-11")}}, m_original.toStdString());
    m_files = readFolder(m_original.toStdString());
  }

  void init() {
    QDir(m_out).removeRecursively();
    QDir().mkpath(m_out);
  }

  void cleanup() { QVERIFY(readFolder(m_original.toStdString()) == m_files); }

  void aKillAtAnyMomentLeavesAWholeCopyOrNone() {
    Files whole = m_files;
    whole["checkpoint"] = stateNaming("model.ckpt-11");
    int halfWay = 0;
    // From the moment that it begins to write, ever later, until it gets through.
    for (uint64_t latest = 1, finished = 0; finished < 5; latest += 50 + latest / 8) {
      const QStringList before = leftInOut();
      run(m_fix, {.meanwhile = [&](QProcess& process) {
            while (leftInOut() == before && !process.waitForFinished(0)) continue;
            std::this_thread::sleep_for(std::chrono::microseconds(m_random() % latest));
            process.kill();
          }});
      if (QDir(m_out + "/copy").exists()) {
        QVERIFY(readFolder(m_out.toStdString() + "/copy") == whole);
        QVERIFY(QDir(m_out + "/copy").removeRecursively());
        ++finished;
      } else {
        QCOMPARE(run({"diagnose", "--json", m_out}).rules(), "file/not-found");
        ++halfWay;
      }
    }
    QVERIFY(halfWay > 0);
    QCOMPARE(run(m_fix).status, 0);
    QCOMPARE(readFolder(m_out.toStdString()).size(), whole.size());
  }

  void aWriteThatFailsAtAnySizeLeavesNothing() {
    if (kOnWindows) QSKIP("There is no limit on a file's size. tests/windows fills a disk.");
    for (int round = 0; round < 20; ++round) {
      // ThreadSanitizer would write a temporary file before the program starts.
      const Run result = run(m_fix, {.environment = {{"TMPDIR", m_folder.filePath("absent")}},
                                     .limits = {.fileBytes = m_random() % (uint64_t{16} << round)}});
      QCOMPARE(result.status, 2);
      QVERIFY2(result.errors.contains(m_out + "/copy could not be written"), qPrintable(result.errors));
      QCOMPARE(leftInOut(), QStringList());
    }
  }

  void aFullDiskLeavesNothing() {
    if (kOnWindows) QSKIP("tests/windows has this.");
    const auto onDisk = [&](const QString& options) {
      const QString script =
          "mount -t tmpfs -o " + options + " none \"$0\" || exit 77; \"$@\"; status=$?; ls -A \"$0\"; exit $status";
      return run(m_fix, {.wrapper = {"unshare", "--map-root-user", "--mount", "sh", "-c", script, m_out}});
    };
    if (onDisk("size=64m").status != 0) QSKIP("This machine does not let a test mount a small disk.");
    for (const char* options :
         {"size=4k", "size=44k", "size=3m", "size=8m", "nr_inodes=2", "nr_inodes=6", "nr_inodes=12"}) {
      const Run result = onDisk(options);
      QVERIFY2(result.status == 2, options);
      QVERIFY2(result.errors.contains("No space left on device"), qPrintable(result.errors));
      QCOMPARE(result.output, "");
    }
  }

  void aHangUpCleansUpAsATerminationDoes() {
    for (const Request request : {Request::Terminate, Request::HangUp}) {
      int status = 0;
      // Until the signal has come in time.
      for (int tries = 0; status == 0 && tries < 200; ++tries) {
        init();
        status = run(m_fix, {.meanwhile =
                                 [&](QProcess& process) {
                                   while (leftInOut().isEmpty() && !process.waitForFinished(0)) continue;
                                   if (process.processId() > 0) askToEnd(process.processId(), request);
                                 }})
                     .status;
      }
      QCOMPARE(status, 2);
      QCOMPARE(leftInOut(), QStringList());
    }
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_GUILESS_MAIN(savelens::test::InterruptedExportTest)
#include "tst_interrupted_export.moc"
