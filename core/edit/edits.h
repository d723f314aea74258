#pragma once

#include "core/edit/edit.h"
#include "core/formats/common/contents.h"

namespace savelens {

struct Match;

// The changes that several rules share. One that only a single rule makes is written beside that rule.

/// With their proper names, and with the content that their reader has corrected.
Change correctFiles(std::vector<FileId> files);
Change regenerateStateFile();
/// Gives the open step a prefix without glob characters.
Change usePlainNames();
Change stripGradients(uint32_t graph);
/// Large ones, into variables: all, or those that occur more than once.
Change moveConstants(bool onlyDuplicates);
Change assignKeys(std::vector<KeyAssignment> keys);
/// Each tensor in one piece, whatever slices it has.
Change joinSlices(std::vector<TensorId> tensors);

/// Keys with equal values point to one copy of them.
Change shareEqualValues();
/// Takes the spare one that the model has found.
Change replaceObjectGraph();
/// The whole model, for the draft's target. Several edits may ask for the same format.
Change convertModel(const Format& format);

/// Part of every export: a state file that would lead back to the original is written anew, unless that was declined.
void updateStateFile(Draft& draft, bool isDeclined);

// What the user can ask for, fault or no fault. These add their own summary to the plan.

/// Every device that a node, a function's node or an object asks for.
Edit clearDevices();

/// By their old names, in every graph of a SavedModel. An empty new one drops the signature.
Edit renameSignatures(std::map<std::string, std::string> names);

/// The format must have a name for “convert”.
Edit convertTo(const Format& format, const Target& target);

/// What the user asks of the keys, fault or no fault. Patterns are RE2's. They are searched for in the keys' paths,
/// and if none matches, in the variables' own names.
struct KeyChoices {
  struct Rename {
    std::string pattern;
    std::string replacement;  ///< May hold \1 to \9.
  };

  /// In `pairs`: the variable keeps the other model's value.
  static constexpr TensorId kKeepNew = kNone - 1;

  /// For keys that the other model wants, in place of any proposal. kNone to leave one as it is.
  std::map<std::string, TensorId> pairs;
  std::vector<Rename> renames;  ///< One after the other.
  std::vector<std::string> drops;
  bool stripsOptimizer = false;
  bool keepsNew = false;       ///< So does each variable that nothing fits.
  bool isWeightsOnly = false;  ///< The copy is a file for Keras's load_weights.

  /// The copy is then the other model, and not this one with other keys. `match` may be null.
  [[nodiscard]] bool transfers(const Match* match) const;
  [[nodiscard]] bool empty() const {
    return pairs.empty() && renames.empty() && drops.empty() && !stripsOptimizer && !keepsNew && !isWeightsOnly;
  }
};

bool hasKeysToEdit(const Model& model);
/// With `match`, the choices may call for a transfer.
Edit changeKeys(KeyChoices choices, const Match* match = nullptr);
/// The copy is the target's other model, with the values of this one. No other edit applies to it.
Change transferValues(KeyChoices choices = {});

}  // namespace savelens
