#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/diagnose.h"
#include "core/formats/open_model.h"

namespace savelens {

// Opening and judging, in the one order that both programs use. export.h and json.h go on from here.

/// From the disk, or from a bucket.
ModelPtr openModel(const std::string& path, Progress& progress, Reading reading = Reading::Structure);

/// Opens one model after another, and looks only once through a folder that they share.
class SeveralModels {
 public:
  [[nodiscard]] ModelPtr open(const std::string& path, Progress& progress, Reading reading = Reading::Structure) const;

 private:
  FileSystemPtr m_disk = rememberingFileSystem(diskFileSystem());
};

/// All that is known of a model for one target. Its parts are immutable, so threads and later examinations share them.
struct Examination {
  ModelPtr model;
  std::shared_ptr<const Analysis> analysis;
  std::shared_ptr<const ValueScan> scan;  ///< Null unless the values were read.
  Report report;

  /// Each of the three steps keeps what is there already, so a caller may run the first two early, or in another
  /// thread.
  void analyse(const Target& target);
  void readValues(ScanDepth depth, Progress& progress);
  /// Analyses it too. Without the values, the rules that need them stay silent.
  void judge(const Target& target);

  /// Why a sound model cannot be matched to the model that the target names: silence would pass for a match.
  [[nodiscard]] Message matchObstacle() const;
  /// A few lines of Python that load this very model. None if it has to be unpacked first.
  [[nodiscard]] Lines loadingCode() const;
};

/// All three steps; with no depth, the values are not read. After a cancellation the result means nothing.
Examination examine(ModelPtr model, const Target& target, std::optional<ScanDepth> depth, Progress& progress);

}  // namespace savelens
