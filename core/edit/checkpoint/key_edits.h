#pragma once

#include <absl/status/statusor.h>

#include "core/analysis/analysis.h"
#include "core/edit/edits.h"

namespace savelens {

/// Every key of the copy's checkpoint.
struct KeyEdits {
  Message obstacle;
  std::vector<KeyAssignment> keys;  ///< Sorted.
  bool targetsOtherModel = false;   ///< Some keys were assigned to fit it.
  bool changesAnything = false;
  bool keepsNumberedSlots = false;  ///< Of dropped variables: Keras keeps them in a list that names no owner.
  // For the summary, by their old labels; a rename as "old → new".
  std::vector<std::string> paired;
  std::vector<std::string> renamed;
  std::vector<std::string> relabelled;  ///< Just the variable's own name changes.
  std::vector<std::string> dropped;
  std::vector<std::string> stripped;
  std::vector<std::string> displaced;
  std::vector<std::string> droppedWeights;  ///< The trainable ones among those, by their own names.
};

/// A slot or a moving average follows its variable.
KeyEdits planKeyEdits(const Model& model, const Analysis& analysis, const std::vector<KeyAssignment>& repairs,
                      const KeyChoices& choices);

/// Those whose keys match the pattern, or if there are none, whose own names do. Fails if there are none of either.
absl::StatusOr<std::vector<TensorId>> variablesMatching(const Model& model, const std::string& pattern);

/// The other model's graph, for a checkpoint that is made for it. Null unless it is a meta graph that restores by
/// names.
SourcePtr metaGraphOfTarget(const Model& target, const Match& match);

/// A prefix in UTF-8 and without glob characters that no other step has.
std::string plainStepName(const Model& model);

/// What becomes of the edges of an object graph when keys change.
enum class OldEdges : uint8_t {
  Replaced,  ///< A new edge takes the place of any other of its name.
  Moved,     ///< It may take only a name that is free, since a SavedModel's attributes go by them.
  Kept,      ///< They all stay, beside the new ones.
};

/// The checkpoint's object graph, with edges that lead to each variable by its new key, and none to one that is gone.
/// Nothing if a new edge needs the name of one that must stay.
std::optional<std::string> objectGraphFor(const Model& model, const std::vector<KeyAssignment>& keys,
                                          OldEdges oldEdges);

/// Whether the graph has a Saver of TensorFlow 1 that names its keys in constants, and reads the V2 format.
bool hasEditableSaver(const Graph& graph);
/// Whether the restore function of TensorFlow 2 names every key that changes in a constant.
bool hasEditableRestoreFunction(const Model& model, const std::vector<KeyAssignment>& keys);

/// Has each graph's Saver write and read the new keys, and no longer restore those that are gone. Nodes keep their
/// names.
void updateSavers(Draft& draft, const std::vector<KeyAssignment>& keys);

/// Changes the objects of a TensorFlow 2 SavedModel to fit these keys, and returns the object graph for its checkpoint.
/// If the model cannot do with such keys, nothing is changed, and the failure says why.
absl::StatusOr<std::string> updateSavedObjects(Draft& draft, const std::vector<KeyAssignment>& keys);

}  // namespace savelens
