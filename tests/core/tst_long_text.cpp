// A long text protobuf is parsed and printed a few nodes at a time, which must make no difference.

#include <random>

#include <QTest>

#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/text_format.h"
#include "core/model/protobuf/text_runs.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

const MessageType& savedModel() {
  return Schema::get().message("tensorflow.SavedModel");
}

std::string nodes(const std::string& field, size_t count, const std::string& between) {
  std::string text;
  for (size_t i = 0; i < count; ++i) {
    text += field + (i % 7 == 0 ? ": <" : " {") + " name: 'n" + std::to_string(i) +
            "' op: \"a\\\"} {#\" input: [\"x\", 'y']";
    text += " attr { key: 's' value { s: '" + std::string(300, 'v') + "' } }" + (i % 7 == 0 ? ">" : "}") + between;
  }
  return text;
}

std::string longModel(const std::string& between) {
  const std::string function =
      "function { signature { name: 'f' } " + nodes("node_def", 420, between) + " ret { key: 'y' } }";
  return "saved_model_schema_version: 1 meta_graphs { meta_info_def { tags: 'serve' } graph_def { " +
         nodes("node", 450, between) + " versions { producer: 27 } " + nodes("node", 9, between) +
         " library { function { signature { name: 'small' } } " + function + " gradient { function_name: 'f' } " +
         function + "} } }\nmeta_graphs { graph_def { " + nodes("node", 3, between) + "} }\n";
}

QString outcomeOf(const std::string& text) {
  const ParsedText parsed = textToWire(text, savedModel(), Progress());
  const ParseFault fault = parsed.fault.value_or(ParseFault());
  return QString("%1 bytes, %2; %3:%4 %5 %6 %7")
      .arg(parsed.wire.size())
      .arg(std::hash<std::string>()(parsed.wire))
      .arg(fault.line)
      .arg(fault.column)
      .arg(QString::fromStdString(fault.fieldPath), QString::fromStdString(fault.reason.render()),
           fault.truncated ? "cut" : "");
}

/// After a list of messages, nothing is taken apart.
constexpr const char* kInOneGo = "meta_graphs: []\n";

}  // namespace

class LongTextTest : public QObject {
  Q_OBJECT

 private slots:
  void itIsTakenApartAtEveryLevel() {
    std::set<std::string_view> owners;
    const std::string text = longModel("\n");
    for (const TextRun& run : findTextRuns(text, savedModel())) owners.insert(run.owner->name);
    QCOMPARE(owners, (std::set<std::string_view>{"tensorflow.GraphDef", "tensorflow.FunctionDefLibrary",
                                                 "tensorflow.FunctionDef"}));
    QVERIFY(findTextRuns(kInOneGo + text, savedModel()).empty());
    QVERIFY(!textToWire(text, savedModel(), Progress()).fault);
  }

  void soundOrDamagedItGivesTheSameBytesAndTheSameFault() {
    std::mt19937 random(1);  // NOLINT(*-random-generator-seed)
    const std::vector<std::string> strays{"}", "{", ">", "'", "[", "#", "\n", " x: 1 ", "\x01", " versions {} ", "\\"};
    for (const char* between : {"\n", "\t", ", # } \" {\r\n\t"}) {
      const std::string sound = longModel(between);
      for (size_t round = 0; round < 45; ++round) {
        std::string text = sound;
        // Half of them between two nodes.
        size_t at = random() % text.size();
        if (round % 2 == 0) at = std::min(text.find("node", at), text.size());
        if (round > 0) text = round % 5 == 0 ? text.substr(0, at) : text.insert(at, strays[round % strays.size()]);
        QCOMPARE(outcomeOf('\n' + text), outcomeOf(kInOneGo + text));
      }
    }
  }

  void anUnknownNameIsPointedAt() {
    QVERIFY(outcomeOf("meta_graphs {\n  grahp_def\n  {}\n}").contains("; 2:3 "));
    QVERIFY(
        outcomeOf("meta_graphs { graph_def { node { attr { value {\n type: DT_FLAOT\n} } } } }").contains("; 2:8 "));
  }

  void whatIsNoMessageIsNotPrintedInPart() {
    const std::string wire = textToWire(longModel("\n"), savedModel(), Progress()).wire;
    QVERIFY(!wireToText(*memorySource(wire + '\xFF'), savedModel()));
  }

  void itIsPrintedAsOneMessage() {
    const std::string wire = textToWire(longModel("\n"), savedModel(), Progress()).wire;
    const std::string text = Splice(wireToText(*memorySource(wire), savedModel())).toString();
    QVERIFY(textToWire(kInOneGo + text, savedModel(), Progress()).wire == wire);
    QVERIFY(text.find("\n    library {\n      function {\n        signature {\n          name: \"small\"") !=
            std::string::npos);
    QVERIFY(text.find("\n        node_def {\n          name: \"n419\"\n") != std::string::npos);
  }

  void aSecondLibraryIsMergedIntoTheFirst() {
    const MessageType& graphDef = Schema::get().message("tensorflow.GraphDef");
    const std::string wire =
        textToWire("library { function {" + nodes("node_def", 420, " ") + "} }", graphDef, Progress()).wire;
    const std::string text = Splice(wireToText(*memorySource(wire + bytesField(1, "") + wire), graphDef)).toString();
    QCOMPARE(QString::fromStdString(text).count("library {"), 1);
    QCOMPARE(QString::fromStdString(text).count("function {"), 2);
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::LongTextTest)
#include "tst_long_text.moc"
