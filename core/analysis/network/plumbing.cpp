#include <algorithm>
#include <array>

#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/save_plumbing.h"
#include "core/analysis/network/purposes.h"
#include "core/base/names.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;

class PlumbingFinder {
 public:
  PlumbingFinder(const Dataflow& flow, const Adjacency& adjacency)
      : m_flow(flow),
        m_model(flow.tree->model()),
        m_adjacency(adjacency),
        m_isOperand(findOperands(flow, adjacency)),
        m_isPlumbing(flow.vertices.size()) {}

  std::vector<bool> find() {
    markSaverScopes();
    markHubTemplates();
    for (uint32_t vertex = 0; vertex < size(); ++vertex)
      if (beginsPlumbing(vertex)) mark(vertex);
    spreadToUsers();
    spreadToSources(false);
    // What leads only to these may be all of the network, so they take no more than their operands with them.
    for (uint32_t vertex = 0; vertex < size(); ++vertex)
      if (onlyWatches(vertex)) mark(vertex);
    spreadToUsers();
    spreadToSources(true);
    return std::move(m_isPlumbing);
  }

 private:
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(m_flow.vertices.size()); }
  [[nodiscard]] std::string_view op(uint32_t vertex) const { return m_flow.opOf(vertex); }

  void mark(uint32_t vertex) {
    if (m_isPlumbing[vertex] || m_flow.vertices[vertex].role == Role::Output) return;
    m_isPlumbing[vertex] = true;
    m_marked.push_back(vertex);
  }

  void markSaverScopes() {
    absl::flat_hash_set<std::string_view> scopes;
    for (uint32_t vertex = 0; vertex < size(); ++vertex) {
      if (!isSaverOp(op(vertex))) continue;
      const std::string_view scope = parentName(m_flow.vertices[vertex].name);
      if (leafName(scope).starts_with("save")) scopes.insert(scope);
    }
    for (uint32_t vertex = 0; vertex < size() && !scopes.empty(); ++vertex) {
      const std::string_view scope = parentName(m_flow.vertices[vertex].name);
      if (scopes.contains(scope) || scopes.contains(parentName(scope))) mark(vertex);
    }
  }

  /// TensorFlow Hub imports a module once for its variables, as "module", and again for each use, as "module_apply_…".
  void markHubTemplates() {
    constexpr size_t kMostModules = 16;
    absl::flat_hash_set<std::string_view> modules;
    for (const Dataflow::Vertex& vertex : m_flow.vertices)
      if (const size_t end = vertex.role == Role::Input ? vertex.name.find("_apply_") : std::string_view::npos;
          end != std::string_view::npos && modules.size() < kMostModules)
        modules.insert(vertex.name.substr(0, end));
    if (modules.empty()) return;
    const auto isInModule = [&](uint32_t vertex) {
      const std::string_view name = m_flow.vertices[vertex].name;
      return std::ranges::any_of(modules, [&](std::string_view module) {
        return name.starts_with(module) && name.substr(module.size()).starts_with('/');
      });
    };
    const std::vector<bool> isUsed = m_adjacency.upstream(std::not_fn(isInModule), kNoVertex);
    for (uint32_t vertex = 0; vertex < size(); ++vertex)
      if (!isUsed[vertex]) mark(vertex);
  }

  [[nodiscard]] bool beginsPlumbing(uint32_t vertex) const {
    const std::string_view own = op(vertex);
    const NodeId node = m_flow.vertices[vertex].node;
    if (own == "VarIsInitializedOp" || own == "IsVariableInitialized") return true;
    const std::string_view name = m_flow.vertices[vertex].name;
    // A weight penalty that no loss takes up, or what TensorFlow Hub leaves for a shared variable or a setting.
    if (m_adjacency.outOf(vertex).empty() &&
        (name.find("/Regularizer/") != std::string_view::npos || name.find("/hub_hparams/") != std::string_view::npos ||
         (own == "Placeholder" && !parentName(name).empty())))
      return true;
    // In a function, saving is the function's very subject.
    if (isSaverOp(own)) return node.body.function == kNone;
    if (own == "StatefulPartitionedCall") return isSaverFunction(calleeOf(m_model.body(node.body), m_model.node(node)));
    if ((own != "Assign" && own != "AssignVariableOp") || m_adjacency.into(vertex).empty()) return false;
    const auto source = [&](uint32_t wire) { return m_flow.vertices[m_flow.wires[wire].from]; };
    const Dataflow::Vertex target = source(m_adjacency.into(vertex).front());
    return (target.role == Role::Variable && target.name == parentName(name)) ||
           source(m_adjacency.into(vertex).back()).name.find("/Initializer/") != std::string_view::npos;
  }

  [[nodiscard]] bool onlyWatches(uint32_t vertex) const {
    const std::string_view own = op(vertex);
    if (own.ends_with("Summary") || own.ends_with("SummaryV2")) return true;
    if (own == "NoOp") return m_flow.vertices[vertex].node.body.function != kNone;
    const bool isRead = m_isOperand[vertex] && m_flow.vertices[vertex].role == Role::Op;
    return isRead && own == "ReadVariableOp" && m_adjacency.outOf(vertex).empty();
  }

  /// To each node that uses nothing but plumbing and operands.
  void spreadToUsers() {
    std::vector<uint32_t> others(m_marked.empty() ? 0 : size());
    for (const Wire& wire : m_flow.wires)
      if (!m_marked.empty() && !m_isOperand[wire.from]) ++others[wire.to];
    for (size_t next = 0; next < m_marked.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
      const uint32_t vertex = m_marked[next];
      if (m_isOperand[vertex]) continue;
      for (const uint32_t index : m_adjacency.outOf(vertex)) {
        const Wire& wire = m_flow.wires[index];
        // Waiting for plumbing does not make a node plumbing.
        if (--others[wire.to] == 0 && (!wire.control || op(wire.to) == "NoOp")) mark(wire.to);
      }
    }
  }

  /// To each node that only plumbing uses.
  void spreadToSources(bool operandsOnly) {
    std::vector<uint32_t> uses(m_marked.empty() ? 0 : size());
    for (size_t next = 0; next < m_marked.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
      for (const uint32_t index : m_adjacency.into(m_marked[next])) {
        const uint32_t source = m_flow.wires[index].from;
        if (++uses[source] == m_adjacency.outOf(source).size() && (m_isOperand[source] || !operandsOnly)) mark(source);
      }
    }
  }

  const Dataflow& m_flow;
  const Model& m_model;
  const Adjacency& m_adjacency;
  std::vector<bool> m_isOperand;
  std::vector<bool> m_isPlumbing;
  std::vector<uint32_t> m_marked;
};

}  // namespace

std::vector<bool> findPlumbing(const Dataflow& flow, const Adjacency& adjacency) {
  return PlumbingFinder(flow, adjacency).find();
}

}  // namespace savelens
