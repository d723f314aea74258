#pragma once

#include "core/analysis/analysis.h"

namespace savelens {

/// How a graph's top level spreads over the target's devices.
struct DeviceLoad {
  struct Share {
    size_t nodes = 0;
    size_t variables = 0;
    uint64_t variableBytes = 0;
  };
  /// A tensor is sent to a device once, however many nodes use it there.
  struct Transfer {
    size_t tensors = 0;
    size_t ofUnknownSize = 0;
    uint64_t bytes = 0;  ///< Of the others.
  };

  std::map<DeviceId, Share> shares;  ///< With kUnplaced for the nodes that cannot be placed.
  std::map<std::pair<DeviceId, DeviceId>, Transfer> transfers;
};

DeviceLoad deviceLoad(const Model& model, const Analysis& analysis, uint32_t graph);

}  // namespace savelens
