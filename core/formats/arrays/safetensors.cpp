#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/endian.h"
#include "core/formats/arrays/arrays.h"
#include "core/formats/common/limits.h"

// The length of a header of JSON, that header, and then the values.
namespace savelens {
namespace {

using Json = nlohmann::json;

constexpr uint64_t kLengthBytes = 8;
/// The format's own.
constexpr Limit kLargestHeader{100'000'000, SL_TEXT("limits", "%1 bytes of header")};

DType dtypeOf(const Json& code) {
  using Pair = std::pair<const char*, DType>;
  for (const auto& [name, dtype] :
       {Pair{"F32", DType::Float32}, Pair{"F16", DType::Float16}, Pair{"BF16", DType::BFloat16},
        Pair{"F64", DType::Float64}, Pair{"I8", DType::Int8}, Pair{"I16", DType::Int16}, Pair{"I32", DType::Int32},
        Pair{"I64", DType::Int64}, Pair{"U8", DType::UInt8}, Pair{"U16", DType::UInt16}, Pair{"U32", DType::UInt32},
        Pair{"U64", DType::UInt64}, Pair{"BOOL", DType::Bool}, Pair{"C64", DType::Complex64},
        Pair{"F8_E5M2", DType::Float8E5M2}, Pair{"F8_E4M3", DType::Float8E4M3Fn}})
    if (code == name) return dtype;
  return DType::Invalid;
}

std::optional<std::vector<int64_t>> sizesIn(const Json& entry, const char* key) {
  const auto list = entry.find(key);
  const auto isSize = [](const Json& size) { return size.is_number_unsigned() && size.get<uint64_t>() <= INT64_MAX; };
  if (list == entry.end() || !list->is_array() || list->size() > Shape::kMaxDimensions ||
      !std::ranges::all_of(*list, isSize))
    return std::nullopt;
  return list->get<std::vector<int64_t>>();
}

bool recognise(const ByteSource& file, bool /*asLastResort*/) {
  const std::string head = file.readRange({0, kLengthBytes + 2});
  return head.size() == kLengthBytes + 2 && head[kLengthBytes] == '{' &&
         loadLittleEndian<uint64_t>(head.data()) >> 32U == 0;
}

void read(const ReadContext& context, const Location& /*location*/) {
  const ByteSource& file = *context.file(0).content;
  const ByteRange header{kLengthBytes, loadLittleEndian<uint64_t>(file.readRange({0, kLengthBytes}).data())};
  const auto reportCut = [&](uint64_t end) {
    context.addFault(
        0, {.truncated = true,
            .offset = file.size(),
            .missing = end - file.size(),
            .reason = {SL_TEXT("keras", "its header records %1 bytes, so %2 are missing"), end, end - file.size()}});
  };
  if (header.size > kLargestHeader.max) return context.addDamage(Damage::Kind::OverLimit, 0, kLargestHeader.describe());
  if (!header.fitsIn(file.size())) return reportCut(header.end());
  // Nothing deeper than a shape is kept.
  const auto isShallow = [](int depth, Json::parse_event_t, const Json&) { return depth < 4; };
  const std::string text = file.readRange(header);
  const Json entries = std::ranges::count(text, '[') < 3 * std::ranges::count(text, '}') + 1000
                           ? Json::parse(text, isShallow, false)
                           : Json();
  if (!entries.is_object())
    return context.addFault(0, {.offset = kLengthBytes, .reason = SL_TEXT("arrays", "its header is not JSON")});
  std::map<std::string, Tensor> tensors;
  uint64_t end = 0;
  for (const auto& [name, entry] : entries.items()) {
    if (name == "__metadata__") continue;
    const auto dims = sizesIn(entry, "shape");
    const auto offsets = sizesIn(entry, "data_offsets");
    Tensor tensor{.dtype = dims ? dtypeOf(entry.value("dtype", Json())) : DType::Invalid,
                  .shape = {dims.value_or(std::vector<int64_t>())}};
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, 0);
    if (dims && tensor.dtype == DType::Invalid) {
      context.addDamage(Damage::Kind::Unsupported, 0,
                        {SL_TEXT("arrays", "%1 is of a type that Savelens does not read."), name});
      break;
    }
    if (!dims || !offsets || offsets->size() != 2 ||
        !std::cmp_equal(offsets->back() - offsets->front(), tensor.bytes)) {
      context.addFault(
          0, {.offset = kLengthBytes, .reason = {SL_TEXT("arrays", "the size of %1 does not fit its shape"), name}});
      break;
    }
    tensor.pieces = {{.file = 0, .storage = Storage::Plain, .range = {header.end() + offsets->front(), tensor.bytes}}};
    end = std::max(end, header.end() + offsets->back());
    tensors[name] = std::move(tensor);
  }
  if (end > file.size() && context.model.damage.empty()) reportCut(end);
  arrays::adopt(context.model, std::move(tensors));
}

Lines loadingCode(const Model& /*model*/, const std::string& path, const std::function<Signature()>& /*ends*/) {
  return {"from safetensors.numpy import load_file", "", "tensors = load_file(" + path + ")"};
}

}  // namespace

extern const Format kSafetensorsFormat;
constexpr Format kSafetensorsFormat{.id = "safetensors",
                                    .title = SL_TEXT("arrays", "Tensors (safetensors)"),
                                    .holdsOnlyArrays = true,
                                    .description = SL_TEXT("formats", "a safetensors file"),
                                    .recognise = recognise,
                                    .read = read,
                                    .loadingCode = loadingCode};

}  // namespace savelens
