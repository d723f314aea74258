#include "core/base/message.h"

#include <absl/strings/str_replace.h>

namespace savelens {

//: Two sentences in a row.
constexpr Text kInARow = SL_TEXT("lists", "%1 %2");

Message Message::verbatim(std::string_view text) {
  Message message;
  message.m_verbatim = text;
  return message;
}

Message Message::translated(std::string_view english, std::string_view translation) {
  Message message = verbatim(english);
  message.m_arguments = {verbatim(translation)};
  return message;
}

Message Message::withFields(Text text, const std::vector<std::pair<std::string_view, std::string>>& fields) {
  Message message(text);
  message.m_hasFields = true;
  for (const auto& [name, value] : fields)
    message.m_arguments.insert(message.m_arguments.end(), {verbatim("{" + std::string(name) + "}"), verbatim(value)});
  return message;
}

Message Message::fromNumber(uint64_t number) {
  if (number < 1000) return verbatim(std::to_string(number));
  //: The thousands of a number, and its last three digits. Decimals keep their point.
  return {SL_TEXT("lists", "%1,%2"), number / 1000, std::to_string(1000 + number % 1000).substr(1)};
}

Message Message::then(const Message& next) const {
  if (empty()) return next;
  if (next.empty()) return *this;
  return {kInARow, *this, next};
}

std::vector<Message> Message::sentences() const {
  if (!m_isTemplate || m_text.source != kInARow.source) return {*this};
  std::vector<Message> all = m_arguments.front().sentences();
  std::ranges::move(m_arguments.back().sentences(), std::back_inserter(all));
  return all;
}

std::string Message::render(Translator translate) const {
  if (!m_isTemplate) return translate != nullptr && !m_arguments.empty() ? m_arguments.front().m_verbatim : m_verbatim;
  const std::string pattern = translate != nullptr ? translate(m_text) : m_text.source;
  if (m_hasFields) {
    std::vector<std::pair<std::string, std::string>> fields;
    for (size_t i = 0; i < m_arguments.size(); i += 2)
      fields.emplace_back(m_arguments[i].m_verbatim, m_arguments[i + 1].m_verbatim);
    return absl::StrReplaceAll(pattern, fields);
  }
  // One pass, so that a "%2" inside a name stays as it is.
  std::string result;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const auto slot = static_cast<size_t>(pattern[i + 1] - '1');
    if (pattern[i] == '%' && slot < m_arguments.size()) {
      result += m_arguments[slot].render(translate);
      ++i;
    } else {
      result += pattern[i];
    }
  }
  return result;
}

Message listed(const std::vector<std::string>& names, size_t most) {
  return listedAmong(names, names.size(), most);
}

Message listedAmong(const std::vector<std::string>& names, size_t count, size_t most) {
  if (names.empty()) return {};
  // "and 1 more" takes as much room as the name itself.
  const bool all = count <= most + 1;
  const size_t leading = all ? names.size() - 1 : most;
  if (leading == 0) return Message::verbatim(names.front());
  Message head = Message::verbatim(names.front());
  for (size_t i = 1; i < leading; ++i) head = Message(SL_TEXT("lists", "%1, %2"), head, names[i]);
  if (all) return {SL_TEXT("lists", "%1 and %2"), head, names.back()};
  return {SL_TEXT("lists", "%1 and %2 more"), head, count - most};
}

}  // namespace savelens
