#include "core/drawing/diagram/diagram.h"

#include <algorithm>

#include <queue>

#include "core/base/cancellation.h"
#include "core/drawing/diagram/stages.h"
#include "core/model/network.h"

namespace savelens {
namespace {

/// Scopes and their groups follow the order of the vertices, which a frozen graph may have shuffled.
void sortByFlow(Diagram& diagram) {
  if (std::ranges::all_of(diagram.wires, [](const Wire& wire) { return wire.from < wire.to; })) return;
  std::vector<Arc> arcs;
  for (const Wire& wire : diagram.wires) arcs.push_back({wire.from, wire.to});
  const std::vector<bool> back = findBackArcs(diagram.vertices.size(), arcs);
  const Adjacency adjacency(diagram);
  std::vector<uint32_t> waiting(diagram.vertices.size());
  for (size_t wire = 0; wire < arcs.size(); ++wire) waiting[arcs[wire].to] += back[wire] ? 0 : 1;
  std::priority_queue<uint32_t, std::vector<uint32_t>, std::greater<>> ready;
  for (uint32_t vertex = 0; vertex < waiting.size(); ++vertex)
    if (waiting[vertex] == 0) ready.push(vertex);
  std::vector<uint32_t> order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (const uint32_t wire : adjacency.outOf(order.back()))
      if (!back[wire] && --waiting[arcs[wire].to] == 0) ready.push(arcs[wire].to);
  }
  keepVertices(diagram, order);
}

}  // namespace

Adjacency::Adjacency(const Diagram& diagram)
    : m_into(diagram.vertices.size(), diagram.wires.size(), [&](uint32_t wire) { return diagram.wires[wire].to; }),
      m_outOf(diagram.vertices.size(), diagram.wires.size(), [&](uint32_t wire) { return diagram.wires[wire].from; }) {}

void keepVertices(Diagram& diagram, std::span<const uint32_t> order) {
  std::vector<uint32_t> place(diagram.vertices.size(), kNone);
  std::vector<Diagram::Vertex> vertices;
  vertices.reserve(order.size());
  for (const uint32_t vertex : order) {
    place[vertex] = static_cast<uint32_t>(vertices.size());
    vertices.push_back(diagram.vertices[vertex]);
  }
  diagram.vertices = std::move(vertices);
  for (Wire& wire : diagram.wires) wire = {place[wire.from], place[wire.to], wire.port, wire.control};
  std::erase_if(diagram.wires, [](const Wire& wire) { return wire.from == kNone || wire.to == kNone; });
  for (Diagram::Operand& operand : diagram.operands) operand.host = place[operand.host];
}

void dropVertices(Diagram& diagram, const std::vector<bool>& dropped) {
  std::vector<uint32_t> order;
  for (uint32_t vertex = 0; vertex < dropped.size(); ++vertex)
    if (!dropped[vertex]) order.push_back(vertex);
  if (order.size() < dropped.size()) keepVertices(diagram, order);
}

DiagramSource networkOf(const Model& model) {
  const uint32_t graph = servingGraph(model);
  return {{graph, kNone}, servingSignature(model.graphs[graph])};
}

uint32_t Diagram::find(NodeId node) const {
  const auto own = std::ranges::find_if(vertices, [&](const Vertex& vertex) { return vertex.node == node; });
  if (own != vertices.end()) return static_cast<uint32_t>(own - vertices.begin());
  const auto folded = std::ranges::find_if(operands, [&](const Operand& part) { return part.vertex.node == node; });
  return folded != operands.end() ? folded->host : kNone;
}

Diagram makeDiagram(const Model& model, DiagramSource source, Simplifications wanted, std::span<const NodeId> kept) {
  Diagram diagram{source};
  gatherNodes(diagram, model);
  if (wanted.setsPlumbingAside && model.hasOps()) setPlumbingAside(diagram, model, kept);
  if (wanted.foldsOperands && model.hasOps()) foldOperands(diagram, model);
  if (CancelScope::cancelled()) return {source};
  sortByFlow(diagram);
  if (wanted.stacksRepeats) stackRepeats(diagram, model);
  std::vector<std::string_view> names(diagram.vertices.size());
  std::ranges::transform(diagram.vertices, names.begin(), &Diagram::Vertex::name);
  diagram.scopes = ScopeTree(names, wanted.groupsSiblings ? ScopeTree::Grouped::ForDrawing : ScopeTree::Grouped::Never);
  return diagram;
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
