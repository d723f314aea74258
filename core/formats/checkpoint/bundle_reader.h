#pragma once

#include "core/formats/common/reading.h"

namespace savelens {

/// Reads a V2 checkpoint whose files lie in `subfolder` of the model's folder. Finds its parts also under the
/// temporary names of an interrupted save, and under names that a person gave them.
void readBundle(const Reading& reading, const std::string& subfolder, const Step& step);

/// Reads a V1 checkpoint in the same way.
void readV1Checkpoint(const Reading& reading, const std::string& subfolder, const Step& step);

}  // namespace savelens
