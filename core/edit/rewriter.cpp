#include "core/edit/rewriter.h"

#include <utility>

namespace savelens {

Fields Rewriter::inside(ByteRange field) {
  return field == kRoot ? Fields(m_window) : Fields(m_window, field).begin()->fields();
}

void Rewriter::replace(ByteRange field, const std::string& fields) {
  std::optional<std::string>& replacement = m_changes[field.offset].replacement;
  if (replacement && replacement != fields) m_overlap = field.offset;
  replacement = fields;
}

void Rewriter::append(ByteRange message, const Splice& fields) {
  m_changes[message.offset].suffix.append(fields);
}

void Rewriter::set(ByteRange message, uint32_t number, std::string fields, std::optional<std::string_view> key) {
  bool isThere = false;
  for (const Field& field : inside(message)) {
    if (field.number != number || (key && field.fields().bytes(kMapKey).text() != key)) continue;
    replace(field.range(), std::exchange(fields, {}));
    isThere = true;
  }
  if (isThere) return;
  const auto [added, isNew] = m_added.try_emplace({message.offset, number, std::string(key.value_or(""))}, fields);
  if (added->second != fields) m_overlap = message.offset;
  if (isNew && !fields.empty()) append(message, std::move(fields));
}

void Rewriter::setString(ByteRange message, uint32_t number, std::string_view value) {
  set(message, number, value.empty() ? std::string() : bytesField(number, value));
}

SourcePtr Rewriter::finish() {
  const Splice result = rewrite(m_message->whole()).append(m_changes[kRoot.offset].suffix);
  return m_overlap ? nullptr : result.toSource();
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
    const auto after = m_changes.lower_bound(copied);
    if (own.replacement && (own.suffix.size() > 0 || std::next(next) != after)) m_overlap = field.start;
    result.append(own.replacement ? Splice(*own.replacement)
                                  : bytesField(field.number, rewrite(field.payload).append(own.suffix)));
    next = after;
  }
  return result.append(m_message, {copied, range.end() - copied});
}

}  // namespace savelens
