#pragma once

#include "core/edit/cut/cut.h"
#include "core/edit/edits.h"
#include "core/storage/file_system.h"
#include "widgets/common/job.h"
#include "widgets/document/figures.h"
#include "widgets/document/page.h"
#include "widgets/document/snapshot.h"

namespace savelens {

/// Nodes that a picture shows as one box, though the model has no scope for them.
struct NodeGroup {
  std::string title;
  std::vector<NodeId> nodes;
};

/// What the user is looking at, in every panel.
struct Selection {
  Part part;
  std::optional<size_t> finding;  ///< Into the snapshot's report.
  std::shared_ptr<const NodeGroup> group;

  bool operator==(const Selection&) const = default;
};

/// One open model and the selection in it. Panels know this, and not each other.
class Document : public QObject {
  Q_OBJECT

 public:
  enum class Stage : uint8_t { Idle, Opening, Checking, Judging };
  /// Whether the window should turn to the page that shows the part.
  enum class Reveal : uint8_t { No, Yes };

  Document();

  /// The model that was open stays until the new one is read. Its values are then checked, unless it is remote.
  void open(const FileSystemPtr& fileSystem, const std::string& path);
  /// Opens another step of the run, and shows the values under that key.
  void openValues(const std::string& path, const std::string& key);
  void reload();
  void checkValues();
  /// Judges the model anew, without reading its values again. The target holds for later models too.
  void setTarget(const Target& target);
  [[nodiscard]] const Target& target() const { return m_target; }
  /// The model to restore into, or null. It holds for a reload and for the other steps too.
  void setAgainst(ModelPtr against);
  /// What the user has chosen for the other model's variables. It lasts until either model changes.
  [[nodiscard]] const KeyChoices& pairing() const { return m_pairing; }
  void setPairing(KeyChoices pairing);
  /// Their findings are set aside, in later models too.
  void setIgnored(std::set<const Rule*> rules);
  [[nodiscard]] const std::set<const Rule*>& ignored() const { return m_ignored; }
  void setComparison(std::shared_ptr<const Comparison> comparison);
  /// They join the report until the model or the target changes.
  void setTestFindings(std::vector<Finding> findings);
  /// They join the report until the model changes.
  void setRunFindings(std::vector<Finding> findings);
  void setGrouping(TensorGrouping grouping);
  [[nodiscard]] TensorGrouping grouping() const { return m_grouping; }
  /// Has the panels write anew what they have written in the old theme's colours.
  void restyle();
  void cancel();

  [[nodiscard]] Stage stage() const { return m_stage; }
  [[nodiscard]] double fraction() const { return m_job.fraction(); }
  [[nodiscard]] const std::string& pathBeingOpened() const { return m_pathBeingOpened; }
  /// Null if no model is open.
  [[nodiscard]] const SnapshotPtr& snapshot() const { return m_snapshot; }

  [[nodiscard]] bool canExport() const;
  [[nodiscard]] bool canCut() const;

  [[nodiscard]] Figures& figures() { return m_figures; }
  /// The inputs and outputs that the user has marked in the graph.
  [[nodiscard]] const CutRequest& cut() const { return m_cut; }
  void setCut(CutRequest cut);

  [[nodiscard]] const Selection& selection() const { return m_selection; }
  void setSelection(const Selection& selection, Reveal reveal);
  void select(const Part& part, Reveal reveal) { setSelection({part}, reveal); }
  /// Also selects what the finding is about.
  void selectFinding(size_t finding, Reveal reveal);

 signals:
  void stageChanged();
  void openingCancelled();
  void modelChanged();
  /// The model is the same, but the snapshot is new.
  void reportChanged();
  void selectionChanged(savelens::Document::Reveal reveal);
  void pageRequested(savelens::Page page);
  void restoreRequested();
  void exportRequested();
  void resumeRequested(const std::string& step);
  void pairingChanged();
  void cutChanged();
  void cutRequested();
  /// Of the selected finding.
  void repairRequested();
  void openRequested(const std::string& path);
  void matchRequested(const std::string& path);
  void comparisonRequested(const std::string& path);
  void failed(const QString& reason);

 private:
  void setStage(Stage stage);
  void takeModel(SnapshotPtr snapshot);
  void takeReport(SnapshotPtr snapshot);
  void rejudge();
  [[nodiscard]] bool isChecked() const;

  Job m_job;  ///< Opens, and reads the values.
  Job m_judging;
  Figures m_figures;
  CutRequest m_cut;
  Target m_target;
  KeyChoices m_pairing;
  std::vector<Finding> m_ofRun;
  std::set<const Rule*> m_ignored;
  std::string m_keyToShow;  ///< Once the model that is being opened is there.
  TensorGrouping m_grouping = TensorGrouping::ByScope;
  std::shared_ptr<const ValueScan> m_scan;  ///< Of the open model; newer than the snapshot's while it is being judged.
  std::shared_ptr<const std::vector<Finding>> m_tested;  ///< Likewise.
  std::shared_ptr<const Comparison> m_comparison;        ///< Likewise.
  Stage m_stage = Stage::Idle;
  std::string m_pathBeingOpened;
  SnapshotPtr m_snapshot;
  Selection m_selection;
  bool m_userHasChosen = false;
};

}  // namespace savelens
