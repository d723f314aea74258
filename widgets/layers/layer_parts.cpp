#include "widgets/layers/layer_parts.h"

namespace savelens {

Part partOfWeight(const Snapshot& snapshot, const NetworkSummary::Weight& weight) {
  const TensorId tensor = weight.tensor != kNone ? weight.tensor : snapshot.outline->links.tensorOf(weight.node);
  return tensor != kNone ? Part{Part::Kind::Tensor, tensor} : Part::of(weight.node);
}

Part partOfLayer(const Snapshot& snapshot, const Summary& summary, uint32_t layer) {
  const NetworkSummary::Layer& own = summary.layers[layer];
  if (!own.node.valid()) return partOfWeight(snapshot, summary.weights[own.weights.front()]);
  const ScopeTree& scopes = snapshot.outline->scopes(own.node.body);
  for (ItemId scope = scopes[scopes.itemOf(own.node.index)].parent;
       scope != ScopeTree::kRoot && snapshot.model->hasOps(); scope = scopes[scope].parent)
    if (!scopes[scope].isRun && own.name.ends_with(scopes[scope].path))
      return {Part::Kind::Scope, scope, own.node.body};
  return Part::of(own.node);
}

uint32_t weightOfPart(const Snapshot& snapshot, const Summary& summary, const Part& part) {
  const TensorId tensor = snapshot.tensorOf(part);
  const NodeId node = tensor != kNone ? snapshot.outline->links.nodeOf(tensor) : part.node();
  const std::string_view name = tensor != kNone ? snapshot.model->tensors[tensor].variableName : "";
  const auto found = std::ranges::find_if(summary.weights, [&](const NetworkSummary::Weight& weight) {
    return weight.tensor != kNone ? weight.tensor == tensor
                                  : weight.node == node || (!node.valid() && weight.name == name);
  });
  return found != summary.weights.end() ? found - summary.weights.begin() : kNone;
}

uint32_t layerOfPart(const Snapshot& snapshot, const Summary& summary, const Part& part) {
  NodeId node = part.node();
  if (part.kind == Part::Kind::Scope) {
    const ScopeTree& scopes = snapshot.outline->scopes(part.body);
    node = {part.body, scopes.leaves(part.id).front()};
  }
  const Site site = node.valid() && summary.measured ? summary.measured->tree()->siteOf(node) : Site();
  const std::string name = site.valid() ? summary.measured->tree()->nameOf(site) + '/' : "";
  uint32_t best = kNone;
  for (uint32_t layer = 0; layer < summary.layers.size() && site.valid(); ++layer) {
    const std::string& own = summary.layers[layer].name;
    if (summary.layers[layer].node == node) return layer;
    if (name.starts_with(own) && name[own.size()] == '/' &&
        (best == kNone || own.size() > summary.layers[best].name.size()))
      best = layer;
  }
  const uint32_t weight = best == kNone ? weightOfPart(snapshot, summary, part) : kNone;
  for (uint32_t layer = 0; layer < summary.layers.size() && weight != kNone; ++layer)
    if (std::ranges::binary_search(summary.layers[layer].weights, weight)) return layer;
  return best;
}

}  // namespace savelens
