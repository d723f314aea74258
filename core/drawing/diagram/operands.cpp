#include "core/drawing/diagram/stages.h"

namespace savelens {
namespace {

/// A longer chain of reads is part of the picture. The limit also keeps the work linear.
constexpr int kLongestChain = 4;

/// What a folded vertex held, among the first so many operands, goes on to its first host.
void handOnOperands(Diagram& diagram, const std::vector<bool>& isFolded, size_t count) {
  std::vector<uint32_t> heir(diagram.size(), kNone);
  for (const Wire& wire : diagram.wires)
    if (isFolded[wire.from] && !wire.control) heir[wire.from] = wire.to;
  for (Diagram::Operand& operand : std::span(diagram.operands).first(count))
    for (int step = 0; step < kLongestChain && heir[operand.host] != kNone; ++step) operand.host = heir[operand.host];
}

}  // namespace

void foldOperands(Diagram& diagram) {
  using Role = Diagram::Role;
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
  if (earlier > 0) handOnOperands(diagram, isFolded, earlier);
  dropVertices(diagram, isFolded);
}

}  // namespace savelens
