#pragma once

#include <functional>

#include "core/analysis/analysis.h"
#include "core/analysis/values/value_scan.h"
#include "core/diagnosis/finding.h"
#include "core/model/model.h"

namespace savelens {

constexpr const char* kNotUtf8Error = "UnicodeDecodeError: 'utf-8' codec can't decode byte …";

/// All that a rule may look at, with the phrases that several rules share. Rules read no files.
struct Evidence {
  const Model& model;
  const Analysis& analysis;
  const ValueScan* scan = nullptr;  ///< Null if the values were not read.

  [[nodiscard]] std::vector<const Damage*> damage(Damage::Kind kind) const;
  [[nodiscard]] const ModelFile& file(const Damage& damage) const { return model.files[damage.file]; }

  /// A file's path as TensorFlow would print it.
  [[nodiscard]] std::string pathOf(std::string_view name) const;

  /// The checkpoint prefix as TensorFlow would print it.
  [[nodiscard]] std::string prefix() const;

  [[nodiscard]] Subject fileSubject(FileId id) const;
  [[nodiscard]] std::vector<Subject> fileSubjects(const std::vector<const Damage*>& list) const;
  [[nodiscard]] Subject tensorSubject(TensorId id) const { return subjectOf(model, id); }
  [[nodiscard]] Subject nodeSubject(NodeId id) const;
  [[nodiscard]] Subjects nodeSubjects(std::vector<NodeId> nodes) const { return {model, std::move(nodes)}; }

  /// In a graph that broke off, absence proves nothing.
  [[nodiscard]] std::vector<BodyId> completeBodies() const;
  [[nodiscard]] TypedBody typed(BodyId id) const;
  /// Whether a loader looks at the body. TensorFlow 2's imports every function, used or not.
  [[nodiscard]] bool isLoaded(BodyId id) const;
  /// Whether a signature, or whatever else there is to call, runs one of the nodes.
  [[nodiscard]] bool isAnyNeeded(const std::vector<NodeId>& nodes) const;
  [[nodiscard]] bool isOnlyForGradients(const XlaModule& module) const;

  [[nodiscard]] std::vector<TensorId> variablesWhere(const std::function<bool(TensorId)>& predicate) const;

  /// The variables that have values in these files and cannot be read.
  [[nodiscard]] std::vector<TensorId> lostIn(const std::vector<const Damage*>& list) const;

  /// Adds to a finding which variables are lost, and which survive.
  void accountFor(const std::vector<TensorId>& lost, Finding& finding) const;

  /// As far as is known: without a scan, only whether the bytes are there.
  [[nodiscard]] bool isIntact(TensorId id) const;
  [[nodiscard]] bool hasBadValues() const;

  /// What TensorFlow prints on meeting this file in a state that it cannot parse.
  [[nodiscard]] std::string parseErrorFor(const ModelFile& damaged) const;
  [[nodiscard]] std::string textErrorFor(const ModelFile& damaged, int line) const;
  [[nodiscard]] std::string missingSavedModelError() const;

  /// The state file plays no part when a checkpoint is loaded by its prefix, so its faults are then only warnings.
  [[nodiscard]] Severity severityOfState() const { return model.isWholeFolder ? Severity::Error : Severity::Warning; }

  /// The folder was opened, and its open step is not known to be the one that the state file meant.
  [[nodiscard]] bool isStepInDoubt() const;
  /// Nothing if there is no whole checkpoint for the state file to name.
  [[nodiscard]] std::optional<Edit> stateRepair() const;
  /// For a file with a wrong name.
  [[nodiscard]] Edit renaming(const Damage& damage) const;

  /// Gives a finding about an unusable file the weight and the repair that suit the file's role.
  void weighByRole(const Damage& damage, Finding& finding) const;
};

Message listedSubjects(const Subjects& subjects, size_t most = 3);

}  // namespace savelens
