#pragma once

#include "core/edit/file_plan.h"
#include "core/storage/temporary_folder.h"

namespace savelens {

/// Why the copy cannot go to `target`; empty if nothing is known to stand in the way. Asks no server.
Message checkTarget(const Model& model, const std::string& target);

/// Looks at a copy that is still out of sight, in that folder.
using CopyTest = std::function<absl::Status(const std::string& folder)>;

/// The one way in which a model is written: out of sight, then tested, and only then moved into place or uploaded.
/// Returns why that failed, if it did.
Message writeCopy(const Model& model, const FilePlan& plan, const std::string& target, const CopyTest& test,
                  Progress& progress);

/// Writes the model's files as they are into a new folder within that temporary one.
Message copyUnchanged(const Model& model, const TemporaryFolder& within, const std::string& target, Progress& progress);

}  // namespace savelens
