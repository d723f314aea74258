#include <QTest>

#include "core/analysis/graph/variable_links.h"
#include "tests/support/checkpoints.h"
#include "tests/support/packing.h"

namespace savelens::test {
namespace {

Examined opened(const std::string& name, const std::string& bytes) {
  return examine(Files{{name, bytes}}, name);
}

QStringList edgesOf(const Model& model) {
  QStringList edges;
  const Body& body = model.graphs.at(0).top;
  for (const Node& node : body.nodes)
    for (const Input& input : body.inputs(node)) edges += text(body.nodes.at(input.node).name) + '>' + text(node.name);
  return edges;
}

}  // namespace

class KerasTest : public QObject {
  Q_OBJECT

  const Files m_files = fixture("keras");

 private slots:
  void layersAreAGraphThatOwnsTheWeights() {
    for (const auto& [name, kernel] : {std::pair("three.keras", "layers/sequential/layers/dense/vars/0"),
                                       std::pair("two.h5", "model_weights/head/scores/kernel:0")}) {
      const Examined examined = examine(m_files, name);
      const Model& model = *examined.model;
      QCOMPARE(examined.values().size(), 4);
      QCOMPARE(examined.tensor(kernel).shape.text(), "[32, 2]");
      const QStringList edges = edgesOf(model);
      for (const char* edge : {"image>depthwise", "image>join", "depthwise>join", "head/flat>head/scores"})
        QVERIFY2(edges.contains(edge), qPrintable(edges.join(' ')));
      QCOMPARE(model.node(VariableLinks(model).nodeOf(model.findVariable(kernel))).name, "head/scores");
    }
  }

  void eachFileGetsItsFindings() {
    QCOMPARE(examine(m_files, "three.keras").findings(), "");
    QCOMPARE(examine(m_files, "three.weights.h5").findings(), "");
    QCOMPARE(examine(m_files, "two-weights.h5").findings(), "warning keras/weights-only");
    const Examined code = examine(m_files, "own-code.h5");
    QCOMPARE(code.findings(), "warning keras/lambda-layer, warning keras/custom-object");
    QCOMPARE(code.subjects(), QStringList{"double"});
    QVERIFY(code.report.findings[1].message.render().find("Gate") != std::string::npos);
  }

  void weightsHaveTheirOwnNames() {
    for (const char* name : {"traps.h5", "traps.keras"}) {
      const Examined examined = examine(m_files, name);
      QStringList names;
      for (const Tensor& tensor : examined.model->variables()) names += text(tensor.variableName);
      for (const char* wanted : {"embed/embeddings", "gru/recurrent_kernel", "look/query/bias", "out/kernel"})
        QVERIFY2(names.contains(wanted), qPrintable(names.join(' ')));
    }
    QCOMPARE(text(examine(m_files, "traps.keras").tensor("optimizer/vars/2").variableName),
             "optimizer/embed/embeddings/momentum");
    QCOMPARE(text(examine(m_files, "three.weights.h5").tensor("layers/sequential/layers/dense/vars/1").variableName),
             "head/scores/bias");
  }

  void weightsInAnNpzAreThoseOfTheHdf5File() {
    Files members = membersOf(m_files.at("three.keras"));
    members.erase("model.weights.h5");
    members["model.weights.npz"] = m_files.at("three.npz");
    const Examined examined = opened("m.keras", zipOf(members));
    QCOMPARE(examined.findings(), "warning keras/version");
    QCOMPARE(examined.values(), examine(m_files, "three.keras").values());
  }

  void theEndingMustFitTheContent() {
    for (const auto& [source, name, finding, proper] :
         {std::tuple("three.keras", "m.h5", "error", "m.keras"),
          std::tuple("three.weights.h5", "m.keras", "error", "m.weights.h5"),
          std::tuple("three.keras", "M.KERAS", "warning", "M.keras"),
          std::tuple("three.keras", "m.zip", "warning", "m.keras")}) {
      const Examined examined = opened(name, m_files.at(source));
      QCOMPARE(examined.findings(), QString(finding) + " file/wrong-extension");
      QCOMPARE(exported(examined), (Files{{proper, m_files.at(source)}}));
    }
  }

  void aPickledModelComesOutAsAKerasFile() {
    const Examined examined = opened("digits.pkl", pickleOf(m_files.at("three.keras"), 4));
    QCOMPARE(examined.findings(), "note file/packed");
    QCOMPARE(exported(examined), (Files{{"digits.keras", m_files.at("three.keras")}}));
  }

  void aFolderOpensItsLastEpochUnlessItHasACheckpoint() {
    Files files{{"epoch-9.keras", m_files.at("three.keras")}, {"epoch-10.keras", m_files.at("three.keras")}};
    QCOMPARE(examine(files).model->title, "epoch-10.keras");
    QCOMPARE(examine(files).model->alternatives.size(), 1);
    files.merge(fixture("training"));
    QCOMPARE(examine(files).model->format, &kCheckpointFormat);
  }

  void aCutFileSaysHowMuchIsMissing() {
    const std::string& whole = m_files.at("two.h5");
    const Examined examined = opened("m.h5", whole.substr(0, whole.size() - 100));
    QCOMPARE(examined.findings(), "error parse/truncated");
    QCOMPARE(examined.report.findings[0].position->missing, 100);
    QCOMPARE(opened("m.keras", m_files.at("three.keras").substr(0, 3000)).findings(), "error parse/truncated");
  }

  void damageToTheStructureIsAFindingAndNoCrash() {
    int found = 0;
    for (uint64_t seed = 0; seed < 20; ++seed) {
      std::string damaged = m_files.at("two-weights.h5");
      damaged.replace(96 + seed * 97, 24, randomBytes(24, seed));
      found += opened("m.h5", damaged).findings().startsWith("error parse/corrupt") ? 1 : 0;
    }
    QVERIFY2(found >= 5, qPrintable(QString::number(found)));
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::KerasTest)
#include "tst_keras.moc"
