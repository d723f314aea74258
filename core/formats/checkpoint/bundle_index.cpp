#include "core/formats/checkpoint/bundle_index.h"

#include <map>

#include "core/base/crc32c.h"
#include "core/base/quantities.h"
#include "core/formats/common/shape_proto.h"
#include "core/platform/machine.h"

namespace savelens {
namespace {

bool isSliceKey(std::string_view key) {
  return key.starts_with('\0');
}

/// From a VersionDef. Every TensorFlow reads bundles as version 1.
bool refusesReaders(const Fields& version) {
  bool refuses = static_cast<int32_t>(version.integer(proto::VersionDef::min_consumer)) > 1;
  for (const Field& field : version) {
    refuses = refuses || (field.isVarint(proto::VersionDef::bad_consumers) && field.value == 1);
    std::string_view packed = field.isBytes(proto::VersionDef::bad_consumers) ? field.text() : "";
    for (uint64_t consumer = 0; takeVarint(packed, consumer);) refuses = refuses || consumer == 1;
  }
  return refuses;
}

/// A sliced tensor's pieces come back with their extents only.
Tensor readEntry(const Fields& entry, bool bigEndian) {
  Tensor tensor;
  Piece whole{.file = 0, .bigEndian = bigEndian, .crc32c = unmaskCrc(0)};
  for (const Field& field : entry) {
    if (field.isVarint(proto::BundleEntryProto::dtype)) tensor.dtype = readStoredType(field.value);
    if (field.isBytes(proto::BundleEntryProto::shape)) tensor.shape = readShape(field.fields());
    if (field.isVarint(proto::BundleEntryProto::shard_id)) whole.file = static_cast<uint32_t>(field.value);
    if (field.isVarint(proto::BundleEntryProto::offset)) whole.range.offset = field.value;
    if (field.isVarint(proto::BundleEntryProto::size)) whole.range.size = field.value;
    if (field.number == proto::BundleEntryProto::crc32c) whole.crc32c = unmaskCrc(static_cast<uint32_t>(field.value));
    if (field.isBytes(proto::BundleEntryProto::slices)) tensor.pieces.push_back({.slice = readSlice(field.fields())});
  }
  if (tensor.pieces.empty()) tensor.pieces.push_back(whole);
  return tensor;
}

/// Slice keys begin with a zero byte, so all of them have been seen by the time of their tensor.
void locateSlices(Tensor& tensor, const std::map<std::string, Piece>& slices) {
  for (Piece& piece : tensor.pieces) {
    const auto stored = piece.file == kNone ? slices.find(sliceKey(tensor.name, piece.slice)) : slices.end();
    if (stored == slices.end()) continue;
    std::vector<Extent> slice = std::move(piece.slice);
    piece = stored->second;
    piece.slice = std::move(slice);
  }
}

/// The entry as it reads after the merge: its data moves to `shard`, and a repeated key only adds slices.
std::string mergedEntry(const Fields& entry, uint64_t shard, bool repeated) {
  std::string bytes;
  for (const Field& field : entry) {
    if (repeated ? field.number != proto::BundleEntryProto::slices : field.number == proto::BundleEntryProto::shard_id)
      continue;
    bytes += field.window->view(field.start, field.range().size);
  }
  return repeated ? bytes : bytes + varintField(proto::BundleEntryProto::shard_id, shard);
}

}  // namespace

BundleIndex readBundleIndex(const Table& table, StringArena& names) {
  BundleIndex index;
  bool bigEndian = false;
  std::map<std::string, Piece> slices;
  size_t count = 0;
  size_t nameBytes = 0;
  table.forEach([&](std::string_view key, ReadWindow& /*window*/, ByteRange /*value*/) {
    count += key.empty() ? 0 : 1;
    nameBytes += key.size();
  });
  if (count > kMaxTensors.max) return {.passed = &kMaxTensors};
  if (nameBytes > kMaxNameBytes.max) return {.passed = &kMaxNameBytes};
  reserveLarge(index.tensors, count);
  index.fault = table.forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
    const Fields fields(window, value);
    if (key.empty()) {
      index.shardCount = fields.integer(proto::BundleHeaderProto::num_shards);
      bigEndian = fields.integer(proto::BundleHeaderProto::endianness) == 1;
      index.refusesReaders = refusesReaders(fields.bytes(proto::BundleHeaderProto::version).fields());
      return;
    }
    Tensor tensor = readEntry(fields, bigEndian);
    if (isSliceKey(key)) {
      slices.emplace(key, tensor.pieces.front());
      return;
    }
    tensor.name = names.keep(key);
    locateSlices(tensor, slices);
    uint64_t stored = 0;
    for (const Piece& piece : tensor.pieces) stored = saturatingAdd(stored, piece.range.size);
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, stored);
    index.tensors.push_back(std::move(tensor));
  });
  if (!index.fault && index.shardCount == 0)
    index.fault = ParseFault{.reason = SL_TEXT("formats", "the table has no checkpoint header")};
  return index;
}

std::optional<std::string> mergeBundleIndexes(const std::vector<Table>& parts) {
  std::map<std::string, std::string> entries;
  for (size_t shard = 0; shard < parts.size(); ++shard) {
    const auto add = [&](std::string_view key, ReadWindow& window, ByteRange value) {
      std::string& entry = entries[std::string(key)];
      if (key.empty()) {
        // The last value of a field wins.
        entry = std::string(window.view(value.offset, value.size)) +
                varintField(proto::BundleHeaderProto::num_shards, parts.size());
      } else {
        entry += mergedEntry(Fields(window, value), shard, !entry.empty());
      }
    };
    if (parts[shard].forEach(add)) return std::nullopt;
  }
  return writeTable(entries);
}

}  // namespace savelens
