#pragma once

#include <span>

#include "core/model/grouping.h"

namespace savelens {

/// Which edges to turn round so that no cycle is left: those that lead back in a depth-first search. It begins at the
/// `starts`, and then at each vertex that is left. `outgoing` groups the edges, which have a `to`, by their sources.
template <class Edges>
std::vector<bool> findBackEdges(const Edges& edges, const Grouping& outgoing, std::span<const uint32_t> starts = {}) {
  enum class Visit : uint8_t { Due, Open, Done };
  std::vector<Visit> visits(outgoing.size(), Visit::Due);
  std::vector<bool> back(edges.size());
  std::vector<std::pair<uint32_t, size_t>> stack;
  const auto search = [&](uint32_t start) {
    if (visits[start] == Visit::Due) stack.emplace_back(start, 0);
    while (!stack.empty()) {
      auto& [vertex, next] = stack.back();
      visits[vertex] = Visit::Open;
      if (next == outgoing[vertex].size()) {
        visits[vertex] = Visit::Done;
        stack.pop_back();
        continue;
      }
      const uint32_t edge = outgoing[vertex][next++];
      back[edge] = visits[edges[edge].to] == Visit::Open;
      if (visits[edges[edge].to] == Visit::Due) stack.emplace_back(edges[edge].to, 0);
    }
  };
  for (const uint32_t start : starts) search(start);
  for (uint32_t start = 0; start < visits.size(); ++start) search(start);
  return back;
}

}  // namespace savelens
