#pragma once

#include <functional>
#include <optional>

#include <nlohmann/json.hpp>

// JSON as Python writes it, with NaN and Infinity among the numbers.
namespace savelens::keras {

using Json = nlohmann::ordered_json;

/// Nothing if it does not parse. Throws the Limit that it is past.
std::optional<Json> parseConfig(std::string_view text);

/// In ASCII, and with no spaces.
std::string configText(const Json& config);

/// Null if the value is no object, or has no such member.
const Json& member(const Json& object, const char* key);
/// Empty unless that member is a string.
std::string textOf(const Json& object, const char* key);

/// Every release spells a tensor [layer, call, output], wherever among the arguments it puts that.
void forEachTensor(const Json& value, const std::function<void(std::string_view layer, int64_t call)>& visit);

}  // namespace savelens::keras
