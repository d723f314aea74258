#pragma once

#include "core/formats/common/reading.h"

namespace savelens {

/// Reads the SavedModel in the model's folder. `graphName` is empty if its graph file is gone.
void readSavedModel(const Reading& reading, const std::string& graphName);

}  // namespace savelens
