#include "core/api/preview.h"

#include <map>
#include <mutex>

#include "core/api/export.h"
#include "core/base/endian.h"
#include "core/formats/open_model.h"
#include "core/platform/path.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

/// Opened on its first read, since most files of a training folder never get one.
class LazySource final : public ByteSource {
 public:
  LazySource(FileSystemPtr fileSystem, std::string path, uint64_t size)
      : m_fileSystem(std::move(fileSystem)), m_path(std::move(path)), m_size(size) {}

  [[nodiscard]] uint64_t size() const override { return m_size; }
  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    std::call_once(m_opened, [&] { m_source = m_fileSystem->open(m_path).value_or(nullptr); });
    return m_source ? m_source->read(offset, buffer) : 0;
  }

 private:
  FileSystemPtr m_fileSystem;
  std::string m_path;
  uint64_t m_size;
  mutable std::once_flag m_opened;
  mutable SourcePtr m_source;
};

/// A bundle's values are known by their checksums, whatever their key has become. No repair renames any others.
std::string identityOf(const Model& model, const Tensor& tensor) {
  std::string identity = typeText(tensor.dtype, tensor.shape);
  if (tensor.isConstant())
    return identity + std::to_string(tensor.owner.body.graph) + '/' + model.qualifiedName(tensor.owner);
  for (const Piece& piece : tensor.pieces) {
    if (piece.storage != Storage::Bundle) return identity.append(tensor.name);
    identity += littleEndianBytes(piece.crc32c);
  }
  return identity;
}

ValueScan carriedOver(const Model& model, const ValueScan& scan, const Model& copy) {
  std::map<std::string, const TensorScan*> known;
  for (TensorId id = 0; id < scan.size(); ++id) {
    const auto [entry, isNew] = known.try_emplace(identityOf(model, model.tensors[id]), &scan[id]);
    const bool isAmbiguous = !isNew && model.tensors[id].isConstant();
    if (!scan[id].ok() || isAmbiguous) entry->second = nullptr;
  }
  ValueScan carried(copy.tensors.size());
  for (TensorId id = 0; id < carried.size(); ++id)
    if (const TensorScan* same = known[identityOf(copy, copy.tensors[id])];
        same != nullptr && isAvailable(copy, copy.tensors[id]))
      carried[id] = *same;
  return carried;
}

}  // namespace

Report previewCopy(const Model& model, const ValueScan& scan, const Plan& plan, const std::string& place,
                   Progress& progress) {
  std::map<std::string, SourcePtr> files;
  for (const PlannedFile& file : plan.files)
    files[file.name] =
        file.atHand() ? file.atHand()
                      : std::make_shared<LazySource>(model.fileSystem, joinPath(model.folder, file.origin), file.size);
  const std::string folder(withoutTrailingSlashes(isUrl(place) ? baseName(withoutTrailingSlashes(place)) : place));
  const ModelPtr copy = openModel(mountedFileSystem(diskFileSystem(), folder, fileSystemOf(files)),
                                  pathToJudge(model, plan, folder), progress);
  const ValueScan values = scanValues(*copy, ScanDepth::Health, progress, carriedOver(model, scan, *copy));
  return progress.cancelled() ? Report() : diagnoseCopy(*copy, &values, plan);
}

}  // namespace savelens
