#pragma once

#include <string_view>
#include <vector>

#include "core/model/protobuf/schema.h"

namespace savelens {

/// Neighbouring elements of one repeated message field in a text protobuf, such as a thousand nodes. It can be parsed
/// by itself, as the message around it.
struct TextRun {
  /// Which element of which field. Each run before it counts as one.
  struct Step {
    uint32_t field = 0;
    size_t index = 0;
    auto operator<=>(const Step&) const = default;
  };

  std::string_view text;
  const MessageType* owner = nullptr;
  std::vector<Step> path;  ///< From the root down to the run itself.
};

/// In the order of the text, which need not be valid. A small text has none.
std::vector<TextRun> findTextRuns(std::string_view text, const MessageType& root);

}  // namespace savelens
