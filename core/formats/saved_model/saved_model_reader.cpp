#include "core/formats/saved_model/saved_model_reader.h"

#include <algorithm>
#include <set>

#include "core/base/strings.h"
#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/common/near_names.h"
#include "core/formats/graph/graph_file.h"
#include "core/model/protobuf/check_message.h"
#include "core/model/protobuf/schema.h"
#include "core/model/values/value_reader.h"
#include "core/platform/path.h"
#include "core/storage/file_names.h"

namespace savelens {
namespace {

/// Where unpacking or copying by hand leaves them.
std::vector<std::string> placesOfVariables(const ReadContext& context) {
  std::vector<std::string> renamed;
  for (const FolderEntry& entry : context.fileSystem().entries(context.model.folder))
    if (entry.kind == EntryKind::Folder && entry.name != "variables" && isNearName(entry.name, "variables"))
      renamed.push_back(entry.name);
  std::vector<std::string> places{"variables", "variables/variables", ""};
  // Of several downloads, any may be this graph's.
  if (renamed.size() == 1) places.push_back(renamed.front());
  return places;
}

/// Only a place with exactly one checkpoint is sure enough.
void readMisplacedVariables(const ReadContext& context) {
  Model& model = context.model;
  for (const std::string& subfolder : placesOfVariables(context)) {
    const std::string folder = joinPath(model.folder, subfolder);
    std::vector<Step> steps;
    for (const Step& step : surveySteps(context.fileSystem(), folder))
      if (!step.isV1() && step.isWhole() && (!subfolder.empty() || step.name == "variables")) steps.push_back(step);
    if (steps.size() != 1) continue;
    model.steps = Steps(std::move(steps));
    model.openedStep = 0;
    readBundle(context, subfolder, model.steps[0]);
    const size_t prefixLength = joinPath(subfolder, model.steps[0].name).size();
    for (FileId id = 0; id < model.files.size(); ++id) {
      ModelFile& file = model.files[id];
      const bool isOnlyMisplaced = file.present && file.name == file.properName;
      file.properName.replace(0, prefixLength, "variables/variables");
      if (isOnlyMisplaced) context.addDamage(Damage::Kind::Renamed, id);
    }
    return;
  }
  model.inPlaceOfVariables = describeAbsence(context.fileSystem(), model.folder, "variables/variables.index");
}

void readVariables(const ReadContext& context) {
  const std::string folder = joinPath(context.model.folder, "variables");
  const Steps& steps = context.model.steps = surveySteps(context.fileSystem(), folder, "variables");
  const Step* step = steps.find("variables");
  context.model.openedStep = steps.indexOf(step);
  if (step == nullptr) return readMisplacedVariables(context);
  if (step->isV1()) return readV1Checkpoint(context, "variables", *step);
  readBundle(context, "variables", *step);
}

void readGraphs(const ReadContext& context, const std::string& name) {
  const FileId id = context.addFile(name.empty() ? "saved_model.pb" : name, FileRole::Graph);
  if (!context.file(id).present) return context.addDamage(Damage::Kind::MissingGraph, id);
  if (!context.file(id).content) return;
  context.file(id).message = &Schema::get().message("tensorflow.SavedModel");
  const Content content = sniffContent(context.file(id).content);
  if (content.kind == Content::Kind::SavedModel) {
    context.file(id).properName = content.isText ? "saved_model.pbtxt" : "saved_model.pb";
    if (context.file(id).properName != name) context.addDamage(Damage::Kind::WrongName, id);
  } else if (content.holdsGraph()) {
    const bool meta = content.kind == Content::Kind::MetaGraph;
    context.model.format = meta ? &kMetaGraphFormat : &kGraphDefFormat;
    context.model.tensorflowPath = joinPath(context.model.folder, name);
    context.addDamage(Damage::Kind::WrongMessage, id,
                      meta ? SL_TEXT("formats", "a meta graph, as in a .meta file")
                           : SL_TEXT("formats", "a bare GraphDef, such as a frozen graph"));
  } else if (content.kind == Content::Kind::OtherMessage) {
    return context.addDamage(Damage::Kind::WrongMessage, id, content.description);
  } else {
    return context.reject(id, content);
  }
  readGraphFile(context, id, content);
}

/// Such a file may hold HTML for good reasons, but is never meant to be a pointer.
FileId addSideFile(const ReadContext& context, const std::string& name, FileRole role) {
  const FileId id = context.addFile(name, role);
  if (const SourcePtr content = std::exchange(context.file(id).content, nullptr)) {
    const Content placeholder = sniffPlaceholder(*content);
    const bool emptyAsset = placeholder.kind == Content::Kind::Empty && role == FileRole::Asset;
    if (placeholder.kind == Content::Kind::LfsPointer || emptyAsset) context.reject(id, placeholder);
  }
  return id;
}

/// tf.saved_model.load parses this file if it is there.
void checkDebugInfo(const ReadContext& context) {
  const std::string name = "debug/saved_model_debug_info.pb";
  if (context.fileSystem().info(joinPath(context.model.folder, name)).kind != EntryKind::File) return;
  const FileId id = context.addFile(name, FileRole::Other);
  if (!context.file(id).content) return;
  if (const std::optional<ParseFault> fault =
          checkMessage(*context.file(id).content, Schema::get().message("tensorflow.GraphDebugInfo"), context.progress))
    context.addFault(id, *fault);
}

/// A zip may have garbled the name that the graph asks for.
std::string nameOfAsset(const ReadContext& context, const std::string& wanted) {
  if (isAscii(wanted) || context.fileSystem().info(joinPath(context.model.folder, wanted)).kind != EntryKind::Absent)
    return wanted;
  const std::string garbled = foldedName(readAsCodePage437(baseName(wanted)));
  for (const FolderEntry& entry : context.fileSystem().entries(joinPath(context.model.folder, folderOf(wanted))))
    if (foldedName(entry.name) == garbled) return joinPath(folderOf(wanted), entry.name);
  return wanted;
}

void readAssets(const ReadContext& context) {
  std::set<std::string> names;
  for (const Graph& graph : context.model.graphs)
    for (const Asset& asset : graph.assets) names.insert(asPath(asset.fileName));
  for (const std::string& name : names) {
    // A name from a file never leads us out of the model.
    if (std::ranges::count(split(name, '/'), "..") > 0) continue;
    const std::string relative = "assets/" + name;
    if (context.fileSystem().info(joinPath(context.model.folder, relative)).kind == EntryKind::Folder) continue;
    const FileId id = addSideFile(context, nameOfAsset(context, relative), FileRole::Asset);
    context.file(id).properName = relative;
    if (context.file(id).name != relative) context.addDamage(Damage::Kind::Renamed, id);
    if (!context.file(id).present) context.addMissing(Damage::Kind::MissingAsset, id);
  }
}

/// A vocabulary whose path was baked into the graph, in place of being saved as an asset.
void findExternalFiles(const ReadContext& context, BodyId id) {
  Model& model = context.model;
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
    const bool exists =
        isRemote(*path, model.folder) || context.fileSystem().info(asPath(*path)).kind == EntryKind::File;
    model.externalFiles.push_back({*path, {id, i}, exists});
  }
}

}  // namespace

void readSavedModel(const ReadContext& context, const Location& location) {
  Model& model = context.model;
  model.format = &kSavedModelFormat;
  model.isWholeFolder = true;
  model.tensorflowPath = model.folder.empty() ? "." : model.folder;
  readVariables(context);
  readGraphs(context, location.name);
  if (model.format != &kSavedModelFormat) return;
  readAssets(context);
  checkDebugInfo(context);
  for (const char* name : kCompanionNames)
    if (context.fileSystem().info(joinPath(model.folder, name)).kind == EntryKind::File)
      addSideFile(context, name, FileRole::Other);
  for (const BodyId id : model.bodies())
    if (model.graphs[id.graph].complete) findExternalFiles(context, id);
  for (const Format* format : formats())
    if (format->readInSavedModel != nullptr) format->readInSavedModel(context);
}

}  // namespace savelens
