#include <algorithm>
#include <map>

#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/checkpoint/table_file.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/shape_proto.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

enum : uint8_t { kMeta = 1, kData };
enum : uint8_t { kName = 1, kShape, kType, kSlice };

/// Gathers tensors whose slices may lie in several tables.
class V1Reader {
 public:
  explicit V1Reader(const Reading& reading) : m_reading(reading) {}

  void readTable(FileId id) {
    const std::optional<Table> table = openTableFile(m_reading, id);
    if (!table) return;
    if (table->fault()) {
      m_reading.addFault(id, *table->fault());
      salvage(id, *table);
    }
    bool hasList = false;
    table->visitFirst([&](std::string_view key, ReadWindow& window, ByteRange value) {
      const Field meta = Fields(window, value).bytes(kMeta);
      hasList = key.empty() && meta.number == kMeta;
      if (const Limit* limit = limitPassedBy(meta.fields()))
        return m_reading.addDamage(Damage::Kind::OverLimit, id, limit->describe());
      for (const Field& entry : meta.fields())
        if (hasList && entry.isBytes(1) && !entry.isCut()) addTensor(id, *table, entry.fields());
    });
    if (!hasList && !table->fault())
      m_reading.addFault(id, {.reason = SL_TEXT("formats", "the list of tensors cannot be read")});
  }

  void finish() {
    for (auto& [name, tensor] : m_tensors) m_reading.model.tensors.push_back(std::move(tensor));
    m_reading.model.variableCount = m_tensors.size();
  }

 private:
  /// Each slice counts, and its key repeats the tensor's name.
  const Limit* limitPassedBy(const Fields& list) {
    for (const Field& entry : list) {
      const size_t slices = std::max<size_t>(entry.fields().count(kSlice), 1);
      m_slices += slices;
      m_nameBytes += slices * entry.fields().bytes(kName).payload.size;
    }
    if (m_slices > kMostTensors.most) return &kMostTensors;
    return m_nameBytes > kMostNameBytes.most ? &kMostNameBytes : nullptr;
  }

  /// With the list of blocks gone, values are found by walking the file.
  void salvage(FileId id, const Table& table) {
    table.forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
      if (&window.source() != m_reading.file(id).content.get()) return;
      m_salvaged[std::string(key)] = Fields(window, value).bytes(kData).fields().bytes(3).payload;
    });
  }

  void addTensor(FileId id, const Table& table, const Fields& entry) {
    StringArena& strings = m_reading.model.strings;
    const std::string_view name = strings.keep(entry.bytes(kName).text());
    Tensor& tensor = m_tensors[name];
    tensor.name = name;
    tensor.dtype = readStoredType(entry.integer(kType));
    tensor.shape = readShape(entry.bytes(kShape).fields());
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, 0);
    for (const Field& field : entry) {
      if (!field.isBytes(kSlice)) continue;
      Piece piece{.file = id, .storage = Storage::TableEntry, .slice = readSlice(field.fields())};
      const std::string key = sliceKey(name, piece.slice);
      piece.key = strings.keep(key);
      if (const auto salvaged = m_salvaged.find(key); salvaged != m_salvaged.end()) {
        piece.storage = Storage::Proto;
        piece.range = salvaged->second;
      } else {
        piece.range = table.blockFor(key).value_or(ByteRange{m_reading.file(id).content->size(), 1});
      }
      tensor.pieces.push_back(std::move(piece));
    }
  }

  const Reading& m_reading;
  std::map<std::string_view, Tensor> m_tensors;
  std::map<std::string, ByteRange> m_salvaged;
  size_t m_slices = 0;
  size_t m_nameBytes = 0;
};

}  // namespace

void readV1Checkpoint(const Reading& reading, const std::string& subfolder, const Step& step) {
  constexpr uint64_t kMostMissingListed = 1000;
  std::vector<std::string> names = step.tables;
  for (uint64_t i = 0; step.isShardedV1() && i < step.expectedParts; ++i) {
    const std::string name = numberedTableName(step.name, i, step.expectedParts);
    if (!std::ranges::binary_search(step.tables, name) && names.size() < step.tables.size() + kMostMissingListed)
      names.push_back(name);
  }
  V1Reader reader(reading);
  for (const std::string& name : names) {
    const FileId id = reading.addFile(joinPath(subfolder, name), FileRole::Table);
    if (!reading.file(id).present) reading.addDamage(Damage::Kind::MissingShard, id);
    reader.readTable(id);
  }
  reader.finish();
}

}  // namespace savelens
