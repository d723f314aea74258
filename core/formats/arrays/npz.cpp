#include <re2/re2.h>
#include <unicode/unistr.h>

#include "core/base/endian.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"
#include "core/formats/arrays/arrays.h"
#include "core/formats/common/limits.h"
#include "core/model/protobuf/fields.h"
#include "core/storage/packed/archive.h"
#include "core/storage/spliced_source.h"
#include "core/storage/spool.h"

// A zip of .npy files. Each has a header that is a Python dict, and then its values. Nothing is unpickled.
namespace savelens {
namespace {

/// Reordering it takes that much memory.
constexpr Limit kLargestColumnMajor{size_t{1} << 30U, SL_TEXT("limits", "%1 bytes in an array in Fortran's order")};

struct Header {
  char order = '<';
  char kind = '?';
  uint64_t width = 0;
  bool isColumnMajor = false;
  Shape shape;
  uint64_t end = 0;
};

/// Of an unknown kind if it holds objects or records.
std::optional<Header> readHeader(const ByteSource& file) {
  static const RE2 kType(R"('descr':\s*'([<>|=])([a-zA-Z])([0-9]{1,9})')");
  static const RE2 kShape(R"('shape':\s*\(([0-9L, ]*)\))");
  static const RE2 kSize("([0-9]+)");
  const std::string start = file.readRange({0, 12});
  if (start.size() < 12 || !start.starts_with("\x93NUMPY")) return std::nullopt;
  const ByteRange range = start[6] == 1 ? ByteRange{10, loadLittleEndian<uint16_t>(&start[8])}
                                        : ByteRange{12, loadLittleEndian<uint32_t>(&start[8])};
  const std::string text = file.readRange({range.offset, std::min<uint64_t>(range.size, UINT16_MAX)});
  Header header{.isColumnMajor = text.find("True") != std::string::npos, .end = range.end()};
  std::string sizes;
  if (!RE2::PartialMatch(text, kShape, &sizes) || !range.fitsIn(file.size())) return std::nullopt;
  RE2::PartialMatch(text, kType, &header.order, &header.kind, &header.width);
  std::string size;
  for (re2::StringPiece rest(sizes); RE2::FindAndConsume(&rest, kSize, &size);)
    header.shape.dims.push_back(
        static_cast<int64_t>(std::min<uint64_t>(parseDigits(size).value_or(kTooLarge), INT64_MAX)));
  if (header.kind == 'U') header.width *= 4;
  return header.shape.dims.size() <= Shape::kMaxDimensions ? std::optional(header) : std::nullopt;
}

DType dtypeOf(const Header& header) {
  if ((header.kind == 'S' || header.kind == 'U') && header.width > 0) return DType::String;
  const std::map<char, std::string> kinds{{'f', "float"}, {'i', "int"}, {'u', "uint"}, {'c', "complex"}};
  if (header.kind == 'b' && header.width == 1) return DType::Bool;
  for (int number = 1; number < kReferenceOffset && kinds.contains(header.kind); ++number)
    if (describe(static_cast<DType>(number)).name == kinds.at(header.kind) + std::to_string(8 * header.width))
      return static_cast<DType>(number);
  return DType::Invalid;
}

/// As the fields of a TensorProto.
SourcePtr decodeStrings(const ByteSource& values, const Header& header) {
  Spool spool;
  ReadWindow window(values);
  for (uint64_t at = 0; at < values.size(); at += header.width) {
    std::string text(window.view(at, header.width));
    if (header.kind == 'U') {
      const icu::UnicodeString wide(text.data(), static_cast<int32_t>(text.size()),
                                    header.order == '>' ? "UTF-32BE" : "UTF-32LE");
      text.clear();
      wide.toUTF8String(text);
    }
    text.erase(text.find_last_not_of('\0') + 1);
    spool.append(bytesField(proto::TensorProto::string_val, text));
  }
  return spool.finish();
}

bool recognise(const ByteSource& file, bool /*asLastResort*/) {
  constexpr size_t kNameLength = 26;
  constexpr size_t kName = 30;
  const std::string head = file.readRange({0, kName + kLongestMemberName});
  return head.size() > kName && head.starts_with("PK\x03\x04") &&
         head.substr(kName, loadLittleEndian<uint16_t>(&head[kNameLength])).ends_with(".npy");
}

/// Why it cannot be read, if so.
std::optional<Damage> addArray(const std::string& name, const SourcePtr& member, Splice& bytes, Tensor& tensor) {
  const std::optional<Header> header = readHeader(*member);
  if (!header)
    return Damage{
        .kind = Damage::Kind::Parse, .file = 0, .fault = {.reason = {SL_TEXT("arrays", "%1 is no NumPy array"), name}}};
  tensor = {.dtype = dtypeOf(*header), .shape = header->shape};
  if (tensor.dtype == DType::Invalid)
    return Damage{
        Damage::Kind::Unsupported, 0, {SL_TEXT("arrays", "%1 is of a type that Savelens does not read."), name}};
  const ByteRange range{header->end, saturatingMultiply(tensor.shape.elements(), header->width)};
  if (!range.fitsIn(member->size()))
    return Damage{.kind = Damage::Kind::Parse,
                  .file = 0,
                  .fault = {.reason = {SL_TEXT("arrays", "the size of %1 does not fit its shape"), name}}};
  if (header->isColumnMajor && range.size > kLargestColumnMajor.max)
    return Damage{Damage::Kind::OverLimit, 0, kLargestColumnMajor.describe()};
  SourcePtr values = Splice().append(member, range).toSource();
  if (header->isColumnMajor) values = arrays::fromColumnMajor(values, tensor.shape, header->width);
  if (tensor.dtype == DType::String) values = decodeStrings(*values, *header);
  tensor.bytes = values->size();
  tensor.pieces = {{.file = 0,
                    .storage = tensor.dtype == DType::String ? Storage::Proto : Storage::Plain,
                    .bigEndian = header->order == '>' && tensor.dtype != DType::String,
                    .range = {bytes.size(), values->size()}}};
  bytes.append(values, values->whole());
  return std::nullopt;
}

void read(const ReadContext& context, const Location& /*location*/) {
  std::vector<Damage>& damage = context.model.damage;
  Allowance allowance(context.file(0).size, context.progress);
  Container zip;
  Members members;
  if (const absl::Status status = readArchive(context.file(0).content, allowance, zip, members); !status.ok())
    damage.push_back(damageFrom(status, 0));
  Splice bytes;
  std::map<std::string, Tensor> tensors;
  for (const auto& [name, member] : members) {
    Tensor tensor;
    const std::optional<Damage> fault = addArray(name, member, bytes, tensor);
    if (fault && damage.empty()) damage.push_back(*fault);
    if (!fault) tensors[name.substr(0, name.rfind(".npy"))] = std::move(tensor);
  }
  context.file(0).wire = bytes.toSource();
  arrays::adopt(context.model, std::move(tensors));
}

Lines loadingCode(const Model& /*model*/, const std::string& path, const std::function<Signature()>& /*ends*/) {
  return {"import numpy as np", "", "tensors = dict(np.load(" + path + "))"};
}

}  // namespace

extern const Format kNpzFormat;
constexpr Format kNpzFormat{.id = "npz",
                            .title = SL_TEXT("arrays", "Tensors (NumPy)"),
                            .holdsOnlyArrays = true,
                            .description = SL_TEXT("arrays", "an .npz file"),
                            .recognise = recognise,
                            .read = read,
                            .failsChecksum = failsZipChecksum,
                            .loadingCode = loadingCode};

}  // namespace savelens
