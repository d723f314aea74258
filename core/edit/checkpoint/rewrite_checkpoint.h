#pragma once

#include <set>

#include "core/edit/checkpoint/key_edits.h"
#include "core/edit/draft.h"

namespace savelens {

/// Gives the draft a checkpoint with these keys, and a graph that restores it. Returns what became of the graph.
Message rewriteCheckpoint(Draft& draft, const Analysis& analysis, const KeyEdits& edits, const Progress& progress);

/// Writes the checkpoint anew in one shard, with the same keys and these tensors in one piece.
void joinSlices(Draft& draft, const std::set<TensorId>& tensors, const Progress& progress);

}  // namespace savelens
