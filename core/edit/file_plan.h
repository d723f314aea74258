#pragma once

#include "core/edit/edit.h"
#include "core/model/model.h"

namespace savelens {

struct PlannedFile {
  enum class Change : uint8_t { Copied, Renamed, Rewritten, Created };

  std::string name;    ///< Inside the copy.
  std::string origin;  ///< Inside the model's folder; empty for a new file.
  SourcePtr content;   ///< Null to copy the origin as it is.
  uint64_t size = 0;
  SourcePtr opened;  ///< The origin as it was examined, even if a trainer has replaced it since.

  [[nodiscard]] Change change() const;
  /// Values first, then what points to them.
  [[nodiscard]] int writingOrder() const;
  /// Null if the origin has yet to be opened.
  [[nodiscard]] const SourcePtr& source() const { return content ? content : opened; }
};

Label labelOf(PlannedFile::Change change);

struct AppliedEdit {
  std::string_view id;  ///< Of the rule, or such as "option/rename".
  Message summary;
  Edit::Aspect aspect = Edit::Aspect::Other;
  bool editsGraph = false;  ///< It has no effect on a copy that lacks the original's graph.
};

/// Parts of a model that get the same edits.
struct AlteredParts {
  std::vector<std::string> names;
  Message edits;
};

/// All that an export will write, as data that can be shown before anything is.
struct FilePlan {
  std::vector<AppliedEdit> repairs;
  std::vector<Alteration> alterations;  ///< What a change of format does to each part of the model.
  std::vector<PlannedFile> files;       ///< Those that make a folder look like a model come last.
  std::vector<std::string> emptyFolders;
  std::vector<std::string> leftOut;  ///< Files that the edits make wrong or needless.
  std::string open;                  ///< What to give TensorFlow, relative to the copy. Empty for the folder itself.
  size_t variables = 0;              ///< The copy must have at least so many.
  bool dropsOnRequest = false;
  std::vector<std::string> droppedWeights;  ///< The trainable ones among what was dropped, by their own names.
  const Format* conversion = nullptr;       ///< The format that the whole model is written anew in, if any.
  bool isTransfer = false;                  ///< The copy is the other model, with values of this one.
  std::vector<std::string> keptNew;         ///< Then: the keys that keep the other model's values,
  std::vector<std::string> drawn;           ///< and those that their initializers fill.
  std::optional<Signature> ends;            ///< What to feed and fetch, if the graph was cut.
  bool keepsSignatures = true;              ///< Each that it has under an old name computes what that did.
  Message obstacle;                         ///< Why the plan cannot be carried out.

  [[nodiscard]] uint64_t bytes() const;
  [[nodiscard]] std::vector<AlteredParts> alteredParts() const;
};

/// A plain copy of all that lies in the model's folder, but for hidden folders, special files and symlink loops.
FilePlan surveyFolder(const Model& model, const Progress& progress);
/// The files, read from where they lie now, as a folder at `place` on the disk.
FileSystemPtr mountPlannedFiles(const Model& model, const std::vector<PlannedFile>& files, const std::string& place);
/// The path that TensorFlow is given once the plan has been written to `target`.
std::string pathInCopy(const Model& model, const FilePlan& plan, const std::string& target);
/// The path that is diagnosed. A training folder is judged as a folder, so that its state file counts.
std::string pathToJudge(const Model& model, const FilePlan& plan, const std::string& target);

}  // namespace savelens
