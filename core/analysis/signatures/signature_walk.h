#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/analysis/graph/call_graph.h"
#include "core/model/model.h"

namespace savelens {

/// The names of a signature's tensors, with the parts of sparse and ragged ones.
std::vector<std::string_view> tensorNamesOf(const std::vector<SignatureTensor>& tensors);

/// The op that a loader runs after the restore. Empty if there is none.
std::string_view initOpOf(const Graph& graph);

/// Finds the top-level nodes that a Session runs for a signature.
class SignatureWalk {
 public:
  explicit SignatureWalk(const Graph& graph);

  /// For a name in a signature, or that of the restore op or the init op. kNone if there is no such node.
  [[nodiscard]] uint32_t nodeOf(std::string_view tensor) const;
  /// What its outputs need, short of what it feeds.
  std::vector<uint32_t> run(const Signature& signature);
  std::vector<uint32_t> run(std::vector<uint32_t> targets);
  /// What any of them needs, and the placeholders that they feed.
  std::vector<uint32_t> runAll(const std::vector<Signature>& signatures);
  /// Thousands of signatures could each need all of a huge graph. Once this holds, no further one is to be followed.
  [[nodiscard]] bool isSpent() const { return m_steps > m_budget; }

 private:
  std::vector<uint32_t> follow(std::vector<uint32_t> due);

  const Body& m_top;
  std::map<std::string_view, uint32_t> m_nodes;
  std::vector<uint32_t> m_lastWalk;  ///< That has met each node.
  uint32_t m_walk = 0;
  uint64_t m_steps = 0;
  uint64_t m_budget;
};

/// What a caller of the model can make it run. A frozen graph names no outputs, and was cut down to them.
class NeededParts {
 public:
  NeededParts(const Model& model, uint32_t graph, const CallGraph& calls);

  [[nodiscard]] bool has(NodeId node) const {
    return node.body.function == kNone ? m_nodes[node.index] : m_functions[node.body.function];
  }

 private:
  std::vector<bool> m_nodes;
  std::vector<bool> m_functions;
};

}  // namespace savelens
