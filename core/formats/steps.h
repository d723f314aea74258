#pragma once

#include <string>
#include <vector>

#include "core/io/file_system.h"
#include "core/model/step.h"

namespace savelens {

/// Groups a folder's files into checkpoints, oldest first. `hint` names a file that is worth a look for being a V1
/// checkpoint even in a folder too large to look at every file.
std::vector<Step> surveySteps(const FileSystem& fileSystem, const std::string& folder,
                              const std::vector<FolderEntry>& entries, std::string_view hint = {});

/// Null if there is none.
const Step* findStep(const std::vector<Step>& steps, std::string_view name);

/// The step that an entry of a state file stands for, also where one of the two names has changed its letter case or
/// its encoding. Null if there is none, or no telling which.
const Step* stepMeantBy(const std::vector<Step>& steps, std::string_view entry);
/// Likewise, for the current entry.
const Step* namedStep(const std::vector<Step>& steps, const StateFile& state);

/// The step that a person means by the folder: the one that the state file names, else the newest that is whole.
/// Null if no step has any values.
const Step* latestStep(const std::vector<Step>& steps, const StateFile* state);

}  // namespace savelens
