#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace savelens {

std::string lowerCase(std::string_view text);

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);
bool isAscii(std::string_view text);
bool isUtf8(std::string_view text);

bool endsWithIgnoringCase(std::string_view text, std::string_view ending);

/// The value of a non-empty run of decimal digits.
std::optional<uint64_t> parseDigits(std::string_view text);

/// Order in which "layer_2" comes before "layer_10".
bool naturalLess(std::string_view a, std::string_view b);

std::vector<std::string_view> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// The length of the longest prefix that is valid UTF-8.
size_t validUtf8Length(std::string_view text);

/// Text from a model, made safe to show: control characters and invalid UTF-8 become \xNN.
std::string printable(std::string_view text);

/// As text or an attribute's value in HTML or XML. It must be printable already.
std::string escapedMarkup(std::string_view text);

/// The columns that printable text takes in a terminal.
size_t displayWidth(std::string_view text);

/// A literal that stands for exactly these bytes, whatever they are.
std::string pythonString(std::string_view bytes);

}  // namespace savelens
