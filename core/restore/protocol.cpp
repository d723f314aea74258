#include <array>
#include <charconv>

#include "core/restore/worker_messages.h"

namespace savelens {
namespace {

constexpr std::string_view kMark = "savelens-" SAVELENS_VERSION;

// One list of members serves both directions.
void members(auto& code, DevicePart& part) {
  code(part.device, part.bytes);
}
void members(auto& code, Load& load) {
  code(load.tensor, load.parts);
}
void members(auto& code, Extent& extent) {
  code(extent.start, extent.length);
}
void members(auto& code, Piece& piece) {
  code(piece.file, piece.storage, piece.bigEndian, piece.crc32c, piece.range.offset, piece.range.size, piece.slice);
}
void members(auto& code, Tensor& tensor) {
  code(tensor.dtype, tensor.shape.dims, tensor.shape.unknownRank, tensor.bytes, tensor.pieces, tensor.owner.index);
}
void members(auto& code, ValueMap::File& file) {
  code(file.path, file.size, file.modifiedNanoseconds);
}
void members(auto& code, WorkerRequest& request) {
  code(request.paths, request.fingerprint, request.gpus, request.loads, request.measureLimits, request.values.files,
       request.values.tensors);
}
void members(auto& code, MemoryState& memory) {
  code(memory.totalBytes, memory.freeBytes);
}
void members(auto& code, TensorResult& result) {
  Statistics& numbers = result.numbers;
  code(result.load, result.status, result.changedOnDevice, numbers.bytes, numbers.crc32c, numbers.nan, numbers.infinite,
       numbers.finite, numbers.min, numbers.max);
}
void members(auto& code, DeviceState& state) {
  code(state.memory, state.checksInPlace, state.restoredBytes, state.unplacedLoad, state.neededBytes, state.leftBytes);
}
void members(auto& code, Update& update) {
  code(update.stage, update.failure, update.outage, update.seconds, update.bufferBytes, update.limits.fileRead,
       update.limits.pinnedCopy, update.devices, update.results);
}
void members(auto& code, Gpu& gpu) {
  code(gpu.number, gpu.name, gpu.major, gpu.minor, gpu.memory, gpu.problem, gpu.multiprocessors);
}
void members(auto& code, GpuSurvey& survey) {
  code(survey.lack, survey.driverVersion, survey.runtimeVersion, survey.detail, survey.gpus);
}

template <class Value>
concept List = requires(Value list) { list.resize(0); };

/// Breaks values down into numbers, which `Words` writes or reads. A string is a list of numbers too.
template <class Words>
struct Coder : Words {
  template <class... Values>
  void operator()(Values&... values) {
    (code(values), ...);
  }

 private:
  template <class Value>
  void code(Value& value) {
    if constexpr (List<Value>) {
      size_t size = value.size();
      this->number(size);
      value.resize(this->bounded(size));
      for (auto& item : value) code(item);
    } else if constexpr (std::is_class_v<Value>) {
      members(*this, value);
    } else if constexpr (std::is_enum_v<Value> || sizeof(Value) == 1) {
      unsigned number = static_cast<uint8_t>(value);
      this->number(number);
      value = static_cast<Value>(number);
    } else {
      this->number(value);
    }
  }
};

struct Writer {
  void number(auto value) {
    std::array<char, 32> digits{' '};
    text.append(digits.data(), std::to_chars(digits.data() + 1, digits.data() + digits.size(), value).ptr);
  }
  static size_t bounded(size_t size) { return size; }

  std::string text{kMark};
};

struct Reader {
  void number(auto& value) {
    sound = sound && rest.starts_with(' ');
    if (!sound) return;
    const auto [end, error] = std::from_chars(rest.data() + 1, rest.data() + rest.size(), value);
    sound = error == std::errc();
    rest.remove_prefix(static_cast<size_t>(end - rest.data()));
  }
  [[nodiscard]] size_t bounded(size_t size) const { return std::min(size, rest.size()); }

  std::string_view rest;
  bool sound = true;
};

}  // namespace

template <class Value>
std::string toLine(Value value) {
  Coder<Writer> write;
  write(value);
  return std::move(write.text) + '\n';
}

template <class Value>
std::optional<Value> fromLine(std::string_view line) {
  if (!line.starts_with(kMark)) return std::nullopt;
  Coder<Reader> read{{line.substr(kMark.size())}};
  Value value;
  read(value);
  return read.sound && read.rest.empty() ? std::optional(std::move(value)) : std::nullopt;
}

template std::string toLine(WorkerRequest);
template std::string toLine(Update);
template std::string toLine(GpuSurvey);
template std::optional<WorkerRequest> fromLine(std::string_view);
template std::optional<Update> fromLine(std::string_view);
template std::optional<GpuSurvey> fromLine(std::string_view);

}  // namespace savelens
