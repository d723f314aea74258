#include "core/base/strings.h"
#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/graph/graph_file.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

void readMeta(const ReadContext& context, const Step& step) {
  if (step.meta.empty()) return;
  const FileId id = context.addFile(step.meta, FileRole::Graph);
  context.file(id).properName = step.name + ".meta";
  if (step.meta != context.file(id).properName) context.addDamage(Damage::Kind::Renamed, id);
  if (!context.file(id).content) return;
  Content content = sniffContent(context.file(id).content);
  if (content.holdsGraph() && content.kind != Content::Kind::MetaGraph) {
    context.addDamage(Damage::Kind::WrongMessage, id,
                      (content.kind == Content::Kind::GraphDef ? kGraphDefFormat : kSavedModelFormat).title);
  }
  // Damage in the first bytes hides what a file is, but here its name and its neighbours say.
  if (content.kind == Content::Kind::Unknown && !content.isText) content.kind = Content::Kind::MetaGraph;
  if (!content.holdsGraph()) return context.reject(id, content);
  readGraphFile(context, id, content);
}

/// A shard that someone has called "checkpoint" is no damaged state file, and must never be decoded as text.
void forgetMistakenState(Model& model) {
  if (!model.state || std::ranges::count(model.files, kStateFileName, &ModelFile::name) < 2) return;
  const FileId id = std::exchange(model.state, nullptr)->file;
  std::erase_if(model.damage, [&](const Damage& damage) { return damage.file == id; });
  model.files[id] = {.name = kStateFileName, .properName = kStateFileName, .role = FileRole::State};
}

void offerGraphs(const ReadContext& context) {
  Model& model = context.model;
  const auto graphs = context.fileSystem().remembered(model.folder, "graphs", [&] {
    std::vector<Alternative> all;
    for (const FolderEntry& entry : context.fileSystem().entries(model.folder))
      if (entry.name == "graph.pbtxt" || entry.name.ends_with(".pb"))
        all.push_back({entry.name, joinPath(model.folder, entry.name)});
    return all;
  });
  model.alternatives.insert(model.alternatives.begin(), graphs->begin(), graphs->end());
}

/// Reads one step with its graph and the state file. Of a training folder, the latest. If there is none, the model
/// is left without a format.
void readCheckpoint(const ReadContext& context, const Location& location) {
  const std::optional<std::string> stepName =
      location.kind == Location::Kind::Step ? std::optional(location.name) : std::nullopt;
  Model& model = context.model;
  readStateFile(context);
  const StateFile* state = model.state.get();
  const std::string hint = stepName.value_or(state != nullptr ? std::string(stepOfEntry(state->current)) : "");
  model.steps = surveySteps(context.fileSystem(), model.folder, hint);
  const Step* step = stepName ? model.steps.find(*stepName) : latestStep(model.steps, state);
  model.openedStep = model.steps.indexOf(step);
  offerGraphs(context);
  if (step == nullptr) return;

  model.isWholeFolder = !stepName;
  model.format = step->isV1() ? &kCheckpointV1Format : &kCheckpointFormat;
  model.tensorflowPath =
      joinPath(model.folder.empty() && step->name.empty() ? "." : model.folder, step->name + step->pattern());
  if (step->isV1()) {
    readV1Checkpoint(context, "", *step);
  } else {
    readBundle(context, "", *step);
  }
  forgetMistakenState(model);
  readMeta(context, *step);
}

absl::StatusOr<WrittenFiles> writeCheckpoint(const Contents& contents, const Progress& progress) {
  absl::StatusOr<WrittenFiles> written = writeBundle(contents, contents.name, progress);
  if (!written.ok()) return written;
  written->files[kStateFileName] = memorySource(writeStateFile({.current = contents.name, .history = {contents.name}}));
  if (contents.metaGraph) written->files[contents.name + ".meta"] = contents.metaGraph;
  return written;
}

Lines loadingCode(const Model& model, const std::string& path, const std::function<Signature()>& /*ends*/) {
  if (model.graphs.empty() || !model.graphs.front().saver) return bundleCode(path);
  Lines lines = metaGraphCode(pythonString(joinPath(model.folder, model.files[model.graphs.front().file].name)));
  lines.push_back("    saver.restore(session, " + path + ")");
  return lines;
}

}  // namespace

Lines bundleCode(const std::string& path) {
  return {"import tensorflow as tf", "", "reader = tf.train.load_checkpoint(" + path + ")",
          "for key, shape in sorted(reader.get_variable_to_shape_map().items()):",
          "    print(key, shape)  # reader.get_tensor(key) gives the values"};
}

constexpr Format kCheckpointFormat{.id = "checkpoint",
                                   .title = SL_TEXT("model", "Checkpoint"),
                                   .isNative = true,
                                   .isLoadedByTensorFlow = true,
                                   .hasSteps = true,
                                   .hasChecksums = true,
                                   .read = readCheckpoint,
                                   .write = writeCheckpoint,
                                   .loadingCode = loadingCode};

constexpr Format kCheckpointV1Format{.id = "checkpoint_v1",
                                     .title = SL_TEXT("model", "Checkpoint (V1 format)"),
                                     .isNative = true,
                                     .isLoadedByTensorFlow = true,
                                     .hasSteps = true,
                                     .hasChecksums = true,
                                     .read = readCheckpoint,
                                     .loadingCode = loadingCode};

}  // namespace savelens
