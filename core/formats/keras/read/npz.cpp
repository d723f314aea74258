#include "core/base/endian.h"
#include "core/base/strings.h"
#include "core/formats/keras/json.h"
#include "core/formats/keras/read/readers.h"
#include "core/storage/packed/archive.h"
#include "core/storage/packed/pickle_opcodes.h"
#include "core/storage/spliced_source.h"

// Each member is a layer's dict of arrays, pickled within an array of objects. NumPy pickles an array as its shape,
// its type and its bytes, in that order, so following the opcodes is enough.
namespace savelens::keras {
namespace {

DType dtypeOf(std::string_view code) {
  using Pair = std::pair<std::string_view, DType>;
  for (const auto& [name, dtype] :
       {Pair{"f2", DType::Float16}, Pair{"f4", DType::Float32}, Pair{"f8", DType::Float64}, Pair{"i1", DType::Int8},
        Pair{"u1", DType::UInt8}, Pair{"i4", DType::Int32}, Pair{"u4", DType::UInt32}, Pair{"i8", DType::Int64}})
    if (code == name) return dtype;
  return DType::Invalid;
}

class Scanner {
 public:
  Scanner(const ByteSource& file, std::string group, uint64_t offset, Hdf5Listing& listing)
      : m_window(file), m_group(std::move(group)), m_offset(offset), m_listing(listing) {}

  bool run() {
    const std::string_view head = m_window.view(0, 10);
    if (head.size() < 10 || !head.starts_with("\x93NUMPY\x01")) return false;
    for (uint64_t at = 10 + loadLittleEndian<uint16_t>(&head[8]);;) {
      const absl::StatusOr<Opcode> opcode = readOpcode(m_window, at);
      if (!opcode.ok() || !take(*opcode)) return false;
      if (opcode->code == '.') return true;
      at = opcode->end;
    }
  }

 private:
  bool take(const Opcode& opcode) {
    const bool wasFalse = std::exchange(m_wasFalse, opcode.code == 0x89);
    switch (opcode.code) {
      case 'X':
      case 0x8c:
        takeText(std::string(m_window.view(opcode.argument.offset, std::min<uint64_t>(opcode.argument.size, 64))));
        break;
      case 'K':
      case 'M':
      case 'J': m_numbers.push_back(static_cast<int64_t>(opcode.number)); break;
      case 'q':
      case 'r': m_memo[opcode.number] = m_last; break;
      case 0x94: m_memo.emplace(m_memo.size(), m_last); break;
      case 'h':
      case 'j': recall(m_memo[opcode.number]); break;
      case 'R': takeCall(); break;
      case 'B':
      case 'C':
      case 0x8e: return opcode.argument.size == 1 && !wasFalse ? forget() : takeBytes(opcode.argument, wasFalse);
      default: m_last.clear();
    }
    return true;
  }

  bool forget() {
    m_last.clear();
    return true;
  }

  void takeText(const std::string& text) {
    m_last = text;
    if (text == ">") m_isBigEndian = true;
    if (dtypeOf(text) != DType::Invalid) return takeType(text);
    if (parseDigits(text) || text == "idf_weights") m_key = text;
  }

  /// The sizes are the numbers since the array began, after the version of its state.
  void takeType(const std::string& code) {
    m_type = code;
    m_isNewType = true;
    if (!m_numbers.empty()) m_shape.dims.assign(m_numbers.begin() + 1, m_numbers.end());
  }

  void recall(const std::string& text) {
    if (text.starts_with("dtype "))
      takeType(text.substr(6));
    else if (!text.empty())
      takeText(text);
    m_isNewType = m_isNewType && !text.starts_with("dtype ");
    m_last.clear();
  }

  /// Either a type or an empty array has been made.
  void takeCall() {
    m_last = std::exchange(m_isNewType, false) ? "dtype " + m_type : "";
    m_numbers.clear();
  }

  /// An array in Fortran's order has True before its bytes.
  bool takeBytes(ByteRange range, bool isRowMajor) {
    Tensor tensor{.dtype = dtypeOf(std::exchange(m_type, {})), .shape = std::exchange(m_shape, {})};
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, 0);
    if (tensor.dtype == DType::Invalid || tensor.bytes != range.size || (!isRowMajor && !tensor.shape.dims.empty()))
      return false;
    tensor.pieces.push_back(
        {.storage = Storage::Plain, .bigEndian = m_isBigEndian, .range = {m_offset + range.offset, range.size}});
    m_last.clear();
    m_numbers.clear();
    return m_listing.datasets.emplace(m_group + "vars/" + m_key, std::move(tensor)).second;
  }

  ReadWindow m_window;
  std::string m_group;
  uint64_t m_offset;
  Hdf5Listing& m_listing;
  std::map<uint64_t, std::string> m_memo;
  std::string m_last;  ///< What the top of the stack would be remembered as.
  std::string m_key;
  std::string m_type;
  std::vector<int64_t> m_numbers;
  Shape m_shape;
  bool m_isNewType = false;
  bool m_wasFalse = false;
  bool m_isBigEndian = false;
};

}  // namespace

Hdf5Listing listNpz(const SourcePtr& file, Allowance& allowance) {
  Hdf5Listing listing{.hasVarsGroup = true};
  Container zip;
  Members members;
  if (const absl::Status status = readArchive(file, allowance, zip, members); !status.ok())
    listing.damage = damageFrom(status, kNone);
  Splice bytes;
  for (const auto& [name, member] : members) {
    const std::string group = name == "__root__.npy" ? "" : name.substr(0, name.rfind('.')) + '/';
    if (!Scanner(*member, group, bytes.size(), listing).run() && !listing.damage)
      listing.damage = {
          Damage::Kind::Unsupported, kNone, {SL_TEXT("keras", "%1 holds something other than plain arrays."), name}};
    bytes.append(member, member->whole());
  }
  listing.bytes = bytes.toSource();
  return listing;
}

}  // namespace savelens::keras
