#pragma once

#include <set>

#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/finding.h"
#include "core/edit/edits.h"
#include "core/edit/write_copy.h"

namespace savelens {

struct RepairChoices {
  /// The rules whose repairs to make. Without it, all that give nothing up.
  std::optional<std::vector<const Rule*>> only;
  std::vector<Edit> edits;               ///< What the user asks for besides.
  std::vector<const Finding*> declined;  ///< In the report. They stay as they are, whatever their rule.
  std::string step;  ///< The name or the path of another step of the model's run, to export in its place.

  [[nodiscard]] bool includes(const Finding& finding) const;
};

struct Plan : FilePlan {
  Target target;
  std::set<const Rule*> unrepaired;
  /// The model fails, and nothing that was chosen changes that. Such a copy is not worth writing.
  bool isFutile = false;
  ModelPtr step;  ///< What is exported in place of the model, if that is another step of its run.

  [[nodiscard]] ModelPtr source(const ModelPtr& opened) const { return step ? step : opened; }
};

/// A SavedModel or a training folder is copied whole, and a single step or graph alone. Lists folders and reads the
/// constants that are to move, but writes nothing. After a cancellation the result means nothing.
Plan planExport(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress);

/// What diagnosing the copy will find, before anything is written. The planned files are opened where they lie, and
/// only values that the original's scan does not cover are read. `place` is what the findings call the copy's folder.
Report previewCopy(const Model& opened, const ValueScan& scan, const Plan& plan, const std::string& place,
                   Progress& progress);

struct ExportResult {
  Message failure;   ///< Empty if the copy was written.
  std::string open;  ///< The path to give TensorFlow.
  Report report;     ///< What is left in the copy.
  Lines code;        ///< That loads it, if it is in another format than the original.

  [[nodiscard]] bool written() const { return failure.empty(); }
};

/// The copy is opened and diagnosed before it comes into sight.
ExportResult exportCopy(const Model& opened, const Plan& plan, const std::string& target, Progress& progress);

}  // namespace savelens
