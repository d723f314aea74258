#pragma once

#include <map>
#include <memory>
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

/// The steps of a folder, oldest first. Copies share them, so that every model of a long run can have the list.
class Steps {
 public:
  Steps() : Steps(std::vector<Step>()) {}
  explicit Steps(std::vector<Step> steps);

  [[nodiscard]] const Step* begin() const { return m_all->steps.data(); }
  [[nodiscard]] const Step* end() const { return begin() + size(); }
  [[nodiscard]] size_t size() const { return m_all->steps.size(); }
  [[nodiscard]] const Step& operator[](size_t index) const { return m_all->steps[index]; }
  /// Null if there is none.
  [[nodiscard]] const Step* find(std::string_view name) const;
  /// size() for null.
  [[nodiscard]] size_t indexOf(const Step* step) const {
    return step != nullptr ? static_cast<size_t>(step - begin()) : size();
  }
  /// Of all the steps.
  [[nodiscard]] const std::vector<std::string>& leftovers() const { return m_all->leftovers; }

 private:
  struct All {
    std::vector<Step> steps;
    std::map<std::string_view, const Step*> byName;
    std::vector<std::string> leftovers;
  };

  std::shared_ptr<const All> m_all;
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
