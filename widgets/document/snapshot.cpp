#include "widgets/document/snapshot.h"

#include "core/analysis/graph/node_weights.h"

namespace savelens {

std::vector<TensorId> Snapshot::weightsOf(NodeId node) const {
  return savelens::weightsOf(*model, outline->links, analysis->calls[node.body.graph], node);
}

TensorId Snapshot::tensorOf(const Part& part) const {
  if (part.kind != Part::Kind::Node) return part.kind == Part::Kind::Tensor ? part.id : kNone;
  if (const TensorId own = outline->links.tensorOf(part.node()); own != kNone) return own;
  const std::vector<TensorId> weights = weightsOf(part.node());
  return weights.empty() ? kNone : weights.front();
}

}  // namespace savelens
