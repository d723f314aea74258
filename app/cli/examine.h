#pragma once

#include "app/cli/command.h"
#include "core/analysis/network/call_tree.h"

// The steps that several commands share.
namespace savelens::cli {

/// Thrown when the user interrupts, so that a partial result is never printed as a whole one.
struct Interrupted {};

/// Thrown when the command cannot run.
struct Refusal {
  Message reason;
};

ModelPtr openWithProgress(const std::string& path, Console& console, Reading reading = Reading::Structure,
                          const SeveralModels* among = nullptr);
/// Refuses a target that the model cannot be matched to. With no depth, the values are not read.
Examination examineWithProgress(ModelPtr model, const Target& target, std::optional<ScanDepth> depth, Console& console);

struct SizeOptions {
  std::vector<std::string> words;

  void declare(CLI::App& app);
  /// Refuses sizes that the network's inputs cannot have.
  [[nodiscard]] InputSizes resolve(const Model& model, std::optional<NetworkSource> source) const;
};

/// Refuses an id that no rule has.
std::vector<const Rule*> findRules(const std::vector<std::string>& ids);

/// Refuses a name that is no signature with outputs.
NetworkSource findSignature(const Model& model, const std::string& name);

/// The model's name, its format and the path to give TensorFlow.
void printIdentity(const Model& model, const Target& target, Console& console);
void printFindings(const Report& report, Console& console);

/// For a command that has nothing to work on: the findings say why.
Exit reportUnreadable(const ModelPtr& model, Console& console);

}  // namespace savelens::cli
