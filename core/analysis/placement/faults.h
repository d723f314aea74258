#pragma once

#include "core/analysis/placement/groups.h"

namespace savelens {

/// A node that is to blame, as opposed to the first of its group, which TensorFlow would name.
struct PlacementFault {
  enum class Kind : uint8_t {
    BadName,
    RemoteJob,
    MissingDevice,
    NoKernel,          ///< Not on the type of device that it asks for.
    NoKernelAnywhere,  ///< Not on any device of the machine.
    Dragged,           ///< `binder` asks for a device on which the node cannot run.
    Clash,             ///< `binder` asks for another device.
    NoCommonDevice,    ///< `binder` runs only where the node does not.
    AbsentPartner,     ///< Its _class names a node that is not there.
  };

  Kind kind = Kind::BadName;
  uint32_t node = kNone;
  uint32_t binder = kNone;
  bool softHides = false;  ///< With soft placement on, TensorFlow goes on.
  bool inClash = false;    ///< Requests in its group contradict each other, which TensorFlow notices first.
  bool latent = false;     ///< It would show only on a machine that has the device.
};

std::vector<PlacementFault> findFaults(const Constraints& constraints, const Groups& groups,
                                       const RequestChanges& changes);

/// The shortest run of ties that leads from one node to the other.
std::vector<Tie> chainBetween(const Constraints& constraints, uint32_t start, uint32_t end);

}  // namespace savelens
