#include <array>

#include <absl/strings/str_replace.h>

#include "core/formats/common/limits.h"
#include "core/formats/keras/config.h"

namespace savelens::keras {
namespace {

/// Each stands in a string of this shape while it is parsed.
constexpr std::array<std::pair<const char*, const char*>, 3> kNonFinite{
    {{"-Infinity", R"("\u0001-Infinity")"}, {"Infinity", R"("\u0001Infinity")"}, {"NaN", R"("\u0001NaN")"}}};

/// Follows the brackets, commas and colons outside strings.
class Size {
 public:
  void take(char sign) {
    if (sign == '[' || sign == '{') m_keys.push_back(0);
    if ((sign == ']' || sign == '}') && !m_keys.empty()) m_keys.pop_back();
    if (sign == ',') kMaxConfigValues.require(++m_values);
    kDeepestConfig.require(m_keys.size());
    // An object that keeps its order searches all its keys for each new one, so several large ones count together.
    if (sign == ':' && !m_keys.empty()) m_comparisons += m_keys.back()++;
    if (m_comparisons > kMaxConfigKeys.max * kMaxConfigKeys.max / 2) throw Limit(kMaxConfigKeys);
  }

 private:
  std::vector<size_t> m_keys;  ///< Of each level that is open.
  size_t m_values = 0;
  size_t m_comparisons = 0;
};

size_t endOfString(std::string_view text, size_t start) {
  size_t at = start + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

}  // namespace

std::optional<Json> parseConfig(std::string_view text) {
  kLargestConfig.require(text.size());
  std::string strict;
  Size size;
  for (size_t at = 0; at < text.size();) {
    const auto* special =
        std::ranges::find_if(kNonFinite, [&](const auto& one) { return text.substr(at).starts_with(one.first); });
    if (special != kNonFinite.end()) {
      strict += special->second;
      at += std::string_view(special->first).size();
      continue;
    }
    size.take(text[at]);
    const size_t end = text[at] == '"' ? endOfString(text, at) : at + 1;
    strict += text.substr(at, end - at);
    at = end;
  }
  Json config = Json::parse(strict, nullptr, false);
  return config.is_discarded() ? std::nullopt : std::optional<Json>(std::in_place, std::move(config));
}

std::string configText(const Json& config) {
  std::string text = config.dump(-1, ' ', true, Json::error_handler_t::replace);
  for (const auto& [word, standIn] : kNonFinite) absl::StrReplaceAll({{standIn, word}}, &text);
  return text;
}

const Json& member(const Json& object, const char* key) {
  static const Json kNull;
  const auto found = object.find(key);
  return found != object.end() ? *found : kNull;
}

std::string textOf(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : std::string();
}

void forEachTensor(const Json& value, const std::function<void(std::string_view layer, int64_t call)>& visit) {
  if (value.is_array() && value.size() >= 3 && value[0].is_string() && value[1].is_number_integer())
    visit(value[0].get_ref<const std::string&>(), value[1].get<int64_t>());
  if (!value.is_structured()) return;
  for (const Json& part : value) forEachTensor(part, visit);
}

}  // namespace savelens::keras
