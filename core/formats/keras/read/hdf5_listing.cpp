#include "core/formats/keras/read/hdf5_listing.h"

#include <absl/strings/escaping.h>

#include "core/base/machine_failure.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/formats/common/read_context.h"
#include "core/model/protobuf/fields.h"
#include "core/platform/child_process.h"
#include "core/storage/packed/packing.h"
#include "core/storage/spliced_source.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

using Words = std::span<const std::string_view>;

constexpr uint64_t kLargestRead = uint64_t{1} << 30U;

std::string fromHex(std::string_view digits) {
  return absl::HexStringToBytes({digits.data(), digits.size()});
}

DType dtypeNamed(std::string_view name) {
  for (int number = 1; number < kReferenceOffset; ++number)
    if (describe(static_cast<DType>(number)).name == name)
      return name == "unknown" ? DType::Invalid : static_cast<DType>(number);
  return DType::Invalid;
}

Damage corrupt(Message reason) {
  return {.kind = Damage::Kind::Parse, .fault = {.reason = std::move(reason)}};
}

/// The superblock records where the file ends, so the commonest damage needs no library.
std::optional<Damage> truncation(const ByteSource& file) {
  const std::string head = file.readRange({startOfHdf5(file).value_or(0), 56});
  const int version = head.size() > 8 ? head[8] : 0;
  const size_t field = version < 2 ? 40 + 4 * (version & 1) : 28;
  if (head.size() < 56)
    return Damage{.kind = Damage::Kind::Parse,
                  .fault = {.truncated = true, .reason = SL_TEXT("keras", "the cut is inside its header")}};
  const auto recorded = loadLittleEndian<uint64_t>(&head[field]);
  if (head[version < 2 ? 13 : 9] != 8 || recorded <= file.size()) return std::nullopt;
  const uint64_t missing = recorded - file.size();
  return Damage{
      .kind = Damage::Kind::Parse,
      .fault = {.truncated = true,
                .offset = file.size(),
                .missing = missing,
                .reason = {SL_TEXT("keras", "its header records %1 bytes, so %2 are missing"), recorded, missing}}};
}

/// Takes the helper's lines, whose words are:
///
///   read OFFSET SIZE                                   to be answered with just that many bytes
///   group NAME, link NAME TARGET, error TEXT, done     with all text in hexadecimal
///   attribute NAME VALUE                               of the root
///   unmarked NAME                                      that dataset is bfloat16, and does not say so
///   named GROUP NAME                                   the layer whose variables are in that group
///   lists GROUP NAME                                   one of its layers, or of its weights
///   dataset NAME TYPE big|little PLACE SIZE...         PLACE is an offset, "elsewhere" or "follows"
///   numbers BYTES, string BYTES                        what follows
class Conversation {
 public:
  Conversation(const SourcePtr& file, Allowance& allowance) : m_file(file), m_allowance(allowance) {}

  Hdf5Listing run() {
    const std::string helper = programBeside("savelens-hdf5");
    const ChildEnd end =
        talkToChild({helper, {std::to_string(m_file->size())}}, m_allowance.progress, [&](std::string_view line) {
          const std::vector<std::string_view> words = split(line, ' ');
          std::string answer = take(words.front(), std::span(words).subspan(1));
          return m_status.ok() ? std::optional(std::move(answer)) : std::nullopt;
        });
    const SourcePtr decoded = m_decoded.finish();
    m_listing.bytes = m_file;
    if (decoded->size() > 0)
      m_listing.bytes = Splice().append(m_file, m_file->whole()).append(decoded, decoded->whole()).toSource();
    if (!m_status.ok()) {
      m_listing.damage = damageFrom(m_status, kNone);
    } else if (!m_done) {
      m_listing.damage = damageAt(end, helper);
    }
    return std::move(m_listing);
  }

 private:
  [[nodiscard]] Damage damageAt(const ChildEnd& end, const std::string& helper) const {
    if (m_error.find("plugin") != std::string::npos || m_error.find("not registered") != std::string::npos)
      return {Damage::Kind::Unsupported, kNone,
              SL_TEXT("keras",
                      "Its values are compressed by a filter plugin, which Savelens never loads. Keras needs the "
                      "package hdf5plugin for it.")};
    if (!m_error.empty()) return corrupt({SL_TEXT("keras", "libhdf5 finds the structure damaged (%1)"), m_error});
    if (end.kind == ChildEnd::Kind::Signalled)
      return corrupt(end.hitALimit()
                         ? SL_TEXT("keras", "the structure is so damaged that libhdf5 does not finish reading it")
                         : SL_TEXT("keras", "the structure is so damaged that libhdf5 crashes on it"));
    const Message reason = Message(SL_TEXT("keras", "%1 is needed to read HDF5."), helper).then(end.describe());
    if (end.kind == ChildEnd::Kind::NotStarted) throw MachineFailure(reason);
    return {Damage::Kind::Unreadable, kNone, reason};
  }

  std::string take(std::string_view kind, Words words) {
    const auto word = [&](size_t index) { return index < words.size() ? words[index] : std::string_view(); };
    if (kind == "read") return read({parseDigits(word(0)).value_or(0), parseDigits(word(1)).value_or(0)});
    if (kind == "attribute") m_listing.attributes[fromHex(word(0))] = fromHex(word(1));
    if (kind == "link") m_listing.links[fromHex(word(0))] = fromHex(word(1));
    if (kind == "named") m_listing.layerNames[fromHex(word(0))] = fromHex(word(1));
    if (kind == "unmarked") m_listing.unmarked.insert(fromHex(word(0)));
    if (kind == "lists") m_listing.lists[fromHex(word(0))].push_back(fromHex(word(1)));
    if (kind == "dataset" && words.size() >= 4) addDataset(words);
    if (kind == "numbers") addDecoded(fromHex(word(0)));
    if (kind == "string") addDecoded(bytesField(proto::TensorProto::string_val, fromHex(word(0))));
    if (kind == "error") m_error = fromHex(word(0));
    if (kind == "group") m_listing.lists.try_emplace(fromHex(word(0)));
    m_listing.hasVarsGroup = m_listing.hasVarsGroup || (kind == "group" && fromHex(word(0)).ends_with("vars"));
    m_done = m_done || kind == "done";
    return {};
  }

  std::string read(ByteRange range) {
    if (range.size > kLargestRead)
      m_status = dataLoss({SL_TEXT("reasons", "a part claims a size of %1"), formatBytes(range.size)});
    if (!m_status.ok()) return {};
    std::string bytes = m_file->readRange(range);
    if (range.offset < m_file->size() && bytes.size() < std::min(range.size, m_file->size() - range.offset))
      m_status = unavailable(SL_TEXT("reasons", "it shrank or had a read error while it was being read"));
    bytes.resize(range.size);
    return bytes;
  }

  void addDataset(Words words) {
    Tensor& tensor = m_listing.datasets[fromHex(words[0])] = {.dtype = dtypeNamed(words[1])};
    for (const std::string_view size : words.subspan(4))
      tensor.shape.dims.push_back(static_cast<int64_t>(std::min<uint64_t>(parseDigits(size).value_or(0), INT64_MAX)));
    tensor.bytes = tensorBytes(tensor.dtype, tensor.shape, 0);
    m_filling = nullptr;
    if (tensor.dtype == DType::Invalid) return;
    Piece& piece = tensor.pieces.emplace_back(Piece{
        .storage = tensor.dtype == DType::String ? Storage::Proto : Storage::Plain, .bigEndian = words[2] == "big"});
    // A place beyond the file must not reach the decoded values after it.
    piece.range = {parseDigits(words[3]).value_or(kTooLarge), tensor.bytes};
    if (!piece.range.fitsIn(m_file->size())) piece.range.offset = kTooLarge;
    if (words[3] == "elsewhere") m_listing.links[fromHex(words[0])];
    if (words[3] != "follows") return;
    piece.range = {m_file->size() + m_decoded.size(), 0};
    m_filling = &tensor;
    m_status.Update(m_allowance.check(tensor.bytes));
  }

  void addDecoded(const std::string& bytes) {
    if (m_filling == nullptr) return;
    m_status.Update(m_allowance.take(bytes.size()));
    m_decoded.append(bytes);
    m_filling->pieces.front().range.size += bytes.size();
    if (m_filling->dtype == DType::String) m_filling->bytes += bytes.size();
  }

  const SourcePtr& m_file;
  Allowance& m_allowance;
  Hdf5Listing m_listing;
  Spool m_decoded;
  Tensor* m_filling = nullptr;
  absl::Status m_status;
  std::string m_error;
  bool m_done = false;
};

}  // namespace

Hdf5Listing listHdf5(const SourcePtr& file, Allowance& allowance) {
  if (std::optional<Damage> cut = truncation(*file)) return {.damage = std::move(cut)};
  return Conversation(file, allowance).run();
}

}  // namespace savelens
