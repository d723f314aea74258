#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/progress.h"
#include "core/model/protobuf/parse_fault.h"
#include "core/model/protobuf/schema.h"
#include "core/storage/byte_source.h"

// Protobuf's text format, to and from wire bytes, so that one binary reader serves both.
namespace savelens {

struct ParsedText {
  std::string wire;  ///< All that came before the fault, if there is one.
  std::optional<ParseFault> fault;
};

/// What a second value for a single field does.
enum class RepeatedScalar : uint8_t { Refused, LastWins };

ParsedText textToWire(std::string_view utf8, const MessageType& type, const Progress& progress,
                      RepeatedScalar repeatedScalar = RepeatedScalar::Refused);

/// Null if the bytes are not a valid message of this type.
SourcePtr wireToText(const ByteSource& wire, const MessageType& type);

/// The name of the first field, past blank space and comments. Empty if the text does not start like a message.
std::string firstTextField(std::string_view utf8);

/// The bytes of a text protobuf that are no UTF-8. The C++ parser takes them as they are, and Python refuses the file.
struct StrayBytes {
  uint64_t count = 0;
  bool areInComments = true;
  ParseFault first;     ///< Of those outside comments, if there are any.
  std::string escaped;  ///< The text with each as an octal escape, which in a string is the same byte.
};

std::optional<StrayBytes> findStrayBytes(std::string_view text);

}  // namespace savelens
