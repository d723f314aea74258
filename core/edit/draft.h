#pragma once

#include <map>

#include "core/api/plan.h"
#include "core/edit/rewriter.h"

namespace savelens {

/// A plan in the making: it starts as a plain copy of the model, and each repair changes it.
class Draft {
 public:
  Draft(const Model& model, const Progress& progress);

  [[nodiscard]] const Model& model() const { return m_model; }

  /// Gives a file its proper name, and the content that its reader put right.
  void restore(FileId id);

  /// Changes the prefix of all the open step's files.
  void renameStep(const std::string& prefix);
  [[nodiscard]] const std::string& stepName() const { return m_stepName; }

  /// Replaces the content of one of the model's files, whatever name it gets.
  void rewrite(FileId id, SourcePtr content);
  /// Replaces the content of the file that has this name in the copy, or adds it.
  void write(const std::string& name, SourcePtr content);

  /// These take the place of a SavedModel's index and shards.
  void replaceVariables(const std::map<std::string, SourcePtr>& files);
  /// The copy is just these files, which are one step; and the model's graph as its .meta, if that is kept.
  void becomeStep(const std::string& prefix, const std::map<std::string, SourcePtr>& files, bool keepsGraph);
  [[nodiscard]] bool isNewStep() const { return m_isNewStep; }

  /// The plan cannot be carried out.
  void refuse(Message reason);

  /// Gathers changes to the graph file as graphBytes last gave it, or as it was read.
  Rewriter& graphEdits();
  /// In binary, with all changes so far.
  const SourcePtr& graphBytes();

  [[nodiscard]] Plan finish(std::vector<PlannedRepair> repairs);

 private:
  void put(const std::map<std::string, SourcePtr>& files);
  void applyEdits();
  void dropStaleFingerprint();
  [[nodiscard]] std::string pathToOpen() const;

  const Model& m_model;
  std::map<std::string, PlannedFile> m_files;  ///< By origin, or by name for a new file.
  SourcePtr m_graph;                           ///< Null until it is asked for.
  std::optional<Rewriter> m_edits;
  Plan m_plan;
  std::string m_stepName;
  bool m_isNewStep = false;
};

}  // namespace savelens
