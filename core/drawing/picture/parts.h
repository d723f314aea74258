#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "core/drawing/picture/picture.h"

// The steps of makePicture.

namespace savelens {

/// The weights at or below each item. One that several nodes use counts once in each item that holds a user.
std::vector<uint64_t> weightBytes(const Model& model, const Diagram& diagram);

/// Writes the words of boxes, and so knows their sizes.
class Captions {
 public:
  Captions(const PictureFacts& facts, const Diagram& diagram, const std::vector<uint64_t>& bytes);

  /// With its size, but no place yet.
  [[nodiscard]] Picture::Box boxFor(ItemId item, bool isOpen) const;

 private:
  [[nodiscard]] std::string scopeDetail(ItemId item, bool isStack) const;
  /// Empty unless the scope is a loop.
  [[nodiscard]] Message loopDetail(ItemId item) const;
  [[nodiscard]] std::string operandsOf(uint32_t vertex) const;
  void describeVertex(uint32_t vertex, Picture::Box& box) const;

  const PictureFacts& m_facts;
  const Diagram& m_diagram;
  const std::vector<uint64_t>& m_bytes;
  Grouping m_operands;
  std::map<std::string_view, uint32_t> m_functions;
  std::map<std::string_view, uint32_t> m_loops;  ///< The frames of their bodies, by their scopes.
  std::set<Site> m_opened;                       ///< The conditionals whose branches are drawn.
};

/// Of a vertex's output. Of unknown rank if it is not known.
Shape shapeAt(const PictureFacts& facts, const Diagram::Vertex& vertex, uint32_t port);

/// Puts shapes beside the edges that have room for them.
void labelEdges(const PictureFacts& facts, Picture& picture);

/// The hue of each vertex, as an entry of a legend.
struct VertexColours {
  std::vector<Picture::Meaning> legend;
  std::vector<uint8_t> entries;
  bool firstIsBlank = false;  ///< The first entry is for nodes without a device, or without a difference.
};

/// In rising order of how much they tell of a layer.
VertexColours colourByFamily(const PictureFacts& facts, const Diagram& diagram);
/// A function is placed only when it is called, so its nodes always show what they ask for.
VertexColours colourByDevice(const PictureFacts& facts, const Diagram& diagram, bool asAssigned);

void colourBoxes(const PictureFacts& facts, Colouring colouring, const std::vector<uint64_t>& bytes, Picture& picture);

/// A value for some of a model's nodes.
template <class Value>
class NodeValues {
 public:
  void raise(NodeId node, Value value) {
    std::vector<Value>& values = m_bodies[{node.body.graph, node.body.function}];
    if (values.size() <= node.index) values.resize(node.index + 1);
    values[node.index] = std::max(values[node.index], value);
  }

  /// For each vertex, the greatest of its node and its operands.
  [[nodiscard]] std::vector<Value> ofVertices(const Diagram& diagram) const {
    std::vector<Value> values(diagram.vertices.size());
    if (m_bodies.empty()) return values;
    for (size_t vertex = 0; vertex < values.size(); ++vertex) values[vertex] = of(diagram.vertices[vertex].node);
    for (const Diagram::Operand& operand : diagram.operands)
      values[operand.host] = std::max(values[operand.host], of(operand.vertex.node));
    return values;
  }

 private:
  [[nodiscard]] Value of(NodeId node) const {
    const auto body = m_bodies.find({node.body.graph, node.body.function});
    return body != m_bodies.end() && node.index < body->second.size() ? body->second[node.index] : Value();
  }

  std::map<std::pair<uint32_t, uint32_t>, std::vector<Value>> m_bodies;
};

}  // namespace savelens
