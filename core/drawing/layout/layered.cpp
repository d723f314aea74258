#include "core/drawing/layout/layered.h"

#include <algorithm>
#include <cmath>

#include "core/base/disjoint_sets.h"
#include "core/drawing/layout/layers.h"

namespace savelens {
namespace {

constexpr double kLayerGap = 34;
constexpr double kPortGap = 12;
constexpr double kWidestLayerGap = 90;
constexpr double kPartGap = 28;

struct Band {
  double top = 0;
  double bottom = 0;
};

/// The gap below a layer grows with the distance that its links go sideways, so that they stay apart.
std::vector<Band> stackLayers(const Layers& layers, std::span<const Vertex> vertices) {
  std::vector<double> heights(layers.rows.size());
  for (size_t vertex = 0; vertex < vertices.size(); ++vertex)
    heights[layers.slots[vertex].layer] = std::max(heights[layers.slots[vertex].layer], vertices[vertex].size.height);
  std::vector<double> sideways(layers.rows.size());
  for (const Layers::Link& link : layers.links) {
    const Layers::Slot& upper = layers.slots[link.upper];
    const double distance = upper.x + link.upperOffset - layers.slots[link.lower].x - link.lowerOffset;
    sideways[upper.layer] = std::max(sideways[upper.layer], std::abs(distance));
  }
  std::vector<Band> bands;
  double y = 0;
  for (size_t layer = 0; layer < heights.size(); ++layer) {
    bands.push_back({y, y + heights[layer]});
    const bool besidePorts = heights[layer] == 0 || (layer + 1 < heights.size() && heights[layer + 1] == 0);
    y += heights[layer] + std::min((besidePorts ? kPortGap : kLayerGap) + sideways[layer] / 14, kWidestLayerGap);
  }
  return bands;
}

void extend(Route& route, Point point) {
  const auto sameX = [&](size_t fromEnd) { return std::abs(route[route.size() - fromEnd].x - point.x) < 0.01; };
  if (!route.empty() && sameX(1) && point.y - route.back().y < 0.01) return;
  if (route.size() >= 2 && sameX(1) && sameX(2)) route.pop_back();
  route.push_back(point);
}

/// A free end leans towards where the arc goes, so that several arcs fan out along the box's edge.
double touchX(const Rect& box, std::optional<double> offset, double towards) {
  const double middle = box.centre().x;
  return middle + offset.value_or(std::clamp((towards - middle) / 6, -box.width / 3, box.width / 3));
}

Route routeOf(const Arc& arc, Layers::Passage passage, const Layers& layers, const std::vector<Band>& bands,
              const std::vector<Rect>& boxes) {
  const Layers::Slot& from = layers.slots[arc.from];
  const Layers::Slot& to = layers.slots[arc.to];
  const double next = passage.count > 0 ? layers.slots[passage.first].x : to.x + arc.toOffset.value_or(0);
  const double previous =
      passage.count > 0 ? layers.slots[passage.first + passage.count - 1].x : from.x + arc.fromOffset.value_or(0);
  const double start = touchX(boxes[arc.from], arc.fromOffset, next);
  const double end = touchX(boxes[arc.to], arc.toOffset, previous);
  Route route{{start, boxes[arc.from].bottom()}};
  extend(route, {start, bands[from.layer].bottom});
  for (const Layers::Slot& slot : std::span(layers.slots).subspan(passage.first, passage.count)) {
    extend(route, {slot.x, bands[slot.layer].top});
    extend(route, {slot.x, bands[slot.layer].bottom});
  }
  extend(route, {end, bands[to.layer].top});
  extend(route, {end, boxes[arc.to].y});
  return route;
}

Drawing drawConnected(std::span<const Vertex> vertices, std::span<const Arc> arcs) {
  if (vertices.size() == 1) return {vertices[0].size, {{0, 0, vertices[0].size.width, vertices[0].size.height}}};
  Layers layers = assignLayers(vertices, arcs);
  orderRows(layers);
  placeSlots(layers);
  Drawing drawing;
  double left = layers.slots.front().x;
  for (const Layers::Slot& slot : layers.slots) left = std::min(left, slot.x - slot.width / 2);
  for (Layers::Slot& slot : layers.slots) {
    slot.x -= left;
    drawing.size.width = std::max(drawing.size.width, slot.x + slot.width / 2);
  }
  const std::vector<Band> bands = stackLayers(layers, vertices);
  drawing.size.height = bands.back().bottom;
  for (uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
    const Size size = vertices[vertex].size;
    const Band band = bands[layers.slots[vertex].layer];
    // Beside a taller box, a small one stays near the side on which it has links.
    double share = 0.5;
    if (layers.above[vertex].empty()) share = 1;
    if (layers.below[vertex].empty()) share = 0;
    drawing.boxes.push_back({layers.slots[vertex].x - size.width / 2,
                             band.top + share * (band.bottom - band.top - size.height), size.width, size.height});
  }
  for (size_t arc = 0; arc < arcs.size(); ++arc) {
    const Layers::Passage passage = layers.passages[arc];
    drawing.routes.push_back(passage.drawn ? routeOf(arcs[arc], passage, layers, bands, drawing.boxes) : Route());
  }
  return drawing;
}

struct Part {
  std::span<const uint32_t> vertices;
  std::span<const uint32_t> arcs;
  Drawing drawing;
  bool hasPorts = false;
  Point origin;
};

/// The part with the ports, or else the tallest, stands on the left. The others fill shelves beside it.
Size pack(std::vector<Part>& parts) {
  std::ranges::stable_sort(parts, std::greater(),
                           [](const Part& part) { return std::pair(part.hasPorts, part.drawing.size.height); });
  Size whole = parts.front().drawing.size;
  double area = 0;
  for (const Part& part : std::span(parts).subspan(1))
    area += (part.drawing.size.width + kPartGap) * (part.drawing.size.height + kPartGap);
  const bool standsAlone = parts.front().hasPorts || whole.height * whole.height * 2 > area;
  const double left = standsAlone ? whole.width + kPartGap : 0;
  const double shelfWidth = area / std::max(standsAlone ? whole.height : 1, std::sqrt(area / 1.5));
  Point next{left, 0};
  double shelfBottom = 0;
  for (Part& part : std::span(parts).subspan(standsAlone ? 1 : 0)) {
    if (next.x > left && next.x - left + part.drawing.size.width / 2 > shelfWidth)
      next = {left, shelfBottom + kPartGap};
    part.origin = next;
    shelfBottom = std::max(shelfBottom, next.y + part.drawing.size.height);
    whole = {std::max(whole.width, next.x + part.drawing.size.width), std::max(whole.height, shelfBottom)};
    next.x += part.drawing.size.width + kPartGap;
  }
  return whole;
}

void drawPart(Part& part, std::span<const Vertex> vertices, std::span<const Arc> arcs) {
  const auto local = [&](uint32_t vertex) {
    return static_cast<uint32_t>(std::ranges::lower_bound(part.vertices, vertex) - part.vertices.begin());
  };
  std::vector<Vertex> ownVertices;
  for (const uint32_t vertex : part.vertices) {
    ownVertices.push_back(vertices[vertex]);
    part.hasPorts |= vertices[vertex].kind != Vertex::Kind::Box;
  }
  std::vector<Arc> ownArcs;
  for (const uint32_t arc : part.arcs)
    ownArcs.push_back({local(arcs[arc].from), local(arcs[arc].to), arcs[arc].fromOffset, arcs[arc].toOffset});
  part.drawing = drawConnected(ownVertices, ownArcs);
}

}  // namespace

Drawing drawLayered(std::span<const Vertex> vertices, std::span<const Arc> arcs) {
  if (vertices.empty()) return {};
  DisjointSets sets(vertices.size());
  for (const Arc& arc : arcs) sets.join(arc.from, arc.to);
  for (uint32_t vertex = 0, firstPort = kNone; vertex < vertices.size(); ++vertex)
    if (vertices[vertex].kind != Vertex::Kind::Box) sets.join(vertex, firstPort = std::min(firstPort, vertex));
  const Grouping verticesOf(vertices.size(), vertices.size(), [&](uint32_t vertex) { return sets.find(vertex); });
  const Grouping arcsOf(vertices.size(), arcs.size(), [&](uint32_t arc) { return sets.find(arcs[arc].from); });
  std::vector<Part> parts;
  for (size_t set = 0; set < vertices.size(); ++set)
    if (!verticesOf[set].empty()) drawPart(parts.emplace_back(Part{verticesOf[set], arcsOf[set]}), vertices, arcs);

  Drawing whole{pack(parts), std::vector<Rect>(vertices.size()), std::vector<Route>(arcs.size())};
  for (Part& part : parts) {
    for (size_t i = 0; i < part.vertices.size(); ++i) {
      const Rect& box = part.drawing.boxes[i];
      whole.boxes[part.vertices[i]] = {box.x + part.origin.x, box.y + part.origin.y, box.width, box.height};
    }
    for (size_t i = 0; i < part.arcs.size(); ++i) {
      for (Point& point : part.drawing.routes[i]) point = {point.x + part.origin.x, point.y + part.origin.y};
      whole.routes[part.arcs[i]] = std::move(part.drawing.routes[i]);
    }
  }
  return whole;
}

}  // namespace savelens
