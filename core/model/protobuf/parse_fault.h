#pragma once

#include <cstdint>
#include <string>

#include "core/base/message.h"

namespace savelens {

/// Where and why a file stops making sense.
struct ParseFault {
  bool truncated = false;  ///< The file ends too soon, as opposed to holding something wrong.
  uint64_t offset = 0;     ///< Of the first field or block that is wrong or incomplete.
  uint64_t missing = 0;    ///< The least number of bytes that a truncated file lacks.
  int line = 0;            ///< From 1, in a text file.
  int column = 0;
  std::string fieldPath;  ///< Such as graph_def.node[3 "dense/bias"].attr["value"].
  Message reason;
  bool isTooDeep = false;  ///< It is well-formed as far as protobuf reads it.
};

/// Protobuf refuses messages that are nested deeper, which also bounds our recursion over them.
constexpr int kDeepestMessage = 100;
/// Protobuf refuses a message of this size or more.
constexpr uint64_t kProtobufLimit = uint64_t{1} << 31U;

}  // namespace savelens
