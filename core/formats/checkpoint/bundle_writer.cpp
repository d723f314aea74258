#include "core/formats/checkpoint/bundle_writer.h"

#include "core/base/crc32c.h"
#include "core/base/quantities.h"
#include "core/base/reason.h"
#include "core/formats/checkpoint/bundle_index.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/table.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/slice_order.h"
#include "core/model/values/value_reader.h"
#include "core/storage/spool.h"

namespace savelens {

namespace {

/// The values that have to be written anew, all in one spool so that they take no memory and a single file.
struct Rewritten {
  struct Entry {
    const KeyAssignment* key;
    DType dtype;
    Shape shape;
    ByteRange range;
    uint32_t crc32c;
  };

  Spool spool;
  std::vector<Entry> entries;
};

/// A slice along one axis, as a tensor of its own.
absl::Status addPart(BundleWriter& writer, Rewritten& rewritten, const Model& model, const KeyAssignment& key,
                     const Progress& progress) {
  const Tensor& tensor = model.tensors[key.from];
  const auto isCut = [](const Extent& extent) { return extent.length >= 0; };
  const auto axis = static_cast<size_t>(std::ranges::find_if(key.slice, isCut) - key.slice.begin());
  const Extent wanted = key.slice.at(axis);
  Shape shape = tensor.shape;
  shape.dims.at(axis) = wanted.length;
  for (const Piece& piece : tensor.pieces) {
    const bool isThatPart = axis < piece.slice.size() && piece.slice[axis].start == wanted.start &&
                            piece.slice[axis].length == wanted.length &&
                            pieceElements(tensor, piece) == shape.elements();
    if (!isThatPart || piece.storage != Storage::Bundle || piece.bigEndian || piece.range.size == 0) continue;
    writer.add(key.key, tensor.dtype, shape, Splice().append(model.files[piece.file].bytes(), piece.range),
               piece.crc32c);
    return absl::OkStatus();
  }
  uint64_t step = describe(tensor.dtype).width;
  for (size_t inner = axis + 1; inner < shape.dims.size(); ++inner) step *= shape.dims[inner];
  const uint64_t period = step * tensor.shape.dims[axis];
  const ByteRange kept{step * wanted.start, step * wanted.length};
  Rewritten::Entry entry{&key, tensor.dtype, shape, {rewritten.spool.size(), 0}, 0};
  uint64_t at = 0;
  const auto keep = [&](std::string_view bytes) {
    while (!bytes.empty()) {
      const bool isInside = at >= kept.offset && at < kept.end();
      const uint64_t boundary = isInside ? kept.end() : period;
      const std::string_view run = bytes.substr(0, (at < kept.offset ? kept.offset : boundary) - at);
      if (isInside) rewritten.spool.append(run);
      if (isInside) entry.crc32c = crc32c(run, entry.crc32c);
      at = (at + run.size()) % period;
      bytes.remove_prefix(run.size());
    }
    return !progress.cancelled();
  };
  if (readNumbers(model, tensor, {keep}) != ValueStatus::Ok)
    return dataLoss(SL_TEXT("reasons", "its values are damaged"));
  entry.range.size = rewritten.spool.size() - entry.range.offset;
  rewritten.entries.push_back(entry);
  return absl::OkStatus();
}

absl::Status addKey(BundleWriter& writer, Rewritten& rewritten, const Model& model, const KeyAssignment& key,
                    const Progress& progress) {
  const Tensor& tensor = model.tensors[key.from];
  const auto isAsWeWriteIt = [](const Piece& piece) { return piece.storage == Storage::Bundle && !piece.bigEndian; };
  if (!isAvailable(model, tensor)) return dataLoss(SL_TEXT("reasons", "its values are missing"));
  if (std::ranges::any_of(tensor.pieces, [&](const Piece& piece) { return pieceElements(tensor, piece) == kTooLarge; }))
    return dataLoss(SL_TEXT("reasons", "its values are damaged"));
  if (!key.slice.empty()) return addPart(writer, rewritten, model, key, progress);
  if (key.dtype == DType::Invalid && !key.isJoined && std::ranges::all_of(tensor.pieces, isAsWeWriteIt)) {
    writer.addStored(key.key, model, tensor);
  } else if (key.dtype == DType::Invalid && isFlat(model, tensor) && tensor.pieces.front().storage == Storage::Plain) {
    const SourcePtr& file = model.files[tensor.pieces.front().file].bytes();
    const std::optional<uint32_t> crc = checksumOf(*file, tensor.pieces.front().range);
    if (!crc) return dataLoss(SL_TEXT("reasons", "its values are missing"));
    writer.add(key.key, tensor.dtype, tensor.shape, Splice().append(file, tensor.pieces.front().range), *crc);
  } else if (tensor.dtype == DType::String && key.dtype == DType::Invalid) {
    std::vector<std::string> strings;
    const auto keep = [&](std::string_view text) {
      strings.emplace_back(text);
      return !progress.cancelled();
    };
    if (readStrings(model, tensor, keep) != ValueStatus::Ok)
      return dataLoss(SL_TEXT("reasons", "its values are damaged"));
    writer.addStrings(key.key, tensor.shape, strings);
  } else {
    const DType dtype = key.dtype != DType::Invalid ? key.dtype : tensor.dtype;
    const uint64_t start = rewritten.spool.size();
    const absl::StatusOr<uint32_t> crc = spoolValues(model, tensor, dtype, rewritten.spool, progress);
    if (!crc.ok()) return crc.status();
    rewritten.entries.push_back({&key, dtype, tensor.shape, {start, rewritten.spool.size() - start}, *crc});
  }
  return absl::OkStatus();
}

}  // namespace

BundleWriter::BundleWriter(std::string prefix) : m_prefix(std::move(prefix)) {
  m_entries[""] = varintField(proto::BundleHeaderProto::num_shards, 1) +
                  bytesField(proto::BundleHeaderProto::version, varintField(proto::VersionDef::producer, 1));
}

void BundleWriter::extend(const Model& model) {
  const auto contentOf = [&](const std::string& name) {
    const auto found = std::ranges::find(model.files, name, &ModelFile::properName);
    return found != model.files.end() ? found->content : nullptr;
  };
  if (const SourcePtr index = contentOf(m_prefix + ".index")) {
    Table(index).forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
      m_entries[std::string(key)] = window.view(value.offset, value.size);
      if (key.empty())
        m_shards = std::max<uint64_t>(1, Fields(window, value).integer(proto::BundleHeaderProto::num_shards));
    });
  }
  if (const SourcePtr shard = contentOf(lastShardName())) m_shard.append(shard, shard->whole());
}

uint64_t BundleWriter::store(const Splice& bytes, uint32_t crc) {
  const uint64_t end = m_shard.size();
  if (m_shares) {
    const SourcePtr source = bytes.toSource();
    const auto [known, isNew] = m_added.try_emplace({crc, bytes.size()}, source, end);
    if (!isNew && areEqual(*known->second.first, source->whole(), *source, source->whole()))
      return known->second.second;
  }
  m_shard.append(bytes);
  return end;
}

void BundleWriter::add(const std::string& key, DType dtype, const Shape& shape, const Splice& bytes, uint32_t crc) {
  m_entries[key] = writeTypeAndShape(dtype, shape) + varintField(proto::BundleEntryProto::shard_id, m_shards - 1) +
                   varintField(proto::BundleEntryProto::offset, store(bytes, crc)) +
                   varintField(proto::BundleEntryProto::size, bytes.size()) +
                   fieldTag(proto::BundleEntryProto::crc32c, WireType::Fixed32) + littleEndianBytes(maskCrc(crc));
}

void BundleWriter::addStored(const std::string& key, const Model& model, const Tensor& tensor) {
  for (const Piece& piece : tensor.pieces) {
    Splice bytes;
    if (piece.range.size > 0) bytes.append(model.files[piece.file].bytes(), piece.range);
    Shape shape = tensor.shape;
    for (size_t axis = 0; axis < piece.slice.size(); ++axis)
      if (piece.slice[axis].length >= 0) shape.dims.at(axis) = piece.slice[axis].length;
    add(piece.slice.empty() ? key : sliceKey(key, piece.slice), tensor.dtype, shape, bytes, piece.crc32c);
    if (!piece.slice.empty())
      m_entries.try_emplace(key, writeTypeAndShape(tensor.dtype, tensor.shape)).first->second +=
          bytesField(proto::BundleEntryProto::slices, writeSlice(piece.slice));
  }
}

/// The lengths and their own checksum come first. Both checksums take a length as 32 bits, not as it is stored.
void BundleWriter::addStrings(const std::string& key, const Shape& shape, const std::vector<std::string>& strings) {
  std::string lengths;
  uint32_t ofLengths = 0;
  for (const std::string& text : strings) {
    lengths += varint(text.size());
    ofLengths = crc32c(littleEndianBytes(static_cast<uint32_t>(text.size())), ofLengths);
  }
  std::string rest = littleEndianBytes(maskCrc(ofLengths));
  for (const std::string& text : strings) rest += text;
  add(key, DType::String, shape, Splice(lengths + rest), crc32c(rest, ofLengths));
}

std::map<std::string, SourcePtr> BundleWriter::files() const {
  return {{m_prefix + ".index", memorySource(writeTable(m_entries))}, {lastShardName(), m_shard.toSource()}};
}

std::string BundleWriter::lastShardName() const {
  return shardName(m_prefix, m_shards - 1, m_shards);
}

absl::StatusOr<WrittenFiles> writeBundle(const Contents& contents, const std::string& prefix,
                                         const Progress& progress) {
  const Model& model = contents.model;
  BundleWriter writer(prefix);
  if (contents.sharesEqualValues) writer.shareEqualValues();
  Rewritten rewritten;
  for (const KeyAssignment& key : contents.keys) {
    if (contents.objectGraph && key.key == kObjectGraphKey) {
      writer.addStrings(key.key, {}, {*contents.objectGraph});
    } else if (const absl::Status status = addKey(writer, rewritten, model, key, progress); !status.ok()) {
      return dataLoss(
          {SL_TEXT("repair", "%1 cannot be written: %2."), model.tensors[key.from].label(), reasonOf(status)});
    }
  }
  const SourcePtr spooled = rewritten.spool.finish();
  for (const Rewritten::Entry& entry : rewritten.entries)
    writer.add(entry.key->key, entry.dtype, entry.shape, Splice().append(spooled, entry.range), entry.crc32c);
  return WrittenFiles{writer.files(), prefix};
}

}  // namespace savelens
