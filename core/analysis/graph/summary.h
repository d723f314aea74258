#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/model/model.h"

namespace savelens {

/// Counts over a graph's top-level nodes and the nodes of its functions.
struct GraphSummary {
  size_t functionNodes = 0;
  std::map<std::string_view, size_t> ops;
  std::map<std::string_view, size_t> devices;  ///< As written. Nodes that name none are left out.
};

GraphSummary summarize(const Graph& graph);

struct TensorTotals {
  size_t count = 0;
  uint64_t values = 0;  ///< Elements of the tensors that hold numbers.
  uint64_t bytes = 0;

  void add(const Tensor& tensor);

  /// "4 tensors, 165 values, 660 B"
  [[nodiscard]] Message describe() const;
};

/// The value of each top-level Const node.
std::vector<TensorId> topLevelConstants(const Model& model, uint32_t graph);

/// The constants of a module that are more than one number.
std::vector<TensorId> arraysOf(const Model& model, const XlaModule& module);

/// What a person means by the model's tensors: the checkpoint's keys, or the constants of a graph that has none; and
/// the arrays in its XLA modules, without their copies in gradients.
std::vector<TensorId> principalTensors(const Model& model);

TensorTotals totalsOf(const Model& model, const std::vector<TensorId>& tensors);

inline std::string_view shortTensorName(const Tensor& tensor) {
  return shortKey(tensor.name);
}

inline std::string_view tensorLabel(const Tensor& tensor) {
  return tensor.label();
}

}  // namespace savelens
