#include <random>

#include <QTest>

#include "core/analysis/network/summarize.h"
#include "core/analysis/shapes/formulas.h"
#include "core/base/strings.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

std::string input(const std::string& name, const Dims& dims) {
  std::string shape;
  for (const int64_t size : dims) shape += " dim { size: " + std::to_string(size) + " }";
  return node(name, "Placeholder", {}, "", typeAttr("dtype", "FLOAT") + attr("shape", "shape {" + shape + " }"));
}

std::string integers(const std::string& name, const Dims& values, bool isScalar = false) {
  std::string tensor = isScalar ? "" : "tensor_shape { dim { size: " + std::to_string(values.size()) + " } }";
  for (const int64_t value : values) tensor += " int_val: " + std::to_string(value);
  return node(name, "Const", {}, "",
              typeAttr("dtype", "INT32") + attr("value", "tensor { dtype: DT_INT32 " + tensor + " }"));
}

std::string op(const std::string& name, const std::string& kind, const std::vector<std::string>& inputs,
               const std::string& rest = {}) {
  return node(name, kind, inputs, "", typeAttr("T", "FLOAT") + rest);
}

QString shapeIn(const std::string& graph, const std::string& tensor, const InputSizes& sizes = {}) {
  const Examined examined = examine({{"g.pbtxt", graph + "versions { producer: 100 }"}});
  const NamedShapes shapes = topLevelShapes(*summarizeNetwork(*examined.model, std::nullopt, sizes).measured);
  const auto found = std::ranges::find(shapes, tensor, &NamedShapes::value_type::first);
  return found != shapes.end() ? text(found->second.text()) : "absent";
}

QString rowsOf(const Summary& summary) {
  QStringList rows;
  for (const NetworkSummary::Layer& layer : summary.layers)
    rows +=
        text(layer.name + ' ' + shapesText(layer.outputs) + ' ' + std::to_string(layer.parameters) + '/' +
             std::to_string(layer.trainable) + ' ' + (layer.multiplyAdds ? std::to_string(*layer.multiplyAdds) : "?"));
  return rows.join('\n');
}

std::vector<std::string_view> opsWithRules() {
  std::vector<std::string_view> names;
  for (const auto rules : {arrayRules(), sliceRules(), mathRules(), windowRules(), handleRules(), inputRules()})
    for (const ShapeRule& rule : rules) std::ranges::copy(split(rule.ops, ' '), std::back_inserter(names));
  for (const ShapeFormula& formula : shapeFormulas())
    std::ranges::copy(split(formula.ops, ' '), std::back_inserter(names));
  return names;
}

}  // namespace

class SummaryTest : public QObject {
  Q_OBJECT

 private slots:
  void aTrainingCheckpointHasItsNetworkAlone() {
    const Examined examined = examine(fixture("training"));
    const Summary summary = summarizeNetwork(*examined.model, std::nullopt, {});
    QCOMPARE(rowsOf(summary),
             "images [?, 8, 8, 1] 0/0 0\n"
             "model/conv1 [?, 4, 4, 4] 40/40 2304\n"
             "model/conv2 [?, 2, 2, 8] 296/296 4608\n"
             "model/logits [?, 10] 320/320 320\n"
             "probabilities [?, 10] 0/0 0");
    QCOMPARE(summary.parameters, 656);
    QCOMPARE(summary.multiplyAdds, 7232);
  }

  void valuesThatDoNotFitAnEnsuredShapeAreDropped() {
    const std::string graph = integers("sizes", {4, 5}) + integers("zero", {0}, true) +
                              op("ensured", "EnsureShape", {"sizes"}, attr("shape", "shape { dim { size: 3 } }")) +
                              op("filled", "Fill", {"ensured", "zero"});
    QCOMPARE(shapeIn(graph, "filled:0"), "[?, ?, ?]");
  }

  void aMetaGraphAloneStillListsItsVariables() {
    const Examined examined = examine({{"m.meta", fixture("training").at("model.ckpt-10.meta")}});
    const Summary summary = summarizeNetwork(*examined.model, std::nullopt, {});
    QCOMPARE(summary.weights.size(), 5);
    QCOMPARE(summary.trainable, 656);
  }

  void aCheckpointAloneHasItsWeightsByScope() {
    Files files = fixture("training");
    std::erase_if(files, [](const auto& file) { return file.first.ends_with(".meta"); });
    const Examined examined = examine(files);
    QCOMPARE(rowsOf(summarizeNetwork(*examined.model, std::nullopt, {})),
             "model/conv1  40/40 ?\nmodel/conv2  296/296 ?\nmodel/logits  320/320 ?");
  }

  void aLoopCountsOnceForEachStep() {
    const Examined examined = examine(fixture("recurrent"));
    QCOMPARE(rowsOf(summarizeNetwork(*examined.model, std::nullopt, {})),
             "steps [?, 6, 4] 0/0 0\nnet/lstm [?, 3] 96/96 504\nnet/norm [?, 3] 12/6 0\nnet/head [?, 2] 8/8 6");
  }

  void aSharedWeightIsAtEachUserAndOnceInTheTotal() {
    const Examined examined =
        examine({{"g.pbtxt", input("x", {-1, 4}) + constant("w", 16, 'a') + op("a/Mul", "Mul", {"x", "w"}) +
                                 op("b/Mul", "Mul", {"a/Mul", "w"})}});
    const Summary summary = summarizeNetwork(*examined.model, std::nullopt, {});
    QCOMPARE(rowsOf(summary), "x [?, 4] 0/0 0\na [?, 4] 4/0 0\nb [?, 4] 4/0 0");
    QCOMPARE(summary.parameters, 4);
  }

  void anOpenSizeCancelsOutAndCanBeGiven() {
    const std::string graph = input("x", {-1, -1, 6}) + op("shape", "Shape", {"x"}) +
                              op("parts", "Unpack", {"shape"}, attr("num", "i: 3")) + integers("rest", {-1}, true) +
                              integers("two", {2}, true) + op("target", "Pack", {"parts:0", "parts:1", "two", "rest"}) +
                              op("y", "Reshape", {"x", "target"});
    QCOMPARE(shapeIn(graph, "y:0"), "[?, ?, 2, 3]");
    QCOMPARE(shapeIn(graph, "y:0", {{"x", {{-1, 7, 6}}}}), "[?, 7, 2, 3]");
  }

  void aDefaultIsNoConstantSinceItCanBeFed() {
    const std::string sizes =
        integers("usual", {2, 3}) + node("sizes", "PlaceholderWithDefault", {"usual"}, "",
                                         typeAttr("dtype", "INT32") + attr("shape", "shape { dim { size: 2 } }"));
    QCOMPARE(shapeIn(sizes + op("y", "RandomUniform", {"sizes"}), "y:0"), "[?, ?]");
  }

  void aLoopWidensWhatItChanges() {
    const std::string loop = input("x", {2, 3}) + integers("axis", {1}, true) + op("enter", "Enter", {"x"}) +
                             op("merge", "Merge", {"enter", "next"}) +
                             op("twice", "ConcatV2", {"merge", "merge", "axis"}) +
                             op("next", "NextIteration", {"twice"}) + op("exit", "Exit", {"merge"});
    QCOMPARE(shapeIn(loop, "exit:0"), "[2, ?]");
  }

  void eachOpHasOneRule() {
    std::set<std::string_view> seen;
    for (const std::string_view name : opsWithRules()) QVERIFY2(seen.insert(name).second, qPrintable(text(name)));
  }

  void noRuleTrustsItsNode() {
    const std::vector<std::string> sources{"image",    "empty", "vector",  "scalar", "huge",
                                           "negative", "zero",  "unknown", "gone"};
    std::string graph = input("image", {-1, 4, 4, 3}) + input("empty", {0, 0}) + integers("vector", {1, 0, 2, 3}) +
                        integers("scalar", {1}, true) + input("huge", {INT64_MAX, INT64_MAX, 2}) +
                        integers("negative", {-7, INT32_MIN}) + integers("zero", {0}, true) +
                        placeholder("unknown", "FLOAT");
    std::mt19937 random(1);  // NOLINT(*-random-generator-seed)
    const auto any = [&](const auto& items) { return items[random() % items.size()]; };
    const std::vector<std::string> numbers{"0", "-1", "1", "2", "-9223372036854775808", "9223372036854775807"};
    size_t count = 0;
    for (const std::string_view name : opsWithRules()) {
      for (int round = 0; round < 12; ++round) {
        std::vector<std::string> inputs(random() % 6);
        std::ranges::generate(inputs, [&] { return any(sources); });
        std::string attrs;
        for (const char* key :
             {"axis", "batch_dims", "block_size", "num_split", "N", "begin_mask", "ellipsis_mask", "window_size"})
          if (random() % 3 == 0) attrs += attr(key, "i: " + any(numbers));
        for (const char* key : {"strides", "ksize", "dilations", "squeeze_dims"})
          if (random() % 3 == 0) attrs += attr(key, "list { i: [1, " + any(numbers) + ", " + any(numbers) + ", 1] }");
        graph += op("n" + std::to_string(count++), std::string(name), inputs, attrs);
      }
    }
    const Examined examined = examine({{"g.pbtxt", graph}});
    const NamedShapes shapes = topLevelShapes(*summarizeNetwork(*examined.model, std::nullopt, {}).measured);
    QVERIFY(shapes.size() > count / 2);
    for (const auto& [name, shape] : shapes) QVERIFY2(shape.dims.size() <= Shape::kMaxDimensions, name.c_str());
  }

  void sizesAreParsedAndChecked() {
    QCOMPARE(parseShape("[None, 224x224, -1, ?]"), Shape({{-1, 224, 224, -1, -1}}));
    QVERIFY(!parseShape("1,two") && !parseShape("") && !parseShape("-2"));
    const std::vector<SignatureTensor> inputs{{"x", "x:0", DType::Float32, {{-1, 3}}}};
    QVERIFY(checkSizes({{"x", {{5, 3}}}}, inputs).empty());
    QCOMPARE(checkSizes({{"x", {{5, 4}}}}, inputs).render(), "x is [?, 3], so it cannot be [5, 4].");
    QCOMPARE(checkSizes({{"y", {}}}, inputs).render(), "The network has no input y. Available: x.");
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::SummaryTest)
#include "tst_summary.moc"
