#include "core/formats/open_model.h"

#include <algorithm>
#include <ranges>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/locate.h"
#include "core/formats/unpacking.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {
namespace {

/// Null unless the path is a file of tensors that is no part of a model.
const Format* arrayFormatAt(const FileSystem& fileSystem, const std::string& path) {
  if (fileSystem.info(path).kind != EntryKind::File) return nullptr;
  const absl::StatusOr<SourcePtr> file = fileSystem.open(path);
  for (const Format* format : formats())
    if (file.ok() && format->holdsOnlyArrays && format->recognise(**file, false) &&
        StepFileName::parse(baseName(path)).part == StepFileName::Part::None)
      return format;
  return nullptr;
}

void readLoneFile(const ReadContext& context, const Location& location) {
  const Claim claim = claimByName(context.fileSystem(), location.folder, location.name);
  const FileId id = context.addFile(claim.mainFile, FileRole::Other);
  if (!context.file(id).present) return context.addMissing(Damage::Kind::PathNotFound, id);
  if (!context.file(id).content) return;
  const Content content = sniffContent(context.file(id).content);
  const Format* format = content.format != nullptr ? content.format : claim.format;
  if (format == nullptr && baseName(context.model.requestedPath) == location.name)
    format = arrayFormatAt(context.fileSystem(), context.model.requestedPath);
  if (format == nullptr && content.holdsGraph())
    format = content.kind == Content::Kind::GraphDef ? &kGraphDefFormat : &kMetaGraphFormat;
  if (format == nullptr) return context.reject(id, content);
  context.file(id).role = format->isNative ? FileRole::Graph : FileRole::Main;
  context.model.format = format;
  context.model.tensorflowPath = joinPath(location.folder, claim.mainFile);
  format->read(context, location);
}

void explainAbsence(const ReadContext& context, const Location& location) {
  const std::string& path = context.model.requestedPath;
  const bool isFolder = !path.empty() && context.fileSystem().info(path).kind == EntryKind::Folder;
  const bool isStateFile = !isFolder && context.fileSystem().info(path).kind == EntryKind::File;
  const absl::Status status =
      isFolder ? context.fileSystem().list(path).status() : context.fileSystem().open(path).status();
  if (!status.ok() && !absl::IsNotFound(status))
    return context.addDamage(Damage::Kind::Unreadable, kNone, reasonOf(status));
  context.addDamage(isFolder || isStateFile ? Damage::Kind::NoModelInFolder : Damage::Kind::PathNotFound, kNone,
                    location.limit);
}

std::string titleOf(const Model& model, const Location& location) {
  std::string folder = model.fileSystem->canonical(model.folder);
  std::string name(baseName(folder));
  if (model.isTrainingCheckpoint()) return joinPath(name, model.step()->name);
  if (location.kind == Location::Kind::File) return model.isWholeFolder ? name : model.files.front().name;
  if (location.kind != Location::Kind::SavedModel)
    return std::string(baseName(withoutTrailingSlashes(model.requestedPath)));
  if (name.empty()) return folder;
  const bool saysLittle = parseDigits(name).has_value() || name == "saved_model";
  return saysLittle ? joinPath(baseName(folderOf(folder)), name) : name;
}

/// The path is the start of one of the files' own.
void spellAsStored(Model& model) {
  for (const ModelFile& file : model.files) {
    const std::string path = joinPath(model.folder, file.name);
    if (!file.present || !path.starts_with(model.tensorflowPath)) continue;
    const std::string stored = model.fileSystem->storedName(path);
    const std::string_view rest = std::string_view(path).substr(model.tensorflowPath.size());
    if (!stored.ends_with(rest)) continue;
    model.tensorflowPath = stored.substr(0, stored.size() - rest.size());
    return;
  }
}

/// As a training callback leaves them.
void offerOtherEpochs(Model& model) {
  if (!model.isOneFile() || model.format->holdsOnlyArrays || !model.alternatives.empty()) return;
  const std::string& own = model.files.front().name;
  if (!areNumberedAlike(own, own, true)) return;
  for (const FolderEntry& entry : model.fileSystem->entries(model.folder))
    if (entry.name != own && areNumberedAlike(entry.name, own, true))
      model.alternatives.push_back({entry.name, joinPath(model.folder, entry.name)});
  std::ranges::sort(std::views::reverse(model.alternatives), naturalLess, &Alternative::label);
}

std::shared_ptr<Model> openAt(const FileSystemPtr& fileSystem, const std::string& path, Location location,
                              Progress& progress) {
  auto model = std::make_shared<Model>();
  const ReadContext context{*model, progress};
  model->fileSystem = fileSystem;
  model->requestedPath = path;
  model->folder = location.folder;
  model->alternatives = std::move(location.alternatives);
  using enum Location::Kind;
  if (location.kind == SavedModel) {
    kSavedModelFormat.read(context, location);
  } else if (location.kind == File) {
    readLoneFile(context, location);
  } else if (isUrl(path) && !isBucketUrl(path)) {
    context.addDamage(Damage::Kind::RemotePath, kNone);
  } else {
    if (location.kind != Nothing) kCheckpointFormat.read(context, location);
    if (!model->hasFormat()) explainAbsence(context, location);
  }
  if (model->hasOps() && !model->graphs.front().tensorflowVersion.empty())
    model->writer = "TensorFlow " + model->graphs.front().tensorflowVersion;
  if (isBucketUrl(model->tensorflowPath)) spellAsStored(*model);
  model->chooseLabels();
  offerOtherEpochs(*model);
  model->title = titleOf(*model, location);
  return model;
}

/// A file that means nothing alone may be the renamed half of a checkpoint beside it.
std::shared_ptr<Model> checkpointThatClaims(const FileSystemPtr& fileSystem, const std::string& path,
                                            Progress& progress) {
  constexpr int kMaxTries = 8;
  const std::string folder(folderOf(path));
  const auto isTheFile = [&](const ModelFile& file) {
    return file.name == baseName(path) && file.name != file.properName;
  };
  int tries = 0;
  for (const Step& step : surveySteps(*fileSystem, folder)) {
    if (step.isWhole() || step.isGraphOnly() || ++tries > kMaxTries) continue;
    std::shared_ptr<Model> model = openAt(fileSystem, path, {Location::Kind::Step, folder, step.name}, progress);
    if (std::ranges::any_of(model->files, isTheFile)) return model;
  }
  return nullptr;
}

std::shared_ptr<Model> openFirst(const FileSystemPtr& fileSystem, const std::string& path, Progress& progress) {
  ResolvedPath resolved{fileSystem};
  if (isBucketUrl(path) || (!isUrl(path) && !path.empty())) {
    if (isBucketUrl(path) && fileSystem->isDisk()) resolved.fileSystem = bucketFileSystem(path);
    if (arrayFormatAt(*resolved.fileSystem, path) != nullptr) {
      resolved.location = {Location::Kind::File, std::string(folderOf(path)), std::string(baseName(path))};
    } else {
      resolved = resolvePath(resolved.fileSystem, path, progress);
    }
  }
  const Location& location = resolved.location;
  std::shared_ptr<Model> model = openAt(resolved.fileSystem, path, location, progress);
  if (location.kind == Location::Kind::File && !model->hasFormat()) {
    if (auto claimant = checkpointThatClaims(resolved.fileSystem, joinPath(location.folder, location.name), progress))
      model = std::move(claimant);
  }
  model->origin = fileSystem;
  recordLayers(resolved, *model);
  return model;
}

bool holdsOtherData(const Model& model) {
  return !model.hasFormat() && !model.damage.empty() && model.fileSystem->outage().ok() &&
         (model.damage.front().kind == Damage::Kind::UnknownFormat ||
          model.damage.front().kind == Damage::Kind::OtherFormat);
}

}  // namespace

ModelPtr openModel(const FileSystemPtr& fileSystem, const std::string& path, Progress& progress) {
  constexpr size_t kMaxTries = 8;
  const std::shared_ptr<Model> first = openFirst(fileSystem, path, progress);
  // A pickle or an HDF5 file may turn out to be the history or the data, with the model beside it.
  for (size_t i = 0; holdsOtherData(*first) && i < std::min(first->alternatives.size(), kMaxTries); ++i) {
    const std::shared_ptr<Model> other = openFirst(fileSystem, first->alternatives[i].path, progress);
    if (holdsOtherData(*other)) continue;
    other->requestedPath = path;
    other->alternatives.insert(other->alternatives.end(), first->alternatives.begin() + static_cast<ptrdiff_t>(i) + 1,
                               first->alternatives.end());
    return other;
  }
  return first;
}

}  // namespace savelens
