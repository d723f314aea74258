#pragma once

#include <span>
#include <vector>

#include "core/analysis/network/dataflow.h"
#include "core/drawing/layout/graph_layout.h"
#include "core/drawing/layout/scope_tree.h"

namespace savelens {

struct Simplifications {
  bool foldsOperands = true;  ///< Constants and variables go into the nodes that use them.
  bool stacksRepeats = true;
  bool setsPlumbingAside = true;  ///< Savers, initializers and summaries.
  bool groupsSiblings = true;
  bool setsTrainingAside = true;  ///< The backward pass and the optimizer.
  bool foldsBookkeeping = true;   ///< Arithmetic on shapes, and the counters and lists of loops.
  bool opensLoops = true;         ///< And branches, in place.

  static constexpr Simplifications none() { return {false, false, false, false, false, false}; }
  bool operator==(const Simplifications&) const = default;
};

/// The graph that is drawn: what is left of the nodes after the simplifications.
struct Diagram : Dataflow {
  /// The vertex that shows the node; kNone if none does.
  [[nodiscard]] uint32_t find(NodeId node) const;

  NetworkSource source;
  size_t setAside = 0;
  std::vector<bool> isAside;  ///< For each node of the source's body, if any was set aside.
  ScopeTree scopes;           ///< Its leaves are the vertices.
};

/// What is set aside stays if it holds one of the `kept` nodes. After a cancellation the result means nothing.
Diagram makeDiagram(const Model& model, NetworkSource source, Simplifications wanted, std::span<const NodeId> kept);

enum class Direction : uint8_t { Upstream, Downstream };

/// For each item of the diagram's scopes, whether it holds a vertex on a path to or from `start`.
std::vector<bool> trace(const Diagram& diagram, ItemId start, Direction direction);

/// The scopes of a body as the file has them.
using ScopesOfBody = std::function<const ScopeTree&(BodyId)>;
/// The body and the scope in it that a scope of the diagram stands for. Nothing for one of our own making, and for one
/// that takes in a function.
std::optional<std::pair<BodyId, ItemId>> scopeInFile(const Diagram& diagram, ItemId item, const ScopesOfBody& scopesOf);

/// What a scope of the diagram stands for: whole scopes of the file, and the nodes between them.
struct ScopeContents {
  std::vector<std::pair<BodyId, ItemId>> scopes;
  std::vector<NodeId> nodes;
  size_t count = 0;  ///< Of all their nodes.
};
ScopeContents contentsOf(const Diagram& diagram, ItemId item, const ScopesOfBody& scopesOf);

}  // namespace savelens
