#pragma once

#include "core/storage/file_system.h"

namespace savelens {

/// The disk as it will be once the folder has been moved to a place where there is nothing yet.
FileSystemPtr diskAfterMoving(std::string folder, const std::string& place);

}  // namespace savelens
