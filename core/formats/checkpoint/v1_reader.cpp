#include <algorithm>
#include <map>

#include "core/formats/checkpoint/bundle_reader.h"
#include "core/formats/checkpoint/step_names.h"
#include "core/formats/common/limits.h"
#include "core/formats/common/shape_proto.h"
#include "core/model/protobuf/table_entries.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

namespace saved = proto::SavedTensorSlices;
namespace slice_meta = proto::SavedSliceMeta;

/// Gathers tensors whose slices may lie in several tables.
class V1Reader {
 public:
  explicit V1Reader(const ReadContext& context) : m_context(context) {}

  void readTable(FileId id) {
    const std::optional<Table> table = openTableFile(m_context, id);
    if (!table) return;
    m_context.file(id).entries = std::make_shared<TableEntries>(m_context.file(id).content);
    if (table->fault()) {
      m_context.addFault(id, *table->fault());
      salvage(id, *table);
    }
    bool hasList = false;
    table->visitFirst([&](std::string_view key, ReadWindow& window, ByteRange value) {
      const Field meta = Fields(window, value).bytes(saved::meta);
      hasList = key.empty() && meta.number == saved::meta;
      if (const Limit* limit = limitPassedBy(meta.fields()))
        return m_context.addDamage(Damage::Kind::OverLimit, id, limit->describe());
      for (const Field& entry : meta.fields())
        if (hasList && entry.isBytes(proto::SavedTensorSliceMeta::tensor) && !entry.isCut())
          addTensor(id, *table, entry.fields());
    });
    if (!hasList && !table->fault())
      m_context.addFault(id, {.reason = SL_TEXT("formats", "the list of tensors cannot be read")});
  }

  void finish() {
    for (auto& [name, tensor] : m_tensors) m_context.model.tensors.push_back(std::move(tensor));
    m_context.model.variableCount = m_tensors.size();
  }

 private:
  /// Each slice counts, and its key repeats the tensor's name.
  const Limit* limitPassedBy(const Fields& list) {
    for (const Field& entry : list) {
      const size_t slices = std::max<size_t>(entry.fields().count(slice_meta::slice), 1);
      m_slices += slices;
      m_nameBytes += slices * entry.fields().bytes(slice_meta::name).payload.size;
    }
    if (m_slices > kMaxTensors.max) return &kMaxTensors;
    return m_nameBytes > kMaxNameBytes.max ? &kMaxNameBytes : nullptr;
  }

  /// With the list of blocks gone, values are found by walking the file.
  void salvage(FileId id, const Table& table) {
    table.forEach([&](std::string_view key, ReadWindow& window, ByteRange value) {
      if (&window.source() != m_context.file(id).content.get()) return;
      m_salvaged[std::string(key)] =
          Fields(window, value).bytes(saved::data).fields().bytes(proto::SavedSlice::data).payload;
    });
  }

  void addTensor(FileId id, const Table& table, const Fields& entry) {
    StringArena& strings = m_context.model.strings;
    const std::string_view name = strings.keep(entry.bytes(slice_meta::name).text());
    Tensor& tensor = m_tensors[name];
    tensor.name = name;
    tensor.dtype = readStoredType(entry.integer(slice_meta::type));
    tensor.shape = readShape(entry.bytes(slice_meta::shape).fields());
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, 0);
    for (const Field& field : entry) {
      if (!field.isBytes(slice_meta::slice)) continue;
      Piece piece{.file = id, .storage = Storage::TableEntry, .slice = readSlice(field.fields())};
      const std::string key = sliceKey(name, piece.slice);
      piece.key = strings.keep(key);
      if (const auto salvaged = m_salvaged.find(key); salvaged != m_salvaged.end()) {
        piece.storage = Storage::Proto;
        piece.range = salvaged->second;
      } else {
        piece.range = table.blockFor(key).value_or(ByteRange{m_context.file(id).content->size(), 1});
      }
      tensor.pieces.push_back(std::move(piece));
    }
  }

  const ReadContext& m_context;
  std::map<std::string_view, Tensor> m_tensors;
  std::map<std::string, ByteRange> m_salvaged;
  size_t m_slices = 0;
  size_t m_nameBytes = 0;
};

}  // namespace

void readV1Checkpoint(const ReadContext& context, const std::string& subfolder, const Step& step) {
  constexpr uint64_t kMaxMissingListed = 1000;
  std::vector<std::string> names = step.tables;
  for (uint64_t i = 0; step.isShardedV1() && i < step.expectedParts; ++i) {
    const std::string name = numberedTableName(step.name, i, step.expectedParts);
    if (!std::ranges::binary_search(step.tables, name) && names.size() < step.tables.size() + kMaxMissingListed)
      names.push_back(name);
  }
  V1Reader reader(context);
  for (const std::string& name : names) {
    const FileId id = context.addFile(joinPath(subfolder, name), FileRole::Table);
    if (!context.file(id).present) context.addDamage(Damage::Kind::MissingShard, id);
    reader.readTable(id);
  }
  reader.finish();
}

}  // namespace savelens
