#pragma once

#include "core/api/json.h"

namespace savelens::cli {

/// Prints the command's one object.
inline void printJson(const Json& object) {
  writeDocument(object, [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); });
}

}  // namespace savelens::cli
