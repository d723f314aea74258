#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/edit/draft.h"

namespace savelens {

/// The variables that take the place of large constants: one for each distinct value.
struct ConstantPool {
  /// No node, argument or key of the model starts with its name.
  struct Variable : NewVariable {
    std::string key;  ///< In the checkpoint.
    const Tensor* value = nullptr;
    uint32_t crc32c = 0;
    std::string_view device;  ///< If all its constants ask for the same one.
  };

  std::vector<Variable> variables;
  std::map<TensorId, uint32_t> variableOf;
};

/// Reads the values, to tell which are equal.
ConstantPool poolConstants(const Model& model, std::span<const CallGraph> calls, bool onlyDuplicates,
                           Progress& progress);

/// Turns one graph's pooled constants into reads of variables, hands the variables down through the calls, and adds
/// them to the restore op and to the object graph.
void readConstantsFromVariables(Draft& draft, uint32_t graph, const CallGraph& calls, const ConstantPool& pool);

/// For a graph in which captured constants have just become reads of variables: the functions that took such a
/// constant now take its variable, and read it themselves.
void captureVariablesInstead(Draft& draft, uint32_t graph, const ConstantPool& pool);

}  // namespace savelens
