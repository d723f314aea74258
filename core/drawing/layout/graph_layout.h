#pragma once

#include <functional>
#include <set>

#include "core/analysis/network/dataflow.h"
#include "core/base/progress.h"
#include "core/drawing/layout/layered.h"
#include "core/drawing/layout/scope_tree.h"

namespace savelens {

/// A graph as nested boxes: an open scope holds a drawing of its children, and a folded one is a single box.
struct GraphLayout {
  static constexpr double kHeaderHeight = 30;

  struct Box {
    ItemId item = kNone;
    Rect rect;
    bool open = false;
  };
  /// Stands for all the edges between two boxes. One that enters an open scope goes on inside as another Edge.
  struct Edge {
    Route route;
    ItemId from = kNone;  ///< kNone if the edge starts on the border of the scope around it.
    ItemId to = kNone;    ///< kNone if it ends there.
    uint32_t count = 0;
    Wire first;               ///< Of those that it stands for.
    bool isOneTensor = true;  ///< All of them have that source and port.
    bool control = true;      ///< It stands for control edges alone.
    bool upwards = false;     ///< It closes a cycle, so it runs against its route.
    bool goesOn = false;      ///< Its end is the start of another.
  };

  Size size;
  std::vector<Box> boxes;  ///< By item, so a scope comes before its contents.
  std::vector<Edge> edges;
  size_t edgesLeftOut = 0;
  std::vector<ItemId> shownAs;  ///< Each item itself, or the folded scope that hides it.

  /// Null if the item lies in a folded scope.
  [[nodiscard]] const Box* find(ItemId item) const;
};

using OpenScopes = std::set<ItemId>;
/// The size of a node or a folded scope, which is also the least width of that scope when it is open. It is asked
/// once for each box.
using SizeOfItem = std::function<Size(ItemId)>;

/// After a cancellation the result means nothing.
GraphLayout layOutGraph(std::span<const Wire> wires, const ScopeTree& tree, const OpenScopes& open,
                        const SizeOfItem& sizeOf, const Progress& progress);

/// Enough open scopes that the first picture shows something of the network.
OpenScopes firstOpenScopes(const ScopeTree& tree);

/// The scope, and all the scopes in it.
OpenScopes scopesWithin(const ScopeTree& tree, ItemId scope);

}  // namespace savelens
