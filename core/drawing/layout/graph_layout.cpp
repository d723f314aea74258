#include "core/drawing/layout/graph_layout.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

#include <absl/container/flat_hash_map.h>

#include "core/model/back_edges.h"

namespace savelens {
namespace {

using Edge = GraphLayout::Edge;

constexpr double kPadding = 16;
/// With more boxes than this to reach on one side of a scope, edges stop at its border.
constexpr size_t kMaxPorts = 6;

enum Side : uint8_t { Entries, Exits };

/// Where the edges for one box, at any depth inside a scope, cross that scope's border.
struct Port {
  Edge edge;
  double offset = 0;  ///< From the scope's middle.
};

struct OpenScope {
  std::vector<Edge> edges;  ///< Between its children's contents.
  std::array<std::map<ItemId, Port>, 2> ports;
  Drawing drawing;
  std::vector<Edge> drawn;  ///< One for each route.
  Size size;
  Point contentOrigin;  ///< From its corner.
};

void merge(Edge& into, const Edge& edge) {
  if (into.count == 0) {
    into = edge;
    return;
  }
  into.count += edge.count;
  if (into.control) {
    // Its tensors say more than its control edges.
    into.first = edge.first;
    into.control = edge.control;
    if (!edge.control) into.isOneTensor = edge.isOneTensor;
  } else if (!edge.control) {
    into.isOneTensor = into.isOneTensor && edge.isOneTensor && into.first.from == edge.first.from &&
                       into.first.port == edge.first.port;
  }
}

class Layouter {
 public:
  Layouter(const ScopeTree& tree, const OpenScopes& open, const SizeOfItem& sizeOf)
      : m_tree(tree), m_sizeOf(sizeOf), m_shownAs(tree.size(), ScopeTree::kRoot) {
    m_scopes[ScopeTree::kRoot];
    for (const ItemId item : open)
      if (tree[item].isScope() && item != ScopeTree::kRoot && m_scopes.contains(tree[item].parent)) m_scopes[item];
    for (ItemId item = 1; item < tree.size(); ++item) {
      const ItemId parent = tree[item].parent;
      m_shownAs[item] = m_shownAs[parent] == parent && m_scopes.contains(parent) ? item : m_shownAs[parent];
    }
  }

  GraphLayout run(std::span<const Wire> wires, const Progress& progress) {
    gatherEdges(wires);
    for (auto& [item, scope] : m_scopes) orientEdges(item, scope);
    // Parents have the lesser ids: ports are handed inwards, and then sizes outwards.
    for (auto& [item, scope] : m_scopes) handPortsInwards(item, scope);
    for (auto& [item, scope] : std::views::reverse(m_scopes)) {
      if (progress.cancelled()) return {};
      draw(item, scope);
    }
    return assemble();
  }

 private:
  [[nodiscard]] ItemId childHolding(ItemId scope, ItemId item) const {
    while (m_tree[item].parent != scope) item = m_tree[item].parent;
    return item;
  }

  [[nodiscard]] ItemId commonScope(ItemId a, ItemId b) const {
    while (a != b) {
      ItemId& later = a > b ? a : b;
      later = m_tree[later].parent;
    }
    return a;
  }

  void gatherEdges(std::span<const Wire> wires) {
    absl::flat_hash_map<std::pair<ItemId, ItemId>, size_t> known;
    std::vector<Edge> edges;
    for (const Wire& wire : wires) {
      const ItemId from = m_shownAs[m_tree.itemOf(wire.from)];
      const ItemId to = m_shownAs[m_tree.itemOf(wire.to)];
      if (from == to) continue;
      const auto [found, added] = known.try_emplace({from, to}, edges.size());
      if (added) edges.emplace_back();
      merge(edges[found->second], {.from = from, .to = to, .count = 1, .first = wire, .control = wire.control});
    }
    for (Edge& edge : edges) m_scopes.at(commonScope(edge.from, edge.to)).edges.push_back(std::move(edge));
  }

  void orientEdges(ItemId item, OpenScope& scope) const {
    std::vector<Arc> arcs;
    arcs.reserve(scope.edges.size());
    for (const Edge& edge : scope.edges)
      arcs.push_back({m_tree.row(childHolding(item, edge.from)), m_tree.row(childHolding(item, edge.to))});
    const Grouping outgoing(m_tree.children(item).size(), arcs.size(), [&](uint32_t arc) { return arcs[arc].from; });
    const std::vector<bool> back = findBackEdges(arcs, outgoing);
    for (size_t i = 0; i < arcs.size(); ++i) scope.edges[i].upwards = back[i];
  }

  void askForPort(ItemId scope, Side side, const Edge& edge) {
    const ItemId end = side == Entries ? edge.to : edge.from;
    if (const ItemId child = childHolding(scope, end); child != end)
      merge(m_scopes.at(child).ports.at(side)[end].edge, edge);
  }

  void handPortsInwards(ItemId item, OpenScope& scope) {
    for (const Side side : {Entries, Exits}) {
      if (scope.ports.at(side).size() > kMaxPorts) scope.ports.at(side).clear();
      for (const auto& [end, port] : scope.ports.at(side)) askForPort(item, side, port.edge);
      for (const Edge& edge : scope.edges)
        if (!edge.upwards) askForPort(item, side, edge);
    }
  }

  /// Where an edge meets the child that holds `end`. The item is as far as the edge is drawn.
  struct Touch {
    uint32_t vertex;
    ItemId item;
    std::optional<double> offset;
  };

  [[nodiscard]] Touch touch(ItemId scope, Side side, ItemId end, bool mayEnter) const {
    const ItemId child = childHolding(scope, end);
    if (child == end || !mayEnter) return {m_tree.row(child), child};
    const std::map<ItemId, Port>& ports = m_scopes.at(child).ports.at(side);
    const auto port = ports.find(end);
    return port == ports.end() ? Touch{m_tree.row(child), child} : Touch{m_tree.row(child), end, port->second.offset};
  }

  void draw(ItemId item, OpenScope& scope) {
    std::vector<Vertex> vertices;
    for (const ItemId child : m_tree.children(item))
      vertices.push_back({m_scopes.contains(child) ? m_scopes.at(child).size : m_sizeOf(child)});
    std::vector<Arc> arcs;
    std::map<std::tuple<uint32_t, ItemId, uint32_t, ItemId>, size_t> known;
    const auto connect = [&](const Touch& from, const Touch& to, Edge edge) {
      const auto [found, added] = known.try_emplace({from.vertex, from.item, to.vertex, to.item}, arcs.size());
      if (added) {
        arcs.push_back(edge.upwards ? Arc{to.vertex, from.vertex}
                                    : Arc{from.vertex, to.vertex, from.offset, to.offset});
        scope.drawn.emplace_back();
      }
      edge.from = from.item;
      edge.to = to.item;
      edge.goesOn = to.offset.has_value();
      merge(scope.drawn[found->second], edge);
    };
    const auto addPort = [&](Vertex::Kind kind) {
      vertices.push_back({.kind = kind});
      return Touch{static_cast<uint32_t>(vertices.size() - 1), kNone, 0.0};
    };
    for (const Edge& edge : scope.edges)
      connect(touch(item, Exits, edge.from, !edge.upwards), touch(item, Entries, edge.to, !edge.upwards), edge);
    for (const auto& [end, port] : scope.ports[Entries])
      connect(addPort(Vertex::Kind::Entry), touch(item, Entries, end, true), port.edge);
    for (const auto& [end, port] : scope.ports[Exits])
      connect(touch(item, Exits, end, true), addPort(Vertex::Kind::Exit), port.edge);
    scope.drawing = drawLayered(vertices, arcs);
    frame(item, scope);
  }

  void frame(ItemId item, OpenScope& scope) const {
    const Size content = scope.size = scope.drawing.size;
    if (item == ScopeTree::kRoot) return;
    scope.size = {std::max(content.width + 2 * kPadding, m_sizeOf(item).width),
                  GraphLayout::kHeaderHeight + content.height + kPadding};
    scope.contentOrigin = {(scope.size.width - content.width) / 2, GraphLayout::kHeaderHeight};
    size_t vertex = m_tree.children(item).size();
    for (std::map<ItemId, Port>& ports : scope.ports)
      for (auto& [end, port] : ports) port.offset = scope.drawing.boxes[vertex++].x - content.width / 2;
  }

  GraphLayout assemble() {
    GraphLayout layout{.size = m_scopes.at(ScopeTree::kRoot).size};
    for (auto& [item, scope] : m_scopes) {
      const Rect frame = item == ScopeTree::kRoot ? Rect() : layout.find(item)->rect;
      const Point origin{frame.x + scope.contentOrigin.x, frame.y + scope.contentOrigin.y};
      for (const ItemId child : m_tree.children(item)) {
        const Rect& box = scope.drawing.boxes[m_tree.row(child)];
        layout.boxes.push_back(
            {child, {origin.x + box.x, origin.y + box.y, box.width, box.height}, m_scopes.contains(child)});
      }
      for (size_t i = 0; i < scope.drawn.size(); ++i) {
        Edge& edge = scope.drawn[i];
        edge.route = std::move(scope.drawing.routes[i]);
        if (edge.route.empty()) {
          layout.edgesLeftOut += edge.count;
          continue;
        }
        for (Point& point : edge.route) point = {origin.x + point.x, origin.y + point.y};
        if (edge.from == kNone) edge.route.insert(edge.route.begin(), {edge.route.front().x, frame.y});
        if (edge.to == kNone) edge.route.push_back({edge.route.back().x, frame.bottom()});
        layout.edges.push_back(std::move(edge));
      }
    }
    layout.shownAs = std::move(m_shownAs);
    return layout;
  }

  const ScopeTree& m_tree;
  const SizeOfItem& m_sizeOf;
  std::vector<ItemId> m_shownAs;  ///< Each item itself, or the folded scope that hides it.
  std::map<ItemId, OpenScope> m_scopes;
};

}  // namespace

const GraphLayout::Box* GraphLayout::find(ItemId item) const {
  const auto found = std::ranges::lower_bound(boxes, item, {}, &Box::item);
  return found != boxes.end() && found->item == item ? &*found : nullptr;
}

GraphLayout layOutGraph(std::span<const Wire> wires, const ScopeTree& tree, const OpenScopes& open,
                        const SizeOfItem& sizeOf, const Progress& progress) {
  return Layouter(tree, open, sizeOf).run(wires, progress);
}

}  // namespace savelens
