#pragma once

#include <span>
#include <vector>

#include "core/drawing/layout/graph_layout.h"
#include "core/drawing/layout/scope_tree.h"
#include "core/model/model.h"

namespace savelens {

/// A body as it stands in the file; or what a signature computes, with the calls replaced by their functions.
struct DiagramSource {
  BodyId body;
  uint32_t signature = kNone;

  bool operator==(const DiagramSource&) const = default;
};

/// The serving signature of the serving graph, or else that graph's top level.
DiagramSource networkOf(const Model& model);

struct Simplifications {
  bool foldsOperands = true;  ///< Constants and variables go into the nodes that use them.
  bool stacksRepeats = true;
  bool setsPlumbingAside = true;  ///< Savers, initializers and summaries.
  bool groupsSiblings = true;

  static constexpr Simplifications none() { return {false, false, false, false}; }
  bool operator==(const Simplifications&) const = default;
};

/// The graph that is drawn: what is left of the nodes after the simplifications. It views the model's text.
struct Diagram {
  enum class Role : uint8_t { Op, Input, Output, Constant, Variable };

  struct Vertex {
    std::string_view name;  ///< With the scopes of the calls that lead to it.
    NodeId node;            ///< Only a body, for a function's argument or for a result.
    Role role = Role::Op;
    bool isStacked = false;  ///< Its innermost scope is a stack of its like.
  };

  /// A node that is drawn as part of a vertex. One may be part of several.
  struct Operand {
    Vertex vertex;
    uint32_t host = kNone;
    bool isFirstUse = false;
  };

  /// An inlined call that has become a scope.
  struct Call {
    std::string_view scope;
    NodeId node;
  };

  /// The vertex that shows the node; kNone if none does.
  [[nodiscard]] uint32_t find(NodeId node) const;

  DiagramSource source;
  std::vector<Vertex> vertices;
  std::vector<Wire> wires;
  std::vector<Operand> operands;
  std::vector<Call> calls;
  size_t setAside = 0;
  ScopeTree scopes;  ///< Its leaves are the vertices.
  StringArena names;
};

/// Plumbing that holds one of the `kept` nodes stays. After a cancellation the result means nothing.
Diagram makeDiagram(const Model& model, DiagramSource source, Simplifications wanted, std::span<const NodeId> kept);

enum class Direction : uint8_t { Upstream, Downstream };

/// For each item of the diagram's scopes, whether it holds a vertex on a path to or from `start`.
std::vector<bool> trace(const Diagram& diagram, ItemId start, Direction direction);

/// For a graph with no signature: its placeholders, and the results that nothing uses, the deepest first.
Signature likelySignature(const Model& model, uint32_t graph);

}  // namespace savelens
