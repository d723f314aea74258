#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include "tests/support/command_line.h"
#include "tests/support/networks.h"

namespace savelens::test {

class TwoModelsTest : public QObject {
  Q_OBJECT

  QTemporaryDir m_folder;

  QString place(const QString& name, const Files& files) {
    writeFolder(files, m_folder.filePath(name).toStdString());
    return m_folder.filePath(name);
  }

 private slots:
  void anOpenPairingIsSettledByTheUser() {
    const QString saved = place("saved", checkpointWith({"x/w", "y/w"}));
    const QString wanted = place("wanted", checkpointWith({"z/w"}));
    const Run diagnosis = run({"diagnose", saved, "--against", wanted, "--json"});
    QCOMPARE(diagnosis.status, 1);
    QCOMPARE(diagnosis.json()["match"]["variables"][0]["candidates"].toArray(), (QJsonArray{"x/w", "y/w"}));
    const Run restore = run({"restore", saved, "--against", wanted, "--device", "cpu", "--json"});
    QCOMPARE(restore.status, 1);
    QCOMPARE(restore.json()["tensors"][2]["status"], "missing");
    const QString copy = m_folder.filePath("copy");
    QCOMPARE(run({"fix", saved, "--against", wanted, "-o", copy}).status, 1);
    QVERIFY(!QFileInfo::exists(copy));
    QCOMPARE(run({"fix", saved, "--against", wanted, "--pair", "z/w", "typo", "-o", copy}).status, 2);
    QCOMPARE(
        run({"fix", "--pair", "z/w", "y/w", "--rename", "^x", "kept", saved, "--against", wanted, "-o", copy}).status,
        0);
    const Run diff = run({"diff", saved, copy, "--json"});
    QCOMPARE(diff.status, 1);
    QCOMPARE(diff.json()["variables"]["moved"].toArray(),
             (QJsonArray{QJsonObject{{"a", "x/w"}, {"b", "kept/w"}, {"variable", "x/w"}, {"transposed", false}},
                         QJsonObject{{"a", "y/w"}, {"b", "z/w"}, {"variable", "y/w"}, {"transposed", false}}}));
  }

  void aTargetThatSaysNothingIsNoMatch() {
    for (const char* other : {"absent", "frozen"})
      QCOMPARE(run({"diagnose", "training", "--against", other}).status, 2);
    QVERIFY(run({"diagnose", "training", "--against", "training"}).output.contains("check the program"));
  }

  void twoStepsDiffer() {
    QCOMPARE(run({"diff", "training", "training/model.ckpt-10"}).status, 0);
    const QJsonDocument diff = run({"diff", "training/model.ckpt-9", "training", "--json"}).json();
    QVERIFY(diff["variables"]["changed"][0]["max_abs_diff"].toDouble() > 0);
    QCOMPARE(diff["variables"]["changed"][0]["dtype"].toArray(), (QJsonArray{"float32", "float32"}));
    QCOMPARE(run({"steps", "training", "--json"}).json()["last_sound"], "training/model.ckpt-10");
    QCOMPARE(run({"steps", "non-finite"}).status, 1);
  }

  void aGateCanBeStricterOrLeaveARuleOut() {
    const QString warned = place("warned", checkpointWith({"Variable", "Variable_1"}));
    QCOMPARE(run({"diagnose", warned}).status, 0);
    QCOMPARE(run({"diagnose", warned, "--fail-on", "warning"}).status, 1);
    QCOMPARE(run({"diagnose", "training", warned, "--fail-on", "warning"}).status, 1);
    const Run ignoring = run({"diagnose", "non-finite", "--ignore", "values/non-finite", "--json"});
    QCOMPARE(ignoring.status, 0);
    QCOMPARE(ignoring.json()["ignored"][0]["rule"], "values/non-finite");
    QCOMPARE(run({"diagnose", "training", "--ignore", "values/typo"}).status, 2);
    const QString report = m_folder.filePath("several");
    QVERIFY(QDir().mkpath(report));
    QCOMPARE(run({"diagnose", "training", "non-finite", "--report", report + "/all.md"}).status, 1);
    const QString written = text(readFolder(report.toStdString()).at("all.md"));
    QVERIFY2(written.contains("training") && written.contains("NaN"), qPrintable(written));
  }

  void explainSaysByItsStatusWhetherItKnows() {
    const QString logs = place(
        "logs",
        {{"known", "SavedModel file does not exist at: saved-model-2/variables/{saved_model.pbtxt|saved_model.pb}"},
         {"other", "Hello"}});
    const Run alone = run({"explain", logs + "/known", "--json"});
    QCOMPARE(alone.status, 0);
    QCOMPARE(alone.json()["causes"][0]["confirmed"], false);
    QCOMPARE(alone.json()["paths"][0], "saved-model-2/variables");
    QCOMPARE(run({"explain", logs + "/known", "saved-model-2", "--json"}).json()["causes"][0]["confirmed"], true);
    QCOMPARE(run({"explain", logs + "/other"}).status, 1);
    QCOMPARE(run({"explain", logs + "/absent"}).status, 2);
  }

  void aDamagedModelIsNotTheSameAsASoundOne() {
    const Files sound = fixture("saved-model-2");
    const std::string shard = "variables/variables.data-00000-of-00001";
    std::vector<Files> others(4, sound);
    others[0].at(shard).back() ^= 1;
    others[1].at("assets/vocabulary.txt") += "more\n";
    others[2].erase(shard);
    others[3].at("variables/variables.index").resize(20);
    for (size_t i = 0; i < others.size(); ++i) {
      const QString other = place("other" + QString::number(i), others[i]);
      QVERIFY2(run({"diff", other, "saved-model-2"}).status != 0, qPrintable(other));
      QVERIFY2(run({"diff", "saved-model-2", other}).status != 0, qPrintable(other));
    }
  }
};

}  // namespace savelens::test

QTEST_GUILESS_MAIN(savelens::test::TwoModelsTest)
#include "tst_two_models.moc"
