#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "core/drawing/layout/layers.h"

namespace savelens {
namespace {

/// Bounds the work on a dense graph: the layers that all arcs together may skip.
constexpr uint64_t kMaxSkippedLayers = 1'000'000;

std::vector<uint32_t> topologicalOrder(const Grouping& incoming, const Grouping& outgoing, std::span<const Arc> arcs) {
  std::vector<uint32_t> order;
  std::vector<size_t> waiting(incoming.size());
  for (uint32_t vertex = 0; vertex < incoming.size(); ++vertex) {
    waiting[vertex] = incoming[vertex].size();
    if (waiting[vertex] == 0) order.push_back(vertex);
  }
  for (size_t next = 0; next < order.size(); ++next)
    for (const uint32_t arc : outgoing[order[next]])
      if (--waiting[arcs[arc].to] == 0) order.push_back(arcs[arc].to);
  return order;
}

/// As early as possible; then what only feeds others, such as a constant or a variable, sinks to just above its user.
std::vector<uint32_t> rank(std::span<const Vertex> vertices, std::span<const Arc> arcs) {
  const Grouping incoming(vertices.size(), arcs.size(), [&](uint32_t arc) { return arcs[arc].to; });
  const Grouping outgoing(vertices.size(), arcs.size(), [&](uint32_t arc) { return arcs[arc].from; });
  std::vector<uint32_t> order = topologicalOrder(incoming, outgoing, arcs);
  std::vector<uint32_t> layer(vertices.size(), 1);
  for (const uint32_t vertex : order) {
    if (vertices[vertex].kind == Vertex::Kind::Entry) layer[vertex] = 0;
    for (const uint32_t arc : outgoing[vertex]) layer[arcs[arc].to] = std::max(layer[arcs[arc].to], layer[vertex] + 1);
  }
  uint32_t last = 1;
  for (uint32_t vertex = 0; vertex < vertices.size(); ++vertex)
    if (vertices[vertex].kind == Vertex::Kind::Box) last = std::max(last, layer[vertex]);
  std::ranges::reverse(order);
  for (const uint32_t vertex : order) {
    if (vertices[vertex].kind == Vertex::Kind::Exit) layer[vertex] = last + 1;
    if (vertices[vertex].kind != Vertex::Kind::Box || outgoing[vertex].empty()) continue;
    if (incoming[vertex].size() > outgoing[vertex].size()) continue;
    uint32_t firstUser = kNone;
    for (const uint32_t arc : outgoing[vertex]) firstUser = std::min(firstUser, layer[arcs[arc].to]);
    layer[vertex] = firstUser - 1;
  }
  return layer;
}

/// Breaks a layer of hundreds into several, as text is broken into lines, and drops empty layers.
void wrapWideLayers(std::span<const Vertex> vertices, std::vector<uint32_t>& layer) {
  constexpr double kAlwaysFits = 10;
  const Grouping members(std::ranges::max(layer) + 1, layer.size(), [&](uint32_t vertex) { return layer[vertex]; });
  uint32_t next = 0;
  for (size_t old = 0; old < members.size(); ++old) {
    const std::span<const uint32_t> row = members[old];
    if (row.empty()) continue;
    const auto count = static_cast<double>(row.size());
    const bool isPorts = vertices[row.front()].kind != Vertex::Kind::Box;
    const auto lines = static_cast<uint32_t>(isPorts ? 1 : std::ceil(count / std::max(kAlwaysFits, std::sqrt(count))));
    for (size_t i = 0; i < row.size(); ++i) layer[row[i]] = next + static_cast<uint32_t>(i * lines / row.size());
    next += lines;
  }
}

class LaneBuilder {
 public:
  LaneBuilder(Layers& layers, std::span<const Arc> arcs) : m_layers(layers), m_arcs(arcs) {}

  void build() {
    m_layers.passages.resize(m_arcs.size());
    leaveOutTheLongest();
    std::vector<uint32_t> longFrom(m_layers.vertexCount);
    std::vector<uint32_t> longTo(m_layers.vertexCount);
    for (const Arc& arc : m_arcs) {
      longFrom[arc.from] += skipped(arc) > 0 ? 1 : 0;
      longTo[arc.to] += skipped(arc) > 0 ? 1 : 0;
    }
    std::map<std::tuple<bool, uint32_t, std::optional<double>>, std::vector<uint32_t>> lanes;
    for (uint32_t i = 0; i < m_arcs.size(); ++i) {
      const Arc& arc = m_arcs[i];
      if (!m_layers.passages[i].drawn) continue;
      if (skipped(arc) == 0) {
        m_layers.links.push_back({arc.from, arc.to, arc.fromOffset.value_or(0), arc.toOffset.value_or(0)});
      } else if (longTo[arc.to] >= longFrom[arc.from]) {
        lanes[{true, arc.to, arc.toOffset}].push_back(i);
      } else {
        lanes[{false, arc.from, arc.fromOffset}].push_back(i);
      }
    }
    for (const auto& [end, members] : lanes) addLane(std::get<bool>(end), members);
  }

 private:
  [[nodiscard]] uint32_t layerOf(uint32_t vertex) const { return m_layers.slots[vertex].layer; }
  [[nodiscard]] uint32_t skipped(const Arc& arc) const { return layerOf(arc.to) - layerOf(arc.from) - 1; }

  void leaveOutTheLongest() {
    std::vector<uint32_t> byLength(m_arcs.size());
    std::iota(byLength.begin(), byLength.end(), 0);
    std::ranges::stable_sort(byLength, {}, [&](uint32_t arc) { return skipped(m_arcs[arc]); });
    uint64_t total = 0;
    for (const uint32_t arc : byLength) {
      total += skipped(m_arcs[arc]);
      m_layers.passages[arc].drawn = total <= kMaxSkippedLayers;
    }
  }

  void addLane(bool sharesTarget, const std::vector<uint32_t>& members) {
    uint32_t top = kNone;
    uint32_t end = 0;
    for (const uint32_t arc : members) {
      top = std::min(top, layerOf(m_arcs[arc].from) + 1);
      end = std::max(end, layerOf(m_arcs[arc].to));
    }
    const auto first = static_cast<uint32_t>(m_layers.slots.size());
    for (uint32_t layer = top; layer < end; ++layer) {
      if (layer > top) m_layers.links.push_back({first + layer - top - 1, first + layer - top});
      m_layers.slots.push_back({.layer = layer});
    }
    for (const uint32_t member : members) {
      const Arc& arc = m_arcs[member];
      const uint32_t start = first + layerOf(arc.from) + 1 - top;
      m_layers.passages[member] = {start, skipped(arc)};
      if (sharesTarget || member == members.front())
        m_layers.links.push_back({arc.from, start, arc.fromOffset.value_or(0), 0});
      if (!sharesTarget || member == members.front())
        m_layers.links.push_back({start + skipped(arc) - 1, arc.to, 0, arc.toOffset.value_or(0)});
    }
  }

  Layers& m_layers;
  std::span<const Arc> m_arcs;
};

}  // namespace

Layers assignLayers(std::span<const Vertex> vertices, std::span<const Arc> arcs) {
  std::vector<uint32_t> layer = rank(vertices, arcs);
  wrapWideLayers(vertices, layer);
  Layers layers{.vertexCount = vertices.size()};
  for (size_t vertex = 0; vertex < vertices.size(); ++vertex)
    layers.slots.push_back({.layer = layer[vertex], .width = vertices[vertex].size.width});
  layers.rows.resize(std::ranges::max(layer) + 1);
  LaneBuilder(layers, arcs).build();
  const std::vector<Layers::Link>& links = layers.links;
  layers.above = Grouping(layers.slots.size(), links.size(), [&](uint32_t link) { return links[link].lower; });
  layers.below = Grouping(layers.slots.size(), links.size(), [&](uint32_t link) { return links[link].upper; });
  return layers;
}

}  // namespace savelens
