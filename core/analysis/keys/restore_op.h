#pragma once

#include "core/analysis/keys/key_match.h"

namespace savelens {

/// Adds what the graph's restore op reads; with no saver, what the default Saver would.
/// Returns, for each top-level node, whether it is a variable that the restore touches; nothing if there is no telling.
std::optional<std::vector<bool>> followRestoreOp(const Model& model, uint32_t graph, const CallGraph& calls,
                                                 std::vector<WantedKey>& wanted);

}  // namespace savelens
