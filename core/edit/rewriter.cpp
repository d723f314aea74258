#include "core/edit/rewriter.h"

#include <utility>

namespace savelens {

Fields Rewriter::inside(ByteRange field) {
  return Fields(m_window, field).begin()->fields();
}

Field Rewriter::mapEntry(ByteRange message, uint32_t number, std::string_view key) {
  Field found{.window = &m_window};
  for (const Field& entry : inside(message))
    if (entry.isBytes(number) && entry.fields().bytes(1).text() == key) found = entry;
  return found;
}

void Rewriter::replace(ByteRange field, std::string fields) {
  m_changes[field.offset].replacement = std::move(fields);
}

void Rewriter::append(ByteRange message, const std::string& fields) {
  m_changes[message.offset].suffix += fields;
}

void Rewriter::setString(ByteRange message, uint32_t number, std::string_view value) {
  std::string pending = value.empty() ? std::string() : bytesField(number, value);
  for (const Field& field : inside(message))
    if (field.number == number) replace(field.range(), std::exchange(pending, {}));
  if (!pending.empty()) append(message, pending);
}

SourcePtr Rewriter::finish() {
  return rewrite(m_message->whole()).toSource();
}

Splice Rewriter::rewrite(ByteRange range) {
  Splice result;
  uint64_t copied = range.offset;
  auto next = m_changes.lower_bound(range.offset);
  for (const Field& field : Fields(m_window, range)) {
    if (next == m_changes.end() || next->first >= range.end()) break;
    if (next->first >= field.payload.end()) continue;
    result.append(m_message, {copied, field.start - copied});
    copied = field.payload.end();
    const Change own = next->first == field.start ? next->second : Change();
    if (own.replacement) {
      result.append(*own.replacement);
    } else {
      const Splice payload = rewrite(field.payload).append(own.suffix);
      result.append(fieldTag(field.number, WireType::Bytes) + varint(payload.size())).append(payload);
    }
    next = m_changes.lower_bound(copied);
  }
  return result.append(m_message, {copied, range.end() - copied});
}

}  // namespace savelens
