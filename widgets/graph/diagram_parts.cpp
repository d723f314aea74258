#include "widgets/graph/diagram_parts.h"

#include <algorithm>

#include "core/model/network.h"

namespace savelens {
namespace {

ItemId firstLeafOf(const ScopeTree& scopes, ItemId item) {
  while (scopes[item].isScope()) item = scopes.children(item).front();
  return item;
}

/// The smallest item that holds all that is drawn of the scope.
ItemId itemOfScope(const ScopeTree& scopes, const Diagram& diagram, const Part& scope) {
  std::vector<bool> isInside(scopes[ScopeTree::kRoot].leafCount);
  for (const uint32_t leaf : scopes.leaves(scope.id)) isInside[leaf] = true;
  ItemId common = kNone;
  const auto take = [&](NodeId node, uint32_t vertex) {
    if (node.body != scope.body || !node.valid() || !isInside[node.index]) return;
    ItemId item = diagram.scopes.itemOf(vertex);
    if (common == kNone) common = item;
    while (item != common) {
      ItemId& later = item > common ? item : common;
      later = diagram.scopes[later].parent;
    }
  };
  for (uint32_t vertex = 0; vertex < diagram.vertices.size(); ++vertex) take(diagram.vertices[vertex].node, vertex);
  for (const Diagram::Operand& operand : diagram.operands)
    if (common == kNone) take(operand.vertex.node, operand.host);
  return common;
}

}  // namespace

NodeId nodeOfPart(const Snapshot& snapshot, const Part& part) {
  if (part.kind == Part::Kind::Tensor) return snapshot.outline->links.nodeOf(part.id);
  if (part.kind != Part::Kind::Scope) return part.node();
  const ScopeTree& scopes = snapshot.outline->scopes(part.body);
  return {part.body, scopes[firstLeafOf(scopes, part.id)].leaf};
}

ItemId itemOfPart(const Snapshot& snapshot, const Diagram& diagram, const Part& part) {
  const NodeId node = nodeOfPart(snapshot, part);
  if (!node.valid()) return kNone;
  if (part.kind == Part::Kind::Scope) return itemOfScope(snapshot.outline->scopes(part.body), diagram, part);
  const uint32_t vertex = diagram.find(node);
  if (vertex != kNone) return diagram.scopes.itemOf(vertex);
  const auto call = std::ranges::find(diagram.calls, node, &Diagram::Call::node);
  for (ItemId item = 1; item < diagram.scopes.size() && call != diagram.calls.end(); ++item)
    if (diagram.scopes[item].isScope() && diagram.scopes[item].path == call->scope) return item;
  return kNone;
}

Selection selectionOfItem(const Snapshot& snapshot, const Diagram& diagram, ItemId item) {
  const Part whole = partOfSource(diagram.source);
  if (item == ScopeTree::kRoot) return {whole};
  const ScopeTree::Item& own = diagram.scopes[item];
  const NodeId first = diagram.vertices[diagram.scopes[firstLeafOf(diagram.scopes, item)].leaf].node;
  if (!own.isScope()) return {first.valid() ? Part::of(first) : whole};
  const auto call = std::ranges::find(diagram.calls, own.path, &Diagram::Call::scope);
  if (call != diagram.calls.end() && !own.isRun &&
      diagram.tree->frames()[call->frame].kind == CallTree::Frame::Kind::LoopBody)
    return {Part::of(call->node)};
  const auto scopesOf = [&](BodyId body) -> const ScopeTree& { return snapshot.outline->scopes(body); };
  if (const auto scope = scopeInFile(diagram, item, scopesOf))
    return {{Part::Kind::Scope, scope->second, scope->first}};
  ScopeContents contents = contentsOf(diagram, item, scopesOf);
  NodeGroup group{diagram.scopes.title(item), std::move(contents.nodes)};
  for (const auto& [body, scope] : contents.scopes)
    for (const uint32_t node : scopesOf(body).leaves(scope)) group.nodes.push_back({body, node});
  return {call != diagram.calls.end() ? Part::of(call->node) : whole,
          {},
          std::make_shared<const NodeGroup>(std::move(group))};
}

std::optional<NetworkSource> sourceOfPart(const Snapshot& snapshot, const Part& part) {
  using enum Part::Kind;
  if (part.kind == Body) return NetworkSource{part.body};
  if (part.kind != Signature && part.kind != Gradient) return std::nullopt;
  const Graph& graph = snapshot.model->graphs[part.body.graph];
  if (part.kind == Gradient)
    return sourceOfPart(snapshot, snapshot.outline->functionPart(part.body.graph, graph.gradients[part.id].function));
  return isTraceable(graph, graph.signatures[part.id]) ? std::optional(NetworkSource{part.body, part.id})
                                                       : std::nullopt;
}

Part partOfSource(NetworkSource source) {
  return source.signature != kNone ? Part{Part::Kind::Signature, source.signature, source.body} : Part::of(source.body);
}

}  // namespace savelens
