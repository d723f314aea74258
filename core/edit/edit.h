#pragma once

#include <functional>

#include "core/base/message.h"

namespace savelens {

class Draft;

/// Does the work of an edit. It names nodes, tensors and files as the original has them.
using Change = std::function<void(Draft& draft)>;

/// One change to a copy: the repair of a finding, or what an option asks for. Any of them compose in one export.
struct Edit {
  /// An edit that the user asks for takes the place of the repairs with the same aspect.
  enum class Aspect : uint8_t { Other, Placement, StateFile, Constants, Format, Transfer, Step };

  Message summary;
  Change change;
  /// It gives something up, or reshapes a model that loads, so it is made only when asked for.
  bool optIn = false;
  bool isRequired = false;  ///< Every copy has it, so it cannot be declined.
  Aspect aspect = Aspect::Other;
  std::string_view id;  ///< Lists an option in the plan, such as "option/drop". A repair is listed by its rule.
};

}  // namespace savelens
