#pragma once

#include "core/api/json.h"

namespace savelens::cli {

/// Prints the command's one object.
inline void printJson(Json object) {
  const std::string text = documentText(std::move(object));
  std::fwrite(text.data(), 1, text.size(), stdout);
}

}  // namespace savelens::cli
