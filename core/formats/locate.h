#pragma once

#include "core/formats/common/read_context.h"

namespace savelens {

/// Below a folder, it looks a few levels deep unless told otherwise.
Location locateModel(const FileSystem& fileSystem, const std::string& path, bool atAnyDepth = false);

/// The format that knows a file by its name, if any does, and the file to open for it.
struct Claim {
  const Format* format = nullptr;
  std::string mainFile;
};
Claim claimByName(const FileSystem& fileSystem, const std::string& folder, const std::string& name);

}  // namespace savelens
