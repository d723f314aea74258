#include "core/analysis/placement/verdict.h"

#include <set>

#include "core/analysis/placement/expanded_graph.h"
#include "core/analysis/placement/fix_placement.h"
#include "core/platform/machine.h"
#include "core/platform/parallel.h"

namespace savelens {
namespace {

using Kind = PlacementFault::Kind;

bool isOfTheNameAlone(Kind kind) {
  return kind == Kind::BadName || kind == Kind::RemoteJob || kind == Kind::MissingDevice;
}

/// Neighbours mostly have the same.
uint32_t numberOf(const RequestChange& change, PlacementVerdict& verdict) {
  std::vector<RequestChange>& all = verdict.moves->changes;
  if (all.empty() || all.back().device != change.device || all.back().untied != change.untied) all.push_back(change);
  return static_cast<uint32_t>(all.size() - 1);
}

/// Takes what was found in the expanded graph back to the nodes of the file.
class TopLevel {
 public:
  TopLevel(const ExpandedGraph& expanded, const TypedBody& typed, uint32_t gpus, PlacementVerdict& verdict)
      : m_expanded(expanded),
        m_constraints(typed, gpus, expanded.expansion()),
        m_groups(m_constraints, {}),
        m_verdict(verdict),
        m_ownNodes(expanded.expansion().ownNodes) {}

  void judge() {
    std::vector<PlacementFault> faults;
    PlacementFix fix;
    inParallel(
        [&] {
          faults = findFaults(m_constraints, m_groups, {});
          std::erase_if(faults, [&](const PlacementFault& fault) { return !bitesAtLoad(fault); });
          if (!faults.empty()) fix = fixPlacement(m_constraints, m_groups, faults);
        },
        [&] { m_verdict.devices = assignDevices(m_constraints, m_groups); });
    m_verdict.devices.resize(std::min(m_verdict.devices.size(), m_ownNodes));
    if (!faults.empty()) record(faults, fix);
  }

 private:
  [[nodiscard]] bool bitesAtLoad(const PlacementFault& fault) const {
    if (fault.node < m_ownNodes) return true;
    // Only an importer minds that, and only at the top level.
    if (fault.kind == Kind::AbsentPartner) return false;
    const auto isOnlyInspected = [&](uint32_t node) { return m_expanded.originOf(node).isOnlyInspected; };
    return fault.inClash || !isOnlyInspected(fault.node) ||
           !std::ranges::all_of(m_groups.members(m_groups.groupOf(fault.node)), isOnlyInspected);
  }

  [[nodiscard]] std::vector<PlacementVerdict::Link> chainOf(const PlacementFault& fault) const {
    std::vector<PlacementVerdict::Link> chain;
    for (const Tie& tie : chainBetween(m_constraints, fault.node, fault.binder))
      if (const NodeId from = m_expanded.originOf(tie.from).node, to = m_expanded.originOf(tie.to).node; from != to)
        chain.push_back({from, to, tie.kind});
    return chain;
  }

  void addFault(const PlacementFault& fault, bool isFixable) {
    const ExpandedGraph::Origin origin = m_expanded.originOf(fault.node);
    const NodeId node = isOfTheNameAlone(fault.kind) ? origin.requester : origin.node;
    // One node of the file may stand for many here.
    if (m_constraints.kernels.size() > m_ownNodes &&
        !m_blamed.emplace(fault.kind, node.body.function, node.index).second)
      return;
    NodeId binder;
    if (fault.binder != kNone)
      binder = fault.kind == Kind::NoCommonDevice ? m_expanded.originOf(fault.binder).node
                                                  : m_expanded.originOf(fault.binder).requester;
    m_verdict.faults.push_back({node, origin.requester, binder, fault.kind, fault.softHides, fault.inClash,
                                fault.latent, isFixable, m_acrossCalls.contains(m_groups.groupOf(fault.node))});
    if (fault.binder == kNone || m_verdict.chains.contains(fault.kind)) return;
    const auto& chain = m_verdict.chains[fault.kind] = chainOf(fault);
    m_verdict.faults.back().hasChain = !chain.empty();
  }

  void addMove(uint32_t node, const RequestChange& change, Kind cause) {
    const ExpandedGraph::Origin origin = m_expanded.originOf(node);
    const bool goesWithRequester = origin.isAdded || (isOfTheNameAlone(cause) && !change.untied);
    m_verdict.moves->all.push_back(
        {goesWithRequester ? origin.requester : origin.node, cause, true, numberOf(change, m_verdict)});
  }

  void record(const std::vector<PlacementFault>& faults, const PlacementFix& fix) {
    for (const Tie& tie : m_expanded.expansion().ofCalls) m_acrossCalls.insert(m_groups.groupOf(tie.from));
    std::set<uint32_t> incurable;
    for (const PlacementFault& left : fix.left)
      if (left.kind != Kind::NoKernelAnywhere && bitesAtLoad(left)) incurable.insert(m_groups.groupOf(left.node));
    std::vector<std::optional<Kind>> causeOfNode(m_constraints.kernels.size());
    std::vector<std::optional<Kind>> causeOfGroup(m_constraints.kernels.size());
    reserveLarge(m_verdict.faults, faults.size());
    for (const PlacementFault& fault : faults) {
      const bool isFixable = fault.kind != Kind::NoKernelAnywhere && !incurable.contains(m_groups.groupOf(fault.node));
      addFault(fault, isFixable);
      if (!isFixable || fault.latent) continue;
      for (std::optional<Kind>* cause : {&causeOfNode[fault.node], &causeOfGroup[m_groups.groupOf(fault.node)]})
        *cause = cause->value_or(fault.kind);
    }
    reserveLarge(m_verdict.moves->all, faults.size());
    for (uint32_t node = 0; node < causeOfNode.size(); ++node)
      if (const std::optional<Kind> cause = causeOfGroup[m_groups.groupOf(node)]; cause && fix.changes.has(node))
        addMove(node, fix.changes.of(node), causeOfNode[node].value_or(*cause));
  }

  const ExpandedGraph& m_expanded;
  Constraints m_constraints;
  Groups m_groups;
  PlacementVerdict& m_verdict;
  size_t m_ownNodes;
  std::set<uint32_t> m_acrossCalls;  ///< Groups.
  std::set<std::tuple<Kind, uint32_t, uint32_t>> m_blamed;
};

std::optional<Kind> faultInFunction(const TypedBody& typed, uint32_t node, uint32_t gpus) {
  const std::optional<DeviceName> request = DeviceName::parse(typed.body().nodes[node].device);
  if (!request) return Kind::BadName;
  if (followsAnInput(typed, node)) return std::nullopt;
  if (!request->isLocal()) return Kind::RemoteJob;
  if (!request->isPresent(gpus)) return Kind::MissingDevice;
  const Support support = supportOf(typed, node);
  return support.cpu && support.lacks(*request) ? std::optional(Kind::NoKernel) : std::nullopt;
}

/// A function is placed when it is first called, and by default softly, so each node is judged alone.
void judgeFunction(const TypedBody& typed, BodyId body, uint32_t gpus, PlacementVerdict& verdict) {
  for (uint32_t node = 0; node < typed.body().nodes.size(); ++node) {
    const std::string_view device = typed.body().nodes[node].device;
    if (const Support support = gpus == 0 ? supportOf(typed, node) : Support(); support.gpu && !support.cpu) {
      verdict.faults.push_back(
          {.node = {body, node}, .requester = {body, node}, .kind = Kind::NoKernelAnywhere, .isAtLoad = false});
      continue;
    }
    const std::optional<Kind> kind = device.empty() ? std::nullopt : faultInFunction(typed, node, gpus);
    if (!kind) continue;
    const bool softHides = kind == Kind::MissingDevice || kind == Kind::NoKernel;
    verdict.faults.push_back({.node = {body, node},
                              .requester = {body, node},
                              .kind = *kind,
                              .softHides = softHides,
                              .isFixable = true,
                              .isAtLoad = false});
    std::string fixed = fixedDeviceName(device, gpus);
    if (supportOf(typed, node).lacks(*DeviceName::parse(fixed))) fixed = kind == Kind::NoKernel ? "/device:CPU:0" : "";
    verdict.moves->all.push_back({{body, node}, *kind, false, numberOf({fixed}, verdict)});
  }
}

}  // namespace

PlacementVerdict judgePlacement(const Graph& graph, uint32_t index, const CallGraph& calls, const Release& release,
                                uint32_t gpus) {
  PlacementVerdict verdict;
  if (!graph.complete) return verdict;
  const ExpandedGraph expanded(graph, index, calls);
  const TypedBody typed(expanded.graph(), kNone, calls, release);
  TopLevel(expanded, typed, gpus, verdict).judge();
  verdict.isPartial = expanded.isPartial();
  for (uint32_t function = 0; function < graph.functions.size(); ++function)
    if (calls.isLive(function) && !expanded.isLowered(function))
      judgeFunction(TypedBody(graph, function, calls, release), {index, function}, gpus, verdict);
  // A function that is used twice can still ask for only one device, and the first move counts.
  std::set<std::pair<uint32_t, uint32_t>> moved;
  if (&expanded.graph() != &graph)
    std::erase_if(verdict.moves->all, [&](const PlacementVerdict::Move& move) {
      return !moved.emplace(move.node.body.function, move.node.index).second;
    });
  return verdict;
}

}  // namespace savelens
