#pragma once

#include "core/analysis/analysis.h"
#include "core/diagnosis/repair.h"

namespace savelens {

/// What the user asks of the keys, fault or no fault. Patterns are RE2's, and are searched for in a key's path.
struct KeyChoices {
  struct Rename {
    std::string pattern;
    std::string replacement;  ///< May hold \1 to \9.
  };

  /// For keys that the other model wants, in place of any proposal. kNone to leave one as it is.
  std::map<std::string, TensorId> pairs;
  std::vector<Rename> renames;  ///< One after the other.
  std::vector<std::string> drops;
  bool stripsOptimizer = false;

  [[nodiscard]] bool empty() const { return pairs.empty() && renames.empty() && drops.empty() && !stripsOptimizer; }
};

/// Every key of the copy's checkpoint.
struct KeyEdits {
  Message obstacle;
  std::vector<KeyAssignment> keys;  ///< Sorted.
  bool isFitted = false;            ///< To the other model.
  bool changesAnything = false;
  bool keepsNumberedSlots =
      false;  ///< Variables are dropped, but Keras keeps their slots in a list that names no owner.
  // For the summary, by their old keys; a rename as "old → new".
  std::vector<std::string> paired;
  std::vector<std::string> renamed;
  std::vector<std::string> dropped;
  std::vector<std::string> stripped;
  std::vector<std::string> displaced;
};

inline bool hasKeysToEdit(const Model& model) {
  return model.variableCount > 0 && !model.keras && knowsEveryKey(model);
}

/// A slot or a moving average follows its variable.
KeyEdits planKeyEdits(const Model& model, const Analysis& analysis, const std::vector<KeyAssignment>& repairs,
                      const KeyChoices& choices);

}  // namespace savelens
