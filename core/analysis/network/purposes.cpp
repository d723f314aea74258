#include "core/analysis/network/purposes.h"

#include "core/analysis/graph/variable_links.h"

namespace savelens {
namespace {

bool isInGradientScope(std::string_view name) {
  for (size_t at = 0; (at = name.find("gradient", at)) != std::string_view::npos; ++at) {
    const std::string_view scope = name.substr(at, name.find('/', at) - at);
    const bool isScope = (at == 0 || name[at - 1] == '/') && at + scope.size() < name.size();
    if (isScope && (scope == "gradients" || scope.starts_with("gradients_") || scope.starts_with("gradient_tape")))
      return true;
  }
  return false;
}

class TrainingFinder {
 public:
  TrainingFinder(const Dataflow& flow, const Adjacency& adjacency, std::vector<Purpose>& purposes)
      : m_flow(flow), m_adjacency(adjacency), m_purposes(purposes) {}

  void mark() {
    const auto isInNetwork = [&](uint32_t vertex) { return m_purposes[vertex] == Purpose::Network; };
    std::vector<uint32_t> updates;
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex)
      if (isUpdateOp(m_flow.opOf(vertex)) && isInNetwork(vertex)) updates.push_back(vertex);
    if (updates.empty()) return;
    // The backward pass makes the lists in which a forward loop keeps its steps.
    const auto isAccumulator = [&](uint32_t vertex) { return m_flow.opOf(vertex) == "EmptyTensorList"; };
    const auto isGradient = [&](uint32_t vertex) { return isInGradientScope(m_flow.vertices[vertex].name); };
    const std::vector<bool> isBackward = m_adjacency.downstream(
        [&](uint32_t vertex) { return isGradient(vertex) && !isAccumulator(vertex); }, isAccumulator);
    // A gradient that updates nothing is a result, as in a saliency map.
    const bool trains = std::ranges::any_of(updates, [&](uint32_t update) {
      return isBackward[update] || m_flow.opOf(update).find("Apply") != std::string_view::npos;
    });
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex)
      if ((trains && (isBackward[vertex] || isGradient(vertex))) || updatesMovingAverage(m_flow.vertices[vertex].name))
        take(vertex);
    for (const uint32_t update : trains ? updates : std::span<const uint32_t>()) {
      const auto feedsNetwork = [&](uint32_t wire) {
        return !m_flow.wires[wire].control && isInNetwork(m_flow.wires[wire].to);
      };
      if (std::ranges::none_of(m_adjacency.outOf(update), feedsNetwork)) take(update);
    }
    spread();
  }

 private:
  void take(uint32_t vertex) {
    if (m_purposes[vertex] != Purpose::Network || m_flow.vertices[vertex].role == Dataflow::Role::Output) return;
    m_purposes[vertex] = Purpose::Training;
    m_taken.push_back(vertex);
  }

  /// To what only waits for them, and to what only they use. That stops short of the loss, which the inputs flow into.
  void spread() {
    const std::vector<bool> isFed = findFed(m_flow, m_adjacency);
    std::vector<uint32_t> users(m_flow.size());
    for (const Wire& wire : m_flow.wires) users[wire.from] += m_purposes[wire.to] != Purpose::Plumbing ? 1 : 0;
    for (size_t next = 0; next < m_taken.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
      const uint32_t vertex = m_taken[next];
      for (const uint32_t index : m_adjacency.outOf(vertex))
        if (m_flow.opOf(m_flow.wires[index].to) == "NoOp") take(m_flow.wires[index].to);
      for (const uint32_t index : m_adjacency.into(vertex)) {
        const uint32_t source = m_flow.wires[index].from;
        const bool isSetting = m_flow.vertices[source].role == Dataflow::Role::Input;
        if (--users[source] == 0 && (!isFed[source] || isSetting)) take(source);
      }
    }
  }

  const Dataflow& m_flow;
  const Adjacency& m_adjacency;
  std::vector<Purpose>& m_purposes;
  std::vector<uint32_t> m_taken;
};

}  // namespace

std::vector<Purpose> findPurposes(const Dataflow& flow, const Adjacency& adjacency) {
  const std::vector<bool> isPlumbing = findPlumbing(flow, adjacency);
  std::vector<Purpose> purposes(flow.size());
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex)
    if (isPlumbing[vertex]) purposes[vertex] = Purpose::Plumbing;
  // A signature's updates are what it was made for, and so are a function's.
  if (flow.tree->source() == NetworkSource{{flow.tree->source().body.graph}})
    TrainingFinder(flow, adjacency, purposes).mark();
  return purposes;
}

}  // namespace savelens
