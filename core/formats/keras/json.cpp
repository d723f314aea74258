#include "core/formats/keras/json.h"

#include <array>

#include <absl/strings/str_replace.h>

#include "core/formats/common/limits.h"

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

Json parseConfig(std::string_view text) {
  kLargestConfig.require(text.size());
  std::string strict;
  Size size;
  for (size_t at = 0; at < text.size();) {
    const auto* special = std::ranges::find_if(
        kNonFinite, [&](const auto& one) { return text[at] == *one.first && text.substr(at).starts_with(one.first); });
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
  if (config.is_discarded()) return nullptr;
  return config;
}

std::string configText(const Json& config) {
  std::string text = config.dump(-1, ' ', true, Json::error_handler_t::replace);
  for (const auto& [word, standIn] : kNonFinite) absl::StrReplaceAll({{standIn, word}}, &text);
  return text;
}

const Json& member(const Json& object, std::string_view key) {
  static const Json kNull;
  if (!object.is_object()) return kNull;
  for (const auto& [name, value] : object.get_ref<const Json::object_t&>())
    if (name == key) return value;
  return kNull;
}

std::string textOf(const Json& object, std::string_view key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : std::string();
}

Json take(Json& object, std::string_view key) {
  const auto found = object.find(std::string(key));
  if (found == object.end()) return nullptr;
  Json value = std::move(*found);
  object.erase(found);
  return value;
}

bool isSet(const Json& value) {
  return !value.empty() && value != false && value != 0 &&
         (!value.is_string() || !value.get_ref<const std::string&>().empty());
}

bool lists(const Json& array, std::string_view word) {
  return array.is_array() && std::ranges::any_of(array, [&](const Json& item) {
           return item.is_string() && item.get_ref<const std::string&>() == word;
         });
}

bool isAmong(std::string_view word, std::string_view words) {
  for (size_t start = 0; start <= words.size();) {
    const std::string_view one = words.substr(start, words.find(' ', start) - start);
    if (one.ends_with('*') ? word.starts_with(one.substr(0, one.size() - 1)) : word == one) return true;
    start += one.size() + 1;
  }
  return false;
}

}  // namespace savelens::keras
