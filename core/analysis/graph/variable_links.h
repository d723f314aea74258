#pragma once

#include <vector>

#include "core/model/model.h"

namespace savelens {

/// Whether a node of this op is a variable.
bool isVariableOp(std::string_view op);
/// At its top level. A frozen graph has none.
bool hasVariableOps(const Graph& graph);
/// Whether the op changes the variable that is its first input.
bool isUpdateOp(std::string_view op);

/// Pairs each tensor with the node that holds it at run time: a variable with its node in the first graph that has
/// one, a constant with its Const, and a Keras weight with its layer.
class VariableLinks {
 public:
  explicit VariableLinks(const Model& model);

  /// Not valid if there is none.
  [[nodiscard]] NodeId nodeOf(TensorId tensor) const { return m_nodes[tensor]; }

  /// kNone if there is none.
  [[nodiscard]] TensorId tensorOf(NodeId node) const;

 private:
  std::vector<NodeId> m_nodes;
};

}  // namespace savelens
