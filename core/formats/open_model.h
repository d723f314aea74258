#pragma once

#include <string>

#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// Opens whatever a person would drop: a folder, a checkpoint prefix, any one file of a model, or a file that it is
/// packed in. From the disk's file system, a URL leads to its bucket. Reads indexes and graph structure, not
/// values. Never fails: what is wrong is in the model's damage. A cancelled result is partial.
ModelPtr openModel(const std::shared_ptr<const FileSystem>& fileSystem, const std::string& path, Progress& progress);

}  // namespace savelens
