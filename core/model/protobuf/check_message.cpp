#include "core/model/protobuf/check_message.h"

#include "core/base/strings.h"
#include "core/model/protobuf/field_path.h"
#include "core/model/protobuf/fields.h"

namespace savelens {
namespace {

// Longer payloads are tensor data, which opening must not read.
constexpr uint64_t kLongestExamined = uint64_t{64} << 10U;

class Checker {
 public:
  Checker(const ByteSource& source, const Progress& progress) : m_window(source), m_progress(progress) {}

  std::optional<ParseFault> check(const MessageType& type) {
    if (message(type, m_window.source().whole(), true, 0)) return std::nullopt;
    return m_fault;
  }

 private:
  /// `openEnded`: the file ends inside this message, so a field that overruns it is cut off and not corrupt.
  bool message(const MessageType& type, ByteRange range, bool openEnded, int depth) {
    if (depth > kDeepestMessage) return tooDeep(range.offset);
    std::vector<uint32_t> groups;
    Field field;
    for (uint64_t offset = range.offset; offset < range.end() && !m_progress.cancelled();
         offset = field.payload.end()) {
      const FieldStatus status = decodeField(m_window, offset, range.end(), field);
      if (status == FieldStatus::Invalid) return corrupt(offset, SL_TEXT("wire", "no valid field starts here"));
      const FieldType* known = groups.empty() ? type.field(field.number) : nullptr;
      const bool good = status == FieldStatus::Cut || field.isCut()
                            ? overrun(field, status == FieldStatus::Ok ? known : nullptr, status, openEnded, depth)
                            : trackGroups(field, groups) && payload(field, known, depth);
      if (!good) {
        prependToPath(field, known, range, status == FieldStatus::Ok);
        return false;
      }
    }
    return groups.empty() || corrupt(range.end(), SL_TEXT("wire", "a group is never closed"));
  }

  bool overrun(const Field& field, const FieldType* known, FieldStatus status, bool openEnded, int depth) {
    // No model has an unknown field that large; a wrong byte explains it better.
    const bool plausible = status == FieldStatus::Cut || known != nullptr;
    if (!openEnded || !plausible)
      return corrupt(field.start, SL_TEXT("wire", "a field runs past the end of the message that holds it"));
    const bool faultIsDeeper =
        known != nullptr && known->message != nullptr && !message(*known->message, field.payload, true, depth + 1);
    if (faultIsDeeper && !m_fault.truncated) return false;
    if (!faultIsDeeper) m_fault = {.truncated = true, .offset = field.start, .missing = 1};
    if (status == FieldStatus::Ok) m_fault.missing = field.value - field.payload.size;
    return false;
  }

  bool trackGroups(const Field& field, std::vector<uint32_t>& groups) {
    if (field.type == WireType::GroupStart) groups.push_back(field.number);
    if (groups.size() > kDeepestMessage) return tooDeep(field.start);
    if (field.type != WireType::GroupEnd) return true;
    if (groups.empty() || groups.back() != field.number)
      return corrupt(field.start, SL_TEXT("wire", "a group ends that was never opened"));
    groups.pop_back();
    return true;
  }

  /// A field of an unexpected wire type passes, because protobuf keeps it as an unknown one.
  bool payload(const Field& field, const FieldType* known, int depth) {
    if (known == nullptr || field.type != WireType::Bytes) return true;
    if (known->message != nullptr) return message(*known->message, field.payload, false, depth + 1);
    if (known->encoding == FieldEncoding::Utf8) {
      return field.payload.size > kLongestExamined || validUtf8Length(field.text()) == field.payload.size ||
             corrupt(field.start, SL_TEXT("wire", "a name is not valid UTF-8"));
    }
    return !known->repeated || isWholePackedList(field, known->encoding) ||
           corrupt(field.start, SL_TEXT("wire", "a packed list of numbers ends in the middle of a number"));
  }

  bool isWholePackedList(const Field& field, FieldEncoding encoding) {
    if (encoding == FieldEncoding::Fixed32) return field.payload.size % 4 == 0;
    if (encoding == FieldEncoding::Fixed64) return field.payload.size % 8 == 0;
    if (encoding != FieldEncoding::Varint || field.payload.size == 0) return true;
    const std::string_view last = m_window.view(field.payload.end() - 1, 1);
    return !last.empty() && static_cast<uint8_t>(last[0]) < 0x80;
  }

  bool tooDeep(uint64_t offset) {
    m_fault = {.offset = offset, .isTooDeep = true};
    return false;
  }

  bool corrupt(uint64_t offset, Text reason) {
    m_fault = {.offset = offset, .reason = reason};
    return false;
  }

  void prependToPath(const Field& field, const FieldType* known, ByteRange parent, bool hasPayload) {
    if (known == nullptr) return;
    std::string step(known->name);
    if (known->repeated && known->message != nullptr) {
      size_t index = 0;
      for (const Field& earlier : Fields(m_window, {parent.offset, field.start - parent.offset}))
        index += earlier.number == field.number ? 1 : 0;
      step += "[" + elementLabel(field, *known->message, index, hasPayload) + "]";
    }
    m_fault.fieldPath = m_fault.fieldPath.empty() ? step : step + "." + m_fault.fieldPath;
  }

  ReadWindow m_window;
  const Progress& m_progress;
  ParseFault m_fault;
};

}  // namespace

std::optional<ParseFault> checkMessage(const ByteSource& source, const MessageType& type, const Progress& progress) {
  return Checker(source, progress).check(type);
}

}  // namespace savelens
