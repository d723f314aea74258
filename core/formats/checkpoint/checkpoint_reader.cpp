#include "core/formats/checkpoint/checkpoint_reader.h"

#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/graph/graph_file.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

void readMeta(const Reading& reading, const Step& step) {
  if (step.meta.empty()) return;
  const FileId id = reading.addFile(step.meta, FileRole::Graph);
  reading.file(id).properName = step.name + ".meta";
  if (step.meta != reading.file(id).properName) reading.addDamage(Damage::Kind::Renamed, id);
  if (!reading.file(id).content) return;
  Content content = sniffContent(reading.file(id).content);
  if (content.holdsGraph() && content.kind != Content::Kind::MetaGraph) {
    reading.addDamage(Damage::Kind::WrongMessage, id,
                      formatTitle(content.kind == Content::Kind::GraphDef ? Format::GraphDef : Format::SavedModel));
  }
  // Damage in the first bytes hides what a file is, but here its name and its neighbours say.
  if (content.kind == Content::Kind::Unknown && !content.isText) content.kind = Content::Kind::MetaGraph;
  if (!content.holdsGraph()) return reading.reject(id, content);
  readGraphFile(reading, id, content);
}

/// A shard that someone has called "checkpoint" is no damaged state file, and must never be decoded as text.
void forgetMistakenState(Model& model) {
  if (!model.state || std::ranges::count(model.files, kStateFileName, &ModelFile::name) < 2) return;
  const FileId id = std::exchange(model.state, std::nullopt)->file;
  std::erase_if(model.damage, [&](const Damage& damage) { return damage.file == id; });
  model.files[id] = {.name = kStateFileName, .properName = kStateFileName, .role = FileRole::State};
}

void offerOthers(const Reading& reading, const std::vector<FolderEntry>& entries) {
  Model& model = reading.model;
  std::vector<Alternative> others;
  for (size_t i = model.steps.size(); i-- > 0;) {
    const Step& step = model.steps[i];
    if (i == model.openedStep) continue;
    std::string name = step.name.empty() ? step.index : step.name;
    if (step.isGraphOnly()) name = step.meta;
    others.push_back({name, joinPath(model.folder, name)});
  }
  for (const FolderEntry& entry : entries)
    if (entry.name == "graph.pbtxt" || entry.name.ends_with(".pb"))
      others.push_back({entry.name, joinPath(model.folder, entry.name)});
  model.alternatives.insert(model.alternatives.begin(), others.begin(), others.end());
}

}  // namespace

bool readCheckpoint(const Reading& reading, const std::optional<std::string>& stepName) {
  Model& model = reading.model;
  readStateFile(reading);
  const StateFile* state = model.state ? &*model.state : nullptr;
  const std::vector<FolderEntry> entries = reading.fileSystem().entries(model.folder);
  const std::string hint = stepName.value_or(state != nullptr ? std::string(stepOfEntry(state->current)) : "");
  model.steps = surveySteps(reading.fileSystem(), model.folder, entries, hint);
  resolveStateFile(reading);
  const Step* step = stepName ? findStep(model.steps, *stepName) : latestStep(model.steps, state);
  model.openedStep = step != nullptr ? static_cast<size_t>(step - model.steps.data()) : model.steps.size();
  offerOthers(reading, entries);
  if (step == nullptr) return false;

  model.isWholeFolder = !stepName;
  model.format = step->isV1() ? Format::CheckpointV1 : Format::Checkpoint;
  model.tensorflowPath =
      joinPath(model.folder.empty() && step->name.empty() ? "." : model.folder, step->name + step->pattern());
  if (step->isV1()) {
    readV1Checkpoint(reading, "", *step);
  } else {
    readBundle(reading, "", *step);
  }
  forgetMistakenState(model);
  readMeta(reading, *step);
  return true;
}

}  // namespace savelens
