#include "core/drawing/diagram/diagram.h"

#include <algorithm>

#include "core/analysis/network/ends.h"
#include "core/base/cancellation.h"
#include "core/drawing/diagram/stages.h"

namespace savelens {
namespace {

bool endsInScope(std::string_view path, std::string_view scope) {
  return path.ends_with(scope) && (path.size() == scope.size() || path[path.size() - scope.size() - 1] == '/');
}

}  // namespace

uint32_t Diagram::find(NodeId node) const {
  const auto own = std::ranges::find_if(vertices, [&](const Vertex& vertex) { return vertex.node == node; });
  if (own != vertices.end()) return static_cast<uint32_t>(own - vertices.begin());
  const auto folded = std::ranges::find_if(operands, [&](const Operand& part) { return part.vertex.node == node; });
  return folded != operands.end() ? folded->host : kNone;
}

Diagram makeDiagram(const Model& model, NetworkSource source, Simplifications wanted, std::span<const NodeId> kept) {
  Diagram diagram{{std::make_shared<const CallTree>(model, source)}, source};
  if (source.signature != kNone)
    gatherBetween(diagram, endsOf(diagram.tree), wanted.opensLoops);
  else
    gatherBody(diagram, wanted.opensLoops);
  if (model.hasOps()) setAside(diagram, wanted, kept);
  if (wanted.foldsBookkeeping && model.hasOps()) foldBookkeeping(diagram);
  if (wanted.foldsOperands && model.hasOps()) foldOperands(diagram);
  if (CancelScope::cancelled()) return {{diagram.tree}, source};
  // Scopes and their groups follow the order of the vertices, which a frozen graph may have shuffled.
  sortByFlow(diagram);
  if (wanted.stacksRepeats) stackRepeats(diagram);
  diagram.vertices.shrink_to_fit();
  diagram.wires.shrink_to_fit();
  std::vector<std::string_view> names(diagram.vertices.size());
  std::ranges::transform(diagram.vertices, names.begin(), &Diagram::Vertex::name);
  diagram.scopes =
      ScopeTree(std::move(names), wanted.groupsSiblings ? ScopeTree::Grouped::ForDrawing : ScopeTree::Grouped::Never);
  return diagram;
}

std::optional<std::pair<BodyId, ItemId>> scopeInFile(const Diagram& diagram, ItemId item,
                                                     const ScopesOfBody& scopesOf) {
  const ScopeTree::Item& own = diagram.scopes[item];
  if (own.isRun || own.isFamily) return std::nullopt;
  ItemId leaf = item;
  while (diagram.scopes[leaf].isScope()) leaf = diagram.scopes.children(leaf).front();
  const Diagram::Vertex& first = diagram.vertices[diagram.scopes[leaf].leaf];
  const auto isElsewhere = [&](uint32_t vertex) { return diagram.vertices[vertex].frame != first.frame; };
  if (!first.node.valid() || (!diagram.calls.empty() && std::ranges::any_of(diagram.scopes.leaves(item), isElsewhere)))
    return std::nullopt;
  const ScopeTree& scopes = scopesOf(first.node.body);
  for (ItemId scope = scopes[scopes.itemOf(first.node.index)].parent; scope != ScopeTree::kRoot;
       scope = scopes[scope].parent)
    if (!scopes[scope].isRun && endsInScope(own.path, scopes[scope].path)) return std::pair(first.node.body, scope);
  return std::nullopt;
}

ScopeContents contentsOf(const Diagram& diagram, ItemId item, const ScopesOfBody& scopesOf) {
  ScopeContents contents;
  std::vector<ItemId> due{item};
  for (size_t next = 0; next < due.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
    if (const ScopeTree::Item& own = diagram.scopes[due[next]]; !own.isScope()) {
      if (diagram.vertices[own.leaf].node.valid()) contents.nodes.push_back(diagram.vertices[own.leaf].node);
    } else if (const auto scope = scopeInFile(diagram, due[next], scopesOf)) {
      contents.scopes.push_back(*scope);
      contents.count += scopesOf(scope->first)[scope->second].leafCount;
    } else {
      std::ranges::copy(diagram.scopes.children(due[next]), std::back_inserter(due));
    }
  }
  contents.count += contents.nodes.size();
  return contents;
}

std::vector<bool> trace(const Diagram& diagram, ItemId start, Direction direction) {
  const bool up = direction == Direction::Upstream;
  const Adjacency adjacency(diagram);
  std::vector<bool> reached(diagram.scopes.size());
  for (std::vector<uint32_t> due = diagram.scopes.leaves(start); !due.empty();) {
    const uint32_t vertex = due.back();
    due.pop_back();
    ItemId item = diagram.scopes.itemOf(vertex);
    if (reached[item]) continue;
    for (; item != kNone && !reached[item]; item = diagram.scopes[item].parent) reached[item] = true;
    for (const uint32_t wire : up ? adjacency.into(vertex) : adjacency.outOf(vertex))
      due.push_back(up ? diagram.wires[wire].from : diagram.wires[wire].to);
  }
  return reached;
}

}  // namespace savelens
