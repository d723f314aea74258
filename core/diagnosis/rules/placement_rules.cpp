#include <algorithm>

#include "core/analysis/placement/fix_placement.h"
#include "core/analysis/placement/support.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/diagnosis/rules/placement_words.h"
#include "core/edit/draft.h"

namespace savelens {

constexpr Rule kBadDeviceName{.id = "placement/bad-device-name",
                              .category = Category::Placement,
                              .title = SL_TEXT("placement", "A device name is malformed"),
                              .advice = SL_TEXT("placement",
                                                "Write device names in full, as “/device:GPU:0”. Python corrects some "
                                                "other spellings, but C++ loaders do not."),
                              .repair = "[Correct the spelling](placement.md#the-repair)"};

constexpr Rule kRemoteJob{.id = "placement/remote-job",
                          .category = Category::Placement,
                          .title = SL_TEXT("placement", "Nodes are pinned to another machine"),
                          .advice = SL_TEXT("placement",
                                            "Export from a graph that was built without the cluster's device setter, "
                                            "or pass clear_devices=True when you export or import it."),
                          .repair = "Remove the job, replica and task from the device name"};

constexpr Rule kMissingDevice{.id = "placement/missing-device",
                              .category = Category::Placement,
                              .title = SL_TEXT("placement", "Nodes are pinned to a device that does not exist"),
                              .advice = SL_TEXT("placement",
                                                "Pass clear_devices=True when you export or import the graph, or build "
                                                "it for export outside the tf.device block."),
                              .repair = "Clear the device request, so that TensorFlow chooses"};

constexpr Rule kNoKernel{.id = "placement/no-kernel",
                         .category = Category::Placement,
                         .title = SL_TEXT("placement", "Nodes cannot run on their device"),
                         .advice = SL_TEXT("placement",
                                           "Create these ops outside the tf.device block, or give them a type that the "
                                           "device supports. Strings, tables and int32 variables belong on the CPU."),
                         .repair = "Move the node to a device that has a kernel for it"};

constexpr Rule kColocation{.id = "placement/colocation",
                           .category = Category::Placement,
                           .title = SL_TEXT("placement", "Colocated nodes have no device in common"),
                           .advice = SL_TEXT("placement",
                                             "Put each variable on a device that can run all the ops that update it, "
                                             "and move the op out of the colocate_with block."),
                           .repair = "Move the nodes, or remove the colocation constraint"};

namespace {

using Kind = PlacementFault::Kind;
using Fault = PlacementVerdict::Fault;

const Rule& ruleFor(Kind kind) {
  switch (kind) {
    case Kind::BadName: return kBadDeviceName;
    case Kind::RemoteJob: return kRemoteJob;
    case Kind::MissingDevice: return kMissingDevice;
    case Kind::NoKernel:
    case Kind::NoKernelAnywhere: return kNoKernel;
    default: return kColocation;
  }
}

/// How soon a fault bites. Faults of one kind and one stage are one finding.
enum class Stage : uint8_t { Load, Call, OtherMachine, OnlyIfStrict };

Stage stageOf(const Fault& fault) {
  if (fault.isAtLoad) return fault.latent ? Stage::OtherMachine : Stage::Load;
  return fault.softHides ? Stage::OnlyIfStrict : Stage::Call;
}

bool stopsTheLoad(const PlacementVerdict& verdict) {
  return std::ranges::any_of(verdict.faults, [](const Fault& fault) { return stageOf(fault) <= Stage::Call; });
}

std::vector<NodeMoves> editsFor(const PlacementVerdict::Moves& moves, Stage stage, Kind kind) {
  std::vector<NodeMoves> edits;
  std::map<std::tuple<std::optional<std::string>, bool>, size_t, std::less<>> editOf;
  for (const PlacementVerdict::Move& move : moves.all) {
    // A fault that hides behind an absent device goes with the request for that device.
    const bool belongs = stage == Stage::OtherMachine
                             ? move.cause == Kind::MissingDevice || move.cause == Kind::RemoteJob
                             : move.cause == kind;
    if (!belongs || move.isAtLoad == (stage == Stage::Call || stage == Stage::OnlyIfStrict)) continue;
    const RequestChange& change = moves.changes[move.change];
    auto known = editOf.find(std::tie(change.device, change.untied));
    if (known == editOf.end()) {
      known = editOf.emplace(std::tuple(change.device, change.untied), edits.size()).first;
      edits.push_back({{}, change.device, change.untied});
    }
    edits[known->second].nodes.push_back(move.node);
  }
  return edits;
}

void moveNodes(Draft& draft, uint32_t graph, const std::vector<NodeMoves>& edits) {
  for (const NodeMoves& edit : edits) {
    for (const NodeId id : edit.nodes) {
      // A node in a loop or a branch may have had the device of that.
      if (edit.device && (!draft.model().node(id).device.empty() || id.body.function != kNone))
        draft.graph().setDevice(id, *edit.device);
      if (edit.unties) draft.graph().removeAttr(id, "_class");
    }
  }
  // The object graph has devices too. Python reads these, and takes "CPU:0" as it is.
  const uint32_t gpus = draft.target().gpuCount();
  for (const SavedObject& object : draft.model().graphs[graph].objects)
    if (const auto name = DeviceName::parse(object.device); name && !(name->isLocal() && name->isPresent(gpus)))
      draft.graph().setDevice(object, fixedDeviceName(object.device, gpus));
}

class Reporter {
 public:
  Reporter(const Evidence& evidence, uint32_t graph)
      : m_evidence(evidence), m_graph(graph), m_verdict(evidence.analysis.placements[graph]) {}

  void report(Report& report) const {
    std::map<std::pair<Stage, Kind>, std::vector<const Fault*>> causes;
    for (const Fault& fault : m_verdict.faults) causes[{stageOf(fault), fault.kind}].push_back(&fault);
    for (auto& [cause, faults] : causes) {
      // The op that does the work says more than the constants that feed it.
      std::ranges::stable_partition(
          faults, [&](const Fault* fault) { return m_evidence.model.node(fault->node).op != "Const"; });
      add(report, cause.first, faults);
    }
  }

 private:
  void add(Report& report, Stage stage, const std::vector<const Fault*>& faults) const {
    const Kind kind = faults.front()->kind;
    std::vector<NodeId> nodes(faults.size());
    std::ranges::transform(faults, nodes.begin(), &Fault::node);
    Subjects subjects(m_evidence.model, std::move(nodes));
    const bool isCorrected = kind == Kind::BadName &&
                             std::ranges::all_of(faults, [&](const Fault* fault) { return placesInPython(*fault); });
    Message message =
        describePlacement(m_evidence, faults, subjects)
            .then(isCorrected
                      ? SL_TEXT("placement",
                                "Python corrects it on import, so only C++ loaders such as TensorFlow Serving fail.")
                      : consequence(stage, faults));
    if (stage == Stage::Load && !isCorrected && !m_evidence.model.graphs[m_graph].objects.empty())
      message = message.then(SL_TEXT(
          "placement",
          "The C++ loader and a Session place these nodes; tf.saved_model.load does not, and accepts the model."));
    Finding& finding =
        report.add(ruleFor(kind), inGraph(message), std::move(subjects), placerMessage(m_evidence, *faults.front()));
    // A named target is where the model must load, by whichever loader.
    finding.severity = isCorrected && !m_evidence.analysis.target.gpus ? Severity::Warning : severityOf(stage, kind);
    finding.failsOnlyWhenRun = stage == Stage::Call;
    if (kind == Kind::NoKernel && std::ranges::any_of(faults, [&](const Fault* fault) {
          return m_evidence.model.node(fault->node).op.starts_with("Save");
        }))
      finding.advice = SL_TEXT("placement", "Create the Saver after the model, outside the tf.device block.");
    if (kind == Kind::AbsentPartner) {
      finding.ownTitle = SL_TEXT("placement", "A node is colocated with one that is not in the graph");
      finding.advice = SL_TEXT(
          "placement", "A script that removes a node must also remove it from the _class attributes of the others.");
    }
    if (kind == Kind::NoKernelAnywhere)
      finding.advice = SL_TEXT(
          "placement",
          "Load it on a machine that has such a device, or build the model from ops and types that this one can run.");
    if (std::ranges::any_of(faults, &Fault::isFixable)) finding.repair = repairOf(stage, kind);
  }

  /// A Session imports the top level through Python, and tf.saved_model.load the functions too.
  [[nodiscard]] bool placesInPython(const Fault& fault) const {
    const bool isImported = fault.node.body.function == kNone || !m_evidence.model.graphs[m_graph].objects.empty();
    const std::optional<DeviceName> name = DeviceName::correctedByPython(m_evidence.model.node(fault.node).device);
    if (!isImported || !name) return false;
    if (!m_evidence.analysis.target.gpus || fault.node.body.function != kNone) return true;
    if (!m_top) m_top.emplace(m_evidence.typed(fault.node.body));
    return name->isLocal() && name->isPresent(m_evidence.analysis.gpus) &&
           !supportOf(*m_top, fault.node.index).lacks(*name);
  }

  [[nodiscard]] Message inGraph(const Message& message) const {
    const std::vector<Graph>& graphs = m_evidence.model.graphs;
    if (graphs.size() == 1) return message;
    return message.then(
        {SL_TEXT("placement", "This is in the graph tagged [%1]."), joined(graphs[m_graph].tags, ", ")});
  }

  static Message consequence(Stage stage, const std::vector<const Fault*>& faults) {
    switch (stage) {
      case Stage::Call:
        return SL_TEXT("placement",
                       "This is inside a function, so the model loads but fails when the function is called, even with "
                       "soft placement.");
      case Stage::OtherMachine:
        return SL_TEXT("placement", "So the model would fail even on a machine that has the device.");
      case Stage::OnlyIfStrict:
        return SL_TEXT("placement",
                       "Inside a function this fails only after tf.config.set_soft_device_placement(False).");
      case Stage::Load: break;
    }
    if (faults.front()->kind == Kind::AbsentPartner) return {};
    return std::ranges::all_of(faults, &Fault::softHides)
               ? SL_TEXT("placement", "allow_soft_placement=True would hide this.")
               : SL_TEXT("placement", "Soft placement does not help.");
  }

  [[nodiscard]] Severity severityOf(Stage stage, Kind kind) const {
    if (stage == Stage::OnlyIfStrict) return Severity::Note;
    if (kind == Kind::BadName || kind == Kind::AbsentPartner) return Severity::Error;
    // It may lie on a branch that only a machine with a GPU takes.
    if (kind == Kind::NoKernelAnywhere && stage == Stage::Call) return Severity::Warning;
    return stage == Stage::OtherMachine || !m_evidence.analysis.target.gpus || hasSoundSibling() ? Severity::Warning
                                                                                                 : Severity::Error;
  }

  /// A graph for other hardware beside a plain one that places is how such models are meant to be shipped.
  [[nodiscard]] bool hasSoundSibling() const {
    for (uint32_t other = 0; other < m_evidence.model.graphs.size(); ++other)
      if (m_evidence.model.graphs[other].tags == std::vector<std::string>{"serve"} &&
          !stopsTheLoad(m_evidence.analysis.placements[other]))
        return other != m_graph;
    return false;
  }

  [[nodiscard]] Edit repairOf(Stage stage, Kind kind) const {
    const Message summary =
        stage == Stage::OtherMachine
            ? SL_TEXT("placement",
                      "Drop the requests for the missing device. This also fixes the nodes that could not run on it.")
            : describeMoves(m_evidence, editsFor(*m_verdict.moves, stage, kind));
    return {.summary = summary,
            .change = [moves = m_verdict.moves, graph = m_graph, stage,
                       kind](Draft& draft) { moveNodes(draft, graph, editsFor(*moves, stage, kind)); },
            .optIn = kind != Kind::AbsentPartner &&
                     (stage == Stage::OnlyIfStrict || hasSoundSibling() || !m_evidence.analysis.knowsGpus),
            .aspect = Edit::Aspect::Placement};
  }

  const Evidence& m_evidence;
  uint32_t m_graph;
  const PlacementVerdict& m_verdict;
  mutable std::optional<TypedBody> m_top;  ///< Made when it is first needed.
};

void check(const Evidence& evidence, Report& report) {
  for (uint32_t graph = 0; graph < evidence.model.graphs.size(); ++graph) Reporter(evidence, graph).report(report);
}

}  // namespace

extern const Family kPlacementRules{
    150, kNativeFormats, {&kBadDeviceName, &kRemoteJob, &kMissingDevice, &kNoKernel, &kColocation}, check};

}  // namespace savelens
