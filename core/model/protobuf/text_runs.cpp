#include "core/model/protobuf/text_runs.h"

#include <map>

#include <absl/strings/ascii.h>

namespace savelens {
namespace {

constexpr size_t kRunBytes = size_t{128} << 10U;
/// That of a function's node in a SavedModel. What lies deeper is a part of an element.
constexpr size_t kDeepestRun = 5;

class RunFinder {
 public:
  RunFinder(std::string_view text, const MessageType& root) : m_text(text), m_levels{{&root}} {}

  std::vector<TextRun> run() {
    for (size_t at = 0; at < m_text.size(); ++at) {
      switch (const char c = m_text[at]) {
        case ' ':
        case '\n':
        case '\t':
        case '\r':
        case ':':
        case ',':
        case ';': break;
        case '#': at = std::min(m_text.find('\n', at), m_text.size()); break;
        case '"':
        case '\'':
          at = endOfString(at);
          passOther();
          break;
        case '{':
        case '<': open(at); break;
        case '}':
        case '>': close(at + 1); break;
        // Messages may be listed there too, which leaves their number unknown.
        case '[':
          if (m_opaqueDepth == 0) m_levels.back().isLost = true;
          break;
        default:
          if (absl::ascii_isalpha(c) || c == '_') {
            at = passName(at);
          } else {
            passOther();
          }
      }
    }
    return std::move(m_runs);
  }

 private:
  struct Level {
    const MessageType* type = nullptr;
    const FieldType* field = nullptr;  ///< That it is an element of.
    size_t start = 0;                  ///< Of that field's name.
    std::map<uint32_t, size_t> counts;
    bool hasRuns = false;
    bool isLost = false;
    // The elements that may become a run.
    const FieldType* pendingField = nullptr;
    size_t pendingStart = 0;
    size_t pendingEnd = 0;
    size_t pendingCount = 0;
  };

  [[nodiscard]] size_t endOfString(size_t start) const {
    size_t at = start + 1;
    for (; at < m_text.size() && m_text[at] != m_text[start] && m_text[at] != '\n'; ++at)
      at += m_text[at] == '\\' ? 1 : 0;
    return at;
  }

  /// Returns the place of its last letter.
  size_t passName(size_t start) {
    size_t end = start + 1;
    while (end < m_text.size() && (absl::ascii_isalnum(m_text[end]) || m_text[end] == '_')) ++end;
    if (m_opaqueDepth > 0) return end - 1;
    if (!m_name.empty()) passOther();
    m_name = m_text.substr(start, end - start);
    return end - 1;
  }

  /// A value of another kind than a message.
  void passOther() {
    if (m_opaqueDepth > 0) return;
    m_name = {};
    settle();
  }

  void open(size_t at) {
    const std::string_view name = std::exchange(m_name, {});
    if (m_opaqueDepth > 0) {
      ++m_opaqueDepth;
      return;
    }
    const Level& outer = m_levels.back();
    const FieldType* field = outer.type != nullptr && !outer.isLost ? outer.type->field(name) : nullptr;
    if (field == nullptr || field != outer.pendingField) settle();
    const MessageType* type = field != nullptr ? field->message : nullptr;
    m_levels.push_back({type, field, name.empty() ? at : static_cast<size_t>(name.data() - m_text.data())});
    if (type == nullptr || m_levels.size() > kDeepestRun || type->name == "tensorflow.NodeDef") m_opaqueDepth = 1;
  }

  void close(size_t end) {
    m_name = {};
    if (m_opaqueDepth > 0) --m_opaqueDepth;
    if (m_opaqueDepth > 0 || m_levels.size() == 1) return;
    settle();
    const Level inner = std::move(m_levels.back());
    m_levels.pop_back();
    Level& outer = m_levels.back();
    if (inner.type == nullptr) return;
    if (inner.hasRuns || !inner.field->repeated) {
      ++outer.counts[inner.field->number];
      return;
    }
    if (outer.pendingCount++ == 0) outer.pendingStart = inner.start;
    outer.pendingField = inner.field;
    outer.pendingEnd = end;
    if (end - outer.pendingStart >= kRunBytes) settle();
  }

  /// Makes a run of the innermost level's pending elements, or leaves them where they are.
  void settle() {
    Level& level = m_levels.back();
    if (level.pendingCount == 0) return;
    const size_t size = level.pendingEnd - level.pendingStart;
    if (size < (level.hasRuns ? kRunBytes / 64 : kRunBytes)) return leavePending(level);
    // Those that are pending further out come earlier in the text.
    for (size_t depth = 0; depth < m_levels.size(); ++depth) {
      takePending(depth);
      m_levels[depth].hasRuns = true;
    }
  }

  static void leavePending(Level& level) {
    if (level.pendingCount > 0) level.counts[level.pendingField->number] += std::exchange(level.pendingCount, 0);
    level.pendingField = nullptr;
  }

  void takePending(size_t depth) {
    Level& level = m_levels[depth];
    if (level.pendingCount == 0) return;
    TextRun& run = m_runs.emplace_back(
        TextRun{m_text.substr(level.pendingStart, level.pendingEnd - level.pendingStart), level.type});
    for (size_t outer = 0; outer <= depth; ++outer) {
      const uint32_t field = (outer < depth ? m_levels[outer + 1].field : level.pendingField)->number;
      run.path.push_back({field, m_levels[outer].counts[field]});
    }
    level.pendingCount = 1;
    leavePending(level);
  }

  std::string_view m_text;
  std::vector<Level> m_levels;
  size_t m_opaqueDepth = 0;  ///< Of braces, within an element that is not looked into.
  std::string_view m_name;   ///< If it was the last thing that was passed.
  std::vector<TextRun> m_runs;
};

}  // namespace

std::vector<TextRun> findTextRuns(std::string_view text, const MessageType& root) {
  return text.size() < kRunBytes ? std::vector<TextRun>() : RunFinder(text, root).run();
}

}  // namespace savelens
