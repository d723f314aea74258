#include "tests/support/checkpoints.h"

#include <cstring>
#include <filesystem>
#include <random>

#include "core/base/crc32c.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/fields.h"
#include "core/model/protobuf/table.h"
#include "core/restore/device.h"
#include "tests/support/graphs.h"

namespace savelens::test {
namespace {

/// TensorFlow's ordered code for one extent of a vector, as far as numbers that take one byte.
std::string sliceKey(const std::string& key, uint64_t start, uint64_t length) {
  return '\0' + key + std::string("\0\1\1\1", 4) + static_cast<char>(0x80 + start) + static_cast<char>(0x80 + length);
}

std::string stringConstant(const std::string& name, const std::string& value) {
  return node(
      name, "Const", {}, "",
      typeAttr("dtype", "STRING") +
          attr("value", "tensor { dtype: DT_STRING tensor_shape { dim { size: 1 } } string_val: '" + value + "' }"));
}

std::string nodesOf(const Declared& variable) {
  std::string dims;
  for (const int64_t size : variable.dims) dims += "dim { size: " + std::to_string(size) + " } ";
  const std::string& name = variable.name;
  std::string nodes = node(name, variable.isResource ? "VarHandleOp" : "VariableV2", {}, variable.device,
                           typeAttr("dtype", variable.type) + attr("shape", "shape { " + dims + "}"));
  if (!variable.saved) return nodes;
  const std::string save = "save/" + name;
  return nodes + stringConstant(save + "/key", variable.key.empty() ? name : variable.key) +
         stringConstant(save + "/slice", variable.slice) +
         node(save + "/read", "RestoreV2", {"save/prefix", save + "/key", save + "/slice"}, "",
              attr("dtypes", "list { type: DT_" + variable.type + " }")) +
         node(save + "/set", variable.isResource ? "AssignVariableOp" : "Assign", {name, save + "/read"}, "",
              typeAttr(variable.isResource ? "dtype" : "T", variable.type));
}

}  // namespace

CheckpointWriter::CheckpointWriter(std::string prefix)
    : m_prefix(std::move(prefix)), m_shard(shardPath(), std::ios::binary) {
  m_entries[""] = varintField(1, 1) + bytesField(3, varintField(1, 1));
}

uint64_t CheckpointWriter::addEntry(const std::string& key, DType dtype, const std::vector<int64_t>& dims,
                                    uint64_t bytes, uint32_t crc) {
  m_entries[key] = writeTypeAndShape(dtype, {dims}) + varintField(4, m_size) + varintField(5, bytes) +
                   fieldTag(6, WireType::Fixed32) + littleEndianBytes(maskCrc(crc));
  m_size += bytes;
  return m_size - bytes;
}

uint64_t CheckpointWriter::add(const std::string& key, DType dtype, const std::vector<int64_t>& dims,
                               std::string_view bytes) {
  m_shard << bytes;
  return addEntry(key, dtype, dims, bytes.size(), crc32c(bytes));
}

void CheckpointWriter::addInTwo(const std::string& key, DType dtype, uint8_t first, std::string_view bytes) {
  const size_t width = describe(dtype).width;
  const uint64_t all = bytes.size() / width;
  std::string entry = writeTypeAndShape(dtype, {{static_cast<int64_t>(all)}});
  // The second first, so that the order in the file is not that in the tensor.
  for (const ByteRange slice : {ByteRange{first, all - first}, ByteRange{0, first}}) {
    entry += bytesField(7, bytesField(1, varintField(1, slice.offset) + varintField(2, slice.size)));
    add(sliceKey(key, slice.offset, slice.size), dtype, {static_cast<int64_t>(slice.size)},
        bytes.substr(slice.offset * width, slice.size * width));
  }
  m_entries[key] = entry;
}

void CheckpointWriter::addHole(const std::string& key, uint64_t bytes) {
  addEntry(key, DType::UInt8, {static_cast<int64_t>(bytes)}, bytes, repeatedCrc32c({"\0", 1}, bytes));
  // Its last byte is written, since MinGW resizes a file only if the disk has room for all of it.
  if (bytes > 0) m_shard.seekp(static_cast<std::streamoff>(m_size - 1)).put('\0');
}

void CheckpointWriter::finish() {
  m_shard.close();
  if (!m_shard) throw std::runtime_error(shardPath() + " could not be written");
  std::ofstream(m_prefix + ".index", std::ios::binary) << writeTable(m_entries);
  const std::filesystem::path prefix(m_prefix);
  std::ofstream(prefix.parent_path() / "checkpoint") << "model_checkpoint_path: " << prefix.filename() << '\n';
}

std::string randomBytes(size_t count, uint64_t seed) {
  std::mt19937_64 random(seed);
  std::string bytes(count + 8, '\0');
  for (size_t at = 0; at < count; at += 8) {
    const uint64_t word = random();
    std::memcpy(&bytes[at], &word, 8);
  }
  bytes.resize(count);
  return bytes;
}

std::string finiteFloats(size_t count, uint64_t seed) {
  std::string bytes = randomBytes(4 * count, seed);
  for (size_t top = 3; top < bytes.size(); top += 4) bytes[top] &= '\xbf';
  return bytes;
}

void flipBit(const std::string& path, uint64_t offset) {
  std::fstream file(path, std::ios::binary | std::ios::in | std::ios::out);
  const auto byte = static_cast<char>(file.seekg(static_cast<std::streamoff>(offset)).get() ^ 1);
  file.seekp(static_cast<std::streamoff>(offset)).put(byte);
}

std::vector<DType> numberTypes() {
  std::vector<DType> types;
  for (int number = 0; number < kReferenceOffset; ++number)
    if (describe(static_cast<DType>(number)).width > 0) types.push_back(static_cast<DType>(number));
  return types;
}

void writeAwkwardCheckpoint(const std::string& prefix) {
  CheckpointWriter writer(prefix);
  uint64_t seed = 0;
  for (const DType dtype : numberTypes()) {
    const size_t width = describe(dtype).width;
    const auto add = [&](size_t elements) {
      writer.add(dtypeName(dtype) + '/' + std::to_string(elements), dtype, {static_cast<int64_t>(elements)},
                 randomBytes(elements * width, ++seed));
    };
    for (const size_t elements : {0, 1, 17, 2049}) add(elements);
    add((128U << 10U) / width + 1);
    if (dtype == DType::Float16 || dtype == DType::Float32) add(kBatchBytes / width + 3);
    writer.addInTwo(dtypeName(dtype) + "/sliced", dtype, 3, randomBytes(61 * width, ++seed));
  }
  writer.finish();
}

std::string metaGraph(const std::vector<Declared>& variables) {
  std::string nodes = placeholder("save/prefix", "STRING");
  std::string trainable;
  std::vector<std::string> assignments;
  for (const Declared& variable : variables) {
    nodes += nodesOf(variable);
    if (variable.saved) assignments.push_back("^save/" + variable.name + "/set");
    if (variable.trainable) trainable += "value: '" + variable.name + ":0' ";
  }
  return "meta_info_def { } graph_def { " + nodes + node("save/restore_all", "NoOp", assignments, "", "") +
         "} saver_def { filename_tensor_name: 'save/prefix:0' restore_op_name: 'save/restore_all' }" +
         " collection_def { key: 'trainable_variables' value { node_list { " + trainable + "} } }";
}

}  // namespace savelens::test
