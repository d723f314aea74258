#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/model/protobuf/parse_fault.h"

namespace savelens {

/// The bytes of a text protobuf that are no UTF-8. The C++ parser takes them as they are, and Python refuses the file.
struct StrayBytes {
  uint64_t count = 0;
  bool areInComments = true;
  ParseFault first;     ///< Of those outside comments, if there are any.
  std::string escaped;  ///< The text with each as an octal escape, which in a string is the same byte.
};

std::optional<StrayBytes> findStrayBytes(std::string_view text);

}  // namespace savelens
