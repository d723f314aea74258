#pragma once

#include "core/storage/file_system.h"

namespace savelens {

/// The built-in example: a small training folder that has been moved, and whose state file has not followed.
constexpr const char* kExamplePath = "digits-example";
FileSystemPtr exampleFileSystem();

}  // namespace savelens
