#include <QTemporaryDir>
#include <QTest>

#include "core/api/export.h"
#include "core/edit/draft.h"
#include "core/model/protobuf/text_format.h"
#include "tests/support/checkpoints.h"
#include "tests/support/graphs.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

constexpr BodyId kTop{0, kNone};

/// The files of the copy; or the failure as the name of one.
Files edited(const Examined& examined, const std::vector<Change>& changes) {
  RepairChoices choices;
  for (const Change& change : changes) choices.edits.push_back({.change = change});
  const QTemporaryDir folder;
  const std::string target = folder.filePath("copy").toStdString();
  Progress progress;
  const Plan plan = planExport(*examined.model, examined.report, choices, progress);
  const ExportResult result = exportCopy(*examined.model, plan, target, progress);
  return result.written() ? readFolder(target) : Files{{result.failure.render(), ""}};
}

QString namesOf(const Files& files) {
  QStringList names;
  for (const auto& [name, content] : files) names += text(name);
  return names.join(' ');
}

NodeId named(const Model& model, std::string_view name) {
  return {kTop, model.body(kTop).find(name)};
}

Change addConstant(const std::string& name) {
  return [name](Draft& draft) {
    draft.graph().addNode(kTop, {.name = name,
                                 .op = "Const",
                                 .attrs = {{"dtype", attrOf(DType::Float32)}},
                                 .value = NewTensor{DType::Float32, {{512}}, {}, Splice(finiteFloats(512, 1))}});
  };
}

Change renaming(const std::string& from, const std::string& to) {
  return changeKeys({.renames = {{from, to}}}).change;
}

Examined withConstants(const std::string& name) {
  return examine(edited(examine(fixture(name)), {addConstant("one"), addConstant("two")}));
}

class EditsTest : public QObject {
  Q_OBJECT

 private slots:
  void keysAreRenamedAndConstantsMovedInOneExport_data() {
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("key");
    QTest::addColumn<QString>("suffix");
    QTest::newRow("TensorFlow 1") << "saved-model-1" << "w" << "";
    QTest::newRow("TensorFlow 2") << "saved-model-2" << "kernel" << "/.ATTRIBUTES/VARIABLE_VALUE";
  }
  void keysAreRenamedAndConstantsMovedInOneExport() {
    QFETCH(const QString, name);
    QFETCH(const QString, key);
    QFETCH(const QString, suffix);
    const Examined before = withConstants(name.toStdString());
    const Change rename = renaming('^' + key.toStdString() + '$', "renamed");
    const Files files = edited(before, {rename, moveConstants(false)});
    const Examined after = examine(files);
    QCOMPARE(after.findings(), "");
    QCOMPARE(after.model->format, &kSavedModelFormat);
    QCOMPARE(after.model->variableCount, before.model->variableCount + 1);
    QCOMPARE(after.values().at("renamed" + suffix.toStdString()), before.values().at((key + suffix).toStdString()));
    QCOMPARE(files.at("saved_model.pb").find(finiteFloats(512, 1)), std::string::npos);
    QVERIFY(edited(before, {moveConstants(false), rename}) == files);
  }

  void aMovedConstantAvoidsTheNameThatAKeyWasGiven() {
    const Examined before = withConstants("saved-model-1");
    const Examined after = examine(edited(before, {renaming("^w$", "moved_constant_0"), moveConstants(false)}));
    QCOMPARE(after.findings(), "");
    QCOMPARE(after.model->variableCount, 2);
    QCOMPARE(after.values().at("moved_constant_0"), before.values().at("w"));
  }

  void aGraphThatCannotFollowItsKeysIsNotLeftOutSilently() {
    const Files files =
        edited(withConstants("saved-model-2"), {changeKeys({.drops = {"bias"}}).change, moveConstants(false)});
    QVERIFY2(namesOf(files).contains("only if the copy keeps its graph"), qPrintable(namesOf(files)));
  }

  void gradientsAreStrippedAndDevicesClearedInOneExport() {
    const Examined after =
        examine(edited(examine(fixture("saved-model-2")), {stripGradients(0), clearDevices().change}));
    QCOMPARE(after.findings(), "warning gradient/unsaved");
    for (const BodyId body : after.model->bodies())
      for (const Node& node : after.model->body(body).nodes) QCOMPARE(text(node.device), "");
  }

  void nodesAreAddedRewiredAndRemoved() {
    const Examined before =
        examine({{"g.pbtxt", placeholder("x", "FLOAT") + node("old", "Neg", {"x"}, "", typeAttr("T", "FLOAT")) +
                                 node("y", "Identity", {"old"}, "", typeAttr("T", "FLOAT"))}},
                "g.pbtxt");
    const Change change = [](Draft& draft) {
      const Model& model = draft.model();
      draft.graph().addNode(kTop, {"new", "LeakyRelu", {"x"}, {{"alpha", attrOf(0.5F)}}});
      draft.graph().editInputs(named(model, "y"), [](std::vector<std::string>& inputs) { inputs = {"new"}; });
      draft.graph().setAttr(named(model, "y"), "_note", attrListOf<int64_t>({1, 2}));
      draft.graph().removeNode(named(model, "old"));
    };
    const Examined after = examine(edited(before, {change}), "g.pbtxt");
    QCOMPARE(after.findings(), "");
    const Body& body = after.model->body(kTop);
    QCOMPARE(body.find("old"), kNone);
    const Node& y = body.nodes.at(body.find("y"));
    QCOMPARE(body.inputs(y).front().node, body.find("new"));
    QCOMPARE(body.attr(y, "_note").all<int64_t>().size(), 2);
    QCOMPARE(*body.attr(body.nodes.at(body.find("new")), "alpha").first<float>(), 0.5F);
  }

  void aSignatureIsAddedOrReplaced() {
    const Examined before = examine(fixture("saved-model-1"));
    const auto set = [&](const std::string& name) {
      Signature signature = before.model->graphs[0].signatures.at(0);
      signature.name = name;
      signature.outputs.at(0).key = "scores";
      return [=](Draft& draft) { draft.graph().setSignature(0, signature); };
    };
    const Examined after = examine(edited(before, {set("serving_default"), set("extra")}));
    QCOMPARE(after.findings(), "");
    QCOMPARE(after.model->graphs[0].signatures.size(), 2);
    for (const Signature& signature : after.model->graphs[0].signatures)
      QCOMPARE(text(signature.outputs.at(0).key), "scores");
    QCOMPARE(text(after.model->graphs[1].signatures.at(0).outputs.at(0).key), "y");
  }

  void overlappingEditsAreRefused() {
    const Examined before = examine(fixture("frozen"), "graph.pb");
    const NodeId id = named(*before.model, "offset");
    const auto place = [=](const char* device) { return [=](Draft& draft) { draft.graph().setDevice(id, device); }; };
    const Change remove = [=](Draft& draft) { draft.graph().removeNode(id); };
    const Change rewrite = [](Draft& draft) { draft.rewrite(0, memorySource("")); };
    const auto add = [](const char* text) { return [=](Draft& draft) { draft.write({{"new", memorySource(text)}}); }; };
    for (const auto& changes : std::vector<std::vector<Change>>{{place("/cpu:0"), place("/gpu:0")},
                                                                {place("/cpu:0"), remove},
                                                                {remove, place("/cpu:0")},
                                                                {rewrite, remove},
                                                                {add("a"), add("b")}})
      QVERIFY2(namesOf(edited(before, changes)).contains("contradict each other"),
               qPrintable(namesOf(edited(before, changes))));
    QVERIFY(edited(before, {place("/cpu:0"), place("/cpu:0")}) == edited(before, {place("/cpu:0")}));
  }

  void twoTensorsForOneKeyAreRefused() {
    Examined before = examine(fixture("training"), "model.ckpt-10");
    QVERIFY(namesOf(edited(before, {assignKeys({{"key", 0}})})).contains("needs a model to restore into"));
    before.report.target.against = before.model;
    const QString failure = namesOf(edited(before, {assignKeys({{"key", 0}}), assignKeys({{"key", 1}})}));
    QVERIFY2(failure.contains("contradict each other at key"), qPrintable(failure));
  }

  void editsThatBreakTheGraphAreNotWritten() {
    const Examined before = examine(fixture("frozen"), "graph.pb");
    const Change remove = [](Draft& draft) { draft.graph().removeNode(named(draft.model(), "dense/kernel")); };
    QVERIFY(namesOf(edited(before, {remove})).contains("graph/missing-input"));
    QVERIFY(namesOf(edited(before, {addConstant("one"), addConstant("one")})).contains("graph/duplicate-name"));
  }

  void aFunctionIsAddedAndCalled() {
    const Change change = [](Draft& draft) {
      const AttrValue floats = attrListOf<DType>({DType::Float32});
      draft.graph().addFunction(0, {"negate",
                                    {{"in", DType::Float32}},
                                    {{"out", DType::Float32, "neg:y:0"}},
                                    {{"neg", "Neg", {"in"}, {{"T", attrOf(DType::Float32)}}}}});
      draft.graph().addNode(kTop, {"call",
                                   "PartitionedCall",
                                   {"x"},
                                   {{"Tin", floats}, {"Tout", floats}, {"f", attrOf(AttrFunction{"negate"})}}});
    };
    const Examined after =
        examine(edited(examine({{"g.pbtxt", placeholder("x", "FLOAT")}}, "g.pbtxt"), {change}), "g.pbtxt");
    QCOMPARE(after.findings(), "");
    const Function& function = after.model->graphs[0].functions.at(0);
    QCOMPARE(function.results.at(0).source.node, function.body.find("neg"));
    const Body& top = after.model->body(kTop);
    QCOMPARE(text(top.attr(top.nodes.at(top.find("call")), "f").first<AttrFunction>()->name), text(function.name));
  }

  void aTextGraphStaysTextWhenKeysChange() {
    Files files = fixture("training");
    std::string& meta = files.at("model.ckpt-10.meta");
    meta = Splice(wireToText(*memorySource(meta), Schema::get().message("tensorflow.MetaGraphDef"))).toString();
    const Files copy = edited(examine(files, "model.ckpt-10"), {renaming("conv1/biases", "shift")});
    QVERIFY(copy.at("model.ckpt-10.meta").starts_with("meta_info_def {"));
    QVERIFY(copy.at("model.ckpt-10.meta").find("string_val: \"model/shift\"") != std::string::npos);
  }

  void anEditOfAGraphThatTheCopyLacksIsNotListed() {
    const Examined before = examine(fixture("saved-model-2"));
    const auto listedWith = [&](const Edit& other) {
      const Edit strip{.summary = Message::verbatim("Strip."), .change = stripGradients(0), .id = "option/strip"};
      Progress progress;
      QStringList ids;
      for (const AppliedEdit& edit :
           planExport(*before.model, before.report, {.edits = {strip, clearDevices(), other}}, progress).repairs)
        ids += text(edit.id) + (text(edit.summary.render()).endsWith("graph: option/strip.") ? " (says so)" : "");
      return ids.join(' ');
    };
    QCOMPARE(listedWith({}), "option/strip option/clear-devices");
    QCOMPARE(listedWith(changeKeys({.drops = {"^kernel$"}})), "option/drop (says so)");
  }

  void thePlanSaysHowManyConstantsAreLeftToMove() {
    const Examined before = withConstants("saved-model-1");
    const Edit move{.change = moveConstants(true), .aspect = Edit::Aspect::Constants, .id = "option/move"};
    const auto summaryWith = [&](const Change& other) {
      Progress progress;
      const RepairChoices choices{.edits = {move, {.change = other}}};
      return text(planExport(*before.model, before.report, choices, progress).repairs.at(0).summary.render());
    };
    QCOMPARE(summaryWith(nullptr), "");
    QCOMPARE(summaryWith([](Draft& draft) { draft.graph().removeNode(named(draft.model(), "two")); }),
             "Constants left to move after the other changes: 0.");
  }

  void aDraftIsWrittenInAnotherFormat() {
    const auto convertTo = [](const Format& format) {
      const Change pass = [&format](Draft& draft) {
        Contents contents{draft.original(), "model"};
        for (TensorId id = 0; id < draft.original().variableCount && &format == &kSavedModelFormat; ++id)
          contents.keys.push_back({std::string(draft.original().tensors[id].name), id});
        contents.metaGraph = metaGraphOf(*draft.reread(), 0);
        draft.convertTo(format, contents);
      };
      return [=](Draft& draft) { draft.later(Draft::Stage::Format, pass); };
    };
    const Change tag = [](Draft& draft) { draft.graph().setTags(0, {"serve"}); };
    const Examined checkpoint = examine(fixture("training"), "model.ckpt-10");
    const Examined saved = examine(edited(checkpoint, {tag, convertTo(kSavedModelFormat)}));
    QCOMPARE(saved.model->format, &kSavedModelFormat);
    QCOMPARE(saved.model->graphs.at(0).tags, std::vector<std::string>{"serve"});
    QVERIFY(saved.values() == checkpoint.values());
    QVERIFY2(!saved.report.hasErrors(), qPrintable(saved.findings()));

    for (const auto& [format, name] : {std::pair(&kMetaGraphFormat, "model.meta"), {&kGraphDefFormat, "model.pb"}}) {
      const Files files = edited(saved, {convertTo(*format)});
      QCOMPARE(namesOf(files), name);
      const Examined graph = examine(files, name);
      QCOMPARE(graph.model->body(kTop).nodes.size(), checkpoint.model->body(kTop).nodes.size());
    }
    QVERIFY(namesOf(edited(saved, {convertTo(kCheckpointV1Format)})).contains("cannot write this format"));
  }
};

}  // namespace
}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::EditsTest)
#include "tst_edits.moc"
