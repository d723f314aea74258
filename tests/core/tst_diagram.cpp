#include <QTest>
#include <QXmlStreamReader>

#include "core/analysis/network/ends.h"
#include "core/base/strings.h"
#include "core/drawing/diagram/diagram.h"
#include "core/drawing/picture/draw.h"
#include "core/drawing/picture/far_titles.h"
#include "core/drawing/picture/lettering.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

std::string call(const std::string& name, const std::string& callee, const std::string& input) {
  return node(name, "PartitionedCall", {input}, "", attr("f", "func { name: '" + callee + "' }"));
}

/// Of one argument, "a".
std::string function(const std::string& name, const std::string& nodes, const std::string& result) {
  return "function { signature { name: '" + name +
         "' input_arg { name: 'a' type: DT_FLOAT } output_arg { name: 'r' type: DT_FLOAT } }\n" +
         text(nodes).replace("node {", "node_def {").toStdString() + "ret { key: 'r' value: '" + result + "' } }\n";
}

std::string savedModel(const std::string& nodes, const std::string& functions) {
  return "saved_model_schema_version: 1\nmeta_graphs { graph_def { " + nodes + " library { " + functions +
         " } } signature_def { key: 'serving_default' value { outputs { key: 'out' value { name: "
         "'StatefulPartitionedCall:0' } } } } }";
}

Diagram network(const Examined& examined) {
  return makeDiagram(*examined.model, networkOf(*examined.model), {}, {});
}

Picture pictureOf(const Examined& examined, Colouring colouring) {
  return makePicture({*examined.model, examined.report}, std::make_shared<const Diagram>(network(examined)), {},
                     colouring, Progress());
}

QString wiresOf(const Diagram& diagram) {
  QStringList wires;
  for (const Wire& wire : diagram.wires)
    wires += text(diagram.vertices[wire.from].name) + '>' + text(diagram.vertices[wire.to].name);
  wires.sort();
  return wires.join(' ');
}

QString titlesOf(const Diagram& diagram, ItemId scope) {
  QStringList titles;
  for (const ItemId child : diagram.scopes.children(scope)) titles += text(diagram.scopes.title(child));
  return titles.join(", ");
}

}  // namespace

class DiagramTest : public QObject {
  Q_OBJECT

 private slots:
  void callsAreInlinedAndToldApart() {
    const Examined examined = examine(
        {{"saved_model.pbtxt",
          savedModel(placeholder("x", "FLOAT") + call("StatefulPartitionedCall", "outer", "x"),
                     function("outer",
                              call("PartitionedCall", "inner", "a") +
                                  call("PartitionedCall_1", "inner", "PartitionedCall:output:0"),
                              "PartitionedCall_1:output:0") +
                         function("inner",
                                  node("neg", "Neg", {"a"}, "", "") + node("Identity", "Identity", {"neg:y:0"}, "", ""),
                                  "Identity:output:0"))}});
    QCOMPARE(wiresOf(network(examined)), "inner/neg>inner_1/neg inner_1/neg>out x>inner/neg");
  }

  void aResultCalledOutputIsNotTheCallsList() {
    const std::string two =
        "function { signature { name: 'two' input_arg { name: 'a' } output_arg { name: 'state' } output_arg { name: "
        "'output' } } "
        "node_def { name: 'relu' op: 'Relu' input: 'a' } node_def { name: 'tanh' op: 'Tanh' input: 'a' } "
        "ret { key: 'state' value: 'relu:activations:0' } ret { key: 'output' value: 'tanh:y:0' } }";
    const Examined examined = examine(
        {{"saved_model.pbtxt",
          savedModel(placeholder("x", "FLOAT") + call("StatefulPartitionedCall", "outer", "x"),
                     two + function("outer", call("PartitionedCall", "two", "a"), "PartitionedCall:output:0"))}});
    QCOMPARE(wiresOf(network(examined)), "relu>out x>relu");
  }

  void aFunctionThatCallsItselfStaysACall() {
    const Examined examined =
        examine({{"saved_model.pbtxt", savedModel(placeholder("x", "FLOAT") + call("StatefulPartitionedCall", "f", "x"),
                                                  function("f", call("again", "f", "a"), "again:output:0"))}});
    QCOMPARE(wiresOf(network(examined)), "again>out x>again");
  }

  void callsThatDoubleWithoutEndAreBounded() {
    std::string functions = function("f40", node("neg", "Neg", {"a"}, "", ""), "neg:y:0");
    for (int i = 0; i < 40; ++i) {
      const std::string next = "f" + std::to_string(i + 1);
      std::string nodes = call("p", next, "a") + call("q", next, "p:output:0");
      for (int filler = 0; filler < 300; ++filler) nodes += node("n" + std::to_string(filler), "NoOp", {}, "", "");
      functions += function("f" + std::to_string(i), nodes, "q:output:0");
    }
    const Diagram diagram = network(
        examine({{"saved_model.pbtxt",
                  savedModel(placeholder("x", "FLOAT") + call("StatefulPartitionedCall", "f0", "x"), functions)}}));
    QVERIFY(diagram.vertices.size() > 100 && diagram.vertices.size() < 250'000);
  }

  void operandsFoldAndPlumbingGoesUnlessItIsKept() {
    const Examined examined = examine(fixture("training"));
    const Body& top = examined.model->graphs[0].top;
    const auto id = [&](const char* name) { return NodeId{{0}, top.find(name)}; };
    const Diagram usual = network(examined);
    QCOMPARE(text(usual.vertices.at(usual.find(id("model/conv1/weights"))).name), "model/conv1/Conv2D");
    QCOMPARE(usual.find(id("save/SaveV2")), kNone);
    QCOMPARE(usual.find(id("model/conv1/weights/Assign")), kNone);
    const Diagram kept = makeDiagram(*examined.model, {{0}}, {}, std::vector{id("save/SaveV2")});
    QVERIFY(kept.find(id("save/RestoreV2")) != kNone);
    QCOMPARE(kept.find(id("model/conv1/weights/Assign")), kNone);
    const Diagram raw = makeDiagram(*examined.model, {{0}}, Simplifications::none(), {});
    QCOMPARE(raw.vertices.size(), top.nodes.size());
    QCOMPARE(raw.wires.size(), top.allInputs.size());
  }

  void trainingIsSetAsideAndTheLossIsNoOutput() {
    const Examined examined = examine(fixture("training"));
    QCOMPARE(titlesOf(network(examined), ScopeTree::kRoot), "images, model, probabilities, labels, loss");
    QVERIFY(titlesOf(makeDiagram(*examined.model, {{0}}, {.setsTrainingAside = false}, {}), ScopeTree::kRoot)
                .contains("train"));
    const Signature likely = likelySignature(*examined.model, 0);
    QCOMPARE(likely.outputs.size(), 1);
    QCOMPARE(likely.outputs[0].tensor, "probabilities:0");
    QCOMPARE(likely.inputs.size(), 1);
  }

  void aLoopOpensInPlaceAsItsCell() {
    const Examined examined = examine(fixture("recurrent"));
    const Diagram diagram = network(examined);
    const auto loop = std::ranges::find(diagram.calls, "net/lstm/while", &Diagram::Call::scope);
    QVERIFY(loop != diagram.calls.end());
    QStringList inside;
    for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex)
      if (const std::string_view name = diagram.vertices[vertex].name;
          name.starts_with(loop->scope) && name.find("lstm_cell/") == std::string_view::npos)
        inside += text(diagram.opOf(vertex));
    QCOMPARE(inside, QStringList{"TensorListGetItem"});
    QVERIFY(std::ranges::any_of(diagram.wires, [](const Wire& wire) { return wire.from > wire.to; }));
    const Diagram closed = makeDiagram(*examined.model, networkOf(*examined.model), {.opensLoops = false}, {});
    QVERIFY(!wiresOf(closed).contains("lstm_cell"));
  }

  void bothBranchesOpenInPlace() {
    const std::string branches =
        attr("then_branch", "func { name: 'yes' }") + attr("else_branch", "func { name: 'no' }");
    const Examined examined =
        examine({{"g.pbtxt", placeholder("p", "BOOL") + placeholder("x", "FLOAT") +
                                 node("cond", "If", {"p", "x"}, "", branches) + "library { " +
                                 function("yes", node("cond/Relu", "Relu", {"a"}, "", ""), "cond/Relu:activations:0") +
                                 function("no", node("cond/Neg", "Neg", {"a"}, "", ""), "cond/Neg:y:0") + "}"}});
    QCOMPARE(wiresOf(network(examined)),
             "cond/else/Neg>cond cond/then/Relu>cond p>cond x>cond/else/Neg x>cond/then/Relu");
  }

  void aSharedWeightCountsAtEachUserAndOnceAroundThem() {
    const Examined examined = examine(
        {{"g.pbtxt", constant("w", 4096, 'a') + node("a/one", "Neg", {"w"}, "", "") +
                         node("a/two", "Mul", {"a/one", "w"}, "", "") + node("b", "Mul", {"a/two", "w"}, "", "")}});
    const Picture picture = pictureOf(examined, Colouring::Bytes);
    QCOMPARE(picture.boxes[0].subtitle, "2 nodes · 4.0 KiB");
    QCOMPARE(picture.boxes[1].tag, "4.0 KiB");
  }

  void fromFarOutEachTitleIsEnlargedAndClearOfTheOthers() {
    std::string graph = placeholder("n0", "FLOAT");
    for (int i = 1; i < 30; ++i) graph += node("n" + std::to_string(i), "Neg", {"n" + std::to_string(i - 1)}, "", "");
    const Examined examined = examine({{"g.pbtxt", graph}});
    const Picture picture = pictureOf(examined, Colouring::Family);
    std::vector<const Picture::Box*> boxes;
    for (const Picture::Box& box : picture.boxes) boxes.push_back(&box);
    constexpr double kZoom = 0.2;
    const std::vector<FarTitle> titles = placeFarTitles(boxes, picture.bounds.grown(1000), kZoom);
    QCOMPARE(titles.size(), 30);
    for (size_t i = 1; i < titles.size(); ++i)
      QVERIFY(titles[i].scale * kZoom * pixelSize(Lettering::Title) >= 9 && !titles[i].rect.meets(titles[i - 1].rect));
  }

  void onlyNodesSideBySideAreStacked() {
    std::string graph = placeholder("x", "FLOAT");
    for (int i = 1; i <= 4; ++i) {
      graph += node("Abs_" + std::to_string(i), "Abs", {"x"}, "", "");
      graph += node("Neg_" + std::to_string(i), "Neg", {i == 1 ? "x" : "Neg_" + std::to_string(i - 1)}, "", "");
    }
    QCOMPARE(titlesOf(network(examine({{"g.pbtxt", graph}})), ScopeTree::kRoot),
             "x, Abs_1 × 4, Neg_1, Neg_2, Neg_3, Neg_4");
  }

  void layersAreGroupedByStageButNotByKind() {
    const auto chain = [](auto nameOf) {
      std::string graph = placeholder("x", "FLOAT");
      for (int i = 0; i < 60; ++i) graph += node(nameOf(i), "Neg", {i == 0 ? "x" : nameOf(i - 1)}, "", "");
      return examine({{"g.pbtxt", graph}});
    };
    const Examined stages = chain([](int i) {
      return "conv" + std::to_string(i / 20 + 1) + "_block" + std::to_string(i / 5 % 4) + "_" + "abcde"[i % 5];
    });
    const Diagram diagram = network(stages);
    QCOMPARE(titlesOf(diagram, ScopeTree::kRoot), "x, conv1, conv2, conv3");
    QCOMPARE(titlesOf(diagram, 2), "conv1_block0, conv1_block1, conv1_block2, conv1_block3");
    const Examined kinds = chain([](int i) { return (i / 5 % 2 == 0 ? "dense_n" : "norm_n") + std::to_string(i); });
    QCOMPARE(network(kinds).scopes.children(ScopeTree::kRoot).size(), 61);
  }

  void aFrozenGraphHasLikelyEnds() {
    const Examined examined = examine(
        {{"g.pbtxt", node("y", "Relu", {"h"}, "", typeAttr("T", "FLOAT")) + node("h", "Add", {"x", "w"}, "", "") +
                         placeholder("x", "FLOAT") + constant("w", 8, 'a') + constant("unused", 8, 'b') +
                         node("init", "NoOp", {}, "", "") + node("size", "Shape", {"x"}, "", "") +
                         node("zeros/Less", "Less", {"w", "w"}, "", "")}});
    const Signature likely = likelySignature(*examined.model, 0);
    QCOMPARE(likely.inputs.size(), 1);
    QCOMPARE(likely.outputs.size(), 1);
    QCOMPARE(likely.outputs[0].tensor, "y:0");
    QCOMPARE(likely.outputs[0].dtype, DType::Float32);
    const Examined fixed = examine({{"g.pbtxt", constant("w", 8, 'a') + node("y", "Neg", {"w"}, "", "")}});
    QCOMPARE(likelySignature(*fixed.model, 0).outputs.size(), 1);
  }

  void edgesCarryShapesAndBoxesTheirBytes() {
    const std::string shape = attr("_output_shapes", "list { shape { dim { size: -1 } dim { size: 7 } } }");
    const Examined examined =
        examine({{"g.pbtxt", constant("w", 4096, 'a') + node("a", "Neg", {"w"}, "", shape) +
                                 node("b", "Neg", {"a"}, "", "") + node("c", "NoOp", {"^b"}, "", "")}});
    const Picture picture = pictureOf(examined, Colouring::Bytes);
    QCOMPARE(picture.labels.size(), 1);
    QCOMPARE(picture.labels[0].text, "[?, 7]");
    QCOMPARE(picture.boxes[0].tag, "4.0 KiB");
    QCOMPARE(picture.boxes[1].hue, Hue::Plain);
    QCOMPARE(text(svgOf(picture, kLightPalette)).count("stroke-dasharray"), 1);
  }

  void namesStayTextInFiles() {
    const Examined examined = examine({{"g.pbtxt", "node { name: \"<a>&amp;\\\"\\\\N\\001\" op: \"]]>\" }"}});
    const Picture picture = pictureOf(examined, Colouring::Family);
    QXmlStreamReader svg(QByteArray::fromStdString(svgOf(picture, kDarkPalette)));
    QStringList words;
    while (!svg.atEnd())
      if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text") words += svg.readElementText();
    QVERIFY(!svg.hasError());
    QCOMPARE(words, QStringList({"<a>&amp;\"\\N\\x01", "]]>"}));
    QVERIFY(text(dotOf(picture)).contains("label=\"<a>&amp;amp;\\\"\\\\N\\\\x01\\n]]>\""));
  }

  void longTextIsCutBetweenCharacters() {
    std::string name;
    for (int i = 0; i < 40; ++i) name += "层a";
    const std::string cut = fitted(name, Lettering::Title, 100);
    QVERIFY(textWidth(cut, Lettering::Title) <= 100 && textWidth(cut, Lettering::Title) > 70);
    QCOMPARE(validUtf8Length(cut), cut.size());
    QVERIFY(fitted("DepthwiseConv2dNative · depthwise_kernel [3, 3, 1024, 32]", Lettering::Detail, 200)
                .ends_with(" [3, 3, 1024, 32]"));
    QCOMPARE(fitted("body_123456789012345678901234567890_x", Lettering::Title, 130), "body_…_x");
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::DiagramTest)
#include "tst_diagram.moc"
