#include "core/analysis/search/query.h"

#include <algorithm>
#include <re2/re2.h>

#include <absl/strings/ascii.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

std::string expressionOfWildcards(std::string_view word) {
  std::string expression = "(^|/)";
  for (const char c : word) {
    if (c == '*' || c == '?') {
      expression += c == '*' ? ".*" : ".";
    } else {
      expression += RE2::QuoteMeta(std::string(1, c));
    }
  }
  return expression + '$';
}

/// At spaces, but not inside brackets, so that a shape can be pasted.
std::vector<std::string_view> wordsOf(std::string_view text) {
  std::vector<std::string_view> words;
  int depth = 0;
  for (size_t start = 0, i = 0; i <= text.size(); ++i) {
    if (i < text.size() && (text[i] == '[' || text[i] == ']')) depth = text[i] == '[' ? 1 : 0;
    if (i < text.size() && (depth > 0 || !absl::ascii_isspace(text[i]))) continue;
    if (i > start) words.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return words;
}

}  // namespace

TextPattern::TextPattern(std::string_view word) : m_lowerCase(lowerCase(word)) {
  const bool isExpression = word.size() > 2 && word.starts_with('/') && word.ends_with('/');
  if (!isExpression && word.find_first_of("*?") == std::string_view::npos) return;
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  m_expression = std::make_shared<const RE2>(
      isExpression ? std::string(word.substr(1, word.size() - 2)) : expressionOfWildcards(word), options);
}

Message TextPattern::problem() const {
  if (!m_expression || m_expression->ok()) return {};
  return {SL_TEXT("repair", "“%1” is not a valid regular expression: %2."), m_expression->pattern(),
          m_expression->error()};
}

bool TextPattern::matches(std::string_view text) const {
  if (m_expression) return RE2::PartialMatch({text.data(), text.size()}, *m_expression);
  return m_lowerCase.empty() ||
         !std::ranges::search(text, m_lowerCase, {}, [](char c) { return absl::ascii_tolower(c); }).empty();
}

bool TextPattern::matchesWords(std::string_view text) const {
  if (m_expression || m_lowerCase.empty()) return matches(text);
  const std::string lower = lowerCase(text);
  for (size_t at = lower.find(m_lowerCase); at != std::string::npos; at = lower.find(m_lowerCase, at + 1)) {
    const bool begins = at == 0 || !absl::ascii_isalpha(lower[at - 1]) || !absl::ascii_isalpha(m_lowerCase.front());
    const bool cutsNumber =
        absl::ascii_isdigit(m_lowerCase.back()) && absl::ascii_isdigit(lower[at + m_lowerCase.size()]);
    if (begins && !cutsNumber) return true;
  }
  return false;
}

bool TextPattern::isEndOf(std::string_view text) const {
  if (m_expression) return matches(text);
  return endsWithIgnoringCase(text, m_lowerCase) &&
         (text.size() == m_lowerCase.size() || text[text.size() - m_lowerCase.size() - 1] == '/');
}

std::optional<ShapePattern> ShapePattern::parse(std::string_view text) {
  ShapePattern pattern;
  pattern.m_isAnyOne = parseDigits(text).has_value();
  constexpr std::string_view kBetween = "[](), x×";
  for (size_t start = text.find_first_not_of(kBetween); start != std::string_view::npos;) {
    const size_t end = text.find_first_of(kBetween, start);
    const std::string_view size = text.substr(start, end - start);
    const std::optional<uint64_t> number = parseDigits(size);
    if (!number && size != "?" && size != "*" && size != "-1" && size != "None") return std::nullopt;
    pattern.m_dims.push_back(number ? std::optional(static_cast<int64_t>(*number)) : std::nullopt);
    start = text.find_first_not_of(kBetween, end);
  }
  return pattern;
}

bool ShapePattern::matches(const Shape& shape) const {
  if (m_isAnyOne) return std::ranges::count(shape.dims, *m_dims.front()) > 0;
  return !shape.unknownRank && std::ranges::equal(m_dims, shape.dims, [](std::optional<int64_t> wanted, int64_t size) {
    return !wanted || wanted == size;
  });
}

Query::Query(std::string_view text) {
  for (const std::string_view word : wordsOf(text)) add(word);
}

TextPattern Query::checked(std::string_view word) {
  TextPattern pattern(word);
  if (problem.empty()) problem = pattern.problem();
  return pattern;
}

void Query::add(std::string_view word) {
  const size_t colon = word.find(':');
  const std::string field = colon != std::string_view::npos ? lowerCase(word.substr(0, colon)) : "";
  const std::string_view value = word.substr(colon + 1);
  if (field == "op") return ops.push_back(checked(value));
  if (field == "device") return devices.push_back(checked(value));
  if (field == "dtype") return dtypes.push_back(checked(value));
  if (field == "attr") {
    const size_t equals = value.find('=');
    return attrs.push_back({checked(value.substr(0, equals)), equals != std::string_view::npos
                                                                  ? std::optional(checked(value.substr(equals + 1)))
                                                                  : std::nullopt});
  }
  // A tensor's name, as TensorFlow's errors spell it.
  if (field != "shape")
    return names.push_back(checked(!field.empty() && parseDigits(value) ? word.substr(0, colon) : word));
  if (value.empty()) return;
  if (const std::optional<ShapePattern> shape = ShapePattern::parse(value)) return shapes.push_back(*shape);
  problem = {SL_TEXT("search", "“%1” is not a shape. Use the form 3x3x?x64."), value};
}

}  // namespace savelens
