#include <absl/strings/numbers.h>

#include "core/edit/cut/op_graph.h"

namespace savelens::cut {
namespace {

void refuseEndsInOldFlow(const OpGraph& graph) {
  const std::vector<int> depths = contextDepths(graph, graph.everyOp());
  for (const std::vector<CutEnd>* ends : {&graph.inputs, &graph.outputs, &graph.settings})
    for (const CutEnd& end : *ends)
      if (depths[end.port.op] > 0)
        throw Obstacle{
            {SL_TEXT("cut", "%1 lies in a loop, a branch or a compiled function, which cannot be cut open."), end.key}};
}

/// A node with one output is replaced where it stands, and so keeps its name.
Port replace(OpGraph& graph, const Inference& facts, Port port, const std::string& key, std::map<Port, Port>& moved) {
  const Site site = graph.ops[port.op].site;
  if (site.valid() && facts.outputsOf(site).size() == 1) {
    Op& op = graph.ops[port.op];
    op.inputs.clear();
    op.controls.clear();
    op.lacks = {};
    return port;
  }
  const std::string name = graph.ops[port.op].node.name;
  return moved[port] = {
             graph.add(
                 key == name || key.find(':') != std::string::npos ? name + '_' + std::to_string(port.index) : key, ""),
             0};
}

void setConstants(OpGraph& graph, const Inference& facts, std::map<Port, Port>& moved) {
  for (const CutEnd& setting : graph.settings) {
    Op& op = graph.ops[replace(graph, facts, setting.port, setting.key, moved).op];
    op.become("Const", {{"dtype", attrOf(setting.dtype)}});
    op.node.value = valueOfSetting(setting).first;
  }
}

}  // namespace

std::pair<NewTensor, Element> valueOfSetting(const CutEnd& setting) {
  const DType dtype = setting.dtype;
  if (dtype == DType::String) return {{.strings = {setting.value}}, {}};
  bool truth = false;
  int32_t small = 0;
  int64_t large = 0;
  double real = 0;
  if (dtype == DType::Bool && absl::SimpleAtob(setting.value, &truth))
    return {scalarOf(dtype, truth ? 1 : 0), {truth ? 1.0 : 0.0}};
  if (dtype == DType::Int32 && absl::SimpleAtoi(setting.value, &small))
    return {scalarOf(dtype, small), {static_cast<double>(small)}};
  if (dtype == DType::Int64 && absl::SimpleAtoi(setting.value, &large))
    return {{.dtype = dtype, .numbers = Splice(littleEndianBytes(large))},
            Element::ofInteger(static_cast<double>(large))};
  const double largest =
      dtype == DType::Float32 ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
  if ((dtype == DType::Float32 || dtype == DType::Float64) && absl::SimpleAtod(setting.value, &real) &&
      std::abs(real) <= largest)
    return {scalarOf(dtype, real), {dtype == DType::Float32 ? static_cast<float>(real) : real}};
  throw Obstacle{{SL_TEXT("cut", "%1 is of the type %2, and cannot be set to “%3”."), setting.key, dtypeName(dtype),
                  setting.value}};
}

void feedInputs(OpGraph& graph, const Inference& facts) {
  const bool hasOldFlow = std::ranges::any_of(graph.ops, [](const Op& op) { return op.node.op.ends_with("Switch"); });
  if (hasOldFlow) refuseEndsInOldFlow(graph);
  std::map<Port, Port> moved;
  std::vector<bool> isInput(graph.ops.size());
  for (CutEnd& input : graph.inputs) {
    isInput[input.port.op] = true;
    // An input that may be left out stays so.
    const Op& old = graph.ops[input.port.op];
    if (old.node.op == "PlaceholderWithDefault" && old.inputs.size() == 1 && old.lacks.empty() &&
        graph.kind(old.inputs[0].op) == "Const")
      continue;
    input.port = replace(graph, facts, input.port, input.key, moved);
    Op& op = graph.ops[input.port.op];
    op.become("Placeholder", {{"dtype", attrOf(input.dtype)}, {"shape", attrOf(input.shape)}});
    if (!graph.tree->graph().objects.empty()) op.node.name = input.key;
  }
  setConstants(graph, facts, moved);
  graph.redirect([&](Port port) { return moved.contains(port) ? moved.at(port) : port; });
  for (uint32_t index = 0; index < isInput.size(); ++index) {
    Op& op = graph.ops[index];
    if (op.node.op != "PlaceholderWithDefault" || isInput[index] || rankOf(facts.factOf({op.site, 0}).shape) != 0)
      continue;
    op.become("Identity", {{"T", attrOf(facts.factOf({op.site, 0}).dtype)}});
  }
  if (hasOldFlow) dropDeadBranches(graph, facts);
}

}  // namespace savelens::cut
