#include <algorithm>
#include <array>

#include <absl/container/flat_hash_set.h>

#include "core/base/disjoint_sets.h"
#include "core/base/names.h"
#include "core/drawing/diagram/stages.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Role = Diagram::Role;

bool isSaverOp(std::string_view op) {
  constexpr std::array kOps{"Save", "SaveV2", "SaveSlices", "Restore", "RestoreV2", "RestoreSlice"};
  return (op.starts_with("Save") || op.starts_with("Restore")) && std::ranges::count(kOps, op) > 0;
}

class PlumbingFinder {
 public:
  PlumbingFinder(const Diagram& diagram, const Model& model)
      : m_diagram(diagram),
        m_model(model),
        m_adjacency(diagram),
        m_isOperand(findOperands(diagram, model, m_adjacency)),
        m_isPlumbing(diagram.vertices.size()) {}

  std::vector<bool> find(std::span<const NodeId> kept) {
    markSaverScopes();
    for (uint32_t vertex = 0; vertex < size(); ++vertex)
      if (beginsPlumbing(vertex)) mark(vertex);
    spreadToUsers();
    spreadToSources(false);
    // What leads only to these may be all of the network, so they take no more than their operands with them.
    for (uint32_t vertex = 0; vertex < size(); ++vertex)
      if (onlyWatches(vertex)) mark(vertex);
    spreadToUsers();
    spreadToSources(true);
    bringBack(kept);
    return std::move(m_isPlumbing);
  }

 private:
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(m_diagram.vertices.size()); }
  [[nodiscard]] std::string_view op(uint32_t vertex) const { return opOf(m_model, m_diagram.vertices[vertex]); }

  void mark(uint32_t vertex) {
    if (m_isPlumbing[vertex] || m_diagram.vertices[vertex].role == Role::Output) return;
    m_isPlumbing[vertex] = true;
    m_marked.push_back(vertex);
  }

  void markSaverScopes() {
    absl::flat_hash_set<std::string_view> scopes;
    for (uint32_t vertex = 0; vertex < size(); ++vertex) {
      if (!isSaverOp(op(vertex))) continue;
      const std::string_view scope = parentName(m_diagram.vertices[vertex].name);
      if (leafName(scope).starts_with("save")) scopes.insert(scope);
    }
    for (uint32_t vertex = 0; vertex < size() && !scopes.empty(); ++vertex) {
      const std::string_view scope = parentName(m_diagram.vertices[vertex].name);
      if (scopes.contains(scope) || scopes.contains(parentName(scope))) mark(vertex);
    }
  }

  [[nodiscard]] bool beginsPlumbing(uint32_t vertex) const {
    const std::string_view own = op(vertex);
    const NodeId node = m_diagram.vertices[vertex].node;
    if (own == "VarIsInitializedOp" || own == "IsVariableInitialized") return true;
    const std::string_view name = m_diagram.vertices[vertex].name;
    // A weight penalty that no loss takes up, or the placeholder that TensorFlow Hub leaves for a shared variable.
    if (m_adjacency.outOf(vertex).empty() &&
        (name.find("/Regularizer/") != std::string_view::npos || (own == "Placeholder" && !parentName(name).empty())))
      return true;
    // In a function, saving is the function's very subject.
    if (isSaverOp(own)) return node.body.function == kNone;
    if (own == "StatefulPartitionedCall")
      return calleeOf(m_model.body(node.body), m_model.node(node)).starts_with("__inference__traced_");
    if ((own != "Assign" && own != "AssignVariableOp") || m_adjacency.into(vertex).empty()) return false;
    const auto source = [&](uint32_t wire) { return m_diagram.vertices[m_diagram.wires[wire].from]; };
    const Diagram::Vertex target = source(m_adjacency.into(vertex).front());
    return (target.role == Role::Variable && target.name == parentName(name)) ||
           source(m_adjacency.into(vertex).back()).name.find("/Initializer/") != std::string_view::npos;
  }

  [[nodiscard]] bool onlyWatches(uint32_t vertex) const {
    const std::string_view own = op(vertex);
    if (own.ends_with("Summary") || own.ends_with("SummaryV2")) return true;
    if (own == "NoOp") return m_diagram.vertices[vertex].node.body.function != kNone;
    const bool isRead = m_isOperand[vertex] && m_diagram.vertices[vertex].role == Role::Op;
    return isRead && own == "ReadVariableOp" && m_adjacency.outOf(vertex).empty();
  }

  /// To each node that uses nothing but plumbing and operands.
  void spreadToUsers() {
    std::vector<uint32_t> others(m_marked.empty() ? 0 : size());
    for (const Wire& wire : m_diagram.wires)
      if (!m_marked.empty() && !m_isOperand[wire.from]) ++others[wire.to];
    for (size_t next = 0; next < m_marked.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
      const uint32_t vertex = m_marked[next];
      if (m_isOperand[vertex]) continue;
      for (const uint32_t index : m_adjacency.outOf(vertex)) {
        const Wire& wire = m_diagram.wires[index];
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
        const uint32_t source = m_diagram.wires[index].from;
        if (++uses[source] == m_adjacency.outOf(source).size() && (m_isOperand[source] || !operandsOnly)) mark(source);
      }
    }
  }

  /// With each kept node, the plumbing that it is joined to, short of a NoOp that gathers it all.
  void bringBack(std::span<const NodeId> kept) {
    if (kept.empty() || m_marked.empty()) return;
    DisjointSets sets(size());
    for (const Wire& wire : m_diagram.wires)
      if (m_isPlumbing[wire.from] && m_isPlumbing[wire.to] && op(wire.to) != "NoOp") sets.join(wire.from, wire.to);
    absl::flat_hash_set<std::pair<uint32_t, uint32_t>> nodes;
    for (const NodeId node : kept)
      if (node.body.graph == m_diagram.source.body.graph) nodes.emplace(node.body.function, node.index);
    std::vector<bool> isKept(size());
    for (const uint32_t vertex : m_marked) {
      const NodeId node = m_diagram.vertices[vertex].node;
      if (nodes.contains({node.body.function, node.index})) isKept[sets.find(vertex)] = true;
    }
    for (const uint32_t vertex : m_marked) m_isPlumbing[vertex] = !isKept[sets.find(vertex)];
  }

  const Diagram& m_diagram;
  const Model& m_model;
  Adjacency m_adjacency;
  std::vector<bool> m_isOperand;
  std::vector<bool> m_isPlumbing;
  std::vector<uint32_t> m_marked;
};

}  // namespace

void setPlumbingAside(Diagram& diagram, const Model& model, std::span<const NodeId> kept) {
  const std::vector<bool> isPlumbing = PlumbingFinder(diagram, model).find(kept);
  const auto count = static_cast<size_t>(std::ranges::count(isPlumbing, true));
  // A graph of nothing but variables and their Saver is better shown than left blank.
  if (count == diagram.vertices.size()) return;
  diagram.setAside = count;
  dropVertices(diagram, isPlumbing);
}

}  // namespace savelens
