#include <algorithm>
#include <cmath>

#include "core/analysis/graph/node_types.h"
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

/// On the right of the edge, just before its end.
std::optional<EdgeLabel> labelOf(const Model& model, const Picture& picture, const GraphLayout::Edge& edge) {
  const Diagram::Vertex& source = picture.diagram->vertices[edge.first.from];
  const bool saysItself =
      source.role != Diagram::Role::Op && edge.from == picture.diagram->scopes.itemOf(edge.first.from);
  if (edge.control || !edge.isOneTensor || edge.upwards || edge.from == kNone || edge.to == kNone ||
      !source.node.valid() || saysItself)
    return std::nullopt;
  const Shape shape = outputShape(model, source.node, edge.first.port);
  if (shape.dims.empty()) return std::nullopt;
  std::string text = fitted(shape.text(), Lettering::Detail, 150);
  const Point end = edge.route.back();
  const Point before = edge.route[edge.route.size() - 2];
  const double top = end.y - 12 - kLabelHeight;
  const double x = std::max(xAt(before, end, top), xAt(before, end, top + kLabelHeight));
  return EdgeLabel{{x + kGap, top, textWidth(text, Lettering::Detail), kLabelHeight}, std::move(text)};
}

/// Whether the label would lie on a box beside its edge, or on the border of a scope.
bool meetsABox(const Picture& picture, const GraphLayout::Edge& edge, const Rect& label) {
  // Past this many neighbours the check would be slow, and the picture is crowded anyway.
  constexpr size_t kMaxChecked = 200;
  const ScopeTree& scopes = picture.diagram->scopes;
  ItemId scope = scopes[edge.to].parent;
  while (scope != ScopeTree::kRoot && picture.find(scope)->rect.y > label.y) scope = scopes[scope].parent;
  if (scope != ScopeTree::kRoot && label.right() > picture.find(scope)->rect.right() - 2) return true;
  const std::span<const ItemId> siblings = scopes.children(scope);
  const std::span<const Picture::Box> boxes(picture.find(siblings.front()), siblings.size());
  return boxes.size() <= kMaxChecked &&
         std::ranges::any_of(boxes, [&](const Picture::Box& box) { return box.rect.meets(label); });
}

}  // namespace

void labelEdges(const Model& model, Picture& picture) {
  std::vector<EdgeLabel>& labels = picture.labels;
  for (const GraphLayout::Edge& edge : picture.layout.edges)
    if (std::optional<EdgeLabel> label = labelOf(model, picture, edge); label && !meetsABox(picture, edge, label->rect))
      labels.push_back(std::move(*label));
  if (labels.empty()) return;
  std::ranges::sort(labels, {}, [](const EdgeLabel& label) { return std::pair(label.rect.y, label.rect.x); });
  for (const GraphLayout::Edge& edge : picture.layout.edges)
    for (size_t i = 1; i < edge.route.size(); ++i) clearCrossed(labels, edge.route[i - 1], edge.route[i]);
  std::erase_if(labels, [](const EdgeLabel& label) { return label.text.empty(); });
  labels.erase(
      std::ranges::unique(labels, [](const EdgeLabel& a, const EdgeLabel& b) { return a.rect.meets(b.rect); }).begin(),
      labels.end());
  for (const EdgeLabel& label : labels) picture.bounds.width = std::max(picture.bounds.width, label.rect.right());
}

}  // namespace savelens
