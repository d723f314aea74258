#include "core/storage/text_excerpt.h"

#include <algorithm>

namespace savelens {
namespace {

constexpr uint64_t kLongestLine = 240;

class Excerpter {
 public:
  Excerpter(uint64_t line, uint64_t column) : m_line(line), m_column(std::max<uint64_t>(column, 1) - 1) {
    m_excerpt.firstLine = line > TextExcerpt::kLinesAround ? line - TextExcerpt::kLinesAround : 1;
  }

  /// False once it has enough.
  bool take(std::string_view chunk) {
    while (!chunk.empty()) {
      const size_t end = chunk.find('\n');
      if (m_current >= m_excerpt.firstLine) append(chunk.substr(0, end));
      if (end == std::string_view::npos) break;
      chunk.remove_prefix(end + 1);
      endLine();
      if (m_excerpt.lines.size() > 2 * TextExcerpt::kLinesAround) return false;
    }
    return true;
  }

  TextExcerpt finish(bool reachesTheEnd) {
    if (reachesTheEnd && (m_width > 0 || m_current == m_line)) endLine();
    m_excerpt.reachesTheEnd = reachesTheEnd;
    return std::move(m_excerpt);
  }

 private:
  void append(std::string_view bytes) {
    const uint64_t start = m_current == m_line && m_column > kLongestLine / 2 ? m_column - kLongestLine / 4 : 0;
    for (const char byte : bytes) {
      if (m_width >= start + kLongestLine) {
        m_isCut = true;
        return;
      }
      if (m_width >= start) m_text.append(m_text.empty() && start > 0 ? "…" : "") += byte;
      m_width += byte == '\t' ? 8 - m_width % 8 : 1;
      if (m_current == m_line && m_width <= m_column) m_excerpt.byteInLine = m_text.size();
    }
  }

  void endLine() {
    if (m_text.ends_with('\r')) m_text.pop_back();
    if (m_current++ >= m_excerpt.firstLine) m_excerpt.lines.push_back(m_isCut ? m_text + "…" : m_text);
    m_text.clear();
    m_width = 0;
    m_isCut = false;
  }

  uint64_t m_line;
  uint64_t m_column;
  uint64_t m_current = 1;
  uint64_t m_width = 0;
  std::string m_text;
  bool m_isCut = false;
  TextExcerpt m_excerpt;
};

}  // namespace

TextExcerpt excerptAround(const ByteSource& source, uint64_t line, uint64_t column, const Progress& progress) {
  Excerpter excerpter(line, column);
  const bool isAll = source.forEachChunk(
      source.whole(), [&](std::string_view chunk) { return !progress.cancelled() && excerpter.take(chunk); });
  return excerpter.finish(isAll);
}

}  // namespace savelens
