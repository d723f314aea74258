#pragma once

#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/diagnosis/finding.h"
#include "core/edit/checkpoint/key_edits.h"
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
  /// Null if the origin has yet to be opened.
  [[nodiscard]] const SourcePtr& atHand() const { return content ? content : opened; }
};

std::string_view changeId(PlannedFile::Change change);
Text changeTitle(PlannedFile::Change change);

struct PlannedRepair {
  const Rule* rule = nullptr;
  Message summary;
};

/// All that an export will write, as data that can be shown before anything is.
struct Plan {
  std::vector<PlannedRepair> repairs;
  std::vector<PlannedFile> files;  ///< Those that make a folder look like a model come last.
  std::vector<std::string> emptyFolders;
  std::vector<std::string> leftOut;  ///< Files that the repairs make wrong or needless.
  std::string open;                  ///< What to give TensorFlow, relative to the copy. Empty for the folder itself.

  size_t variables = 0;  ///< The copy must have at least so many.
  bool dropsOnRequest = false;

  Message obstacle;  ///< Why the plan cannot be carried out.
  Report left;       ///< The findings that it does not repair. previewCopy tells what the copy will have.

  [[nodiscard]] uint64_t bytes() const;
};

struct RepairChoices {
  /// The rules whose repairs to make. Without it, all that give nothing up.
  std::optional<std::vector<const Rule*>> only;
  bool clearDevices = false;  ///< In place of moving as few nodes as possible.
  KeyChoices keys;
  std::vector<const Finding*> declined;  ///< In the report. They stay as they are, whatever their rule.

  [[nodiscard]] bool includes(const Finding& finding) const;
};

/// A SavedModel or a training folder is copied whole, and a single step or graph alone. Lists folders and reads the
/// constants that are to move, but writes nothing. After a cancellation the result means nothing.
Plan planExport(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress);

}  // namespace savelens
