#include "core/drawing/picture/lettering.h"

#include <array>

#include <absl/strings/ascii.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

/// From the space to the tilde, in hundredths of the size, at the weight of a title.
constexpr std::array<uint8_t, 95> kWidths{25, 31, 40, 64, 65, 84, 66, 21, 39, 39, 54, 67, 30, 47,  29, 38, 67, 48,  62,
                                          65, 67, 63, 65, 59, 65, 65, 29, 30, 67, 67, 67, 54, 100, 72, 66, 74, 72,  61,
                                          59, 75, 74, 27, 56, 68, 57, 91, 74, 77, 64, 78, 65, 65,  66, 73, 72, 101, 69,
                                          70, 65, 39, 38, 39, 48, 47, 50, 57, 63, 58, 63, 59, 38,  63, 61, 26, 26,  57,
                                          26, 90, 61, 61, 62, 62, 40, 55, 38, 61, 58, 84, 56, 58,  56, 39, 36, 39,  67};

bool continuesCharacter(char byte) {
  return (static_cast<uint8_t>(byte) & 0xc0U) == 0x80;
}

/// A character counts at its first byte.
double widthOf(char byte, Lettering lettering) {
  const auto code = static_cast<uint8_t>(byte);
  int hundredths = code >= 0xe0 ? 100 : 67;
  if (code >= ' ' && code <= '~') hundredths = kWidths.at(code - ' ');
  return continuesCharacter(byte) ? 0 : hundredths * pixelSize(lettering) / 100.0;
}

}  // namespace

double textWidth(std::string_view text, Lettering lettering) {
  double width = 0;
  for (const char byte : text) width += widthOf(byte, lettering);
  return width;
}

std::string fitted(std::string_view text, Lettering lettering, double width) {
  std::string whole = printable(text);
  if (textWidth(whole, lettering) <= width) return whole;
  if (const size_t shape = whole.find(" ["); shape != std::string::npos && shape > 0) {
    const std::string end = whole.substr(shape);
    const double left = width - textWidth(end, lettering);
    const std::string start = whole.substr(0, shape);
    return left >= 5 * pixelSize(lettering) ? fitted(start, lettering, left) + end
                                            : fitted(start + " …", lettering, width);
  }
  const double half = (width - pixelSize(lettering)) / 2;
  size_t head = 0;
  for (double used = 0; (used += widthOf(whole[head], lettering)) <= half;) ++head;
  size_t tail = whole.size();
  for (double used = 0; (used += widthOf(whole[tail - 1], lettering)) <= half;) --tail;
  while (tail < whole.size() && continuesCharacter(whole[tail])) ++tail;
  const auto isInNumber = [&](size_t at) {
    return at > 0 && at < whole.size() && absl::ascii_isdigit(whole[at - 1]) && absl::ascii_isdigit(whole[at]);
  };
  while (isInNumber(head)) --head;
  while (isInNumber(tail)) ++tail;
  return whole.substr(0, head) + "…" + whole.substr(tail);
}

}  // namespace savelens
