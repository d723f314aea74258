#pragma once

#include "core/analysis/placement/faults.h"

namespace savelens {

/// The device name that fixes a fault of the name itself: BadName, RemoteJob or MissingDevice.
std::string fixedDeviceName(std::string_view text, uint32_t gpus);

struct PlacementFix {
  RequestChanges changes;
  std::vector<PlacementFault> left;
};

/// Changes that fix every fault that can be fixed, and move as few nodes as we know how.
PlacementFix fixPlacement(const Constraints& constraints, const Groups& groups,
                          const std::vector<PlacementFault>& faults);

}  // namespace savelens
