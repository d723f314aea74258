#pragma once

#include "core/formats/common/reading.h"

namespace savelens {

/// Reads one step of the model's folder with its graph and the state file. With no name, the latest step.
/// False if the folder has no such step.
bool readCheckpoint(const Reading& reading, const std::optional<std::string>& stepName);

}  // namespace savelens
