#pragma once

#include "core/analysis/shapes/inference.h"

namespace savelens {

/// How often the body of a While runs, if it counts up to a known limit. Otherwise -1.
int64_t roundsOf(const CallTree& tree, const Inference& facts, uint32_t body);

/// For each site, how often it runs: the product of the rounds of the loops around it, of either TensorFlow. -1 if that
/// is unknown.
std::vector<int64_t> runsOfSites(const CallTree& tree, const Inference& facts);

}  // namespace savelens
