#pragma once

#include "core/analysis/matching/match.h"
#include "core/edit/edits.h"

namespace savelens {

/// For each pair, the tensor that a transfer gives it. KeyChoices::kKeepNew where it is to keep the other model's
/// value, and kNone where it has no source and may not.
std::vector<TensorId> chooseSources(const Model& model, const Match& match, const KeyChoices& choices,
                                    const std::set<TensorId>& dropped = {});

}  // namespace savelens
