#include "core/storage/packed/pickle_opcodes.h"

#include <array>
#include <charconv>
#include <cstring>

#include "core/base/reason.h"

namespace savelens {
namespace {

enum class Follows : uint8_t { Invalid, Nothing, Fixed, Counted, Line, TwoLines };

struct Layout {
  Follows follows = Follows::Invalid;
  uint8_t width = 0;  ///< Of the argument, or of its length.
};

constexpr std::array<Layout, 256> kLayouts = [] {
  std::array<Layout, 256> layouts{};
  const auto set = [&](std::string_view codes, Follows follows, uint8_t width = 0) {
    for (const char code : codes) layouts[static_cast<uint8_t>(code)] = {follows, width};
  };
  set("(.012NQRabd}el]ost)u\x81\x85\x86\x87\x88\x89\x8f\x90\x91\x92\x93\x94\x97\x98", Follows::Nothing);
  set("Khq\x80\x82", Follows::Fixed, 1);
  set("M\x83", Follows::Fixed, 2);
  set("Jjr\x84", Follows::Fixed, 4);
  set("G\x95", Follows::Fixed, 8);
  set("UC\x8a\x8c", Follows::Counted, 1);
  set("TXB\x8b", Follows::Counted, 4);
  set("\x8d\x8e\x96", Follows::Counted, 8);
  set("FILPSVgp", Follows::Line);
  set("ci", Follows::TwoLines);
  return layouts;
}();

/// Where the next line end is; the file's size if there is none.
uint64_t lineEnd(ReadWindow& window, uint64_t offset) {
  for (std::string_view text; !(text = window.view(offset, 256)).empty(); offset += text.size())
    if (const size_t found = text.find('\n'); found != std::string_view::npos) return offset + found;
  return window.source().size();
}

/// The next byte of text and how much of the text it takes, or 0 for that if it is no byte.
std::pair<char, size_t> nextByte(std::string_view text, bool escaped) {
  const auto lead = static_cast<uint8_t>(text.front());
  if (escaped && text.starts_with("\\u")) {
    unsigned code = 0;
    const bool isByte =
        text.size() >= 6 && std::from_chars(&text[2], &text[2] + 4, code, 16).ptr == &text[2] + 4 && code < 256;
    return {static_cast<char>(code), isByte ? 6 : 0};
  }
  if (escaped || lead < 0x80) return {text.front(), 1};
  if ((lead & 0xfeU) != 0xc2 || text.size() < 2) return {0, 0};
  return {static_cast<char>(lead << 6U | (static_cast<uint8_t>(text[1]) & 0x3fU)), 2};
}

}  // namespace

absl::StatusOr<Opcode> readOpcode(ReadWindow& window, uint64_t offset) {
  const std::string_view head = window.view(offset, 9);
  if (head.empty()) return absl::OutOfRangeError("");
  Opcode opcode{static_cast<uint8_t>(head.front())};
  const Layout layout = kLayouts[opcode.code];
  if (layout.follows == Follows::Invalid)
    return dataLoss({SL_TEXT("reasons", "byte %1 is not a pickle opcode"), offset});
  if (head.size() <= layout.width) return absl::OutOfRangeError("");
  std::memcpy(&opcode.number, head.data() + 1, layout.width);
  opcode.argument = {offset + 1, layout.width};
  if (layout.follows == Follows::Counted) opcode.argument = {offset + 1 + layout.width, opcode.number};
  const bool isText = layout.follows == Follows::Line || layout.follows == Follows::TwoLines;
  if (isText) {
    uint64_t end = lineEnd(window, offset + 1);
    if (layout.follows == Follows::TwoLines) end = lineEnd(window, end + 1);
    opcode.argument.size = end - opcode.argument.offset;
  }
  if (!opcode.argument.fitsIn(window.source().size() - (isText ? 1 : 0))) return absl::OutOfRangeError("");
  opcode.end = opcode.argument.end() + (isText ? 1 : 0);
  return opcode;
}

bool beginsLikePickle(const ByteSource& file) {
  const std::string head = file.readRange({0, 2});
  if (head.size() < 2) return false;
  const bool hasProtocol = head[0] == '\x80' && head[1] >= 2 && head[1] <= 5;
  const bool mayBeOld = std::string_view("(c]}").find(head[0]) != std::string_view::npos;
  if (!hasProtocol && !(mayBeOld && file.readRange({file.size() - 1, 1}) == ".")) return false;
  ReadWindow window(file, 4096);
  uint64_t offset = 0;
  for (int count = 0; count < (hasProtocol ? 4 : 32); ++count) {
    const absl::StatusOr<Opcode> opcode = readOpcode(window, offset);
    if (!opcode.ok()) return hasProtocol && absl::IsOutOfRange(opcode.status());
    if (opcode->code == '.') return count > 0;
    offset = opcode->end;
  }
  return true;
}

bool decodeLatin1(const ByteSource& file, ByteRange text, bool escaped,
                  const std::function<bool(std::string_view)>& take) {
  constexpr size_t kLongestSpelling = 6;
  // Little at first, since most callers only want to see how it begins.
  for (uint64_t length = 4096; text.size > 0; length = ByteSource::kChunkBytes) {
    const std::string chunk = file.readRange({text.offset, std::min(text.size, length)});
    const size_t reserve = chunk.size() < text.size ? kLongestSpelling : 0;
    if (chunk.size() <= reserve) return false;
    std::string bytes;
    size_t done = 0;
    while (done < chunk.size() - reserve) {
      const auto [byte, taken] = nextByte(std::string_view(chunk).substr(done), escaped);
      if (taken == 0) return false;
      bytes += byte;
      done += taken;
    }
    if (!take(bytes)) return false;
    text = {text.offset + done, text.size - done};
  }
  return true;
}

}  // namespace savelens
