#include "core/base/strings.h"

#include <algorithm>
#include <charconv>
#include <unicode/uchar.h>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace savelens {
namespace {

/// Removes the leading digits and returns them without their leading zeros.
std::string_view takeNumber(std::string_view& text) {
  while (text.starts_with('0')) text.remove_prefix(1);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

/// Abseil's own, which on Debian is not the standard one.
absl::string_view forAbseil(std::string_view text) {
  return {text.data(), text.size()};
}

/// The character at `offset`, which moves past it. Negative if the bytes there are not UTF-8.
UChar32 nextCharacter(std::string_view text, size_t& offset) {
  UChar32 character = 0;
  U8_NEXT(text, offset, text.size(), character);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
  return character;
}

}  // namespace

std::string lowerCase(std::string_view text) {
  return absl::AsciiStrToLower(forAbseil(text));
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

bool endsWithIgnoringCase(std::string_view text, std::string_view ending) {
  return absl::EndsWithIgnoreCase(forAbseil(text), forAbseil(ending));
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
    if (absl::ascii_isdigit(restA[0]) && absl::ascii_isdigit(restB[0])) {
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
  // Abseil splits a null view into no parts.
  for (const auto part : absl::StrSplit(text.empty() ? "" : forAbseil(text), separator))
    parts.emplace_back(part.data(), part.size());
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return absl::StrJoin(parts, forAbseil(separator));
}

size_t validUtf8Length(std::string_view text) {
  if (isAscii(text)) return text.size();  // Every name in a graph passes through here.
  size_t valid = 0;
  for (size_t next = 0; next < text.size() && nextCharacter(text, next) >= 0;) valid = next;
  return valid;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(text);
  std::string result;
  for (size_t start = 0, end = 0; start < text.size(); start = end) {
    const UChar32 c = nextCharacter(text, end);
    // These reverse the text after them, so that a name could pass for another.
    const bool overridesDirection = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    const bool isEscaped = c < 0 || u_isISOControl(c) != 0 || overridesDirection;
    for (const char byte : text.substr(start, end - start))
      result += isEscaped ? absl::StrFormat("\\x%02x", static_cast<uint8_t>(byte)) : std::string(1, byte);
  }
  return result;
}

size_t displayWidth(std::string_view text) {
  if (isAscii(text)) return text.size();
  size_t width = 0;
  for (size_t next = 0; next < text.size();) {
    const UChar32 c = nextCharacter(text, next);
    const int32_t kind = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0)
      width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}

std::string escapedMarkup(std::string_view text) {
  // The last two are no characters in XML.
  return absl::StrReplaceAll(
      forAbseil(text),
      {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\uFFFE", "\uFFFD"}, {"\uFFFF", "\uFFFD"}});
}

std::string pythonString(std::string_view bytes) {
  const bool isText = printable(bytes) == bytes;
  std::string literal = isText ? "\"" : "b\"";
  for (const char c : bytes) {
    const auto byte = static_cast<uint8_t>(c);
    if (c == '"' || c == '\\') literal += '\\';
    literal += isText || (byte >= ' ' && byte <= '~') ? std::string(1, c) : absl::StrFormat("\\x%02x", byte);
  }
  // Python's own spelling of a name that is no text.
  return literal + (isText ? "\"" : R"py(".decode(errors="surrogateescape"))py");
}

}  // namespace savelens
