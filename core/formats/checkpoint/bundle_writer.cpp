#include "core/formats/checkpoint/bundle_writer.h"

#include "core/base/crc32c.h"
#include "core/edit/node_writer.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/table.h"

namespace savelens {

BundleWriter::BundleWriter(std::string prefix) : m_prefix(std::move(prefix)) {
  m_entries[""] = varintField(1, 1) + bytesField(3, varintField(1, 1));
}

void BundleWriter::extend(const Model& model) {
  const auto contentOf = [&](const std::string& name) {
    const auto found = std::ranges::find(model.files, name, &ModelFile::properName);
    return found != model.files.end() ? found->content : nullptr;
  };
  if (const SourcePtr index = contentOf(m_prefix + ".index")) {
    Table(index).forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
      m_entries[std::string(key)] = window.view(value.offset, value.size);
      if (key.empty()) m_shards = std::max<uint64_t>(1, Fields(window, value).integer(1));
    });
  }
  if (const SourcePtr shard = contentOf(lastShardName())) m_shard.append(shard, shard->whole());
}

void BundleWriter::add(const std::string& key, DType dtype, const Shape& shape, const Splice& bytes, uint32_t crc) {
  m_entries[key] = typeAndShape(dtype, shape) + varintField(3, m_shards - 1) + varintField(4, m_shard.size()) +
                   varintField(5, bytes.size()) + fieldTag(6, WireType::Fixed32) + littleEndianBytes(maskCrc(crc));
  m_shard.append(bytes);
}

void BundleWriter::addStored(const std::string& key, const Model& model, const Tensor& tensor) {
  for (const Piece& piece : tensor.pieces) {
    Splice bytes;
    if (piece.range.size > 0) bytes.append(model.files[piece.file].bytes(), piece.range);
    Shape shape = tensor.shape;
    std::string extents;
    for (size_t axis = 0; axis < piece.slice.size(); ++axis) {
      const auto [start, length] = piece.slice[axis];
      if (length >= 0) shape.dims.at(axis) = length;
      extents += bytesField(
          1, length < 0 ? ""
                        : varintField(1, static_cast<uint64_t>(start)) + varintField(2, static_cast<uint64_t>(length)));
    }
    add(piece.slice.empty() ? key : sliceKey(key, piece.slice), tensor.dtype, shape, bytes, piece.crc32c);
    if (!piece.slice.empty())
      m_entries.try_emplace(key, typeAndShape(tensor.dtype, tensor.shape)).first->second += bytesField(7, extents);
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

}  // namespace savelens
