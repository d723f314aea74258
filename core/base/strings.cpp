#include "core/base/strings.h"

#include <algorithm>
#include <charconv>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "core/base/endian.h"

namespace savelens {
namespace {

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

/// Removes the leading digits and returns them without their leading zeros.
std::string_view takeNumber(std::string_view& text) {
  while (text.starts_with('0')) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// The length of the UTF-8 sequence that starts the text, or 0 if it is invalid.
size_t sequenceLength(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const size_t length = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
  if (text.size() < length) return 0;
  uint32_t code = lead & (0x7fU >> length);
  for (size_t i = 1; i < length; ++i) {
    const auto next = static_cast<uint8_t>(text[i]);
    if ((next & 0xc0U) != 0x80) return 0;
    code = code << 6U | (next & 0x3fU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return overlong || surrogate || code > 0x10ffff ? 0 : length;
}

}  // namespace

std::string lowerCase(std::string_view text) {
  std::string result(text);
  absl::AsciiStrToLower(&result);
  return result;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}

bool isUtf8(std::string_view text) {
  return validUtf8Length(text) == text.size();
}

bool endsWithIgnoringCase(std::string_view text, std::string_view lowerCaseEnding) {
  return text.size() >= lowerCaseEnding.size() &&
         lowerCase(text.substr(text.size() - lowerCaseEnding.size())) == lowerCaseEnding;
}

std::optional<uint64_t> parseDigits(std::string_view text) {
  uint64_t value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  if (error != std::errc() || end != last) return std::nullopt;
  return value;
}

bool naturalLess(std::string_view a, std::string_view b) {
  std::string_view restA = a;
  std::string_view restB = b;
  while (!restA.empty() && !restB.empty()) {
    if (isDigit(restA[0]) && isDigit(restB[0])) {
      const std::string_view numberA = takeNumber(restA);
      const std::string_view numberB = takeNumber(restB);
      if (numberA.size() != numberB.size()) return numberA.size() < numberB.size();
      if (numberA != numberB) return numberA < numberB;
    } else if (restA[0] != restB[0]) {
      return static_cast<uint8_t>(restA[0]) < static_cast<uint8_t>(restB[0]);
    } else {
      restA.remove_prefix(1);
      restB.remove_prefix(1);
    }
  }
  return restA.empty() && restB.empty() ? a < b : restA.empty();
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (size_t i = 0; i < parts.size(); ++i) result.append(i == 0 ? "" : separator).append(parts[i]);
  return result;
}

size_t validUtf8Length(std::string_view text) {
  uint64_t allBits = 0;
  size_t seen = 0;
  for (; seen + 8 <= text.size(); seen += 8) allBits |= loadLittleEndian<uint64_t>(text.data() + seen);
  for (const char c : text.substr(seen)) allBits |= static_cast<uint8_t>(c);
  if ((allBits & 0x8080808080808080) == 0) return text.size();
  size_t valid = 0;
  while (valid < text.size()) {
    const size_t length = sequenceLength(text.substr(valid));
    if (length == 0) break;
    valid += length;
  }
  return valid;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const size_t length = sequenceLength(text);
    const auto lead = static_cast<uint8_t>(text[0]);
    const bool control =
        lead < 0x20 || lead == 0x7f || (length == 2 && lead == 0xc2 && static_cast<uint8_t>(text[1]) < 0xa0);
    // These turn the text after them round, so that a name could pass for another.
    const auto last = static_cast<uint8_t>(text[length == 3 ? 2 : 0]);
    const bool turns = length == 3 && ((text.starts_with("\xe2\x80") && last >= 0xaa && last <= 0xae) ||
                                       (text.starts_with("\xe2\x81") && last >= 0xa6 && last <= 0xa9));
    const bool escape = length == 0 || control || turns;
    result += escape ? absl::StrFormat("\\x%02x", lead) : text.substr(0, length);
    text.remove_prefix(escape ? 1 : length);
  }
  return result;
}

std::string escapedMarkup(std::string_view text) {
  // The last two are no characters in XML.
  return absl::StrReplaceAll(
      {text.data(), text.size()},
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\uFFFE", "\uFFFD"}, {"\uFFFF", "\uFFFD"}});
}

}  // namespace savelens
