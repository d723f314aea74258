#include "core/base/text_encoding.h"

#include <algorithm>
#include <new>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace savelens {

ByteOrderMark byteOrderMarkOf(std::string_view head) {
  UErrorCode error = U_ZERO_ERROR;
  int32_t bytes = 0;
  const char* name =
      ucnv_detectUnicodeSignature(head.data(), static_cast<int32_t>(std::min<size_t>(head.size(), 4)), &bytes, &error);
  // ICU also knows marks that nothing writes, and has no converter for this one.
  if (name == nullptr || std::string_view(name) == "UTF-EBCDIC") return {};
  return {name, static_cast<size_t>(bytes)};
}

std::string decodeText(std::string_view bytes) {
  const ByteOrderMark mark = byteOrderMarkOf(bytes);
  bytes.remove_prefix(mark.bytes);
  const icu::UnicodeString text(bytes.data(), static_cast<int32_t>(bytes.size()),
                                mark.bytes > 0 ? mark.encoding.data() : "UTF-8");
  if (text.isBogus() != 0) throw std::bad_alloc();
  std::string utf8;
  return text.toUTF8String(utf8);
}

bool looksLikeText(std::string_view head) {
  using namespace std::string_view_literals;
  // Binary protobuf has a control byte within its first few fields, since those are its tags.
  const std::string text = decodeText(head);
  const std::string_view body = std::string_view(text).substr(0, text.find_last_not_of("\0\x1a"sv) + 1);
  return !body.empty() && std::ranges::none_of(body, [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); });
}

}  // namespace savelens
