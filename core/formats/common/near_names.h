#pragma once

#include "core/base/message.h"
#include "core/storage/file_system.h"

namespace savelens {

/// Whether a name is what a browser, a drive, an editor or another system makes of the wanted one: "Variables",
/// "variables (1)", "checkpoint.txt", "words copy.txt".
bool isNearName(std::string_view name, std::string_view wanted);

/// A sentence on what lies in `folder` in place of a file that is not there. Empty if nothing does.
Message describeAbsence(const FileSystem& fileSystem, const std::string& folder, const std::string& name);

}  // namespace savelens
