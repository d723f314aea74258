#include <algorithm>
#include <set>

#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/restore_words.h"

namespace savelens {

constexpr Rule kMissingKey{
    .id = "restore/missing-key",
    .category = Category::Restore,
    .title = SL_TEXT("restore", "The checkpoint lacks keys that the restore asks for"),
    .advice = SL_TEXT("restore",
                      "Keep the graph and the checkpoint from the same save together. If variables were added or "
                      "renamed since, restore with a var_list of the saved ones, and initialize the others."),
    .repair = "With `--against`, [rename keys](matching.md#proposals)"};

constexpr Rule kShapeMismatch{.id = "restore/shape-mismatch",
                              .category = Category::Restore,
                              .title = SL_TEXT("restore", "Saved tensors and their variables have different shapes"),
                              .advice = SL_TEXT("restore",
                                                "Build the model with the sizes that it was trained with. To change a "
                                                "layer, leave its variables out of the restore and retrain them.")};

constexpr Rule kTypeMismatch{
    .id = "restore/dtype-mismatch",
    .category = Category::Restore,
    .title = SL_TEXT("restore", "Saved tensors and their variables have different types"),
    .advice = SL_TEXT("restore", "Declare each variable with the type that it was saved with, and cast it afterwards."),
    .repair = "With `--against`, convert the tensor if the conversion is lossless"};

constexpr Rule kNotSaved{
    .id = "restore/not-saved",
    .category = Category::Restore,
    .title = SL_TEXT("restore", "Trained variables were never saved"),
    .advice = SL_TEXT(
        "restore",
        "Create the Saver after the whole model, since it covers only the variables that exist at that point, and do "
        "not pass a var_list that omits these. Their trained values are lost, unless another checkpoint has them."),
    .when =
        "A trainable weight, or a batch normalization statistic that the graph updates, is in neither the Saver nor "
        "the checkpoint"};

namespace {

using Asker = WantedKey::Asker;
using Fit = WantedKey::Fit;
using Keys = std::vector<const WantedKey*>;

/// Several graphs, and both routes into a TensorFlow 2 model, ask for the same key.
Keys keysThat(const Evidence& evidence, Fit fit) {
  Keys keys;
  std::set<std::string_view> seen;
  // The object graph's first: its route is the one that Python takes, and its words are those that people see.
  for (const bool byObjects : {true, false})
    for (const WantedKey& wanted : evidence.analysis.keys.wanted)
      if (wanted.fit == fit && (wanted.asker == Asker::ModelObjects) == byObjects && seen.insert(wanted.key).second)
        keys.push_back(&wanted);
  return keys;
}

std::vector<Subject> subjectsOf(const Evidence& evidence, const Keys& keys) {
  std::vector<Subject> subjects;
  for (const WantedKey* wanted : keys) {
    if (wanted->tensor != kNone) {
      subjects.push_back(evidence.tensorSubject(wanted->tensor));
    } else if (wanted->node != kNone) {
      subjects.push_back({Subject::Kind::Node, wanted->key, kNone, {{wanted->graph, kNone}, wanted->node}});
    } else {
      subjects.push_back({Subject::Kind::Path, wanted->key});
    }
  }
  return subjects;
}

Message askerOf(const Evidence& evidence, const WantedKey& wanted) {
  if (wanted.asker == Asker::CheckpointObjects) return SL_TEXT("restore", "The checkpoint's object graph");
  const Graph& graph = evidence.model.graphs[wanted.graph];
  if (evidence.model.graphs.size() > 1) return {SL_TEXT("restore", "The graph tagged [%1]"), joined(graph.tags, ", ")};
  return {SL_TEXT("restore", "The graph in %1"), evidence.model.files[graph.file].name};
}

std::string missingKeyError(const Evidence& evidence, const Keys& keys) {
  const WantedKey& first = *keys.front();
  if (first.isCutOff) return "Python objects that were not bound to checkpointed values";
  if (first.key == kObjectGraphKey) return "";
  // A restore op with several absent keys may name any of them.
  const std::string key = keys.size() == 1 ? first.key : "…";
  return evidence.model.step()->isV1() ? "Tensor name \"" + key + "\" not found in checkpoint files"
                                       : "Key " + key + " not found in checkpoint";
}

void checkMissing(const Evidence& evidence, Report& report) {
  const Keys keys = keysThat(evidence, Fit::Missing);
  if (keys.empty()) return;
  std::vector<std::string> names;
  for (const WantedKey* wanted : keys) names.emplace_back(shortKey(wanted->key));
  report.add(kMissingKey,
             counted(keys.size(), SL_TEXT("restore", "%2 asks for %1 key that the checkpoint does not have: %3."),
                     SL_TEXT("restore", "%2 asks for %1 keys that the checkpoint does not have: %3."),
                     askerOf(evidence, *keys.front()), listed(names)),
             subjectsOf(evidence, keys), missingKeyError(evidence, keys));
}

Message differences(const Evidence& evidence, const Keys& keys) {
  std::vector<Misfit> misfits;
  for (const WantedKey* wanted : keys)
    misfits.push_back({wanted->tensor, wanted->fit == Fit::OtherType ? wanted->dtype : DType::Invalid, wanted->shape});
  return describeMisfits(evidence.model, misfits);
}

std::string shapeError(const WantedKey& wanted) {
  if (wanted.asker == Asker::ModelObjects) return "Received incompatible tensor with shape";
  return wanted.slice.empty() ? "Assign requires shapes of both tensors to match" : "shape in shape_and_slice spec";
}

void checkShapes(const Evidence& evidence, Report& report) {
  const Keys keys = keysThat(evidence, Fit::OtherShape);
  if (keys.empty()) return;
  const Message text = differences(evidence, keys);
  const auto refused = std::ranges::find_if(keys, &WantedKey::shapeIsEnforced);
  if (refused != keys.end()) {
    report.add(kShapeMismatch, text, subjectsOf(evidence, keys), shapeError(**refused));
  } else {
    report.add(kShapeMismatch, text.then(kSilentShapeChange), subjectsOf(evidence, keys));
  }
}

void checkTypes(const Evidence& evidence, Report& report) {
  const Keys keys = keysThat(evidence, Fit::OtherType);
  if (keys.empty()) return;
  report.add(kTypeMismatch, differences(evidence, keys), subjectsOf(evidence, keys),
             evidence.model.step()->isV1() ? "Expected to restore a tensor of type …, got a tensor of type … instead"
                                           : "expected dtype … does not equal original dtype …");
}

void checkUnsaved(const Evidence& evidence, Report& report) {
  std::vector<Subject> lost;
  std::set<std::string_view> seen;
  for (const UnrestoredVariable& variable : evidence.analysis.keys.unrestored)
    if (variable.isLost && seen.insert(variable.name).second) lost.push_back(evidence.nodeSubject(variable.node));
  if (lost.empty()) return;
  const Text text = lost.size() == 1
                        ? SL_TEXT("restore",
                                  "%1 is a weight, but the Saver leaves it out. The restore succeeds, and the "
                                  "variable keeps its initial value, or has none.")
                        : SL_TEXT("restore",
                                  "%1 are weights, but the Saver leaves them out. The restore succeeds, and they "
                                  "keep their initial values, or have none.");
  report.add(kNotSaved, {text, listedSubjects(lost)}, lost);
}

void check(const Evidence& evidence, Report& report) {
  checkMissing(evidence, report);
  checkShapes(evidence, report);
  checkTypes(evidence, report);
  checkUnsaved(evidence, report);
}

}  // namespace

extern const Family kRestoreRules{
    160, kNativeFormats, {&kMissingKey, &kShapeMismatch, &kTypeMismatch, &kNotSaved}, check};

}  // namespace savelens
