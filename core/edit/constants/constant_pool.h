#pragma once

#include <map>

#include "core/analysis/graph/call_graph.h"
#include "core/base/progress.h"
#include "core/model/model.h"

namespace savelens {

/// The variables that take the place of large constants: one for each distinct value.
struct ConstantPool {
  struct Variable {
    std::string name;  ///< No node, argument or key of the model starts with it.
    std::string key;   ///< In the checkpoint.
    const Tensor* value = nullptr;
    uint32_t crc32c = 0;
    std::string_view device;  ///< If all its constants ask for the same one.
  };

  std::vector<Variable> variables;
  std::map<TensorId, uint32_t> variableOf;
};

/// Reads the values, to tell which are equal. `original` has the checkpoint, and `edited` the graphs as they will be.
ConstantPool poolConstants(const Model& original, const Model& edited, std::span<const CallGraph> calls,
                           bool onlyDuplicates, Progress& progress);

}  // namespace savelens
