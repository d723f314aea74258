#pragma once

#include <functional>

#include "core/restore/device.h"
#include "core/restore/worker_messages.h"

namespace savelens {

/// Restores the loads into the devices, all resident together, and tells how it goes about twenty times a second.
/// The last update is Done. Throws DeviceError, after an update with all that had arrived.
void runPipeline(const Model& model, WorkerRequest request, const Devices& devices,
                 const std::function<void(const Update&)>& tell);

}  // namespace savelens
