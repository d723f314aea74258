#include "core/base/strings.h"
#include "core/diagnosis/explain/checks/checks.h"
#include "core/diagnosis/rules/rules.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

/// The log may be from another system, and its folders need not be those of this one.
std::string lastPartOf(std::string path) {
  return std::string(leafName(withoutTrailingSlashes(withSlashes(std::move(path)))));
}

enum class Relation : uint8_t {
  Unknown,  ///< It may be another model's.
  Same,
  Near,  ///< A file or folder of the model, one around it, or the start of its prefix.
};

Relation relationOf(const std::string& logged, const Model& model) {
  const std::string name = lastPartOf(logged);
  if (name.empty()) return Relation::Unknown;
  const std::string own = lastPartOf(model.origin->canonical(model.tensorflowPath));
  const bool isStep = model.isTrainingCheckpoint() && std::ranges::count(model.steps, name, &Step::name) > 0;
  if (model.isLoadable() && (name == own || name == lastPartOf(model.tensorflowPath) || isStep)) return Relation::Same;
  const std::string folder = model.origin->canonical(model.folder.empty() ? "." : model.folder);
  const std::string above = lastPartOf(std::string(parentName(withoutTrailingSlashes(withSlashes(logged)))));
  const auto isPart = [&](const std::string& part) {
    return std::ranges::any_of(
        model.files, [&](const ModelFile& file) { return std::ranges::count(split(file.name, '/'), part) > 0; });
  };
  // Every SavedModel has the same names in it, so the folder must agree too.
  const bool isInside = isOneOf(above, {"", ".", baseName(folder)}) || isPart(above) || !model.isWholeFolder ||
                        model.isTrainingCheckpoint();
  const bool isNear = (isInside && isPart(name)) || name == baseName(folder) ||
                      (!model.isLoadable() && name == lastPartOf(model.requestedPath)) ||
                      (model.isWholeFolder && name == baseName(folderOf(folder))) ||
                      (model.isTrainingCheckpoint() && own.starts_with(name + "-"));
  return isNear ? Relation::Near : Relation::Unknown;
}

bool namesSomethingElse(const std::string& logged, const Model& model) {
  return !logged.empty() && relationOf(logged, model) == Relation::Unknown;
}

Text howToLoad(const Model& model) {
  if (model.format == &kSavedModelFormat) return SL_TEXT("explain", "Load it with tf.saved_model.load(%1).");
  if (model.isTrainingCheckpoint())
    return SL_TEXT("explain", "Build the model in code, and restore it from the prefix %1.");
  if (model.format == &kMetaGraphFormat)
    return SL_TEXT("explain", "Load it with tf.compat.v1.train.import_meta_graph(%1).");
  if (model.format->isNative)
    return SL_TEXT("explain", "Parse %1 as a GraphDef, and import it with tf.import_graph_def().");
  if (model.lacksLayers) return SL_TEXT("explain", "Build the model in code, and call load_weights(%1).");
  return SL_TEXT("explain", "Load it with keras.models.load_model(%1), in a release as new as the one that wrote it.");
}

/// For a call that reads only one format, which the model has or has not.
Proof checkReader(Cause& cause, const LogFields& fields, const Diagnosed& files, bool fits, Text wanted) {
  const Model& model = files.model;
  const std::string& path = fields["path"];
  const Relation relation = relationOf(path, model);
  if (cause.isConfirmed || files.report.hasErrors() || !model.format->isLoadedByTensorFlow ||
      (!path.empty() && relation == Relation::Unknown))
    return Proof::None;
  if (!model.isLoadable()) {
    cause.message = {
        SL_TEXT("explain", "The model is intact, but it is inside %1. Export it, and load the copy in TensorFlow."),
        model.describePacking()};
  } else if (!fits) {
    cause.message = {
        SL_TEXT("explain", "The model is intact. Its format is “%1”, and the call that failed reads only %2."),
        model.format->title, wanted};
    if (cause.rule != &kKerasVersion) cause.advice = {howToLoad(model), pythonString(model.tensorflowPath)};
  } else if (relation == Relation::Near) {
    cause.message = {SL_TEXT("explain", "The model is intact. TensorFlow was given %1, and the path to pass is %2."),
                     path, model.tensorflowPath};
    cause.advice = {howToLoad(model), pythonString(model.tensorflowPath)};
  } else {
    cause.message = {SL_TEXT("explain", "%1 is intact, and is the right kind of path for that call."),
                     model.tensorflowPath};
    return Proof::Refuted;
  }
  if (cause.rule != &kKerasVersion && cause.rule != &kWrongMessage) cause.rule = &kWrongPath;
  return Proof::Confirmed;
}

}  // namespace

Proof checkSavedModelPath(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const bool fits = files.model.format == &kSavedModelFormat;
  if (fits && fields["path"].empty()) return Proof::None;
  if (fits && relationOf(fields["path"], files.model) == Relation::Same) return showWhereItIs(cause, fields, files);
  return checkReader(cause, fields, files, fits, SL_TEXT("explain", "SavedModels"));
}

Proof checkCheckpointPath(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  if (files.model.isTrainingCheckpoint() && relationOf(fields["path"], files.model) == Relation::Same)
    return showWhereItIs(cause, fields, files);
  return checkReadAsCheckpoint(cause, fields, files);
}

Proof checkReadAsCheckpoint(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  if (fields["path"].empty()) return Proof::None;
  return checkReader(cause, fields, files, files.model.isTrainingCheckpoint(), SL_TEXT("explain", "checkpoints"));
}

Proof checkReadAsTflite(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const Message advice = cause.advice;
  const Proof proof = checkReader(cause, fields, files, false, SL_TEXT("explain", "TFLite models"));
  cause.advice = advice;
  return proof;
}

Proof checkWeightsOnly(Cause& /*cause*/, const LogFields& /*fields*/, const Diagnosed& files) {
  return files.model.lacksLayers ? Proof::Confirmed : Proof::None;
}

Proof checkReadAsHdf5(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const bool fits = files.model.format == formatOfEnding(".h5") || files.model.format == formatOfEnding(".json");
  return checkReader(cause, fields, files, fits, SL_TEXT("explain", "HDF5 files"));
}

Proof checkReadAsGraphDef(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const Model& model = files.model;
  const bool isText = std::ranges::any_of(
      model.files, [](const ModelFile& file) { return file.role == FileRole::Graph && file.isText; });
  if (cause.isConfirmed || files.report.hasErrors() || !model.isLoadable()) return Proof::None;
  if (namesSomethingElse(fields["path"], model)) return Proof::None;
  if (model.format == &kGraphDefFormat && !isText) {
    cause.message = {SL_TEXT("explain", "%1 is an intact binary GraphDef."), model.title};
    return Proof::Refuted;
  }
  cause.rule = &kWrongMessage;
  if (model.format != &kGraphDefFormat)
    return checkReader(cause, fields, files, false, SL_TEXT("explain", "frozen graphs"));
  cause.message = SL_TEXT("explain", "The graph is intact. It is in text form, and the program parsed it as binary.");
  cause.advice = SL_TEXT("explain", "Parse it with google.protobuf.text_format.Parse().");
  return Proof::Confirmed;
}

Proof checkKeras3RefusesFormat(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const Model& model = files.model;
  if (cause.isConfirmed || !model.format->isNative) return Proof::None;
  if (namesSomethingElse(fields["path"], model)) return Proof::None;
  cause.message = {SL_TEXT("explain", "The format of %1 is “%2”, which Keras 3 does not load."), model.title,
                   model.format->title};
  if (model.isTrainingCheckpoint())
    cause.advice =
        SL_TEXT("explain", "Build the model with tf_keras, and call load_weights() on the checkpoint's prefix.");
  if (model.format == &kSavedModelFormat && !model.describesLayers()) cause.advice = kLoadWithoutKeras;
  return Proof::Confirmed;
}

Proof checkObjectBased(Cause& cause, const LogFields& /*fields*/, const Diagnosed& files) {
  const Model& model = files.model;
  if (cause.isConfirmed || !model.isTrainingCheckpoint() || files.report.hasErrors()) return Proof::None;
  cause.message =
      model.findVariable(kObjectGraphKey) == kNone
          ? Message(SL_TEXT("explain",
                            "%1 is a name-based checkpoint, as TensorFlow 1 wrote them, and the program expects an "
                            "object-based one."),
                    model.title)
          : Message(
                SL_TEXT("explain", "%1 is object-based, so the program did not open it by its prefix, which is %2."),
                model.title, model.tensorflowPath);
  return Proof::Confirmed;
}

Proof checkBasePath(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const Model& model = files.model;
  if (model.format != &kSavedModelFormat || !model.isLoadable()) return Proof::None;
  const std::string folder = model.origin->canonical(model.tensorflowPath);
  const bool isNumbered = parseDigits(baseName(folder)).has_value();
  if (relationOf(fields["path"], model) != Relation::Same) return Proof::None;
  cause.message = cause.message.then({SL_TEXT("explain", "The SavedModel lies directly in %1."), model.tensorflowPath});
  if (isNumbered) cause.advice = {SL_TEXT("explain", "Use %1 as the base path."), folderOf(folder)};
  return Proof::Confirmed;
}

Proof showWhereItIs(Cause& cause, const LogFields& fields, const Diagnosed& files) {
  const Model& model = files.model;
  if (cause.isConfirmed || files.report.hasErrors() || relationOf(fields["path"], model) != Relation::Same)
    return Proof::None;
  cause.message = {SL_TEXT("explain",
                           "%1 is intact here, and the program could not open %2. It ran in another folder, on another "
                           "machine, or without permission to read the file."),
                   model.origin->canonical(model.tensorflowPath), fields["path"]};
  cause.rule = &kFileNotFound;
  cause.advice = SL_TEXT("explain", "Give the program the absolute path.");
  return Proof::None;
}

}  // namespace savelens
