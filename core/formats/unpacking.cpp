#include "core/formats/unpacking.h"

#include <algorithm>

#include "core/base/reason.h"
#include "core/formats/common/reading.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

constexpr size_t kMostLayers = 5;

bool isContainerAt(const FileSystem& fileSystem, const std::string& path) {
  return fileSystem.info(path).kind == EntryKind::File && isContainer(sniffPath(fileSystem, path).packing);
}

/// Empty unless the path passes through one.
std::string containerAbove(const FileSystem& fileSystem, std::string path) {
  if (fileSystem.info(path).kind != EntryKind::Absent) return {};
  while (!path.empty() && path != "/" && fileSystem.info(path).kind == EntryKind::Absent)
    path = std::string(folderOf(path));
  return !path.empty() && isContainerAt(fileSystem, path) ? path : std::string();
}

Damage emptinessOf(const Unpacked& layer, FileId file) {
  const bool isTorch =
      std::ranges::any_of(layer.container.imports, [](const std::string& name) { return name.starts_with("torch."); });
  if (isTorch) return {Damage::Kind::OtherFormat, file, SL_TEXT("formats", "a PyTorch file")};
  if (!layer.container.tooLong.empty())
    return {Damage::Kind::OverLimit,
            file,
            {SL_TEXT("limits", "%1 folders or %2 bytes in a member's name"), kDeepestMember, kLongestMemberName}};
  return {Damage::Kind::UnknownFormat, file, layer.holds};
}

}  // namespace

Way findWay(FileSystemPtr fileSystem, const std::string& path, Progress& progress) {
  Way way{std::move(fileSystem)};
  std::optional<Allowance> allowance;
  std::vector<Alternative> passedBy;
  for (std::string place = path;;) {
    std::string packed = containerAbove(*way.fileSystem, place);
    if (packed.empty()) {
      way.location = locateModel(*way.fileSystem, place, !way.layers.empty());
      way.location.alternatives.insert(way.location.alternatives.end(), passedBy.begin(), passedBy.end());
      passedBy = way.location.alternatives;
      packed = place = joinPath(way.location.folder, way.location.name);
      if (way.location.kind != Location::Kind::File || !isContainerAt(*way.fileSystem, packed)) return way;
    }
    const absl::StatusOr<SourcePtr> file = way.fileSystem->open(packed);
    if (!file.ok()) return way;
    if (way.layers.size() == kMostLayers) {
      way.layers.front().status =
          worded(absl::StatusCode::kResourceExhausted, {SL_TEXT("reasons", "%1 layers of packing"), kMostLayers});
      way.location = {};
      return way;
    }
    if (!allowance) allowance.emplace((*file)->size(), progress);
    Unpacked& layer = way.layers.emplace_back(unpack(*file, packed, *allowance));
    layer.modifiedNanoseconds = way.fileSystem->info(packed).modifiedNanoseconds;
    if (absl::IsResourceExhausted(layer.status)) layer.members.clear();
    way.fileSystem = mountedFileSystem(way.fileSystem, packed, fileSystemOf(std::exchange(layer.members, {})));
  }
}

void recordLayers(const Way& way, Model& model) {
  for (const Unpacked& layer : way.layers) {
    Container& container = model.containers.emplace_back(layer.container);
    container.file = static_cast<FileId>(model.files.size());
    model.files.push_back({.name = std::string(baseName(container.path)),
                           .role = FileRole::Container,
                           .present = true,
                           .size = container.bytes,
                           .modifiedNanoseconds = layer.modifiedNanoseconds});
    // What lies inside a damaged file is damaged for that one reason.
    if (!layer.status.ok() && !model.hasDamagedContainer()) model.damage = {damageFrom(layer.status, container.file)};
  }
  // The members of a pickle have no names of their own.
  if (model.isPickled()) model.title = baseName(model.containers.front().path);
  const bool holdsNothing =
      model.damage.size() == 1 && model.damage.front().kind == Damage::Kind::NoModelInFolder && !model.state;
  if (holdsNothing && !way.layers.empty())
    model.damage = {emptinessOf(way.layers.back(), model.containers.back().file)};
}

}  // namespace savelens
