#include "core/api/plan.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/reason.h"
#include "core/edit/checkpoint/rewrite_checkpoint.h"
#include "core/edit/checkpoint/state_repair.h"
#include "core/edit/constants/move_constants.h"
#include "core/edit/graph/graph_edits.h"
#include "core/formats/checkpoint/state_file.h"
#include "core/formats/keras/keras_edits.h"

namespace savelens {
namespace {

using Action = Repair::Action;

// In the order of PlannedFile::Change.
constexpr std::array<std::pair<std::string_view, Text>, 4> kChanges{{{"copied", SL_TEXT("repair", "copied")},
                                                                     {"renamed", SL_TEXT("repair", "renamed")},
                                                                     {"rewritten", SL_TEXT("repair", "rewritten")},
                                                                     {"created", SL_TEXT("repair", "new")}}};

// Not rules of the diagnosis: they name the changes that RepairChoices ask for.
constexpr Rule kClearDevices{.id = "option/clear-devices"};
constexpr Rule kPair{.id = "option/pair"};
constexpr Rule kRename{.id = "option/rename"};
constexpr Rule kDrop{.id = "option/drop"};
constexpr Rule kStripOptimizer{.id = "option/strip-optimizer"};

class Planner {
 public:
  Planner(const Model& model, const Target& target, Progress& progress)
      : m_model(model), m_progress(progress), m_draft(model, progress), m_left{.target = target} {}

  void take(const Finding& finding, const RepairChoices& choices) {
    const bool cleared = choices.clearDevices && finding.repair && finding.repair->action == Action::MoveNodes;
    if (cleared) {
      // No request is left, but the ties that cannot hold still have to go.
      for (const NodeEdit& edit : finding.repair->edits)
        editNodes(m_draft.graphEdits(), m_model, {edit.nodes, {}, edit.droppedAttrs});
    } else if (choices.includes(finding)) {
      apply(*finding.repair);
      m_repairs.push_back({finding.rule, finding.repair->summary});
    } else {
      m_stateDeclined = m_stateDeclined || (finding.repair && finding.repair->action == Action::WriteState);
      m_left.findings.push_back(finding);
    }
  }

  void clearAllDevices() {
    if (!std::ranges::all_of(m_model.graphs, &Graph::complete)) return;
    for (const Graph& graph : m_model.graphs) clearDevices(m_draft.graphEdits(), graph);
    m_repairs.push_back(
        {&kClearDevices,
         SL_TEXT("repair", "Clear every device, in functions too, so that TensorFlow chooses them all.")});
  }

  void editKeys(const KeyChoices& choices) {
    // Slices that are joined for another model no longer fit the checkpoint's own graph.
    const bool joinsForAnother = !m_joined.empty() && m_left.target.against && m_model.isTrainingCheckpoint();
    if (m_assignments.empty() && choices.empty() && !joinsForAnother) return;
    const Analysis analysis(m_model, m_left.target);
    KeyEdits edits = planKeyEdits(m_model, analysis, m_assignments, choices);
    if (!edits.obstacle.empty()) return m_draft.refuse(edits.obstacle);
    if (!edits.changesAnything && !joinsForAnother) return;
    edits.isFitted = edits.isFitted || joinsForAnother;
    if (movesConstants())
      return m_draft.refuse(
          SL_TEXT("repair", "Change the keys and move the constants in two exports, one after the other."));
    announce(kPair, edits.paired, SL_TEXT("repair", "Pair %1 key as you chose, in place of any proposal: %2."),
             SL_TEXT("repair", "Pair %1 keys as you chose, in place of any proposal: %2."));
    announce(kRename, edits.renamed, SL_TEXT("repair", "Rename %1 key: %2."), SL_TEXT("repair", "Rename %1 keys: %2."));
    announce(kDrop, edits.dropped, SL_TEXT("repair", "Drop %1 key: %2."), SL_TEXT("repair", "Drop %1 keys: %2."));
    announce(kStripOptimizer, edits.stripped, SL_TEXT("repair", "Drop %1 key of optimizer state: %2."),
             SL_TEXT("repair", "Drop %1 keys of optimizer state: %2."));
    if (m_repairs.empty()) return;
    Message& last = m_repairs.back().summary;
    if (!edits.displaced.empty())
      last = last.then({SL_TEXT("repair", "What was called %1 is kept under replaced/."), listed(edits.displaced)});
    if (edits.keepsNumberedSlots)
      last = last.then(SL_TEXT(
          "repair",
          "The optimizer keeps its slots by number, so those stay. Strip its state too if the layers are to change."));
    for (KeyAssignment& key : edits.keys) key.isJoined = m_joined.contains(key.from);
    m_joined.clear();
    last = last.then(rewriteCheckpoint(m_draft, analysis, edits, m_progress));
    m_variables = edits.keys.size();
  }

  Plan finish() {
    if (movesConstants()) moveConstants(m_draft, !m_actions.contains(Action::MoveConstants), m_progress);
    if (m_model.isTrainingCheckpoint() && !m_draft.isNewStep()) settleState();
    if (!m_joined.empty() && movesConstants())
      m_draft.refuse(SL_TEXT("repair", "Join the slices and move the constants in two exports, one after the other."));
    if (!m_joined.empty()) joinSlices(m_draft, m_joined, m_progress);
    Plan plan = m_draft.finish(std::move(m_repairs));
    plan.variables = m_variables;
    plan.left = std::move(m_left);
    return plan;
  }

 private:
  [[nodiscard]] bool movesConstants() const {
    return m_actions.contains(Action::MoveConstants) || m_actions.contains(Action::MoveDuplicates);
  }

  void announce(const Rule& option, const std::vector<std::string>& keys, Text one, Text many) {
    if (!keys.empty()) m_repairs.push_back({&option, counted(keys.size(), one, many, listed(keys))});
  }

  void apply(const Repair& repair) {
    for (const KeyAssignment& key : repair.keys) {
      if (repair.action == Action::JoinSlices) {
        m_joined.insert(key.from);
      } else {
        m_assignments.push_back(key);
      }
    }
    m_actions.insert(repair.action);
    for (const FileId file : repair.files) m_draft.restore(file);
    for (const NodeEdit& edit : repair.edits) editNodes(m_draft.graphEdits(), m_model, edit);
    if (repair.action == Action::DropKerasSettings) dropKerasSettings();
    if (repair.graph == kNone) return;
    const Graph& graph = m_model.graphs[repair.graph];
    if (repair.action == Action::TagForServing) tagForServing(m_draft.graphEdits(), graph);
    if (repair.action == Action::StripGradients) stripGradients(m_draft.graphEdits(), graph);
    if (repair.action == Action::MoveNodes) fitObjectDevices(m_draft.graphEdits(), graph, m_left.target.gpuCount());
  }

  void dropKerasSettings() {
    const absl::StatusOr<SourcePtr> content = withoutNeedlessSettings(m_model, m_progress);
    if (content.ok()) return m_draft.rewrite(0, *content);
    m_draft.refuse(
        {SL_TEXT("repair", "%1 cannot be rewritten: %2."), m_model.files.front().name, reasonOf(content.status())});
  }

  void settleState() {
    const bool wanted = m_actions.contains(Action::WriteState);
    if (m_actions.contains(Action::UsePlainNames) || (wanted && !canBeNamed(*m_model.step())))
      m_draft.renameStep(plainStepName(m_model));
    const bool outgrown = m_model.state && m_model.state->parsed && !m_model.state->isMisnamed && !m_stateDeclined &&
                          !stateFitsCopy(m_draft, *m_model.state);
    if (wanted || outgrown) m_draft.write(kStateFileName, memorySource(writeStateFile(stateOfCopy(m_draft))));
  }

  const Model& m_model;
  Progress& m_progress;
  Draft m_draft;
  Report m_left;
  std::vector<PlannedRepair> m_repairs;
  std::set<Action> m_actions;
  std::vector<KeyAssignment> m_assignments;
  std::set<TensorId> m_joined;
  size_t m_variables = m_model.variableCount;
  bool m_stateDeclined = false;
};

}  // namespace

bool RepairChoices::includes(const Finding& finding) const {
  if (!finding.repair) return false;
  if (finding.repair->action == Action::Unpack) return true;
  if (std::ranges::count(declined, &finding) > 0) return false;
  return only ? std::ranges::count(*only, finding.rule) > 0 : !finding.repair->optIn;
}

PlannedFile::Change PlannedFile::change() const {
  if (origin.empty()) return Change::Created;
  if (content) return Change::Rewritten;
  return name == origin ? Change::Copied : Change::Renamed;
}

std::string_view changeId(PlannedFile::Change change) {
  return kChanges.at(static_cast<size_t>(change)).first;
}

Text changeTitle(PlannedFile::Change change) {
  return kChanges.at(static_cast<size_t>(change)).second;
}

uint64_t Plan::bytes() const {
  uint64_t total = 0;
  for (const PlannedFile& file : files) total += file.size;
  return total;
}

Plan planExport(const Model& model, const Report& report, const RepairChoices& choices, Progress& progress) {
  Planner planner(model, report.target, progress);
  for (const Finding& finding : report.findings) planner.take(finding, choices);
  if (choices.clearDevices && model.hasOps()) planner.clearAllDevices();
  planner.editKeys(choices.keys);
  Plan plan = planner.finish();
  plan.dropsOnRequest = !choices.keys.drops.empty();
  return plan;
}

}  // namespace savelens
