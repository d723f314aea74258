#include "core/diagnosis/rules/placement_words.h"

#include <algorithm>
#include <array>
#include <set>

namespace savelens {
namespace {

using Kind = PlacementFault::Kind;
using Fault = PlacementVerdict::Fault;

template <class Name>
Message listedDistinct(const std::vector<const Fault*>& faults, Name nameOf) {
  std::vector<std::string> names;
  std::set<std::string> seen;
  for (const Fault* fault : faults)
    if (std::string name(nameOf(*fault)); seen.insert(name).second) names.push_back(std::move(name));
  return listed(names);
}

/// "MatMul (int32)", since the type is often what has no kernel.
std::string opWithType(const Model& model, NodeId id) {
  const Node& node = model.node(id);
  for (const char* key : {"T", "dtype"})
    if (const AttrValue& value = model.body(id.body).attr(node, key); !value.isList && value.first<DType>() != nullptr)
      return std::string(node.op) + " (" + dtypeName(*value.first<DType>()) + ")";
  return std::string(node.op);
}

Message machineOf(const Analysis& analysis) {
  if (!analysis.knowsGpus)
    return SL_TEXT(
        "placement",
        "The GPUs of this machine cannot be counted, so one is assumed. Specify the number of GPUs to be sure.");
  return {analysis.target.gpus ? SL_TEXT("placement", "The target machine has one CPU device and %1.")
                               : SL_TEXT("placement", "This machine has one CPU device and %1."),
          describeGpus(analysis.gpus)};
}

Message describeChain(const Model& model, const std::vector<PlacementVerdict::Link>& chain) {
  constexpr size_t kLongestShown = 4;
  // In the order of Tie::Kind.
  constexpr std::array kTies{
      SL_TEXT("placement", "%1, by a reference edge to %2"), SL_TEXT("placement", "%1, by a resource edge to %2"),
      SL_TEXT("placement", "%1, by a dataset edge to %2"), SL_TEXT("placement", "%1, by a _class attribute to %2"),
      SL_TEXT("placement", "%1, across the edge of a function to %2")};
  if (chain.empty()) return {};
  Message text = Message::verbatim(model.node(chain.front().from).name);
  for (const PlacementVerdict::Link& tie : std::span(chain).first(std::min(chain.size(), kLongestShown)))
    text = {kTies.at(static_cast<size_t>(tie.kind)), text, model.node(tie.to).name};
  if (chain.size() > kLongestShown)
    text = {SL_TEXT("placement", "%1, and on to %2"), text, model.node(chain.back().to).name};
  return {SL_TEXT("placement", "The colocation chain runs from %1."), text};
}

std::vector<std::string> absentPartners(const Model& model, const std::vector<const Fault*>& faults) {
  const Body& top = model.body(faults.front()->node.body);
  std::set<std::string_view> names;
  for (const Fault* fault : faults)
    for (const AttrString& entry : top.attr(model.node(fault->node), "_class").all<AttrString>())
      if (entry.text.starts_with(kColocationPrefix)) names.insert(colocatedNode(entry));
  for (const Node& node : top.nodes) names.erase(node.name);
  return {names.begin(), names.end()};
}

Message describeBinding(const Evidence& evidence, const std::vector<const Fault*>& faults) {
  const Model& model = evidence.model;
  const auto chained = std::ranges::find_if(faults, &Fault::hasChain);
  const Fault& fault = chained != faults.end() ? **chained : *faults.front();
  const Node& node = model.node(fault.node);
  const Node& binder = model.node(fault.binder);
  Message text(
      SL_TEXT("placement", "%1 must share a device with %2, which requests %3, but that device has no kernel for %4."),
      node.name, binder.name, binder.device, opWithType(model, fault.node));
  if (fault.kind == Kind::Clash)
    text = {SL_TEXT("placement", "%1 requests %2, but must share a device with %3, which requests %4."), node.name,
            model.node(fault.requester).device, binder.name, binder.device};
  if (fault.kind == Kind::NoCommonDevice)
    text = {SL_TEXT("placement", "%1 runs only on a CPU, but must share a device with %2, which runs only on a GPU."),
            node.name, binder.name};
  if (fault.hasChain)
    text = text.then(describeChain(model, evidence.analysis.placements[fault.node.body.graph].chains.at(fault.kind)));
  if (faults.size() == 1) return text;
  return text.then(counted(faults.size() - 1, SL_TEXT("placement", "%1 more node has a similar constraint."),
                           SL_TEXT("placement", "%1 more nodes have a similar constraint.")));
}

}  // namespace

Message describePlacement(const Evidence& evidence, const std::vector<const Fault*>& faults, const Subjects& subjects) {
  const Model& model = evidence.model;
  const Message nodes = listedSubjects(subjects);
  const auto ops = [&] {
    return listedDistinct(faults, [&](const Fault& fault) { return opWithType(model, fault.node); });
  };
  const Message asking(
      faults.size() == 1 ? SL_TEXT("placement", "%1 requests %2.") : SL_TEXT("placement", "%1 request %2."), nodes,
      listedDistinct(faults, [&](const Fault& fault) { return model.node(fault.requester).device; }));
  switch (faults.front()->kind) {
    case Kind::BadName:
      return asking.then(DeviceName::parse(model.node(faults.front()->node).device)
                             ? SL_TEXT("placement", "Python's importer does not accept that device name.")
                             : SL_TEXT("placement", "TensorFlow's C++ code does not accept that device name."));
    case Kind::RemoteJob:
      return asking.then(SL_TEXT("placement", "A standalone machine has only /job:localhost/replica:0/task:0."));
    case Kind::MissingDevice: return asking.then(machineOf(evidence.analysis));
    case Kind::NoKernel:
      return asking.then({SL_TEXT("placement", "TensorFlow %1 has no kernel for %2 on that device."),
                          kernelsFor(evidence.analysis.target.release()).name, ops()});
    case Kind::NoKernelAnywhere:
      return machineOf(evidence.analysis)
          .then({SL_TEXT("placement", "On these devices, TensorFlow %1 has no kernel for %2, used by %3."),
                 kernelsFor(evidence.analysis.target.release()).name, ops(), nodes});
    case Kind::AbsentPartner:
      return {SL_TEXT("placement",
                      "The _class attribute of %1 asks for the device of %2, which is not in the graph. Python's "
                      "importer rejects that."),
              nodes, listed(absentPartners(model, faults))};
    default: return describeBinding(evidence, faults);
  }
}

std::string placerMessage(const Evidence& evidence, const Fault& fault) {
  const Node& node = evidence.model.node(fault.node);
  const std::string device(node.device);
  // Its words then depend on which side of the edge it meets first.
  if (fault.isAcrossCall && fault.kind != Kind::BadName && fault.kind != Kind::NoKernelAnywhere)
    return "Cannot … device…";
  if (fault.inClash) return fault.softHides ? "Cannot colocate nodes …" : "Cannot … incompatible …";
  switch (fault.kind) {
    case Kind::BadName:
      return DeviceName::parse(device) ? "… while parsing the device spec…"
                                       : "Malformed device specification '" + device + "' in node: …";
    case Kind::RemoteJob:
    case Kind::MissingDevice: return "Cannot assign a device for operation … available devices …";
    case Kind::NoKernel:
    case Kind::Dragged:
      return "Cannot assign a device for operation … Could not satisfy explicit device specification …";
    case Kind::NoKernelAnywhere: return "No OpKernel was registered to support Op '" + std::string(node.op) + "' …";
    case Kind::AbsentPartner:
      return "Node '" + std::string(node.name) + "' expects to be colocated with unknown node …";
    default: return "Cannot colocate nodes …";
  }
}

Message describeMoves(const Evidence& evidence, const std::vector<NodeMoves>& edits) {
  std::map<std::string, size_t> moved;
  size_t untied = 0;
  size_t pinned = 0;
  for (const NodeMoves& edit : edits) {
    if (edit.device) moved[*edit.device] += edit.nodes.size();
    untied += edit.unties ? edit.nodes.size() : 0;
  }
  if (edits.empty()) return SL_TEXT("placement", "The other device changes fix this too.");
  const Body& body = evidence.model.body(edits.front().nodes.front().body);
  for (const Node& node : body.nodes) pinned += node.device.empty() ? 0 : 1;
  Message text;
  for (const auto& [device, count] : moved) {
    text =
        text.then(device.empty() ? counted(count, SL_TEXT("placement", "Let TensorFlow choose the device of %1 node."),
                                           SL_TEXT("placement", "Let TensorFlow choose the device of %1 nodes."))
                                 : counted(count, SL_TEXT("placement", "Move %1 node to %2."),
                                           SL_TEXT("placement", "Move %1 nodes to %2."), device));
    pinned -= std::min(pinned, count);
  }
  if (untied > 0)
    text = text.then(counted(untied, SL_TEXT("placement", "Drop the _class attribute of %1 node."),
                             SL_TEXT("placement", "Drop the _class attribute of %1 nodes.")));
  if (pinned == 0 || edits.front().nodes.front().body.function != kNone) return text;
  return text.then(counted(pinned, SL_TEXT("placement", "This leaves %1 other pinned node as it is."),
                           SL_TEXT("placement", "This leaves %1 other pinned nodes as they are.")));
}

}  // namespace savelens
