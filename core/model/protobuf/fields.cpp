#include "core/model/protobuf/fields.h"

#include <algorithm>

namespace savelens {
namespace {

FieldStatus takeNumber(std::string_view& bytes, uint64_t& value) {
  if (takeVarint(bytes, value)) return FieldStatus::Ok;
  return bytes.size() < kLongestVarint ? FieldStatus::Cut : FieldStatus::Invalid;
}

template <class T>
FieldStatus takeFixed(std::string_view& bytes, uint64_t& value) {
  if (bytes.size() < sizeof(T)) return FieldStatus::Cut;
  value = loadLittleEndian<T>(bytes.data());
  bytes.remove_prefix(sizeof(T));
  return FieldStatus::Ok;
}

}  // namespace

FieldStatus decodeAnyField(ReadWindow& window, uint64_t offset, uint64_t end, Field& field) {
  const std::string_view header = window.view(offset, std::min<uint64_t>(2 * kLongestVarint, end - offset));
  std::string_view rest = header;
  uint64_t tag = 0;
  field.window = &window;
  field.number = 0;
  field.start = offset;
  FieldStatus status = takeNumber(rest, tag);
  if (status != FieldStatus::Ok) return status;
  if (tag < 8 || tag > UINT32_MAX) return FieldStatus::Invalid;
  field.number = static_cast<uint32_t>(tag >> 3U);
  field.type = static_cast<WireType>(tag & 7U);
  switch (field.type) {
    case WireType::Varint:
    case WireType::Bytes: status = takeNumber(rest, field.value); break;
    case WireType::Fixed64: status = takeFixed<uint64_t>(rest, field.value); break;
    case WireType::Fixed32: status = takeFixed<uint32_t>(rest, field.value); break;
    case WireType::GroupStart:
    case WireType::GroupEnd: break;
    default: return FieldStatus::Invalid;
  }
  const uint64_t body = offset + (header.size() - rest.size());
  field.payload = {body, field.type == WireType::Bytes ? std::min(field.value, end - body) : 0};
  return status;
}

/// Groups are unknown fields to all of TensorFlow's messages.
void Fields::Iterator::stepOverGroups() {
  for (int64_t open = 0;;) {
    if (m_field.type == WireType::GroupStart) {
      ++open;
    } else if (m_field.type == WireType::GroupEnd) {
      --open;
    } else if (open == 0) {
      return;
    }
    const uint64_t offset = m_field.payload.end();
    m_done = offset >= m_end || open < 0 || decodeField(*m_field.window, offset, m_end, m_field) != FieldStatus::Ok;
    if (m_done) return;
  }
}

Field Fields::bytes(uint32_t number) const {
  Field last;
  last.window = m_window;
  for (const Field& field : *this)
    if (field.isBytes(number)) last = field;
  return last;
}

uint64_t Fields::integer(uint32_t number) const {
  uint64_t last = 0;
  for (const Field& field : *this)
    if (field.number == number && field.type != WireType::Bytes) last = field.value;
  return last;
}

size_t Fields::count(uint32_t number) const {
  size_t found = 0;
  for (const Field& field : *this) found += field.isBytes(number) ? 1 : 0;
  return found;
}

std::string fieldTag(uint32_t number, WireType type) {
  return varint(uint64_t{number} << 3U | static_cast<uint64_t>(type));
}

std::string varintField(uint32_t number, uint64_t value) {
  return fieldTag(number, WireType::Varint) + varint(value);
}

std::string bytesField(uint32_t number, std::string_view payload) {
  return (fieldTag(number, WireType::Bytes) + varint(payload.size())).append(payload);
}

Splice bytesField(uint32_t number, const Splice& payload) {
  return Splice(fieldTag(number, WireType::Bytes) + varint(payload.size())).append(payload);
}

}  // namespace savelens
