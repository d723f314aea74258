#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

// JSON as Python writes it, with NaN and Infinity among the numbers.
namespace savelens::keras {

using Json = nlohmann::ordered_json;

/// Null if it does not parse. Throws the Limit that it is past.
Json parseConfig(std::string_view text);

/// In ASCII, and with no spaces.
std::string configText(const Json& config);

/// Null if the value is no object, or has no such member.
const Json& member(const Json& object, std::string_view key);
/// Empty unless that member is a string.
std::string textOf(const Json& object, std::string_view key);
/// Removes the member, and returns it.
Json take(Json& object, std::string_view key);

/// As Python's `if` has it.
bool isSet(const Json& value);
/// Whether an array holds that string.
bool lists(const Json& array, std::string_view word);
/// Whether a word is one of those between the spaces. A listed word may end in *, for any ending.
bool isAmong(std::string_view word, std::string_view words);

}  // namespace savelens::keras
