#pragma once

#include "core/analysis/graph/call_graph.h"
#include "core/model/registry/ops.h"

namespace savelens {

/// A body with each node's op looked up in one release, which gives the types of inputs and outputs.
/// A type that cannot be known is Invalid.
class TypedBody {
 public:
  TypedBody(const Graph& graph, uint32_t function, const CallGraph& calls, const Release& release);

  [[nodiscard]] const Body& body() const { return m_body; }
  [[nodiscard]] const Release& release() const { return m_release; }
  /// Null for an unknown op, and for a call of a function by its name.
  [[nodiscard]] const OpInfo* op(uint32_t node) const { return m_ops[node]; }

  [[nodiscard]] DType inputType(uint32_t node, uint64_t index) const;
  [[nodiscard]] DType outputType(uint32_t node, uint64_t port) const;
  /// Which of its node's outputs the input is. In a function, a port counts within a named output. kNone if unknown.
  [[nodiscard]] uint32_t portOf(const Input& input) const;
  /// What arrives through an input.
  [[nodiscard]] DType typeOf(const Input& input) const;
  [[nodiscard]] std::optional<uint64_t> inputCount(uint32_t node) const {
    if (m_ops[node] == nullptr) return std::nullopt;
    if (!m_ops[node]->takesLists) return m_ops[node]->inputs.size();
    return countOf(node, m_ops[node]->inputs);
  }
  [[nodiscard]] std::optional<uint64_t> outputCount(uint32_t node) const {
    if (m_ops[node] == nullptr) return std::nullopt;
    if (!m_ops[node]->givesLists) return m_ops[node]->outputs.size();
    return countOf(node, m_ops[node]->outputs);
  }
  /// Whether the function has an argument of that name.
  [[nodiscard]] bool isArgument(std::string_view name) const { return m_arguments.contains(name); }

 private:
  [[nodiscard]] std::optional<uint64_t> countOf(uint32_t node, const OpArgument& argument) const;
  [[nodiscard]] std::optional<uint64_t> countOf(uint32_t node, std::span<const OpArgument> arguments) const;
  [[nodiscard]] DType typeAt(uint32_t node, std::span<const OpArgument> arguments, uint64_t index, bool hasLists) const;
  [[nodiscard]] DType typeIn(uint32_t node, const OpArgument& argument, uint64_t index) const;
  [[nodiscard]] std::optional<uint64_t> defaultNumber(uint32_t node, std::string_view attribute) const;

  const Body& m_body;
  const Release& m_release;
  std::vector<const OpInfo*> m_ops;
  std::map<std::string_view, DType> m_arguments;
};

}  // namespace savelens
