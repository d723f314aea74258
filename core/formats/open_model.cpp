#include "core/formats/open_model.h"

#include <algorithm>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/checkpoint/checkpoint_reader.h"
#include "core/formats/checkpoint/steps.h"
#include "core/formats/graph/graph_file.h"
#include "core/formats/keras/keras_file.h"
#include "core/formats/locate.h"
#include "core/formats/saved_model/saved_model_reader.h"
#include "core/formats/unpacking.h"
#include "core/platform/path.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {
namespace {

/// People and their scripts take ".pb" for binary and ".pbtxt" for text.
void checkGraphName(const Reading& reading, FileId id, bool isText) {
  ModelFile& file = reading.file(id);
  const std::string_view wrong = isText ? ".pb" : ".pbtxt";
  if (!endsWithIgnoringCase(file.name, wrong)) return;
  file.properName = file.name.substr(0, file.name.size() - wrong.size()) + (isText ? ".pbtxt" : ".pb");
  reading.addDamage(Damage::Kind::WrongName, id);
}

void readLoneFile(const Reading& reading, const std::string& name) {
  Model& model = reading.model;
  const FileId id = reading.addFile(name, FileRole::Other);
  if (!reading.file(id).present) return reading.addMissing(Damage::Kind::PathNotFound, id);
  if (!reading.file(id).content) return;
  const Content content = sniffContent(reading.file(id).content);
  if (isKeras(content.packing) || name.ends_with(".weights.json")) return readKerasFile(reading, id, content.packing);
  if (!content.holdsGraph()) return reading.reject(id, content);
  reading.file(id).role = FileRole::Graph;
  model.format = content.kind == Content::Kind::GraphDef ? Format::GraphDef : Format::MetaGraph;
  model.tensorflowPath = joinPath(model.folder, name);
  if (model.format == Format::GraphDef) checkGraphName(reading, id, content.isText);
  readGraphFile(reading, id, content);
}

void explainAbsence(const Reading& reading, const Location& location) {
  const std::string& path = reading.model.requestedPath;
  const bool isFolder = !path.empty() && reading.fileSystem().info(path).kind == EntryKind::Folder;
  const bool isStateFile = !isFolder && reading.fileSystem().info(path).kind == EntryKind::File;
  const absl::Status status =
      isFolder ? reading.fileSystem().list(path).status() : reading.fileSystem().open(path).status();
  if (!status.ok() && !absl::IsNotFound(status))
    return reading.addDamage(Damage::Kind::Unreadable, kNone, reasonOf(status));
  reading.addDamage(isFolder || isStateFile ? Damage::Kind::NoModelInFolder : Damage::Kind::PathNotFound, kNone,
                    location.limit);
}

std::string titleOf(const Model& model, const Location& location) {
  const std::string folder = model.fileSystem->canonical(model.folder);
  std::string name(baseName(folder));
  if (model.isTrainingCheckpoint()) return joinPath(name, model.step()->name);
  if (location.kind == Location::Kind::File) return model.isWholeFolder ? name : model.files.front().name;
  if (location.kind != Location::Kind::SavedModel)
    return std::string(baseName(withoutTrailingSlashes(model.requestedPath)));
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

std::shared_ptr<Model> openAt(const FileSystemPtr& fileSystem, const std::string& path, Location location,
                              Progress& progress) {
  auto model = std::make_shared<Model>();
  const Reading reading{*model, progress};
  model->fileSystem = fileSystem;
  model->requestedPath = path;
  model->folder = location.folder;
  model->alternatives = std::move(location.alternatives);
  using enum Location::Kind;
  if (location.kind == SavedModel) {
    readSavedModel(reading, location.name);
  } else if (location.kind == File) {
    readLoneFile(reading, listOfShard(*fileSystem, location.folder, location.name));
  } else if (isUrl(path) && !isBucketUrl(path)) {
    reading.addDamage(Damage::Kind::RemotePath, kNone);
  } else if (location.kind == Nothing ||
             !readCheckpoint(reading, location.kind == Step ? std::optional(location.name) : std::nullopt)) {
    explainAbsence(reading, location);
  }
  if (isBucketUrl(model->tensorflowPath)) spellAsStored(*model);
  model->title = titleOf(*model, location);
  return model;
}

/// A file that means nothing alone may be the renamed half of a checkpoint beside it.
std::shared_ptr<Model> checkpointThatClaims(const FileSystemPtr& fileSystem, const std::string& path,
                                            Progress& progress) {
  constexpr int kMostTries = 8;
  const std::string folder(folderOf(path));
  const auto isTheFile = [&](const ModelFile& file) {
    return file.name == baseName(path) && file.name != file.properName;
  };
  int tries = 0;
  for (const Step& step : surveySteps(*fileSystem, folder, fileSystem->entries(folder))) {
    if (step.isWhole() || step.isGraphOnly() || ++tries > kMostTries) continue;
    std::shared_ptr<Model> model = openAt(fileSystem, path, {Location::Kind::Step, folder, step.name}, progress);
    if (std::ranges::any_of(model->files, isTheFile)) return model;
  }
  return nullptr;
}

std::shared_ptr<Model> openFirst(const FileSystemPtr& fileSystem, const std::string& path, Progress& progress) {
  const bool isBucket = isBucketUrl(path) && fileSystem == diskFileSystem();
  Way way{fileSystem};
  if (isBucket || (!isUrl(path) && !path.empty()))
    way = findWay(isBucket ? bucketFileSystem(path) : fileSystem, path, progress);
  const Location& location = way.location;
  std::shared_ptr<Model> model = openAt(way.fileSystem, path, location, progress);
  if (location.kind == Location::Kind::File && model->format == Format::Unknown) {
    if (auto claimant = checkpointThatClaims(way.fileSystem, joinPath(location.folder, location.name), progress))
      model = std::move(claimant);
  }
  model->origin = fileSystem;
  recordLayers(way, *model);
  return model;
}

bool holdsOtherData(const Model& model) {
  return model.format == Format::Unknown && !model.damage.empty() && model.fileSystem->outage().ok() &&
         (model.damage.front().kind == Damage::Kind::UnknownFormat ||
          model.damage.front().kind == Damage::Kind::OtherFormat);
}

}  // namespace

ModelPtr openModel(const FileSystemPtr& fileSystem, const std::string& path, Progress& progress) {
  constexpr size_t kMostTries = 8;
  const std::shared_ptr<Model> first = openFirst(fileSystem, path, progress);
  // A pickle or an HDF5 file may turn out to be the history or the data, with the model beside it.
  for (size_t i = 0; holdsOtherData(*first) && i < std::min(first->alternatives.size(), kMostTries); ++i) {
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
