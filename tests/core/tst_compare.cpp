#include <cmath>

#include <QTest>

#include "core/analysis/compare/comparison.h"
#include "core/api/step_health.h"
#include "core/base/endian.h"
#include "tests/support/graphs.h"
#include "tests/support/networks.h"

namespace savelens::test {
namespace {

Comparison compared(const Files& a, const Files& b) {
  Progress progress;
  return compareModels(examine(a).model, examine(b).model, progress);
}

QString changesOf(const Comparison& comparison) {
  QStringList list;
  for (const VariableChange& change : comparison.variables)
    list += text(change.name) + ": " + text(comparison.describe(change).render());
  for (const GraphChange& change : comparison.graphs)
    list += text(change.name) + ": " + text(describe(change).render());
  return list.join("; ");
}

std::string floats(float first, float second) {
  return littleEndianBytes(first) + littleEndianBytes(second);
}

}  // namespace

class CompareTest : public QObject {
  Q_OBJECT

 private slots:
  void aLongAttributeIsComparedToItsEnd() {
    const auto graph = [](char last) {
      const std::string module = attr("module", "s: '" + std::string(10'000, 'w') + last + "'");
      return Files{{"graph.pbtxt", node("call", "XlaCallModule", {}, "", module)}};
    };
    QCOMPARE(changesOf(compared(graph('a'), graph('a'))), "");
    QCOMPARE(changesOf(compared(graph('a'), graph('b'))), "call: node: module");
  }

  void aModelIsTheSameAsItself() {
    for (const char* name :
         {"every-type", "sharded", "version-1", "non-finite", "frozen", "saved-model-2", "training", "keras"}) {
      const Comparison comparison = compared(fixture(name), fixture(name));
      QCOMPARE(changesOf(comparison), "");
      QVERIFY(comparison.sameVariables > 0 && !comparison.differs());
    }
    QCOMPARE(changesOf(compared(fixture("frozen"), fixture("frozen-text"))), "");
  }

  void eachKindOfChangeIsToldApart() {
    const Files a = checkpointOf({{"frozen", floats(1, 2)},
                                  {"grown", floats(3, 4)},
                                  {"old", floats(5, 6)},
                                  {"trained", floats(3, 4)},
                                  {"wide", floats(1, 8)},
                                  {"zero", floats(0, 0)}});
    const Files b = checkpointOf({{"frozen", floats(1, 2)},
                                  {"grown", finiteFloats(3, 1)},
                                  {"new", floats(5, 6)},
                                  {"other", floats(0, 0)},
                                  {"trained", floats(3, -4)},
                                  {"wide", littleEndianBytes(1.0) + littleEndianBytes(8.0), DType::Float64}});
    const Comparison comparison = compared(a, b);
    QCOMPARE(changesOf(comparison),
             "frozen: did not change; grown: [2] → [3]; new: was old; old: moved to new; other: only in B; trained: "
             "values; wide: float32 → float64; zero: only in A");
    const ValueDistance& distance = comparison.variables.at(5).distance;
    QCOMPARE(distance.differing, 1);
    QCOMPARE(distance.largest, 8.0);
    QCOMPARE(distance.relative, 1.6);
    QCOMPARE(distance.cosine, -0.28);
    QCOMPARE(comparison.variables.at(6).distance.largest, 0.0);
  }

  void oneChangedValueAmongManyIsFoundAndMapped() {
    const std::string before = finiteFloats(100'000, 1);
    std::string after = before;
    after.replace(size_t{4} * 75'000, 4, littleEndianBytes(NAN));
    const Comparison comparison = compared(checkpointOf({{"v", before}}), checkpointOf({{"v", after}}));
    QCOMPARE(changesOf(comparison), "v: values, 1 not finite");
    const DifferenceMap map = mapDifference({*comparison.a, comparison.a->tensors[0]},
                                            {*comparison.b, comparison.b->tensors[0]}, 4, Progress());
    QCOMPARE(map.cells, (std::vector<double>{0, 0, 0, std::numeric_limits<double>::infinity()}));
  }

  void damageIsNoMereChange() {
    Files damaged = checkpointWith({"v"});
    damaged["model.data-00000-of-00001"][0] ^= 1;
    QCOMPARE(changesOf(compared(checkpointWith({"v"}), damaged)), "v: damaged or missing values");
    damaged["model.index"].resize(20);
    QVERIFY(!canBeCompared(*examine(damaged).model));
  }

  void nodesAreComparedFieldByField() {
    const std::string both = placeholder("x", "FLOAT");
    const Files a{{"g.pbtxt", both + placeholder("y", "FLOAT") + node("n", "Relu", {"x"}, "", "") +
                                  constant("c", 8, 'a') + placeholder("gone", "FLOAT")}};
    const Files b{{"g.pbtxt", both + placeholder("y", "INT32", "/cpu:0") + node("n", "Tanh", {"y"}, "", "") +
                                  constant("c", 8, 'b')}};
    QCOMPARE(changesOf(compared(a, b)),
             "c: values; y: node: device and dtype; n: node: op and inputs; c: node: value; gone: node only in A");
    QVERIFY(changesOf(compared(fixture("saved-model-2"), fixture("without-signature")))
                .contains("serving_default: signature only in A"));
  }

  void anOverflowIsNotFiniteButAMaskIs() {
    Files files;
    for (const auto& [step, value] :
         {std::pair("ckpt-1", 1.0F), std::pair("ckpt-2", 2.0F), std::pair("ckpt-3", INFINITY)})
      for (const auto& [name, bytes] : checkpointOf({{"mask", floats(0, -INFINITY)}, {"w", floats(0, value)}}))
        if (name != "checkpoint") files[step + name.substr(5)] = bytes;
    Progress progress;
    QCOMPARE(lastSoundStep(checkSteps(*examine(files).model, false, progress))->path, "m/ckpt-2");
  }

  void theLastSoundStepIsFound() {
    Files files;
    for (const auto& [step, value] :
         {std::pair("ckpt-8", 1.0F), std::pair("ckpt-9", 2.0F), std::pair("ckpt-10", NAN), std::pair("ckpt-11", 3.0F)})
      for (const auto& [name, bytes] : checkpointOf({{"w", floats(0, value)}}))
        if (name != "checkpoint") files[step + name.substr(5)] = bytes;
    files["ckpt-11.data-00000-of-00001"].pop_back();
    Progress progress;
    const std::vector<StepHealth> steps = checkSteps(*examine(files).model, false, progress);
    QStringList states;
    for (const StepHealth& step : steps) states += text(labelOf(step.state).id);
    QCOMPARE(states.join(' '), "not_checked sound non_finite damaged");
    QCOMPARE(lastSoundStep(steps)->path, "m/ckpt-9");
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::CompareTest)
#include "tst_compare.moc"
