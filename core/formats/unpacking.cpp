#include "core/formats/unpacking.h"

#include <algorithm>

#include "core/base/reason.h"
#include "core/formats/common/read_context.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

constexpr size_t kMaxLayers = 5;

bool isContainerAt(const FileSystem& fileSystem, const std::string& path) {
  return fileSystem.info(path).kind == EntryKind::File && sniffPath(fileSystem, path).isContainer;
}

/// Empty unless the path passes through one.
std::string containerAbove(const FileSystem& fileSystem, std::string path) {
  if (fileSystem.info(path).kind != EntryKind::Absent) return {};
  while (folderOf(path) != path && fileSystem.info(path).kind == EntryKind::Absent) path = std::string(folderOf(path));
  return !path.empty() && isContainerAt(fileSystem, path) ? path : std::string();
}

Damage emptinessOf(const Unpacked& layer, FileId file) {
  const bool isTorch =
      std::ranges::any_of(layer.container.imports, [](const std::string& name) { return name.starts_with("torch."); });
  if (isTorch) return {Damage::Kind::OtherFormat, file, SL_TEXT("formats", "a PyTorch file")};
  if (layer.container.kind == Container::Kind::EventLog) return {Damage::Kind::OtherFormat, file, layer.holds};
  if (!layer.container.tooLong.empty())
    return {Damage::Kind::OverLimit,
            file,
            {SL_TEXT("limits", "%1 folders or %2 bytes in a member's name"), kDeepestMember, kLongestMemberName}};
  return {Damage::Kind::UnknownFormat, file, layer.holds};
}

}  // namespace

ResolvedPath resolvePath(FileSystemPtr fileSystem, const std::string& path, Progress& progress) {
  ResolvedPath resolved{std::move(fileSystem)};
  std::optional<Allowance> allowance;
  std::vector<Alternative> passedBy;
  for (std::string place = path;;) {
    std::string packed = containerAbove(*resolved.fileSystem, place);
    if (packed.empty()) {
      resolved.location = locateModel(*resolved.fileSystem, place, !resolved.layers.empty());
      resolved.location.alternatives.insert(resolved.location.alternatives.end(), passedBy.begin(), passedBy.end());
      passedBy = resolved.location.alternatives;
      packed = place = joinPath(resolved.location.folder, resolved.location.name);
      if (resolved.location.kind != Location::Kind::File || !isContainerAt(*resolved.fileSystem, packed))
        return resolved;
    }
    const absl::StatusOr<SourcePtr> file = resolved.fileSystem->open(packed);
    if (!file.ok()) return resolved;
    if (resolved.layers.size() == kMaxLayers) {
      resolved.layers.front().status = makeError(absl::StatusCode::kResourceExhausted,
                                                 {SL_TEXT("reasons", "%1 levels of nested containers"), kMaxLayers});
      resolved.location = {};
      return resolved;
    }
    (*file)->keepDownloads();
    if (!allowance) allowance.emplace((*file)->size(), progress);
    Unpacked& layer = resolved.layers.emplace_back(unpack(*file, packed, *allowance));
    layer.modifiedNanoseconds = resolved.fileSystem->info(packed).modifiedNanoseconds;
    if (absl::IsResourceExhausted(layer.status)) layer.members.clear();
    resolved.fileSystem =
        mountedFileSystem(resolved.fileSystem, packed, fileSystemOf(std::exchange(layer.members, {})));
  }
}

void recordLayers(const ResolvedPath& resolved, Model& model) {
  for (const Unpacked& layer : resolved.layers) {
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
  if (holdsNothing && !resolved.layers.empty())
    model.damage = {emptinessOf(resolved.layers.back(), model.containers.back().file)};
}

}  // namespace savelens
