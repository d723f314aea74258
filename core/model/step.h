#pragma once

#include <string>
#include <vector>

#include "core/model/ids.h"

namespace savelens {

/// The files in a folder that share one checkpoint prefix.
struct Step {
  std::string name;
  std::string index;
  std::string meta;
  std::vector<std::string> shards;
  std::vector<std::string> tables;     ///< Of a V1 checkpoint.
  std::vector<std::string> leftovers;  ///< Files and folders with the temporary names of a save.
  uint64_t expectedParts = 1;          ///< The number of shards or tables, as their names give it.
  int64_t modifiedNanoseconds = 0;

  /// TensorFlow takes the prefix for a checkpoint.
  [[nodiscard]] bool exists() const { return !index.empty() || !tables.empty(); }
  [[nodiscard]] bool isV1() const { return index.empty() && !tables.empty(); }
  [[nodiscard]] bool isShardedV1() const { return isV1() && tables.front() != name; }
  [[nodiscard]] bool isWhole() const { return exists() && (isV1() ? tables : shards).size() >= expectedParts; }
  [[nodiscard]] bool isGraphOnly() const { return !exists() && shards.empty() && leftovers.empty(); }

  /// What follows the name in the path that TensorFlow is given.
  [[nodiscard]] std::string pattern() const { return isShardedV1() ? kShardPattern : ""; }

  static constexpr const char* kShardPattern = "-????\?-of-?????";
};

/// The text file called `checkpoint`, which tells TensorFlow the latest step.
struct StateFile {
  /// Where the current entry leads, resolved as TensorFlow does.
  enum class Target : uint8_t { Nothing, ThisFolder, OtherFolder, Remote };

  FileId file = kNone;
  bool parsed = false;
  std::string current;
  std::string currentAsWritten;      ///< Between its quotes, with every backslash.
  bool isMisnamed = false;           ///< It is called "checkpoint.txt" or the like, so TensorFlow does not see it.
  std::vector<std::string> history;  ///< Oldest first.
  std::vector<double> timestamps;
  double lastPreservedTimestamp = 0;
  Target target = Target::Nothing;
  bool pointsIntoThisFolder = false;  ///< Also when no checkpoint has that name.

  /// The entry is "." or ends in "/.", the trace of a save whose prefix was the folder itself.
  [[nodiscard]] bool namesAFolder() const {
    return current == "." || current.ends_with("/.") || current.ends_with("\\.");
  }
};

}  // namespace savelens
