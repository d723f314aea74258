#pragma once

#include <nlohmann/json.hpp>

namespace savelens::cloud {

using Json = nlohmann::json;

/// Not an object unless the text is one.
inline Json parseReply(const std::string& text) {
  return Json::parse(text, nullptr, false);
}

/// Empty unless there is such a member, and it is a string or a number.
inline std::string textIn(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end() || !(found->is_string() || found->is_number())) return {};
  return found->is_string() ? found->get<std::string>() : found->dump();
}

}  // namespace savelens::cloud
