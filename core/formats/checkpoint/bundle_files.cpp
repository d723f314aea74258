#include "core/formats/checkpoint/bundle_files.h"

#include <algorithm>

#include "core/base/quantities.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/steps.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

using Part = StepFileName::Part;

constexpr size_t kMaxUnclaimed = 500;

/// Opening must stay quick, so this samples the smaller tensors. The diagnosis then checks them all.
bool holds(const ByteSource& file, const ShardContents& contents) {
  constexpr size_t kSample = 64;
  constexpr uint64_t kSampleBytes = uint64_t{32} << 20U;
  if (file.size() != contents.size) return false;
  std::vector<const Piece*> pieces = contents.numbers;
  std::ranges::sort(pieces, {}, [](const Piece* piece) { return piece->range.size; });
  pieces.resize(std::min(pieces.size(), kSample));
  uint64_t bytes = 0;
  for (const Piece* piece : pieces) {
    if (bytes > 0 && bytes + piece->range.size > kSampleBytes) break;
    if (checksumOf(file, piece->range) != piece->crc32c) return false;
    bytes += piece->range.size;
  }
  return true;
}

}  // namespace

std::map<uint64_t, ShardContents> contentsByShard(std::vector<Tensor>& tensors) {
  std::map<uint64_t, ShardContents> shards;
  for (Tensor& tensor : tensors) {
    for (Piece& piece : tensor.pieces) {
      if (piece.file == kNone) continue;
      ShardContents& shard = shards[piece.file];
      shard.pieces.push_back(&piece);
      if (describe(tensor.dtype).width > 0) shard.numbers.push_back(&piece);
      shard.size = std::max(shard.size, saturatingAdd(piece.range.offset, piece.range.size));
    }
  }
  return shards;
}

BundleFiles::BundleFiles(const ReadContext& context, std::string subfolder, const Step& step)
    : m_context(context), m_subfolder(std::move(subfolder)), m_step(step) {
  for (const std::string& name : step.shards) {
    const StepFileName parsed = StepFileName::parse(name);
    m_shardsByNumber[{parsed.number, parsed.count}] = name;
  }
}

std::string BundleFiles::inFolder(std::string_view name) const {
  return joinPath(m_subfolder, name);
}

std::string BundleFiles::path(std::string_view name) const {
  return joinPath(m_context.model.folder, inFolder(name));
}

/// The files beside the checkpoint that no whole step accounts for.
BundleFiles::UnclaimedFiles BundleFiles::findUnclaimed(bool forIndex) const {
  const Model& model = m_context.model;
  UnclaimedFiles found;
  for (const FolderEntry& entry : m_context.fileSystem().entries(path(""))) {
    const StepFileName name = StepFileName::parse(entry.name);
    const Step* owner = name.part == Part::None ? nullptr : model.steps.find(name.step);
    const bool claimed =
        owner != nullptr && owner->name != m_step.name && (forIndex ? !owner->shards.empty() : owner->isWhole());
    const bool isOwnShard =
        name.part == Part::Shard && !name.temporary && name.step == m_step.name && name.count == m_shardCount;
    if (entry.kind == EntryKind::File && !claimed && !isOwnShard)
      found.emplace(m_context.fileSystem().info(path(entry.name)).size, entry.name);
    if (found.size() == kMaxUnclaimed) break;
  }
  return found;
}

FileId BundleFiles::addUnder(const std::string& name, const std::string& properName, FileRole role,
                             Damage::Kind cause) {
  const FileId id = m_context.addFile(inFolder(name), role);
  m_context.file(id).properName = inFolder(properName);
  if (name != properName) m_context.addDamage(cause, id);
  return id;
}

FileId BundleFiles::addIndex() {
  const std::string proper = m_step.name + ".index";
  if (!m_step.index.empty()) return addUnder(m_step.index, proper, FileRole::Index, Damage::Kind::Renamed);

  const FileSystem& fileSystem = m_context.fileSystem();
  const auto soundIndex = [&](const std::string& name) -> std::optional<BundleIndex> {
    const absl::StatusOr<SourcePtr> source = fileSystem.open(path(name));
    if (!source.ok() || !hasTableMagic(**source) || sniffContent(*source).kind != Content::Kind::BundleIndex) return {};
    StringArena names;
    BundleIndex index = readBundleIndex(Table(*source), names);
    return index.fault ? std::nullopt : std::optional(std::move(index));
  };
  for (const std::string& name : m_step.leftovers)
    if (soundIndex(name)) return addUnder(name, proper, FileRole::Index, Damage::Kind::UnfinishedSave);
  for (const std::string& name : m_step.leftovers)
    if (const std::optional<FileId> merged = addIndexOfParts(name)) return *merged;

  if (!m_step.shards.empty()) {
    const absl::StatusOr<SourcePtr> shard = fileSystem.open(path(m_step.shards.front()));
    const uint64_t number = StepFileName::parse(m_step.shards.front()).number;
    for (const auto& [size, name] : shard.ok() ? findUnclaimed(true) : UnclaimedFiles()) {
      std::optional<BundleIndex> index = soundIndex(name);
      if (index && holds(**shard, contentsByShard(index->tensors)[number]))
        return addUnder(name, proper, FileRole::Index, Damage::Kind::Renamed);
    }
  }
  return m_context.addFile(inFolder(proper), FileRole::Index);
}

/// A sharded Saver writes one small bundle for each device into a temporary folder, and merges them last.
std::optional<FileId> BundleFiles::addIndexOfParts(const std::string& folder) {
  const FileSystem& fileSystem = m_context.fileSystem();
  std::vector<std::string> names;
  std::vector<Table> parts;
  uint64_t expected = 1;
  for (const FolderEntry& entry : fileSystem.entries(path(folder))) {
    const StepFileName name = StepFileName::parse(entry.name);
    if (name.part != Part::Index || name.temporary) continue;
    const absl::StatusOr<SourcePtr> source = fileSystem.open(path(joinPath(folder, entry.name)));
    if (!source.ok()) return std::nullopt;
    expected = StepFileName::parse(name.step).count;
    names.push_back(joinPath(folder, name.step));
    parts.emplace_back(*source);
  }
  std::optional<std::string> merged = parts.size() == expected ? mergeBundleIndexes(parts) : std::nullopt;
  if (!merged) return std::nullopt;

  const FileId id =
      addUnder(names.front() + ".index", m_step.name + ".index", FileRole::Index, Damage::Kind::UnfinishedSave);
  m_context.replaceContent(id, memorySource(std::move(*merged)));
  for (size_t i = 0; i < names.size(); ++i) {
    m_partShards.push_back(shardName(names[i], 0, 1));
    if (i > 0)
      m_context.file(addUnder(names[i] + ".index", "", FileRole::Index, Damage::Kind::UnfinishedSave)).properName = "";
  }
  return id;
}

FileId BundleFiles::addShard(uint64_t number, uint64_t count, const ShardContents& contents) {
  const FileSystem& fileSystem = m_context.fileSystem();
  const std::string proper = shardName(m_step.name, number, count);
  const auto exists = [&](const std::string& name) { return fileSystem.info(path(name)).kind != EntryKind::Absent; };
  if (number < m_partShards.size() && exists(m_partShards[number]))
    return addUnder(m_partShards[number], proper, FileRole::Shard, Damage::Kind::UnfinishedSave);
  if (exists(proper)) return m_context.addFile(inFolder(proper), FileRole::Shard);
  if (const auto other = m_shardsByNumber.find({number, count});
      other != m_shardsByNumber.end() && other->second != proper)
    return addUnder(other->second, proper, FileRole::Shard, Damage::Kind::Renamed);
  for (const std::string& name : m_step.leftovers)
    if (name.starts_with(proper)) return addUnder(name, proper, FileRole::Shard, Damage::Kind::UnfinishedSave);

  m_shardCount = count;
  if (!m_unclaimed) m_unclaimed = findUnclaimed(false);
  for (auto [unclaimed, end] = m_unclaimed->equal_range(contents.size); unclaimed != end && contents.size > 0;
       ++unclaimed) {
    const absl::StatusOr<SourcePtr> source = fileSystem.open(path(unclaimed->second));
    if (source.ok() && holds(**source, contents))
      return addUnder(m_unclaimed->extract(unclaimed).mapped(), proper, FileRole::Shard, Damage::Kind::Renamed);
  }
  return m_context.addFile(inFolder(proper), FileRole::Shard);
}

}  // namespace savelens
