#pragma once

#include "core/analysis/placement/faults.h"

namespace savelens {

/// The device name that mends a fault of the name itself: BadName, RemoteJob or MissingDevice.
std::string curedName(std::string_view text, uint32_t gpus);

struct Cure {
  RequestChanges changes;
  std::vector<PlacementFault> left;
};

/// Changes that mend every fault that can be mended, and move as few nodes as we know how.
Cure curePlacement(const Constraints& constraints, const Groups& groups, const std::vector<PlacementFault>& faults);

}  // namespace savelens
