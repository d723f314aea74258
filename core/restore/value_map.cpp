#include "core/platform/path.h"
#include "core/restore/worker_messages.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {

void mapValues(const Model& model, WorkerRequest& request) {
  // The times are those of the opening, so that a file which was replaced since is noticed.
  std::map<std::string, const ModelFile*, std::less<>> opened;
  for (const ModelFile& file : model.files) opened.emplace(joinPath(model.folder, file.name), &file);
  for (const Container& container : model.containers) opened[container.path] = &model.files[container.file];

  ValueMap map;
  std::map<std::string_view, FileId> ids;
  for (const Load& load : request.loads) {
    Tensor& tensor = map.tensors.emplace_back(model.tensors[load.tensor]);
    if (!isAvailable(model, tensor)) return;
    for (Piece& piece : tensor.pieces) {
      const SourcePtr& source = model.files[piece.file].bytes();
      const ByteRange probe = piece.range.size > 0 ? piece.range : ByteRange{0, 1};
      const std::optional<StoredPlace> place = source ? source->placeOf(probe) : std::nullopt;
      const auto file = place ? opened.find(place->path) : opened.end();
      if (!place || file == opened.end() || piece.storage == Storage::TableEntry) return;
      const auto [id, isNew] = ids.try_emplace(place->path, map.files.size());
      if (isNew) map.files.push_back({file->first, file->second->size, file->second->modifiedNanoseconds});
      piece.file = id->second;
      piece.range.offset = place->offset;
    }
  }
  request.values = std::move(map);
}

ModelPtr openValues(WorkerRequest& request) {
  const auto model = std::make_shared<Model>();
  model->requestedPath = request.paths.front();
  model->fileSystem = model->isRemote() ? bucketFileSystem(model->requestedPath) : diskFileSystem();
  const FileSystem& fileSystem = *model->fileSystem;
  // One listing answers for them all.
  if (model->isRemote() && request.values.files.size() > 1)
    std::ignore = fileSystem.list(std::string(folderOf(request.values.files.back().path)));
  for (const auto& [path, size, modified] : request.values.files) {
    const SourcePtr source = fileSystem.open(path).value_or(nullptr);
    if (!fileSystem.outage().ok()) return model;
    // A listing and a question about one object may round the time differently.
    const int64_t slack = model->isRemote() ? 1'000'000'000 : 1;
    if (!source || source->size() != size || std::abs(fileSystem.info(path).modifiedNanoseconds - modified) >= slack)
      return nullptr;
    model->files.push_back({.size = size, .content = source});
  }
  model->tensors = std::move(request.values.tensors);
  for (TensorId id = 0; id < request.loads.size(); ++id) request.loads[id].tensor = id;
  return model;
}

}  // namespace savelens
