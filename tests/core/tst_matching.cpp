#include <QTest>

#include "core/analysis/analysis.h"
#include "core/base/endian.h"
#include "core/diagnosis/diagnose.h"
#include "tests/support/networks.h"

namespace savelens::test {
namespace {

using Names = std::vector<std::string>;

Files trained(const std::vector<Chain>& chains) {
  Names keys;
  for (const Chain& chain : chains) keys.insert(keys.end(), chain.variables.begin(), chain.variables.end());
  Files files = checkpointWith(keys);
  files["model.meta"] = metaGraphOf(chains);
  return files;
}

Target rebuiltAs(const std::vector<Chain>& chains) {
  return against({{"new.meta", metaGraphOf(chains)}});
}

/// "wanted<key" for each proposal that goes against the names, and "wanted?" where it stays open.
QString proposals(const Examined& examined) {
  const Analysis analysis(*examined.model, examined.report.target);
  QStringList list;
  for (const Pairing& pair : analysis.matched()->pairs) {
    if (pair.best() != pair.read) list += text(pair.key) + '<' + text(examined.model->tensors[pair.best()].name);
    if (pair.proposed == kNone && !pair.candidates.empty()) list += text(pair.key) + '?';
  }
  return list.join(' ');
}

QString proposalsByName(const Names& saved, const Names& wanted) {
  return proposals(examine(checkpointWith(saved), "", against(checkpointWith(wanted))));
}

QString keysOf(const Files& files) {
  QStringList keys;
  for (const auto& [key, crc] : examine(files).values()) keys += text(key);
  return keys.empty() ? text(files.begin()->first) : keys.join(' ');
}

}  // namespace

class MatchingTest : public QObject {
  Q_OBJECT

 private slots:
  void everyMismatchIsReportedAtOnce() {
    const Files saved = checkpointOf(
        {{"gone", finiteFloats(5, 1)}, {"head", finiteFloats(3, 2)}, {"step", littleEndianBytes(7), DType::Int32}});
    const Files wanted = checkpointOf({{"head", finiteFloats(4, 3)},
                                       {"head/Adam", finiteFloats(4, 4)},
                                       {"new", finiteFloats(6, 5)},
                                       {"step", littleEndianBytes(int64_t{0}), DType::Int64}});
    const Examined examined = examine(saved, "", against(wanted));
    QCOMPARE(examined.findings(),
             "error restore/missing-key, error restore/missing-key, error restore/shape-mismatch, error "
             "restore/dtype-mismatch, warning restore/unused-key");
    QCOMPARE(examined.subjects(), QStringList{"new"});
    QCOMPARE(examined.report.findings[1].subjects.front().name, "head/Adam");
  }

  void namesPairOnlyWhereTheyTell() {
    QCOMPARE(proposalsByName({"a/weights", "a/biases", "b/weights"}, {"a/bias", "a/kernel", "b/kernel"}),
             "a/bias<a/biases a/kernel<a/weights b/kernel<b/weights");
    QCOMPARE(proposalsByName({"old/l1/w", "old/l2/w"}, {"l1/w", "l2/w"}), "l1/w<old/l1/w l2/w<old/l2/w");
    QCOMPARE(proposalsByName({"dense_4/kernel"}, {"dense/kernel"}), "dense/kernel<dense_4/kernel");
    QCOMPARE(proposalsByName({"dense_1/kernel", "dense_2/kernel"}, {"dense/kernel", "dense_1/kernel"}),
             "dense/kernel?");
    QCOMPARE(proposalsByName({"x/w", "y/w"}, {"z/w"}), "z/w?");
    QCOMPARE(proposalsByName({"apples"}, {"pears"}), "pears?");
    QCOMPARE(proposalsByName({"old/w", "old/w/Adam"}, {"new/w", "new/w/Adam"}), "new/w<old/w new/w/Adam<old/w/Adam");
  }

  void positionsPairByOrderAndNotByTheirNumbers() {
    QCOMPARE(proposalsByName({"ops/1/w", "ops/2/w", "ops/3/w"}, {"ops/1/w", "ops/3/w", "ops/5/w"}),
             "ops/3/w<ops/2/w ops/5/w<ops/3/w");
    QCOMPARE(proposalsByName({"ops/1/w", "ops/2/w", "ops/3/w"}, {"ops/1/w", "ops/5/w"}), "ops/5/w?");
    QCOMPARE(proposalsByName({"fc1/w", "fc2/w"}, {"blocks/0/w", "blocks/1/w"}), "blocks/0/w? blocks/1/w?");
    QCOMPARE(proposalsByName({"old/0/w", "old/1/w", "old/2/w"}, {"new/0/w", "new/1/w"}),
             "new/0/w<old/0/w new/1/w<old/1/w");
  }

  void variablesThatTradedPlacesAreFoundByTheStructure() {
    const Files files = trained({{"net", {"Variable", "Variable_1", "Variable_2"}, true}});
    QCOMPARE(examine(files).findings(), "warning restore/order-dependent-names");
    QCOMPARE(examine(files, "", rebuiltAs({{"other", {"Variable", "Variable_1", "Variable_2"}}})).findings(), "");
    const Target target = rebuiltAs({{"other", {"Variable_2", "Variable_1", "Variable"}}});
    const Examined examined = examine(files, "", target);
    QCOMPARE(examined.findings(), "error restore/order-dependent-names");
    const Examined copy = examine(exported(examined), "", target);
    QCOMPARE(copy.findings(), "");
    QCOMPARE(copy.values().at("Variable"), examined.values().at("Variable_2"));
    QCOMPARE(copy.values().at("Variable_2"), examined.values().at("Variable"));
  }

  void aShiftedCounterMovesTheKeysThatAreThereToo() {
    const Examined examined =
        examine(trained({{"net", {"dense_1", "dense_2"}, true}}), "", rebuiltAs({{"net", {"dense", "dense_1"}}}));
    QCOMPARE(proposals(examined), "dense<dense_1 dense_1<dense_2");
    QCOMPARE(examined.findings(), "error restore/missing-key");
  }

  void aLayerMoreOrLessShiftsNothing() {
    const Files files = trained({{"net", {"first", "second", "third"}, true}});
    QCOMPARE(proposals(examine(files, "", rebuiltAs({{"net", {"second", "third"}}}))), "");
    QCOMPARE(proposals(examine(files, "", rebuiltAs({{"net", {"before", "first", "second", "third"}}}))), "");
  }

  void branchesThatLookAlikeAreNotGuessedAt() {
    const auto heads = [](const Names& left, const Names& right, bool isTrained) {
      return std::vector<Chain>{{"trunk", {"base"}, isTrained},
                                {"a", left, isTrained, "trunk/Tanh_0"},
                                {"b", right, isTrained, "trunk/Tanh_0"}};
    };
    const Examined examined = examine(trained(heads({"Variable"}, {"Variable_1"}, true)), "",
                                      rebuiltAs(heads({"Variable_1"}, {"Variable"}, false)));
    QCOMPARE(examined.findings(), "warning restore/order-dependent-names");
    QVERIFY(examined.message().contains("does not guess"));
    QVERIFY(!examined.report.findings[0].repair);
    QVERIFY(!filesAreRuledOut(Analysis(*examined.model, examined.report.target), examined.report));
  }

  void anUntrainedCopyIsFoundUnlessTrainingUsesIt() {
    const Files twice = trained({{"net", {"Variable", "Variable_1"}}, {"net_1", {"Variable_2", "Variable_3"}, true}});
    QCOMPARE(examine(twice).findings(), "error restore/built-twice");
    QCOMPARE(examine(twice).subjects(), (QStringList{"Variable", "Variable_1"}));
    const Examined matched = examine(twice, "", rebuiltAs({{"net", {"Variable", "Variable_1"}}}));
    const std::map<std::string, uint32_t> right{{"Variable", matched.values().at("Variable_2")},
                                                {"Variable_1", matched.values().at("Variable_3")}};
    QCOMPARE(examine(exported(matched)).values(), right);
    QVERIFY(examine(twice, "", against(fixture("sharded"))).findings().contains("error restore/built-twice"));
    QCOMPARE(examine(trained({{"target", {"target/a", "target/b"}}, {"eval", {"eval/a", "eval/b"}, true}})).findings(),
             "warning restore/built-twice");
    QCOMPARE(examine(trained({{"net", {"a", "b"}, true}, {"net_1", {"a_1", "b_1"}}})).findings(),
             "warning restore/built-twice");
    QCOMPARE(
        examine(
            trained({{"teacher", {"a", "b"}}, {"student", {"c", "d"}, true}, {"loss", {"e"}, true, "teacher/Tanh_1"}}))
            .findings(),
        "");
  }

  void aTypeIsConvertedOnlyWhereNoValueChanges() {
    const auto convert = [](const Saved& saved, DType to) {
      const Examined examined =
          examine(checkpointOf({saved}), "", against(checkpointOf({{"v", std::string(describe(to).width, '\0'), to}})));
      return examined.report.findings.at(0).repair ? exported(examined).at("model.data-00000-of-00001") : "refused";
    };
    QCOMPARE(convert({"v", littleEndianBytes(-7), DType::Int32}, DType::Int64), littleEndianBytes(int64_t{-7}));
    QCOMPARE(convert({"v", littleEndianBytes(int64_t{1} << 40), DType::Int64}, DType::Int32), "refused");
    QCOMPARE(convert({"v", littleEndianBytes((int64_t{1} << 60) + 1), DType::Int64}, DType::Float64), "refused");
    QCOMPARE(convert({"v", littleEndianBytes(-1), DType::Int32}, DType::UInt32), "refused");
    QCOMPARE(convert({"v", littleEndianBytes(-1.5F)}, DType::Float16), littleEndianBytes(uint16_t{0xbe00}));
    QCOMPARE(convert({"v", littleEndianBytes(0x1p-24F)}, DType::Float16), littleEndianBytes(uint16_t{1}));
    QCOMPARE(convert({"v", littleEndianBytes(0.1F)}, DType::Float16), "refused");
    QCOMPARE(convert({"v", littleEndianBytes(500.0F)}, DType::Int64), littleEndianBytes(int64_t{500}));
  }

  void keysAreRenamedAndDroppedOnRequest() {
    const Examined examined =
        examine(checkpointWith({"a/w", "a/w/Adam", "a/w/ExponentialMovingAverage", "b/w", "beta1_power"}));
    QCOMPARE(keysOf(exported(examined, {.renames = {{"^a/(w)$", "c/\\1"}}})),
             "b/w beta1_power c/w c/w/Adam c/w/ExponentialMovingAverage");
    QCOMPARE(keysOf(exported(examined, {.drops = {"^a/w$"}})), "b/w beta1_power");
    QCOMPARE(keysOf(exported(examined, {.stripsOptimizer = true})), "a/w a/w/ExponentialMovingAverage b/w");
    QCOMPARE(keysOf(exported(examined, {.renames = {{"^a", "b"}}})), "a/w and b/w would both be called b/w.");
    QCOMPARE(keysOf(exported(examined, {.drops = {"typo"}})), "No key or variable name matches “typo”.");
    QVERIFY(keysOf(exported(examined, {.drops = {"("}})).contains("not a valid regular expression"));
  }

  void weightsWithAnOptimizersNameAreNeitherStrippedNorDropped() {
    const std::string end(kVariableKeyEnding);
    const Examined named = examine(checkpointWith({"gate/lamb", "table", "table/projection", "Adam/iterations"}));
    QCOMPARE(keysOf(exported(named, {.drops = {"^table$"}, .stripsOptimizer = true})), "gate/lamb table/projection");
    const Examined objects = examine(checkpointWith({"learned_optimizer/dense/kernel" + end, "optimizer/iter" + end,
                                                     "routing/_iterations" + end, "routing/kernel" + end}));
    QCOMPARE(keysOf(exported(objects, {.stripsOptimizer = true})).remove(text(end)),
             "learned_optimizer/dense/kernel routing/kernel");
    QVERIFY(keysOf(exported(objects, {.renames = {{"^optimizer/iter$", "routing"}}}))
                .contains("is the name of the object that contains"));
  }

  void slotsFollowTheUsersPairing() {
    const Target target = against(checkpointWith({"new/a", "new/a/Adam", "new/b", "new/b/Adam"}));
    const Examined examined = examine(checkpointWith({"old/a", "old/a/Adam", "old/b", "old/b/Adam"}), "", target);
    const auto id = [&](const char* key) { return examined.model->findVariable(key); };
    const Examined copy = examine(exported(examined, {.pairs = {{"new/a", id("old/b")}, {"new/b", id("old/a")}}}));
    QCOMPARE(copy.values().at("new/a"), examined.values().at("old/b"));
    QCOMPARE(copy.values().at("new/a/Adam"), examined.values().at("old/b/Adam"));
    QCOMPARE(keysOf(exported(examined, {.drops = {"^new/b$"}})), "new/a new/a/Adam");
    QVERIFY(keysOf(exported(examined, {.renames = {{"old", "x"}}})).contains("cannot be renamed too"));
  }

  void aKeyThatIsGivenTwiceStaysWithItsFirstVariable() {
    const Examined examined =
        examine(checkpointWith({"a", "a/Adam"}), "", against(checkpointWith({"a", "a/Adam", "z", "z/Adam"})));
    QCOMPARE(keysOf(exported(examined, {.pairs = {{"z", 0}}})), "a a/Adam z z/Adam");
    QCOMPARE(keysOf(exported(examined, {.pairs = {{"z", 0}, {"a", 0}}})), "a a/Adam z z/Adam");
  }

  void theSlotsOfTwoOptimizersAreKeptApart() {
    QCOMPARE(
        proposalsByName({"old/w", "pre/old/w/Adam", "fine/old/w/Adam"}, {"new/w", "pre/new/w/Adam", "fine/new/w/Adam"}),
        "fine/new/w/Adam<fine/old/w/Adam new/w<old/w pre/new/w/Adam<pre/old/w/Adam");
  }

  void aRenameChangesNoValueInAnyFormat() {
    for (const char* name : {"every-type", "sharded", "version-1", "training", "saved-model-1", "saved-model-2"}) {
      const Examined before = examine(fixture(name));
      const Examined after = examine(exported(before, {.renames = {{"^", "x/"}}}));
      QCOMPARE(after.findings(), "");
      QCOMPARE(after.model->variableCount, before.model->variableCount);
      for (const auto& [key, crc] : before.values())
        if (key != kObjectGraphKey) QCOMPARE(after.values().at("x/" + key), crc);
    }
  }

  void kerasWeightsGoByOrderAndNotByName() {
    const Files keras = fixture("keras");
    const auto findings = [&](const char* saved, const char* wanted) {
      return examine(keras, saved, against({{wanted, keras.at(wanted)}})).findings();
    };
    QCOMPARE(findings("two-weights.h5", "two.h5"), "warning keras/weights-only");
    QCOMPARE(findings("two-weights.h5", "three.keras"), "warning keras/weights-only");
    QCOMPARE(findings("three.weights.h5", "three.keras"), "");
    QVERIFY(findings("two-weights.h5", "own-code.h5").startsWith("error restore/missing-key"));
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::MatchingTest)
#include "tst_matching.moc"
