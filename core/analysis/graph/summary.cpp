#include "core/analysis/graph/summary.h"

#include <numeric>

#include "core/base/quantities.h"

namespace savelens {

GraphSummary summarize(const Graph& graph) {
  GraphSummary summary;
  const auto count = [&](const Body& body) {
    for (const Node& node : body.nodes) {
      ++summary.ops[node.op];
      if (!node.device.empty()) ++summary.devices[node.device];
    }
  };
  count(graph.top);
  for (const Function& function : graph.functions) {
    count(function.body);
    summary.functionNodes += function.body.nodes.size();
  }
  return summary;
}

void TensorTotals::add(const Tensor& tensor) {
  ++count;
  bytes = saturatingAdd(bytes, tensor.bytes);
  if (savelens::describe(tensor.dtype).width > 0) values = saturatingAdd(values, tensor.shape.elements());
}

Message TensorTotals::describe() const {
  return {SL_TEXT("analysis", "%1, %2, %3"),
          counted(count, SL_TEXT("analysis", "%1 tensor"), SL_TEXT("analysis", "%1 tensors")),
          counted(values, SL_TEXT("analysis", "%1 value"), SL_TEXT("analysis", "%1 values")), formatBytes(bytes)};
}

std::vector<TensorId> topLevelConstants(const Model& model, uint32_t graph) {
  std::vector<TensorId> constants;
  const Body& body = model.graphs[graph].top;
  for (const Node& node : body.nodes) {
    const auto* value = node.op == "Const" ? body.attr(node, "value").first<AttrTensor>() : nullptr;
    if (value != nullptr) constants.push_back(value->id);
  }
  return constants;
}

std::vector<TensorId> principalTensors(const Model& model) {
  if (model.variableCount == 0 && !model.graphs.empty()) return topLevelConstants(model, 0);
  std::vector<TensorId> variables(model.variableCount);
  std::iota(variables.begin(), variables.end(), 0);
  return variables;
}

TensorTotals totalsOf(const Model& model, const std::vector<TensorId>& tensors) {
  TensorTotals totals;
  for (const TensorId id : tensors) totals.add(model.tensors[id]);
  return totals;
}

}  // namespace savelens
