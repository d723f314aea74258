#pragma once

#include <memory>

#include "core/analysis/network/call_tree.h"
#include "core/model/grouping.h"

namespace savelens {

/// An edge between two vertices.
struct Wire {
  uint32_t from = kNone;
  uint32_t to = kNone;
  uint32_t port = 0;  ///< Which output of `from`; kNone if there is no telling.
  bool control = false;
};

/// The tensors that a network takes and gives.
struct Ends {
  struct End {
    std::string key;
    Outlet outlet;
  };

  std::vector<End> inputs;
  std::vector<End> outputs;
};

/// A call tree as one graph: the nodes of a function take the place of the node that runs it. It views the model's
/// text.
struct Dataflow {
  enum class Role : uint8_t { Op, Input, Output, Constant, Variable };

  struct Vertex {
    std::string_view name;  ///< With the scopes of the calls that lead to it.
    NodeId node;            ///< Only a body, for a function's argument or for a result.
    Role role = Role::Op;
    bool isStacked = false;  ///< Its innermost scope is a stack of its like.
    uint16_t frame = 0;

    [[nodiscard]] Site site() const { return {frame, node.index}; }
  };

  /// A node that has become part of a vertex. One may be part of several.
  struct Operand {
    Vertex vertex;
    uint32_t host = kNone;
    bool isBookkeeping = false;  ///< It is no input of the host itself.
  };

  /// A call, a branch or a loop that has become a scope.
  struct Call {
    std::string_view scope;
    NodeId node;
    uint32_t frame = 0;
  };

  /// Empty for a vertex that is no node.
  [[nodiscard]] std::string_view opOf(uint32_t vertex) const {
    return vertices[vertex].node.valid() ? tree->model().node(vertices[vertex].node).op : std::string_view();
  }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(vertices.size()); }

  std::shared_ptr<const CallTree> tree;
  std::vector<Vertex> vertices;
  std::vector<Wire> wires;
  std::vector<Operand> operands;
  std::vector<Call> calls;
  StringArena names;
};

/// Every node of the tree's own body. With `opens`, its loops and branches are opened, and so are the calls of a top
/// level that has no saved functions.
void gatherBody(Dataflow& flow, bool opens);
/// What leads to the outputs, short of the inputs, with every call opened.
void gatherBetween(Dataflow& flow, const Ends& ends, bool opensLoops);

/// The wires at each vertex.
class Adjacency {
 public:
  explicit Adjacency(const Dataflow& flow);

  [[nodiscard]] std::span<const uint32_t> into(uint32_t vertex) const { return m_into[vertex]; }
  [[nodiscard]] std::span<const uint32_t> outOf(uint32_t vertex) const { return m_outOf[vertex]; }
  /// kNone if it has no data input.
  [[nodiscard]] uint32_t firstSource(uint32_t vertex) const;

  /// The vertices that `begins` holds for, and all that their data flows into, short of those that `stops` holds for.
  template <class Begins, class Stops>
  [[nodiscard]] std::vector<bool> downstream(Begins begins, Stops stops) const {
    return spread(begins, stops, m_outOf, &Wire::to);
  }
  template <class Begins, class Stops>
  [[nodiscard]] std::vector<bool> upstream(Begins begins, Stops stops) const {
    return spread(begins, stops, m_into, &Wire::from);
  }

 private:
  template <class Begins, class Stops>
  [[nodiscard]] std::vector<bool> spread(Begins begins, Stops stops, const Grouping& wires,
                                         uint32_t Wire::* end) const {
    std::vector<bool> reached(m_flow.size());
    std::vector<uint32_t> due;
    for (uint32_t start = 0; start < reached.size(); ++start) {
      if (reached[start] || !begins(start)) continue;
      reached[start] = true;
      for (due = {start}; !due.empty();) {
        const uint32_t vertex = due.back();
        due.pop_back();
        for (const uint32_t index : wires[vertex]) {
          const Wire& wire = m_flow.wires[index];
          if (wire.control || reached[wire.*end] || stops(wire.*end)) continue;
          reached[wire.*end] = true;
          due.push_back(wire.*end);
        }
      }
    }
    return reached;
  }

  const Dataflow& m_flow;
  Grouping m_into;
  Grouping m_outOf;
};

constexpr auto kNoVertex = [](uint32_t /*vertex*/) { return false; };

/// Leaves these vertices, in this order, and the wires between them.
void keepVertices(Dataflow& flow, std::span<const uint32_t> order);
void dropVertices(Dataflow& flow, const std::vector<bool>& dropped);
/// Each after those that feed it, as far as loops allow, and otherwise as they were.
void sortByFlow(Dataflow& flow);

/// For each vertex, whether it is a constant or a variable, or only reads one.
std::vector<bool> findOperands(const Dataflow& flow, const Adjacency& adjacency);

/// It takes examples from a queue or an iterator.
bool isPipelineEnd(std::string_view op);
/// It reads the shape of its input, and not the values.
bool readsOnlyShape(std::string_view op);
/// For each vertex, whether the values of an input flow into it.
std::vector<bool> findFed(const Dataflow& flow, const Adjacency& adjacency);

}  // namespace savelens
