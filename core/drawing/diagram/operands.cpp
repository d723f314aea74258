#include "core/drawing/diagram/stages.h"

namespace savelens {

void foldOperands(Diagram& diagram) {
  using Role = Diagram::Role;
  // A longer chain of reads is part of the picture. The limit also keeps the work linear.
  constexpr int kLongestChain = 4;
  const Adjacency adjacency(diagram);
  const std::vector<bool> isOperand = findOperands(diagram, adjacency);
  std::vector<bool> isFolded(diagram.vertices.size());
  std::vector<bool> isShown(diagram.vertices.size());
  std::vector<uint32_t> chain;
  const size_t earlier = diagram.operands.size();
  for (const Wire& wire : diagram.wires) {
    // A read that nothing uses stays, and holds its variable.
    const bool passesOn = isOperand[wire.to] && !adjacency.outOf(wire.to).empty();
    if (wire.control || !isOperand[wire.from] || passesOn) continue;
    chain = {wire.from};
    while (chain.size() <= kLongestChain && diagram.vertices[chain.back()].role == Role::Op)
      chain.push_back(adjacency.firstSource(chain.back()));
    const bool folds = chain.size() <= kLongestChain && diagram.vertices[wire.to].role != Role::Output;
    for (const uint32_t vertex : chain) {
      if (folds) diagram.operands.push_back({diagram.vertices[vertex], wire.to});
      (folds ? isFolded : isShown)[vertex] = true;
    }
  }
  for (uint32_t vertex = 0; vertex < isFolded.size(); ++vertex) isFolded[vertex] = isFolded[vertex] && !isShown[vertex];
  // What an operand held goes on to its first host.
  std::vector<uint32_t> heir(earlier > 0 ? diagram.size() : 0, kNone);
  for (const Wire& wire : earlier > 0 ? diagram.wires : std::span<const Wire>())
    if (isFolded[wire.from] && !wire.control) heir[wire.from] = wire.to;
  for (Diagram::Operand& operand : std::span(diagram.operands).first(earlier))
    for (int step = 0; step < kLongestChain && heir[operand.host] != kNone; ++step) operand.host = heir[operand.host];
  dropVertices(diagram, isFolded);
}

}  // namespace savelens
