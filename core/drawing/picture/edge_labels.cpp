#include <algorithm>
#include <cmath>

#include "core/drawing/picture/lettering.h"
#include "core/drawing/picture/parts.h"

namespace savelens {
namespace {

using EdgeLabel = Picture::EdgeLabel;

constexpr double kLabelHeight = 13;
constexpr double kGap = 6;

/// Where a step of a route is at that height. Its curve is close to a smoothstep.
double xAt(Point from, Point to, double y) {
  const double along = std::clamp((y - from.y) / std::max(to.y - from.y, 1.0), 0.0, 1.0);
  return std::lerp(from.x, to.x, along * along * (3 - 2 * along));
}

/// Empties the labels, which are sorted by height, that the step would run through.
void clearCrossed(std::vector<EdgeLabel>& labels, Point from, Point to) {
  auto label =
      std::ranges::lower_bound(labels, from.y - kLabelHeight, {}, [](const EdgeLabel& one) { return one.rect.y; });
  for (; label != labels.end() && label->rect.y < to.y; ++label) {
    const auto [left, right] = std::minmax({xAt(from, to, label->rect.y), xAt(from, to, label->rect.bottom())});
    if (left < label->rect.right() && right > label->rect.x) label->text.clear();
  }
}

/// Empty for an edge that needs no label, or whose shape is not known.
std::string textOf(const PictureFacts& facts, const Picture& picture, const GraphLayout::Edge& edge) {
  constexpr size_t kMostAxes = 8;
  const Diagram::Vertex& source = picture.diagram->vertices[edge.first.from];
  const bool saysItself = (source.role == Diagram::Role::Constant || source.role == Diagram::Role::Variable);
  if (edge.control || edge.first.control || edge.upwards || edge.from == kNone || edge.to == kNone || saysItself)
    return {};
  const Shape shape = shapeAt(facts, source, edge.first.port);
  return shape.dims.empty() || shape.dims.size() > kMostAxes ? "" : shape.text() + (edge.isOneTensor ? "" : " …");
}

/// The places to try, in order: right and left of the edge just before its end, and then just after its start.
constexpr int kPlaces = 4;

Rect placeOf(const Route& route, int place, double width) {
  const bool isAtEnd = place < 2;
  const Point from = isAtEnd ? route[route.size() - 2] : route[0];
  const Point to = isAtEnd ? route.back() : route[1];
  const double top = isAtEnd ? to.y - 12 - kLabelHeight : from.y + 3;
  const auto [left, right] = std::minmax({xAt(from, to, top), xAt(from, to, top + kLabelHeight)});
  return {place % 2 == 0 ? right + kGap : left - kGap - width, top, width, kLabelHeight};
}

/// Whether the label would lie on a box beside its edge, or on the border of a scope.
bool meetsABox(const Picture& picture, const GraphLayout::Edge& edge, const Rect& label) {
  // Past this many neighbours the check would be slow, and the picture is crowded anyway.
  constexpr size_t kMaxChecked = 200;
  const ScopeTree& scopes = picture.diagram->scopes;
  ItemId scope = scopes[edge.to].parent;
  while (scope != ScopeTree::kRoot && picture.find(scope)->rect.y > label.y) scope = scopes[scope].parent;
  const Rect frame = scope != ScopeTree::kRoot ? picture.find(scope)->rect : Rect{-2, 0, INFINITY, 0};
  if (label.right() > frame.right() - 2 || label.x < frame.x + 2) return true;
  const std::span<const ItemId> siblings = scopes.children(scope);
  const std::span<const Picture::Box> boxes(picture.find(siblings.front()), siblings.size());
  return boxes.size() <= kMaxChecked &&
         std::ranges::any_of(boxes, [&](const Picture::Box& box) { return box.rect.meets(label); });
}

/// Those of `labels` that no edge runs through, and that meet no other.
void keepClear(const Picture& picture, std::vector<EdgeLabel>& labels) {
  std::ranges::sort(labels, {}, [](const EdgeLabel& label) { return std::pair(label.rect.y, label.rect.x); });
  for (const GraphLayout::Edge& edge : picture.layout.edges)
    for (size_t i = 1; i < edge.route.size(); ++i) clearCrossed(labels, edge.route[i - 1], edge.route[i]);
  std::erase_if(labels, [](const EdgeLabel& label) { return label.text.empty(); });
  labels.erase(
      std::ranges::unique(labels, [](const EdgeLabel& a, const EdgeLabel& b) { return a.rect.meets(b.rect); }).begin(),
      labels.end());
}

}  // namespace

void labelEdges(const PictureFacts& facts, Picture& picture) {
  // In a picture with more, only the first place is tried.
  constexpr size_t kMostEdges = 3000;
  const std::vector<GraphLayout::Edge>& edges = picture.layout.edges;
  std::vector<bool> isLabelled(edges.size());
  for (int place = 0; place < (edges.size() > kMostEdges ? 1 : kPlaces); ++place) {
    std::vector<EdgeLabel> labels;
    for (uint32_t i = 0; i < edges.size(); ++i) {
      std::string text = isLabelled[i] ? "" : textOf(facts, picture, edges[i]);
      if (text.empty()) continue;
      const Rect rect = placeOf(edges[i].route, place, textWidth(text, Lettering::Detail));
      const auto isInTheWay = [&](const EdgeLabel& other) { return other.rect.meets(rect.grown(2)); };
      if (!meetsABox(picture, edges[i], rect) && std::ranges::none_of(picture.labels, isInTheWay))
        labels.push_back({rect, std::move(text), i});
    }
    if (!labels.empty()) keepClear(picture, labels);
    for (const EdgeLabel& label : labels) isLabelled[label.edge] = true;
    std::ranges::move(labels, std::back_inserter(picture.labels));
  }
  std::ranges::stable_sort(picture.labels, {}, [](const EdgeLabel& label) { return label.rect.y; });
  for (const EdgeLabel& label : picture.labels)
    picture.bounds.width = std::max(picture.bounds.width, label.rect.right());
}

}  // namespace savelens
