#pragma once

#include <string>
#include <string_view>

namespace savelens {

struct ByteOrderMark {
  std::string_view encoding;  ///< Such as "UTF-16LE". Empty if there is no mark.
  size_t bytes = 0;
};

ByteOrderMark byteOrderMarkOf(std::string_view head);

/// As UTF-8: by the byte order mark, and otherwise from UTF-8. Whatever cannot be decoded becomes U+FFFD.
std::string decodeText(std::string_view bytes);

/// Whether the start of a file is text.
bool looksLikeText(std::string_view head);

constexpr std::string_view kReplacementCharacter = "\uFFFD";

}  // namespace savelens
