#include "core/drawing/picture/picture.h"

#include <algorithm>

#include "core/analysis/graph/graph_size.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/measurements.h"
#include "core/drawing/picture/parts.h"

namespace savelens {
namespace {

Rect boundsOf(const Route& route) {
  constexpr double kReach = 8;
  const auto [left, right] = std::ranges::minmax(route, {}, &Point::x);
  return Rect{left.x, route.front().y, right.x - left.x, route.back().y - route.front().y}.grown(kReach);
}

void markBoxes(const PictureFacts& facts, Picture& picture) {
  NodeValues<std::optional<Severity>> marks;
  for (const auto& [node, severity] : markedNodes(facts.model, facts.report)) marks.raise(node, severity);
  const ScopeTree& scopes = picture.diagram->scopes;
  const std::vector<std::optional<Severity>> ofVertices = marks.ofVertices(*picture.diagram);
  std::vector<std::optional<Severity>> ofItems(scopes.size());
  for (uint32_t vertex = 0; vertex < ofVertices.size(); ++vertex)
    for (ItemId item = scopes.itemOf(vertex); item != kNone && ofItems[item] < ofVertices[vertex];
         item = scopes[item].parent)
      ofItems[item] = ofVertices[vertex];
  for (Picture::Box& box : picture.boxes) box.mark = ofItems[box.item];
}

void markGradients(const Model& model, Picture& picture) {
  const Diagram& diagram = *picture.diagram;
  const std::vector<std::vector<NodeId>> forward = forwardNodes(model, diagram.source.body.graph);
  if (forward.empty()) return;
  NodeValues<uint32_t> numbers;
  for (uint32_t gradient = 0; gradient < forward.size(); ++gradient)
    for (const NodeId node : forward[gradient]) numbers.raise(node, gradient + 1);
  const std::vector<uint32_t> ofVertices = numbers.ofVertices(diagram);
  for (uint32_t vertex = diagram.size(); vertex-- > 0;)
    if (ofVertices[vertex] > 0)
      picture.boxes[picture.find(picture.itemShowing(vertex)) - picture.boxes.data()].gradient = ofVertices[vertex] - 1;
}

}  // namespace

std::shared_ptr<const Measurements> measureFor(const Diagram& diagram, Colouring colouring, const InputSizes& sizes,
                                               std::shared_ptr<const Measurements> before) {
  using enum Measurements::Depth;
  const bool needsCosts = colouring == Colouring::Arithmetic || colouring == Colouring::Activations;
  if (before && before->tree()->source() == diagram.source && before->sizes() == sizes &&
      (!needsCosts || before->depth() == Costs))
    return before;
  if (!needsCosts && sizes.empty() && diagram.tree->siteCount() > Measurements::kMaxUnasked) return nullptr;
  return std::make_shared<const Measurements>(diagram.tree, sizes, needsCosts ? Costs : Shapes);
}

std::vector<std::pair<NodeId, Severity>> markedNodes(const Model& model, const Report& report) {
  std::vector<std::pair<NodeId, Severity>> nodes;
  std::optional<VariableLinks> links;
  for (const Finding& finding : report.findings) {
    if (finding.severity == Severity::Note) continue;
    for (const Subject& subject : finding.subjects.places()) {
      if (subject.kind == Subject::Kind::Tensor && !links) links.emplace(model);
      const NodeId node = subject.kind == Subject::Kind::Tensor ? links->nodeOf(subject.id) : subject.node;
      if (node.valid()) nodes.emplace_back(node, finding.severity);
    }
  }
  return nodes;
}

const Picture::Box* Picture::find(ItemId item) const {
  const GraphLayout::Box* placed = layout.find(item);
  return placed != nullptr ? &boxes[placed - layout.boxes.data()] : nullptr;
}

const Picture::Box* Picture::boxAt(Point point) const {
  const auto found = std::ranges::find_if(boxes.rbegin(), boxes.rend(),
                                          [&](const Box& box) { return box.rect.meets({point.x, point.y}); });
  return found == boxes.rend() ? nullptr : &*found;
}

Picture makePicture(const PictureFacts& facts, std::shared_ptr<const Diagram> diagram, const OpenScopes& open,
                    Colouring colouring, const Progress& progress) {
  Picture picture{std::move(diagram)};
  const Diagram& drawn = *picture.diagram;
  const std::vector<uint64_t> bytes = weightBytes(facts.model, drawn);
  const Captions captions(facts, drawn, bytes);
  const auto sizeOf = [&](ItemId item) {
    const Rect& rect = picture.boxes.emplace_back(captions.boxFor(item, open.contains(item))).rect;
    return Size{rect.width, rect.height};
  };
  picture.layout = layOutGraph(drawn.wires, drawn.scopes, open, sizeOf, progress);
  if (progress.cancelled()) return {};
  std::ranges::sort(picture.boxes, {}, &Picture::Box::item);
  for (size_t i = 0; i < picture.boxes.size(); ++i) picture.boxes[i].rect = picture.layout.boxes[i].rect;
  for (const GraphLayout::Edge& edge : picture.layout.edges) picture.edgeBounds.push_back(boundsOf(edge.route));
  picture.bounds = {0, 0, picture.layout.size.width, picture.layout.size.height};
  labelEdges(facts, picture);
  markGradients(facts.model, picture);
  markBoxes(facts, picture);
  colourBoxes(facts, colouring, bytes, picture);
  return picture;
}

}  // namespace savelens
