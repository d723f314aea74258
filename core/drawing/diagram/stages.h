#pragma once

#include <vector>

#include "core/drawing/diagram/diagram.h"

// The steps from a body to its diagram, in order. None of them recurses.

namespace savelens {

/// Every node and edge. For a signature, only those that lead to its outputs.
void gatherNodes(Diagram& diagram, const Model& model);
void setPlumbingAside(Diagram& diagram, const Model& model, std::span<const NodeId> kept);
void foldOperands(Diagram& diagram, const Model& model);
void stackRepeats(Diagram& diagram, const Model& model);

/// The wires at each vertex.
class Adjacency {
 public:
  explicit Adjacency(const Diagram& diagram);

  [[nodiscard]] std::span<const uint32_t> into(uint32_t vertex) const { return m_into[vertex]; }
  [[nodiscard]] std::span<const uint32_t> outOf(uint32_t vertex) const { return m_outOf[vertex]; }

 private:
  Grouping m_into;
  Grouping m_outOf;
};

/// Leaves these vertices, in this order, and the wires between them.
void keepVertices(Diagram& diagram, std::span<const uint32_t> order);
void dropVertices(Diagram& diagram, const std::vector<bool>& dropped);

/// Empty for a vertex that is no node.
inline std::string_view opOf(const Model& model, const Diagram::Vertex& vertex) {
  return vertex.node.valid() ? model.node(vertex.node).op : std::string_view();
}

/// For each vertex, whether it is a constant or a variable, or only reads one.
std::vector<bool> findOperands(const Diagram& diagram, const Model& model, const Adjacency& adjacency);

}  // namespace savelens
