#pragma once

#include "core/edit/draft.h"

namespace savelens {

/// Moves large constants of the draft's graph, as the other repairs have left it, into variables of its checkpoint.
void moveConstants(Draft& draft, bool onlyDuplicates, Progress& progress);

}  // namespace savelens
