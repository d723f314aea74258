#include <QTest>

#include "core/analysis/graph/node_weights.h"
#include "core/analysis/search/search.h"
#include "core/analysis/values/distribution.h"
#include "core/api/reports.h"
#include "core/base/strings.h"
#include "core/diagnosis/verdict.h"
#include "core/model/values/elements.h"
#include "core/model/values/value_reader.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {

class LookingTest : public QObject {
  Q_OBJECT

 private slots:
  void singleElementsAreThoseOfAWholeReading() {
    size_t compared = 0;
    for (const char* name : {"every-type", "sharded", "version-1", "frozen", "frozen-text", "keras"}) {
      const Examined examined = examine(fixture(name));
      for (const Tensor& tensor : examined.model->tensors) {
        const size_t width = describe(tensor.dtype).width;
        std::string whole;
        if (readNumbers(*examined.model, tensor, {[&](std::string_view run) { return !whole.append(run).empty(); }}) !=
            ValueStatus::Ok)
          continue;
        std::vector<uint64_t> places;
        std::vector<std::string> expected;
        for (uint64_t place = 0; place < whole.size() / width; place += 1 + place % 3) {
          places.push_back(place);
          expected.push_back(whole.substr(place * width, width));
        }
        QVERIFY2(readElements(*examined.model, tensor, places, Progress()) == expected, qPrintable(text(tensor.name)));
        compared += places.size();
      }
    }
    QVERIFY(compared > 100);
  }

  void aConstantOfTerabytesCostsNothing() {
    const Examined examined = examine(
        {{"g.pbtxt",
          node("c", "Const", {}, "",
               attr("value",
                    "tensor { dtype: DT_FLOAT tensor_shape { dim { size: 1000000000000 } } float_val: [1, 3] }"))}});
    const Tensor& tensor = examined.model->tensors.at(0);
    Progress progress;
    QCOMPARE(
        elementValue(DType::Float32,
                     readElements(*examined.model, tensor, std::vector<uint64_t>{999'999'999'999}, progress).at(0)),
        3.0);
    const Distribution spread = distributionOf(*examined.model, tensor, nullptr, progress);
    QCOMPARE(spread.bins.front(), 1);
    QCOMPARE(spread.bins.back(), 999'999'999'999);
  }

  void weightsAreFoundThroughCallsThatAgree() {
    const auto weightsWith = [](const std::string& second) {
      const Examined examined =
          examine({{"g.pbtxt",
                    constant("a", 8, 'a') + constant("b", 8, 'b') + constant("one", 4, 'c') +
                        node("read", "Identity", {"a"}, "", "") + node("first", "f", {"read", "one"}, "", "") +
                        node("second", "f", {second, "one"}, "", "") +
                        "library { function { signature { name: 'f' input_arg { name: 'w' } input_arg { name: 'k' } } "
                        "node_def { name: 'y' op: 'Mul' input: ['w', 'k'] } } }"}});
      const Model& model = *examined.model;
      QStringList names;
      for (const TensorId id : weightsOf(model, VariableLinks(model), CallGraph(model.graphs[0]), {{0, 0}, 0}))
        names += text(model.tensors[id].name);
      return names.join(' ');
    };
    QCOMPARE(weightsWith("a"), "a");
    QCOMPARE(weightsWith("b"), "");
  }

  void searchKnowsItsFields() {
    const Examined examined = examine(fixture("training"));
    const auto found = [&](const char* query) {
      const SearchResult result = search(*examined.model, query, Progress());
      QStringList names;
      for (const SearchHit& hit : result.hits)
        names += hit.tensor != kNone ? '$' + text(examined.model->tensors[hit.tensor].name)
                                     : text(examined.model->node(hit.node).name);
      return result.problem.empty() ? names.join(' ') : text(result.problem.render());
    };
    QCOMPARE(found("OP:conv2d CONV1"), "model/conv1/Conv2D");
    QCOMPARE(found("conv?/weights"),
             "$model/conv1/weights $model/conv2/weights model/conv1/weights model/conv2/weights");
    QCOMPARE(found("/v2.relu$/"), "model/conv2/Relu");
    QCOMPARE(found("/weights$/ shape:[3, 3, 1, ?] dtype:f32"), "$model/conv1/weights model/conv1/weights");
    QCOMPARE(found("attr:padding=SAME attr:dilations /^model.conv2/"), "model/conv2/Conv2D");
    QCOMPARE(found("attr:padding=VALID"), "");
    QCOMPARE(found("device:cpu op:RestoreV2"), "save/RestoreV2");
    QCOMPARE(found("device:gpu"), "");
    QCOMPARE(found("dtype:float3"), "");
    QCOMPARE(found("dtype:loat32"), "");
    QVERIFY(found("images:0").startsWith("images"));
    QVERIFY(found("/(/").contains("not a valid regular expression"));
    QVERIFY(found("shape:big").contains("not a shape"));
    const Examined calls = examine(fixture("saved-model-2"));
    QCOMPARE(search(*calls.model, "signature_wrapper", Progress()).hits.at(0).kind, SearchHit::Kind::Function);
  }

  void namesStayTextInReportsAndCode() {
    const Examined examined = examine({{"g.pbtxt", "node { name: \"<script>[a](http://b)*`|\\n# x\" op: \"Nope\" }"}});
    const QString html = text(bugReport(*examined.model, examined.report, true, ReportFormat::Html));
    QVERIFY(html.contains("&lt;script&gt;") && !html.contains("<script"));
    const QString markdown = text(bugReport(*examined.model, examined.report, true, ReportFormat::Markdown));
    QVERIFY(markdown.contains("\\<script\\>\\[a\\](http\\://b)\\*\\`\\|\\\\x0a\\# x"));
    QCOMPARE(pythonString("a\"\\b"), "\"a\\\"\\\\b\"");
    QCOMPARE(pythonString("a\n\xff"), "b\"a\\x0a\\xff\".decode(errors=\"surrogateescape\")");
    QCOMPARE(printable("a\xe2\x80\xae"), "a\\xe2\\x80\\xae");  // NOLINT(misc-misleading-bidirectional)
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::LookingTest)
#include "tst_looking.moc"
