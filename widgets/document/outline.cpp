#include "widgets/document/outline.h"

#include <algorithm>
#include <numeric>

#include "core/base/strings.h"

namespace savelens {
namespace {

Outline::OfGraph outlineOf(const Graph& graph) {
  Outline::OfGraph outline{.top = ScopeTree::of(graph.top), .summary = summarize(graph)};
  for (uint32_t i = 0; i < graph.allFunctionCount(); ++i) {
    const Function& function = graph.function(i);
    outline.functionByName.emplace(function.name, outline.functions.size());
    outline.functions.push_back(ScopeTree::of(function.body));
  }
  outline.functionsInOrder.resize(graph.allFunctionCount());
  std::iota(outline.functionsInOrder.begin(), outline.functionsInOrder.end(), 0);
  std::ranges::stable_sort(std::span(outline.functionsInOrder).first(graph.functions.size()), naturalLess,
                           [&](uint32_t i) { return graph.functions[i].name; });
  size_t unpinned = graph.top.nodes.size() + outline.summary.functionNodes;
  for (const auto& [name, nodes] : outline.summary.devices) {
    outline.devices.push_back({name, nodes});
    unpinned -= nodes;
  }
  if (unpinned > 0) outline.devices.push_back({{}, unpinned});
  return outline;
}

}  // namespace

Outline::Outline(const Model& model, TensorGrouping wanted)
    : grouping(wanted), tensors(principalTensors(model)), links(model), m_itemOfTensor(model.tensors.size(), kNone) {
  const auto nameOf = [&](TensorId id) {
    return (grouping == TensorGrouping::ByScope ? tensorLabel : shortTensorName)(model.tensors[id]);
  };
  std::ranges::stable_sort(tensors, naturalLess, nameOf);
  std::vector<std::string_view> names(tensors.size());
  std::ranges::transform(tensors, names.begin(), nameOf);
  tensorScopes = ScopeTree(std::move(names));
  tensorTotals.resize(tensorScopes.size());
  for (uint32_t leaf = 0; leaf < tensors.size(); ++leaf) {
    m_itemOfTensor[tensors[leaf]] = tensorScopes.itemOf(leaf);
    for (ItemId item = tensorScopes.itemOf(leaf); item != kNone; item = tensorScopes[item].parent)
      tensorTotals[item].add(model.tensors[tensors[leaf]]);
  }
  for (const Graph& graph : model.graphs) graphs.push_back(outlineOf(graph));
}

const ScopeTree& Outline::scopes(BodyId body) const {
  return body.function == kNone ? graphs[body.graph].top : graphs[body.graph].functions[body.function];
}

Part Outline::tensorPart(ItemId item) const {
  if (tensorScopes[item].isScope()) return {Part::Kind::TensorScope, item};
  return {Part::Kind::Tensor, tensors[tensorScopes[item].leaf]};
}

Part Outline::graphPart(BodyId body, ItemId item) const {
  if (item == ScopeTree::kRoot) return Part::of(body);
  const ScopeTree::Item& found = scopes(body)[item];
  return found.isScope() ? Part{Part::Kind::Scope, item, body} : Part::of(NodeId{body, found.leaf});
}

Part Outline::functionPart(uint32_t graph, std::string_view name) const {
  const auto found = graphs[graph].functionByName.find(name);
  return found == graphs[graph].functionByName.end() ? Part() : Part::of(BodyId{graph, found->second});
}

}  // namespace savelens
