#include <set>

#include "core/analysis/keys/key_match.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/base/strings.h"
#include "core/base/text_encoding.h"
#include "core/diagnosis/explain/explain.h"
#include "core/diagnosis/rules/rules.h"
#include "core/platform/path.h"

// Causes that lie in how a model was used, so that no rule finds them in its files.
namespace savelens {
namespace {

using Hit = LogText::Hit;

bool endsAlike(std::string_view a, std::string_view b) {
  return baseName(withoutTrailingSlashes(a)) == baseName(withoutTrailingSlashes(b));
}

bool wrongPath(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const Model& model = files.model;
  const bool wantedSavedModel =
      hit.text.find("SavedModel") != std::string::npos || hit.text.find("servable") != std::string::npos;
  const bool isServing = hit.text.find("servable") != std::string::npos;
  const bool wasRight = model.isLoadable() && endsAlike(hit.path, model.tensorflowPath) &&
                        wantedSavedModel == (model.format == &kSavedModelFormat) && !isServing;
  if (files.report.hasErrors() || wasRight ||
      (hit.path.empty() && !wantedSavedModel && hit.text.find("sstable") == std::string::npos))
    return false;
  if (isServing) return true;
  cause.message =
      model.isLoadable()
          ? Message(SL_TEXT("explain", "The model is intact. It is a %1, and the path to pass to TensorFlow is %2."),
                    model.format->title, model.tensorflowPath)
          : Message(SL_TEXT("explain",
                            "The model is intact, but it is inside %1. Export it, and load the copy in TensorFlow."),
                    model.describePacking());
  return true;
}

bool wrongMessage(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const Format* format = files.model.format;
  if (files.report.hasErrors() || format == &kGraphDefFormat || hit.text.find("tags") != std::string::npos ||
      hit.text.find("SavedModel") != std::string::npos)
    return false;
  cause.message = {SL_TEXT("explain",
                           "The model is intact. It is a %1, and the program parsed one of its files as the wrong "
                           "protobuf message type."),
                   format->title};
  cause.advice = SL_TEXT("explain",
                         "Load a SavedModel with tf.saved_model.load, and a .meta with import_meta_graph. Only a "
                         "frozen graph is a GraphDef.");
  return true;
}

/// The node has the op or the attribute that the TensorFlow in the log did not know.
bool laterRelease(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const Model& model = files.model;
  for (const BodyId id : model.bodies()) {
    const Body& body = model.body(id);
    for (uint32_t i = 0; i < body.nodes.size(); ++i) {
      if (body.nodes[i].op != hit.name && std::ranges::count(body.attrs(body.nodes[i]), hit.name, &Attr::key) == 0)
        continue;
      cause.subjects = {{Subject::Kind::Node, model.qualifiedName({id, i}), kNone, {id, i}}};
      cause.message = {
          SL_TEXT(
              "explain",
              "%1 uses %2, which TensorFlow %3 supports. The file is intact; the TensorFlow that read it is too old."),
          cause.subjects.front().name, hit.name, files.report.target.release().name};
      cause.advice =
          model.writer.empty()
              ? SL_TEXT("explain", "Load it in a newer TensorFlow.")
              : Message(SL_TEXT("explain", "Load it in %1, which wrote it, or a newer release."), model.writer);
      return true;
    }
  }
  return false;
}

bool missingKey(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const Model& model = files.model;
  const bool namesKey = hit.text.find("not found in checkpoint") != std::string::npos && !hit.name.empty();
  if (!namesKey || model.variableCount == 0 || !knowsEveryKey(model) || model.findVariable(hit.name) != kNone)
    return false;
  cause.message = {SL_TEXT("explain", "The checkpoint has no %1."), shortKey(hit.name)};
  if (const TensorId whole = model.findVariable(hit.name + std::string(kVariableKeyEnding)); whole != kNone) {
    cause.subjects = {subjectOf(model, whole)};
    cause.advice = {SL_TEXT("explain", "Use its full key: %1."), model.tensors[whole].name};
    return true;
  }
  std::vector<std::string_view> keys;
  for (const Tensor& variable : model.variables()) keys.push_back(variable.name);
  keys.emplace_back(hit.name);
  if (rolesOf(keys, nullptr).back().kind == KeyRole::Kind::Optimizer) {
    cause.message = cause.message.then(SL_TEXT(
        "explain",
        "That key is optimizer state: the checkpoint was saved without an optimizer, or with a different one."));
    return true;
  }
  const SpelledName wanted(pathOfKey(hit.name));
  const auto likeness = [&](const Tensor& tensor) { return wanted.likenessTo(SpelledName(pathOfKey(tensor.name))); };
  const auto nearest = std::ranges::max_element(model.variables(), {}, likeness);
  if (likeness(*nearest).sharedWords < 0.5) return true;
  cause.subjects = {subjectOf(model, static_cast<TensorId>(nearest - model.variables().begin()))};
  cause.message = cause.message.then({SL_TEXT("explain",
                                              "The closest key is %1. Match the checkpoint to your model to see all "
                                              "the keys that differ, and to rename them."),
                                      shortKey(nearest->name)});
  return true;
}

bool savedShape(Cause& cause, const Hit& hit, const Diagnosed& files) {
  Shape shape;
  for (std::string_view size : split(hit.name, ','))
    if (const auto number = parseDigits(size.substr(std::min(size.size(), size.find_first_not_of(' ')))))
      shape.dims.push_back(static_cast<int64_t>(*number));
  std::vector<Subject> subjects;
  std::vector<std::string> names;
  for (TensorId id = 0; id < files.model.variableCount && !shape.dims.empty(); ++id) {
    if (files.model.tensors[id].shape != shape) continue;
    subjects.push_back(subjectOf(files.model, id));
    names.emplace_back(subjects.back().title());
  }
  if (subjects.empty()) return false;
  cause.subjects = std::move(subjects);
  cause.message = {
      SL_TEXT("explain", "%1 is the saved shape of %2. The model being restored expects a different shape."),
      shape.text(), listed(names)};
  return true;
}

/// The stored number is the checksum in the index.
bool checksumOwner(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const std::optional<uint64_t> stored = parseDigits(hit.name);
  std::vector<Subject> owners;
  for (TensorId id = 0; id < files.model.variableCount && stored; ++id)
    if (std::ranges::count(files.model.tensors[id].pieces, *stored, &Piece::crc32c) > 0)
      owners.push_back(subjectOf(files.model, id));
  if (owners.empty()) return false;
  // Equal tensors, such as biases of zeros, share a checksum. The damaged one is meant.
  std::set<TensorId> damaged;
  for (const Subject& subject : cause.subjects)
    if (subject.kind == Subject::Kind::Tensor) damaged.insert(subject.id);
  const auto isSound = [&](const Subject& owner) { return !damaged.contains(owner.id); };
  if (!std::ranges::all_of(owners, isSound)) std::erase_if(owners, isSound);
  std::vector<std::string> names;
  for (const Subject& owner : owners) names.emplace_back(shortKey(owner.title()));
  cause.subjects = std::move(owners);
  cause.message =
      Message(SL_TEXT("explain", "The number %1 is the checksum of %2."), hit.name, listed(names))
          .then(
              cause.isConfirmed
                  ? cause.message
                  : SL_TEXT("explain",
                            "No damage was found in these files, so the log may come from a different copy of them."));
  return false;
}

}  // namespace

bool confirmInSoundFiles(Cause& cause, const Hit& hit, const Diagnosed& files) {
  const Rule* rule = cause.rule;
  if (!files.model.hasFormat()) return false;
  // A name that the log has garbled is in no model, and so proves nothing.
  if ((hit.name + hit.path).find(kReplacementCharacter) != std::string::npos) return false;
  if (rule == &kWrongPath) return wrongPath(cause, hit, files);
  if (rule == &kWrongMessage) return wrongMessage(cause, hit, files);
  if (rule == &kUnknownOp || rule == &kUnknownAttr)
    return hit.text.find("OpKernel") == std::string::npos && laterRelease(cause, hit, files);
  if (rule == &kMissingKey) return missingKey(cause, hit, files);
  if (rule == &kShapeMismatch) return savedShape(cause, hit, files);
  if (rule == &kBadChecksum) return checksumOwner(cause, hit, files);
  if (rule == &kKerasVersion && files.model.kerasGeneration == 3 && hit.text.find("batch_shape") != std::string::npos)
    return true;
  return rule == &kKerasVersion && files.model.format == &kSavedModelFormat &&
         hit.text.find("format") != std::string::npos;
}

}  // namespace savelens
