#include "core/analysis/graph/variable_links.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>

namespace savelens {

bool isVariableOp(std::string_view op) {
  return op == "VarHandleOp" || op == "VariableV2" || op == "Variable";
}

bool hasVariableOps(const Graph& graph) {
  return std::ranges::any_of(graph.top.nodes, isVariableOp, &Node::op);
}

bool isUpdateOp(std::string_view op) {
  return op.starts_with("Assign") || op.find("Apply") != std::string_view::npos ||
         (op.find("Scatter") != std::string_view::npos && op != "ScatterNd" && !op.starts_with("Tensor"));
}

VariableLinks::VariableLinks(const Model& model) : m_nodes(model.tensors.size()) {
  absl::flat_hash_map<std::string_view, NodeId> byName;
  for (uint32_t graph = 0; graph < model.graphs.size() && model.variableCount > 0 && model.hasOps(); ++graph) {
    const Body& body = model.graphs[graph].top;
    for (uint32_t i = 0; i < body.nodes.size(); ++i)
      if (isVariableOp(body.nodes[i].op)) byName.try_emplace(body.nodes[i].name, NodeId{{graph, kNone}, i});
  }
  // TensorFlow 2 lets variables share a name, and then the name says nothing about the node.
  absl::flat_hash_map<std::string_view, int> uses;
  for (const Tensor& variable : model.variables()) ++uses[variable.variableName];
  for (TensorId id = 0; id < model.tensors.size(); ++id) {
    const Tensor& tensor = model.tensors[id];
    m_nodes[id] = tensor.layer != kNone ? NodeId{{0, kNone}, tensor.layer} : tensor.owner;
    if (tensor.isConstant() || (!tensor.variableName.empty() && uses[tensor.variableName] > 1)) continue;
    const auto found = byName.find(tensor.variableName.empty() ? tensor.name : tensor.variableName);
    if (found != byName.end()) m_nodes[id] = found->second;
  }
}

TensorId VariableLinks::tensorOf(NodeId node) const {
  const auto found = std::ranges::find(m_nodes, node);
  return found == m_nodes.end() || !node.valid() ? kNone : static_cast<TensorId>(found - m_nodes.begin());
}

}  // namespace savelens
