#include <absl/strings/str_format.h>

#include "core/base/strings.h"
#include "core/model/protobuf/text_format.h"

namespace savelens {
namespace {

/// Follows lines, columns, quotes and comments, as protobuf's tokenizer does.
struct Place {
  void pass(char c) {
    column += c == '\t' ? 8 - (column - 1) % 8 : 1;
    if (c == '\n') {
      *this = {.line = line + 1};
    } else if (within == '\0') {
      if (c == '#' || c == '"' || c == '\'') within = c;
    } else if (within != '#') {
      if (c == within && !isEscaped) within = '\0';
      isEscaped = c == '\\' && !isEscaped;
    }
  }

  int line = 1;
  int column = 1;
  char within = '\0';  ///< The sign that has opened a comment or a string.
  bool isEscaped = false;
};

}  // namespace

std::optional<StrayBytes> findStrayBytes(std::string_view text) {
  if (isUtf8(text)) return std::nullopt;
  constexpr size_t kLongestCharacter = 4;
  StrayBytes stray;
  Place place;
  while (!text.empty()) {
    const size_t valid = validUtf8Length(text.substr(0, kLongestCharacter));
    if (valid == 0) {
      const bool isInComment = place.within == '#';
      if (stray.count++ == 0 || (stray.areInComments && !isInComment))
        stray.first = {.line = place.line, .column = place.column};
      stray.areInComments = stray.areInComments && isInComment;
      absl::StrAppendFormat(&stray.escaped, "\\%o", static_cast<uint8_t>(text.front()));
    }
    stray.escaped += text.substr(0, valid);
    const std::string_view passed = text.substr(0, std::max<size_t>(valid, 1));
    for (const char c : passed) place.pass(c);
    text.remove_prefix(passed.size());
  }
  return stray;
}

}  // namespace savelens
