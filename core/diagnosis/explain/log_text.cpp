#include "core/diagnosis/explain/log_text.h"

#include <algorithm>
#include <deque>
#include <re2/re2.h>
#include <span>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"

namespace savelens {
namespace {

constexpr size_t kLongestGap = 700;
/// From the start of a log, and as many again from its end.
constexpr size_t kMaxHits = 200;

bool isSqueezedOut(char c) {
  return absl::ascii_isspace(c) || c == '\'' || c == '"' || c == '`';
}

std::string squeezed(std::string_view text) {
  std::string result;
  for (const char c : text)
    if (!isSqueezedOut(c)) result += absl::ascii_tolower(c);
  return result;
}

/// Also as a notebook's JSON, a web page or a chat program keeps it.
std::string withoutMarkup(std::string text) {
  static const RE2 kColour(
      R"re((?:\x1b|\\u001[bB]|\\x1[bB]|\\033|␛|\^\[)\[[0-9;?]*[A-Za-z]|\[[0-9]{1,2}(?:;[0-9]+)*m)re");
  static const RE2 kBetweenJsonLines(R"re((?:\\n)?",\r?\n\s*")re");
  if (text.find("\"traceback\"") != std::string::npos || text.find("\\nTraceback") != std::string::npos ||
      text.find("last):\\n") != std::string::npos) {
    RE2::GlobalReplace(&text, kBetweenJsonLines, "\n");
    absl::StrReplaceAll({{"\\n", "\n"}, {"\\t", "\t"}, {"\\\"", "\""}, {"\\'", "'"}, {"\\\\", "\\"}}, &text);
  }
  RE2::GlobalReplace(&text, kColour, "");
  absl::StrReplaceAll({{"\r\n", "\n"},
                       {"\r", "\n"},
                       {"\u00a0", " "},
                       {"‘", "'"},
                       {"’", "'"},
                       {"“", "\""},
                       {"”", "\""},
                       {"&quot;", "\""},
                       {"&#39;", "'"},
                       {"&#x27;", "'"},
                       {"&lt;", "<"},
                       {"&gt;", ">"}},
                      &text);
  return text;
}

/// What a container, a cluster, a CI service or a mail program puts before every line. Indentation stays.
std::string_view withoutPrefixes(std::string_view line) {
  static const RE2 kPrefix(
      R"re(\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[.,\d]*(?:Z| ?[-+]\d\d:?\d\d| UTC)?\]?:? ?|\[?\d\d:\d\d:\d\d[.\d]*\]? |[A-Z][a-z]{2} +\d+ \d\d:\d\d:\d\d \S+ \S+: )re"
      R"re(|[\w.-]+ +\| ?|\[[\w ,.:/=-]{1,60}\](?:<std\w+>)?:? ?|\([\w .,=-]*pid=\d+[^)]*\) ?|std(?:err|out) [FP] |(?:ERROR|INFO|WARNING)[\t ]+|> ?|E   |#\d+ [\d.]+ |│ ?|(?:worker|master|ps|chief)[\w-]*-\d+[\t ]+)re");
  re2::StringPiece rest(line.data(), line.size());
  for (int count = 0; count < 6 && RE2::Consume(&rest, kPrefix); ++count) continue;
  return {rest.data(), rest.size()};
}

/// A terminal breaks lines at one width, also inside a word. 0 if there is no sign of that.
size_t wrapWidth(const std::vector<std::string_view>& lines) {
  constexpr size_t kNarrowest = 40;
  size_t widest = 0;
  for (const std::string_view line : lines) widest = std::max(widest, line.size());
  std::vector<std::string_view> full;
  std::ranges::copy_if(lines, std::back_inserter(full), [&](std::string_view line) { return line.size() == widest; });
  // One long message that is repeated is no such sign.
  const bool varies = std::ranges::any_of(full, [&](std::string_view line) { return line != full.front(); });
  return widest >= kNarrowest && varies ? widest : 0;
}

}  // namespace

LogText::LogText(std::string_view bytes) {
  static const RE2 kFrame(R"re(^\s*File ".*", line \d+)re");
  static const RE2 kNumberedSource(R"re(^(?:-+>|\s*❱|\s+)\s*\d+(?:\s{2,}|\s*$| [a-z_#│]))re");
  const std::string text = withoutMarkup(decodeText(bytes));
  std::vector<std::string_view> lines = split(text, '\n');
  for (std::string_view& line : lines) line = withoutPrefixes(line);
  const size_t width = wrapWidth(lines);
  bool followsFrame = false;
  std::string line;
  for (size_t i = 0; i < lines.size(); ++i) {
    line += lines[i];
    if (width > 0 && lines[i].size() == width && i + 1 < lines.size()) continue;
    m_all += squeezed(line);
    const bool isSource = (followsFrame && line.starts_with("   ")) || RE2::PartialMatch(line, kNumberedSource);
    followsFrame = RE2::PartialMatch(line, kFrame);
    if (!isSource && !followsFrame) m_messages.append(line).append("\n");
    line.clear();
  }
  m_squeezed = squeezed(m_messages);
  for (uint32_t i = 0; i < m_messages.size(); ++i)
    if (!isSqueezedOut(m_messages[i])) m_places.push_back(i);
}

bool LogText::mentions(std::string_view words) const {
  return std::ranges::any_of(split(words, '|'),
                             [&](std::string_view word) { return m_all.find(squeezed(word)) != std::string::npos; });
}

/// With nothing after it in the pattern, it ends with its word.
std::string LogText::wanted(size_t from, std::optional<size_t> to) const {
  if (from >= m_places.size() || to == from) return {};
  const size_t start = m_places[from];
  std::string text = m_messages.substr(start, to ? m_places[*to - 1] + 1 - start : kLongestGap);
  std::erase(text, to ? '\n' : '\0');
  if (to) return text.size() > 2 && text.starts_with("b'") ? text.substr(2) : text;
  text.resize(std::min(text.size(), text.find_first_of(" \t\n'\"`")));
  while (!text.empty() && std::string_view(".,:;)").find(text.back()) != std::string_view::npos &&
         !text.ends_with("/."))
    text.pop_back();
  return text;
}

LogText::Hit LogText::hitOf(const Pattern& pattern) const {
  const size_t start = pattern.front().found;
  Hit hit{start};
  size_t at = start;
  for (const Words& words : pattern) {
    if (words.captured != nullptr) {
      hit.*words.captured = wanted(at, words.text.empty() ? std::nullopt : std::optional(words.found));
      if (words.text.empty()) at += squeezed(hit.*words.captured).size();
    }
    if (!words.text.empty()) at = words.found + words.text.size();
  }
  hit.length = at - start;
  hit.text = m_messages.substr(m_places[start], m_places[std::min(at, m_places.size()) - 1] + 1 - m_places[start]);
  std::ranges::replace(hit.text, '\n', ' ');
  return hit;
}

LogText::Pattern LogText::parse(std::string_view text) {
  constexpr std::string_view kGap = "…";
  while (text.starts_with(kGap)) text.remove_prefix(kGap.size());
  Pattern pattern;
  for (std::string Hit::* captured = nullptr; !text.empty() || captured != nullptr;) {
    const size_t gap = std::min({text.size(), text.find(kGap), text.find("{path}"), text.find("{name}")});
    pattern.push_back({text.substr(0, gap), captured});
    text.remove_prefix(gap);
    captured = nullptr;
    if (text.starts_with('{')) captured = text.starts_with("{path}") ? &Hit::path : &Hit::name;
    text.remove_prefix(std::min(text.size(), captured != nullptr ? 6 : kGap.size()));
  }
  return pattern;
}

/// Each run of words only ever moves on through the log, so any number of near misses costs one pass.
bool LogText::follows(Pattern& pattern) const {
  size_t at = pattern.front().found + pattern.front().text.size();
  for (Words& words : std::span(pattern).subspan(1)) {
    if (words.found < at) words.found = m_squeezed.find(words.text, at);
    if (words.found - at > kLongestGap) return false;
    at = words.found + words.text.size();
  }
  return true;
}

std::vector<LogText::Hit> LogText::find(std::string_view pattern) const {
  const std::string text = squeezed(pattern);
  Pattern words = parse(text);
  if (words.empty() || words.front().text.empty()) return {};
  std::vector<Pattern> matches;
  std::deque<Pattern> last;
  size_t& at = words.front().found;
  for (at = m_squeezed.find(words.front().text); at != std::string::npos;
       at = m_squeezed.find(words.front().text, at + 1)) {
    if (!follows(words)) continue;
    if (matches.size() < kMaxHits) {
      matches.push_back(words);
      continue;
    }
    last.push_back(words);
    if (last.size() > kMaxHits) last.pop_front();
  }
  matches.insert(matches.end(), last.begin(), last.end());
  std::vector<Hit> hits;
  for (const Pattern& match : matches) hits.push_back(hitOf(match));
  return hits;
}

}  // namespace savelens
