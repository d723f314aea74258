#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/step.h"
#include "core/storage/file_system.h"

namespace savelens {

/// Groups a folder's files into checkpoints, oldest first. `hint` names a file that is worth a look for being a V1
/// checkpoint even in a folder too large to look at every file.
Steps surveySteps(const FileSystem& fileSystem, const std::string& folder, std::string_view hint = {});

/// Finds the step that an entry of a state file stands for, also where one of the two names has changed its letter case
/// or its encoding.
class StepFinder {
 public:
  explicit StepFinder(const Steps& steps);

  /// Null if there is none, or no telling which.
  [[nodiscard]] const Step* meantBy(std::string_view entry) const;

 private:
  std::map<std::string_view, const Step*> m_byName;
  // Null where several steps share the key.
  std::map<std::string, const Step*> m_byFoldedName;
  std::map<std::string, const Step*> m_byOutline;  ///< Like the next, only those that are not plain ASCII.
  std::map<int64_t, const Step*> m_byNumber;
};

/// The step that the current entry stands for, or null.
const Step* namedStep(const Steps& steps, const StateFile& state);

/// The step that a person means by the folder: the one that the state file names, else the newest that is whole.
/// Null if no step has any values.
const Step* latestStep(const Steps& steps, const StateFile* state);

}  // namespace savelens
