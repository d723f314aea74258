#include "core/drawing/diagram/stages.h"

namespace savelens {
namespace {

using Role = Diagram::Role;

/// kNone if it has no data input.
uint32_t firstSource(const Diagram& diagram, const Adjacency& adjacency, uint32_t vertex) {
  for (const uint32_t wire : adjacency.into(vertex))
    if (!diagram.wires[wire].control) return diagram.wires[wire].from;
  return kNone;
}

/// Such as "is_training", which would otherwise send an edge to every layer.
bool isWidelyUsedFlag(const Diagram::Vertex& vertex, const Model& model, size_t uses) {
  constexpr size_t kManyUses = 12;
  if (vertex.role != Role::Input || uses < kManyUses || !vertex.node.valid()) return false;
  const auto* type = model.body(vertex.node.body).attr(model.node(vertex.node), "dtype").first<DType>();
  return type != nullptr && *type == DType::Bool;
}

}  // namespace

std::vector<bool> findOperands(const Diagram& diagram, const Model& model, const Adjacency& adjacency) {
  std::vector<bool> isOperand(diagram.vertices.size());
  std::vector<uint32_t> due;
  for (uint32_t vertex = 0; vertex < isOperand.size(); ++vertex) {
    const Diagram::Vertex& own = diagram.vertices[vertex];
    const bool isStored = own.role == Role::Constant || own.role == Role::Variable;
    if (isStored ? firstSource(diagram, adjacency, vertex) == kNone
                 : isWidelyUsedFlag(own, model, adjacency.outOf(vertex).size()))
      due.push_back(vertex);
  }
  while (!due.empty()) {
    const uint32_t vertex = due.back();
    due.pop_back();
    isOperand[vertex] = true;
    for (const uint32_t wire : adjacency.outOf(vertex)) {
      const uint32_t user = diagram.wires[wire].to;
      const std::string_view op = opOf(model, diagram.vertices[user]);
      if ((op == "Identity" || op == "ReadVariableOp") && !isOperand[user] && diagram.vertices[user].role == Role::Op &&
          firstSource(diagram, adjacency, user) == vertex)
        due.push_back(user);
    }
  }
  return isOperand;
}

void foldOperands(Diagram& diagram, const Model& model) {
  // A longer chain of reads is part of the picture. The limit also keeps the work linear.
  constexpr int kLongestChain = 4;
  const Adjacency adjacency(diagram);
  const std::vector<bool> isOperand = findOperands(diagram, model, adjacency);
  std::vector<bool> isFolded(diagram.vertices.size());
  std::vector<bool> isShown(diagram.vertices.size());
  std::vector<uint32_t> chain;
  for (const Wire& wire : diagram.wires) {
    // A read that nothing uses stays, and holds its variable.
    const bool passesOn = isOperand[wire.to] && !adjacency.outOf(wire.to).empty();
    if (wire.control || !isOperand[wire.from] || passesOn) continue;
    chain = {wire.from};
    while (chain.size() <= kLongestChain && diagram.vertices[chain.back()].role == Role::Op)
      chain.push_back(firstSource(diagram, adjacency, chain.back()));
    const bool folds = chain.size() <= kLongestChain && diagram.vertices[wire.to].role != Role::Output;
    for (const uint32_t vertex : chain) {
      if (folds) diagram.operands.push_back({diagram.vertices[vertex], wire.to, !isFolded[vertex]});
      (folds ? isFolded : isShown)[vertex] = true;
    }
  }
  for (uint32_t vertex = 0; vertex < isFolded.size(); ++vertex) isFolded[vertex] = isFolded[vertex] && !isShown[vertex];
  dropVertices(diagram, isFolded);
}

}  // namespace savelens
