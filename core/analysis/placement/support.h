#pragma once

#include "core/analysis/graph/typed_body.h"
#include "core/analysis/placement/device_name.h"

namespace savelens {

/// The device types that can run a node, or all the nodes of a group.
struct Support {
  bool cpu = true;
  bool gpu = true;
  // Of the kernels. They only order the choices.
  int8_t cpuPriority = 0;
  int8_t gpuPriority = 0;

  [[nodiscard]] bool any() const { return cpu || gpu; }
  [[nodiscard]] bool has(DeviceId device) const { return device == kCpu ? cpu : gpu; }
  /// Whether the type that is asked for, if it is the CPU or the GPU, is missing.
  [[nodiscard]] bool lacks(const DeviceName& name) const {
    return (name.type == "CPU" && !cpu) || (name.type == "GPU" && !gpu);
  }
  [[nodiscard]] bool prefersCpu() const { return cpuPriority > gpuPriority; }
  [[nodiscard]] Support sharedWith(const Support& other) const;
};

/// By the node's op and types. An op of which no kernel is known, as a call or a custom op, fits anywhere.
Support supportOf(const TypedBody& typed, uint32_t node);

/// The same for each node of a body, asking once for each op and set of types.
std::vector<Support> supportOfAll(const TypedBody& typed);

}  // namespace savelens
