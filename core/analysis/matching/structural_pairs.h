#pragma once

#include <set>

#include "core/analysis/matching/structure.h"

namespace savelens {

/// For each variable of `wanted`, those of `saved` that could stand in its place: one, unless the graphs have parts
/// that look alike. A variable in a part that the other graph lacks has no entry.
struct Counterparts {
  std::map<uint32_t, uint32_t> certain;
  std::map<uint32_t, std::set<uint32_t>> possible;
};

Counterparts pairByStructure(const Structure& wanted, const Structure& saved);

}  // namespace savelens
