#pragma once

#include "app/cli/commands.h"
#include "core/analysis/analysis.h"
#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/finding.h"
#include "core/restore/tensorflow_check.h"

// The steps that several commands share.
namespace savelens::cli {

/// Thrown when the user interrupts, so that a partial result is never printed as a whole one.
struct Interrupted {};

/// Thrown when the command cannot run.
struct Refusal {
  Message reason;
};

ModelPtr openWithProgress(const std::string& path, Console& console);
/// For a sound model, refuses a target that it cannot be matched to: silence would pass for a match.
Analysis analyse(const Model& model, const Target& target);
ValueScan scanWithProgress(const Model& model, ScanDepth depth, Console& console);

/// Says on standard error that code from the model may now run.
TensorFlowRequest announceTensorFlow(const Options& options);

/// The model's name, its format and the path to give TensorFlow.
void printIdentity(const Model& model, const Target& target, Console& console);
void printFindings(const Report& report, Console& console);

/// For a command that has nothing to work on: the findings say why.
Exit reportUnreadable(const Model& model, Console& console);

}  // namespace savelens::cli
