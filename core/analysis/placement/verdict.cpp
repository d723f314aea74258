#include "core/analysis/placement/verdict.h"

#include <set>

#include "core/analysis/placement/fix_placement.h"
#include "core/platform/machine.h"
#include "core/platform/parallel.h"

namespace savelens {
namespace {

using Kind = PlacementFault::Kind;

void judgeTopLevel(const TypedBody& typed, BodyId body, uint32_t gpus, PlacementVerdict& verdict) {
  const Constraints constraints(typed, gpus);
  const Groups groups(constraints, {});
  std::vector<PlacementFault> faults;
  PlacementFix fix;
  inParallel(
      [&] {
        faults = findFaults(constraints, groups, {});
        if (!faults.empty()) fix = fixPlacement(constraints, groups, faults);
      },
      [&] { verdict.devices = assignDevices(constraints, groups); });
  if (faults.empty()) return;
  std::set<uint32_t> incurable;
  for (const PlacementFault& left : fix.left)
    incurable.insert(left.kind == Kind::NoKernelAnywhere ? kNone : groups.groupOf(left.node));
  std::vector<std::optional<Kind>> causeOfNode(constraints.kernels.size());
  std::vector<std::optional<Kind>> causeOfGroup(constraints.kernels.size());
  reserveLarge(verdict.faults, faults.size());
  std::set<Kind> seen;
  for (const PlacementFault& fault : faults) {
    const bool isFixable = fault.kind != Kind::NoKernelAnywhere && !incurable.contains(groups.groupOf(fault.node));
    verdict.faults.push_back(
        {fault.kind, {body, fault.node}, fault.binder, fault.softHides, fault.inClash, fault.latent, isFixable});
    if (fault.binder != kNone && seen.insert(fault.kind).second)
      verdict.faults.back().chain = chainBetween(constraints, fault.node, fault.binder);
    if (!isFixable || fault.latent) continue;
    for (std::optional<Kind>* cause : {&causeOfNode[fault.node], &causeOfGroup[groups.groupOf(fault.node)]})
      *cause = cause->value_or(fault.kind);
  }
  reserveLarge(verdict.moves, faults.size());
  for (uint32_t node = 0; node < causeOfNode.size(); ++node)
    if (const std::optional<Kind> cause = causeOfGroup[groups.groupOf(node)]; cause && fix.changes.has(node))
      verdict.moves.push_back({{body, node}, fix.changes.of(node), causeOfNode[node].value_or(*cause)});
}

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
      verdict.faults.push_back({.kind = Kind::NoKernelAnywhere, .node = {body, node}});
      continue;
    }
    const std::optional<Kind> kind = device.empty() ? std::nullopt : faultInFunction(typed, node, gpus);
    if (!kind) continue;
    const bool softHides = kind == Kind::MissingDevice || kind == Kind::NoKernel;
    verdict.faults.push_back({.kind = *kind, .node = {body, node}, .softHides = softHides, .isFixable = true});
    std::string fixed = fixedDeviceName(device, gpus);
    if (supportOf(typed, node).lacks(*DeviceName::parse(fixed))) fixed = kind == Kind::NoKernel ? "/device:CPU:0" : "";
    verdict.moves.push_back({{body, node}, {fixed}, *kind});
  }
}

}  // namespace

PlacementVerdict judgePlacement(const Graph& graph, uint32_t index, const CallGraph& calls, const Release& release,
                                uint32_t gpus) {
  PlacementVerdict verdict;
  if (!graph.complete) return verdict;
  judgeTopLevel(TypedBody(graph, kNone, calls, release), {index}, gpus, verdict);
  for (uint32_t function = 0; function < graph.functions.size(); ++function)
    if (calls.isLive(function))
      judgeFunction(TypedBody(graph, function, calls, release), {index, function}, gpus, verdict);
  return verdict;
}

}  // namespace savelens
