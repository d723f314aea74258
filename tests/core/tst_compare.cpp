#include <cmath>

#include <QTest>

#include "core/analysis/compare/comparison.h"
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
    QCOMPARE(changesOf(compared(graph('a'), graph('b'))), "call: module: values differ");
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
             "grown: [2] → [3]; other: only in B; zero: only in A; wide: float32 → float64; trained: values; old: "
             "moved to new; frozen: did not change");
    const ValueDistance& distance = comparison.variables.at(4).distance;
    QCOMPARE(distance.differing, 1);
    QCOMPARE(distance.largest, 8.0);
    QCOMPARE(distance.relative, 1.6);
    QCOMPARE(distance.cosine, -0.28);
    QCOMPARE(comparison.variables.at(3).distance.largest, 0.0);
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

  void integersThatADoubleTakesForOneDiffer() {
    const auto holding = [](uint64_t id) { return checkpointOf({{"ids", littleEndianBytes(id), DType::Int64}}); };
    QVERIFY(compared(holding(uint64_t{1} << 60U), holding((uint64_t{1} << 60U) + 1)).differs());
  }

  void nodesAreComparedFieldByField() {
    const std::string both = placeholder("x", "FLOAT");
    const Files a{{"g.pbtxt", both + placeholder("y", "FLOAT") + node("n", "Relu", {"x"}, "", "") +
                                  constant("c", 8, 'a') + placeholder("gone", "FLOAT")}};
    const Files b{{"g.pbtxt", both + placeholder("y", "INT32", "/cpu:0") + node("n", "Tanh", {"y"}, "", "") +
                                  constant("c", 8, 'b')}};
    QCOMPARE(changesOf(compared(a, b)),
             "c: values; y: device: – → /cpu:0; dtype: float32 → int32; n: op: Relu → Tanh; inputs: x → y; c: value: "
             "f32 [2] = 2.5985e+20, 2.5985e+20 → f32 [2] = 1.044e+21, 1.044e+21; gone: node only in A");
    QVERIFY(changesOf(compared(fixture("saved-model-2"), fixture("without-signature")))
                .contains("serving_default: signature only in A"));
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::CompareTest)
#include "tst_compare.moc"
