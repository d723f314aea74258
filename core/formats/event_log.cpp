#include "core/formats/event_log.h"

#include "core/base/cancellation.h"
#include "core/base/crc32c.h"
#include "core/base/reason.h"
#include "core/model/dtype.h"
#include "core/model/protobuf/fields.h"

namespace savelens {
namespace {

// A record is a length, its checksum, an Event, and the checksum of that.
constexpr uint64_t kHeaderBytes = 12;
constexpr uint64_t kFooterBytes = 4;

enum EventField : uint8_t { kStep = 2, kGraphDef = 4, kSummary = 5, kMetaGraphDef = 9 };
enum SummaryField : uint8_t {
  kValue = 1,
  kTag = 1,
  kSimpleValue = 2,
  kTensor = 8,
  kMetadata = 9,
  kPluginData = 1,
  kPluginName = 1
};
enum RunMetadataField : uint8_t { kFunctionGraphs = 4, kGraphBeforeOptimizing = 2 };

struct Logged {
  int rank = 0;  ///< The more it tells, the higher.
  const char* name = "";
  ByteRange bytes;
  ByteRange record;
};

Logged graphInSummary(const Fields& value) {
  const std::string plugin = value.bytes(kMetadata).fields().bytes(kPluginData).fields().bytes(kPluginName).string();
  if (!plugin.starts_with("graph_")) return {};
  const Field text = value.bytes(kTensor).fields().bytes(proto::TensorProto::string_val);
  if (plugin == "graph_keras_model") return {1, "model.json", text.payload};
  const Field traced = text.fields().bytes(kFunctionGraphs).fields().bytes(kGraphBeforeOptimizing);
  return traced.payload.size > 0 ? Logged{2, "graph.pb", traced.payload} : Logged();
}

Logged graphInEvent(const Fields& event) {
  for (const Field& field : event) {
    if (field.isBytes(kMetaGraphDef) && field.value > 0) return {4, "graph.meta", field.payload};
    if (field.isBytes(kGraphDef) && field.value > 0) return {3, "graph.pb", field.payload};
    if (field.isBytes(kSummary)) return graphInSummary(field.fields().bytes(kValue).fields());
  }
  return {};
}

bool holds(std::string_view checksum, std::optional<uint32_t> crc) {
  return checksum.size() == sizeof(uint32_t) && unmaskCrc(loadLittleEndian<uint32_t>(checksum.data())) == crc;
}

/// Nothing if its header is cut off or damaged.
std::optional<ByteRange> recordAt(ReadWindow& window, uint64_t at) {
  const std::string_view header = window.view(at, kHeaderBytes);
  if (header.size() < kHeaderBytes || !holds(header.substr(8), crc32c(header.substr(0, 8)))) return std::nullopt;
  return ByteRange{at + kHeaderBytes, loadLittleEndian<uint64_t>(header.data())};
}

/// TensorFlow 1 has a field for it, and TensorFlow 2 writes a tensor.
std::optional<double> scalarIn(const Fields& value) {
  for (const Field& field : value)
    if (field.number == kSimpleValue && field.type == WireType::Fixed32)
      return std::bit_cast<float>(static_cast<uint32_t>(field.value));
  const Fields tensor = value.bytes(kTensor).fields();
  const DType dtype = dtypeFromWire(tensor.integer(proto::TensorProto::dtype));
  for (const uint32_t number :
       {proto::TensorProto::tensor_content, proto::TensorProto::float_val, proto::TensorProto::double_val}) {
    const Field bytes = tensor.bytes(number);
    if (dtype == DType::Float32 && bytes.payload.size == sizeof(float))
      return loadLittleEndian<float>(bytes.string().data());
    if (dtype == DType::Float64 && bytes.payload.size == sizeof(double))
      return loadLittleEndian<double>(bytes.string().data());
  }
  return std::nullopt;
}

}  // namespace

void readLoggedScalars(const ByteSource& file, const std::function<bool(std::string_view tag)>& isWanted,
                       std::map<std::string, std::vector<LoggedScalar>>& series) {
  ReadWindow window(file);
  for (std::optional<ByteRange> record = recordAt(window, 0);
       record && record->fitsIn(file.size() - kFooterBytes) && !CancelScope::cancelled();
       record = recordAt(window, record->end() + kFooterBytes)) {
    const Fields event(window, *record);
    std::optional<bool> isIntact;
    for (const Field& value : event.bytes(kSummary).fields()) {
      const std::string tag = value.isBytes(kValue) ? value.fields().bytes(kTag).string() : "";
      const std::optional<double> scalar = isWanted(tag) ? scalarIn(value.fields()) : std::nullopt;
      if (!scalar) continue;
      if (!isIntact) {
        const uint32_t crc = crc32c(window.view(record->offset, record->size));
        isIntact = holds(window.view(record->end(), kFooterBytes), crc);
      }
      if (!*isIntact) return;
      const auto step = static_cast<int64_t>(event.integer(kStep));
      std::vector<LoggedScalar>& own = series[tag];
      while (!own.empty() && own.back().step >= step) own.pop_back();
      own.push_back({step, *scalar});
    }
  }
}

bool isEventLog(const ByteSource& file) {
  return file.readRange({0, 48}).find("brain.Event:") < 32;
}

absl::Status readEventLog(const SourcePtr& file, Members& members) {
  // A writer logs the forms of one graph together.
  constexpr int kRecordsAfterGraph = 8;
  ReadWindow window(*file);
  Logged best;
  uint64_t at = 0;
  for (int left = kRecordsAfterGraph; left > 0 && at + kHeaderBytes <= file->size() && !CancelScope::cancelled();
       left -= best.rank > 0 ? 1 : 0) {
    const std::optional<ByteRange> found = recordAt(window, at);
    if (!found) {
      if (best.rank > 0) break;
      return dataLoss({SL_TEXT("reasons", "the record at byte %1 does not match its checksum"), at});
    }
    const ByteRange record = *found;
    const bool isWhole = record.fitsIn(file->size() - kFooterBytes);
    Logged logged = graphInEvent(Fields(window, {record.offset, std::min(record.size, file->size() - record.offset)}));
    // A log that is being written ends inside a record.
    if (!isWhole && logged.rank > 0 && best.rank == 0) return absl::OutOfRangeError("");
    if (!isWhole) break;
    logged.record = record;
    if (logged.rank > best.rank) best = logged;
    at = record.end() + kFooterBytes;
  }
  if (best.rank == 0) return absl::OkStatus();
  members[best.name] = Splice().append(file, best.bytes).toSource();
  if (holds(file->readRange({best.record.end(), kFooterBytes}), checksumOf(*file, best.record)))
    return absl::OkStatus();
  return dataLoss(
      {SL_TEXT("reasons", "the record at byte %1 does not match its checksum"), best.record.offset - kHeaderBytes});
}

}  // namespace savelens
