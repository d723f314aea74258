#include <absl/container/flat_hash_set.h>

#include "core/analysis/network/purposes.h"
#include "core/base/disjoint_sets.h"
#include "core/drawing/diagram/stages.h"

namespace savelens {
namespace {

/// With each kept node, the others of its purpose that it is joined to, short of a NoOp that gathers them all.
void bringBack(const Diagram& diagram, std::span<const NodeId> kept, std::vector<Purpose>& purposes) {
  DisjointSets sets(diagram.size());
  for (const Wire& wire : diagram.wires)
    if (purposes[wire.from] == purposes[wire.to] && diagram.opOf(wire.to) != "NoOp") sets.join(wire.from, wire.to);
  absl::flat_hash_set<std::pair<uint32_t, uint32_t>> nodes;
  for (const NodeId node : kept)
    if (node.body.graph == diagram.source.body.graph) nodes.emplace(node.body.function, node.index);
  std::vector<bool> isKept(diagram.size());
  for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex) {
    const NodeId node = diagram.vertices[vertex].node;
    if (nodes.contains({node.body.function, node.index})) isKept[sets.find(vertex)] = true;
  }
  for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex)
    if (isKept[sets.find(vertex)]) purposes[vertex] = Purpose::Network;
}

}  // namespace

void setAside(Diagram& diagram, Simplifications wanted, std::span<const NodeId> kept) {
  if (!wanted.setsPlumbingAside && !wanted.setsTrainingAside) return;
  std::vector<Purpose> purposes = findPurposes(diagram, Adjacency(diagram));
  if (!kept.empty()) bringBack(diagram, kept, purposes);
  std::vector<bool> isAside(diagram.size());
  for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex)
    isAside[vertex] = (purposes[vertex] == Purpose::Plumbing && wanted.setsPlumbingAside) ||
                      (purposes[vertex] == Purpose::Training && wanted.setsTrainingAside);
  const auto count = static_cast<size_t>(std::ranges::count(isAside, true));
  // A graph of nothing but variables and their Saver is better shown than left blank.
  if (count == diagram.size()) return;
  diagram.setAside = count;
  diagram.isAside.resize(diagram.tree->body(0).nodes.size());
  for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex)
    if (const Site site = diagram.vertices[vertex].site(); isAside[vertex] && site.valid() && site.frame == 0)
      diagram.isAside[site.node] = true;
  dropVertices(diagram, isAside);
}

}  // namespace savelens
