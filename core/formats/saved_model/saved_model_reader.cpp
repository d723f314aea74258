#include "core/formats/saved_model/saved_model_reader.h"

#include <algorithm>
#include <set>

#include "core/base/strings.h"
#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/near_names.h"
#include "core/formats/graph/graph_file.h"
#include "core/model/protobuf/check_message.h"
#include "core/model/values/preview.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

/// Where unpacking or copying by hand leaves them.
std::vector<std::string> placesOfVariables(const Reading& reading) {
  std::vector<std::string> renamed;
  for (const FolderEntry& entry : reading.fileSystem().entries(reading.model.folder))
    if (entry.kind == EntryKind::Folder && entry.name != "variables" && isNearName(entry.name, "variables"))
      renamed.push_back(entry.name);
  std::vector<std::string> places{"variables", "variables/variables", ""};
  // Of several downloads, any may be this graph's.
  if (renamed.size() == 1) places.push_back(renamed.front());
  return places;
}

/// Only a place with exactly one checkpoint is sure enough.
void readMisplacedVariables(const Reading& reading) {
  Model& model = reading.model;
  for (const std::string& subfolder : placesOfVariables(reading)) {
    const std::string folder = joinPath(model.folder, subfolder);
    std::vector<Step> steps = surveySteps(reading.fileSystem(), folder, reading.fileSystem().entries(folder));
    std::erase_if(steps, [&](const Step& step) {
      return step.isV1() || !step.isWhole() || (subfolder.empty() && step.name != "variables");
    });
    if (steps.size() != 1) continue;
    model.steps = std::move(steps);
    model.openedStep = 0;
    readBundle(reading, subfolder, model.steps.front());
    const size_t prefixLength = joinPath(subfolder, model.steps.front().name).size();
    for (FileId id = 0; id < model.files.size(); ++id) {
      ModelFile& file = model.files[id];
      if (file.present && file.name == file.properName) reading.addDamage(Damage::Kind::Renamed, id);
      file.properName.replace(0, prefixLength, "variables/variables");
    }
    return;
  }
  model.inPlaceOfVariables = describeAbsence(reading.fileSystem(), model.folder, "variables/variables.index");
}

void readVariables(const Reading& reading) {
  const std::string folder = joinPath(reading.model.folder, "variables");
  std::vector<Step>& steps = reading.model.steps;
  steps = surveySteps(reading.fileSystem(), folder, reading.fileSystem().entries(folder), "variables");
  const Step* step = findStep(steps, "variables");
  reading.model.openedStep = step != nullptr ? static_cast<size_t>(step - steps.data()) : steps.size();
  if (step == nullptr) return readMisplacedVariables(reading);
  if (step->isV1()) return readV1Checkpoint(reading, "variables", *step);
  readBundle(reading, "variables", *step);
}

void readGraphs(const Reading& reading, const std::string& name) {
  const FileId id = reading.addFile(name.empty() ? "saved_model.pb" : name, FileRole::Graph);
  if (!reading.file(id).present) return reading.addDamage(Damage::Kind::MissingGraph, id);
  if (!reading.file(id).content) return;
  const Content content = sniffContent(reading.file(id).content);
  if (content.kind == Content::Kind::SavedModel) {
    reading.file(id).properName = content.isText ? "saved_model.pbtxt" : "saved_model.pb";
    if (reading.file(id).properName != name) reading.addDamage(Damage::Kind::WrongName, id);
  } else if (content.holdsGraph()) {
    const bool meta = content.kind == Content::Kind::MetaGraph;
    reading.model.format = meta ? Format::MetaGraph : Format::GraphDef;
    reading.model.tensorflowPath = joinPath(reading.model.folder, name);
    reading.addDamage(Damage::Kind::WrongMessage, id,
                      meta ? SL_TEXT("formats", "a meta graph, as in a .meta file")
                           : SL_TEXT("formats", "a bare GraphDef, such as a frozen graph"));
  } else if (content.kind == Content::Kind::OtherMessage) {
    return reading.addDamage(Damage::Kind::WrongMessage, id, content.description);
  } else {
    return reading.reject(id, content);
  }
  readGraphFile(reading, id, content);
}

/// Such a file may hold HTML for good reasons, but is never meant to be a pointer.
FileId addSideFile(const Reading& reading, const std::string& name, FileRole role) {
  const FileId id = reading.addFile(name, role);
  if (const SourcePtr content = std::exchange(reading.file(id).content, nullptr)) {
    const Content placeholder = sniffPlaceholder(*content);
    const bool emptyAsset = placeholder.kind == Content::Kind::Empty && role == FileRole::Asset;
    if (placeholder.kind == Content::Kind::LfsPointer || emptyAsset) reading.reject(id, placeholder);
  }
  return id;
}

/// tf.saved_model.load parses this file if it is there.
void checkDebugInfo(const Reading& reading) {
  const std::string name = "debug/saved_model_debug_info.pb";
  if (reading.fileSystem().info(joinPath(reading.model.folder, name)).kind != EntryKind::File) return;
  const FileId id = reading.addFile(name, FileRole::Other);
  if (!reading.file(id).content) return;
  if (const std::optional<ParseFault> fault =
          checkMessage(*reading.file(id).content, Schema::get().message("tensorflow.GraphDebugInfo"), reading.progress))
    reading.addFault(id, *fault);
}

/// A zip may have garbled the name that the graph asks for.
std::string nameOfAsset(const Reading& reading, const std::string& wanted) {
  if (isAscii(wanted) || reading.fileSystem().info(joinPath(reading.model.folder, wanted)).kind != EntryKind::Absent)
    return wanted;
  const std::string garbled = foldedName(readAsCodePage437(baseName(wanted)));
  for (const FolderEntry& entry : reading.fileSystem().entries(joinPath(reading.model.folder, folderOf(wanted))))
    if (foldedName(entry.name) == garbled) return joinPath(folderOf(wanted), entry.name);
  return wanted;
}

void readAssets(const Reading& reading) {
  std::set<std::string> names;
  for (const Graph& graph : reading.model.graphs)
    for (const Asset& asset : graph.assets) names.insert(asset.fileName);
  for (const std::string& name : names) {
    // A name from a file never leads us out of the model.
    if (std::ranges::count(split(name, '/'), "..") > 0) continue;
    const std::string relative = "assets/" + name;
    if (reading.fileSystem().info(joinPath(reading.model.folder, relative)).kind == EntryKind::Folder) continue;
    const FileId id = addSideFile(reading, nameOfAsset(reading, relative), FileRole::Asset);
    reading.file(id).properName = relative;
    if (reading.file(id).name != relative) reading.addDamage(Damage::Kind::Renamed, id);
    if (!reading.file(id).present) reading.addMissing(Damage::Kind::MissingAsset, id);
  }
}

/// A vocabulary whose path was baked into the graph, in place of being saved as an asset.
void findExternalFiles(const Reading& reading, BodyId id) {
  Model& model = reading.model;
  const Body& body = model.body(id);
  for (uint32_t i = 0; i < body.nodes.size(); ++i) {
    const Node& node = body.nodes[i];
    if (!node.op.starts_with("InitializeTableFromTextFile") || node.inputCount < 2) continue;
    const uint32_t source = body.inputs(node)[1].node;
    if (source == kNone || body.nodes[source].op != "Const") continue;
    const auto isFed = [&](const Asset& asset) { return Input::parse(asset.tensor).name == body.nodes[source].name; };
    const auto* value = body.attr(body.nodes[source], "value").first<AttrTensor>();
    if (value == nullptr || (id.function == kNone && std::ranges::any_of(model.graphs[id.graph].assets, isFed)))
      continue;
    const std::optional<std::string> path = singleString(model, model.tensors[value->id]);
    if (!path) continue;
    // Of a remote file we cannot know, so it gets the benefit of the doubt.
    const bool exists = isUrl(*path) || reading.fileSystem().info(*path).kind == EntryKind::File;
    model.externalFiles.push_back({*path, {id, i}, exists});
  }
}

}  // namespace

void readSavedModel(const Reading& reading, const std::string& graphName) {
  Model& model = reading.model;
  model.format = Format::SavedModel;
  model.isWholeFolder = true;
  model.tensorflowPath = model.folder.empty() ? "." : model.folder;
  readVariables(reading);
  readGraphs(reading, graphName);
  if (model.format != Format::SavedModel) return;
  readAssets(reading);
  checkDebugInfo(reading);
  for (const char* name : kCompanionNames)
    if (reading.fileSystem().info(joinPath(model.folder, name)).kind == EntryKind::File)
      addSideFile(reading, name, FileRole::Other);
  for (const BodyId id : model.bodies())
    if (model.graphs[id.graph].complete) findExternalFiles(reading, id);
}

}  // namespace savelens
