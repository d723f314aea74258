#pragma once

#include <list>
#include <set>

#include "core/edit/edit.h"
#include "core/edit/file_plan.h"
#include "core/edit/graph_editor.h"
#include "core/formats/common/contents.h"
#include "core/model/registry/release.h"

namespace savelens {

/// A copy in the making. It starts as a plain copy of the model, and each edit changes it.
///
/// Edits come first, side by side on the original. What must build on their result is a pass. Passes run afterwards,
/// by stage, and may read the draft again as a model.
class Draft {
 public:
  enum class Stage : uint8_t { FileNames, Graph, Keys, Devices, Constants, Format };

  Draft(const Model& model, Target target, Progress& progress);

  [[nodiscard]] const Model& original() const { return m_original; }
  [[nodiscard]] const Target& target() const { return m_target; }
  [[nodiscard]] Progress& progress() const { return m_progress; }
  /// All but its files, which finish() lists.
  [[nodiscard]] FilePlan& plan() { return m_plan; }
  /// Makes the edit, and lists it under this id unless that is empty.
  void apply(const Edit& edit, std::string_view id);
  /// The plan cannot be carried out. The first reason counts.
  void refuse(const Message& reason);

  /// What graph() edits: the original, until reread() is called.
  [[nodiscard]] const Model& model() const { return *m_model; }
  [[nodiscard]] GraphEditor& graph();
  [[nodiscard]] bool hasGraph() const { return m_hasGraph; }
  /// Opens the draft with all its changes so far. Reads no values. Only for a pass, since ids change with it.
  ModelPtr reread();

  /// The draft's one pass of this type, to which edits add their part. It is called with the draft, at its kStage.
  template <class Pass>
  Pass& pass() {
    for (auto& [stage, change] : m_passes)
      if (Pass* found = change.template target<Pass>()) return *found;
    return *m_passes.emplace_back(Pass::kStage, Pass()).second.template target<Pass>();
  }
  /// A pass that needs no parts.
  void later(Stage stage, Change change);

  /// Gives a file of the original its proper name, and the content that its reader has corrected.
  void correct(FileId id);
  /// Replaces the content of a file of the original, whatever name it gets.
  void rewrite(FileId id, SourcePtr content);
  /// Replaces the content of the files that have these names in the copy, or adds them.
  void write(const std::map<std::string, SourcePtr>& files);
  /// Changes the prefix of all the open step's files.
  void renameStep(const std::string& prefix);
  [[nodiscard]] const std::string& stepName() const { return m_stepName; }
  /// Writes the checkpoint anew, where it is.
  void replaceVariables(const Contents& contents);
  /// The copy is just what that format's writer makes of the contents. Only for a pass.
  void convertTo(const Format& format, const Contents& contents);

  /// The copy is just these files, which have so many variables. Only for a pass.
  void become(const WrittenFiles& written, size_t variables);

  bool needsItsGraph = false;  ///< An edit is for the graph's sake, so no other may leave the graph out.

  [[nodiscard]] FilePlan finish();

 private:
  void requirePass() const;
  void claim(const std::string& name);
  void commitGraph();
  void listFiles(FilePlan& plan) const;

  const Model& m_original;
  Target m_target;
  Progress& m_progress;
  ModelPtr m_model;
  bool m_isStale = false;  ///< The files no longer are those of m_model.
  std::optional<GraphEditor> m_editor;
  std::list<std::pair<Stage, Change>> m_passes;
  std::map<std::string, PlannedFile> m_files;  ///< By origin, or by name for a new file.
  std::set<std::string> m_claimed;             ///< The files that an edit has given their content.
  bool m_isInPass = false;
  bool m_usesGraph = false;  ///< The edit that is being made does.
  bool m_hasGraph = m_original.hasOps();
  std::string m_stepName;
  std::optional<std::string> m_converted;  ///< What to open, if the format has changed.
  FilePlan m_plan;
};

}  // namespace savelens
