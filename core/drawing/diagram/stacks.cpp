#include <algorithm>

#include <absl/container/flat_hash_map.h>

#include "core/base/names.h"
#include "core/drawing/diagram/stages.h"

namespace savelens {

void stackRepeats(Diagram& diagram) {
  constexpr size_t kLeastRepeats = 4;
  const auto count = static_cast<uint32_t>(diagram.vertices.size());
  // No path joins two vertices of one depth, so stacking them makes no cycle. The vertices are in the order of flow.
  const Grouping incoming(count, diagram.wires.size(), [&](uint32_t wire) { return diagram.wires[wire].to; });
  std::vector<uint32_t> depth(count);
  std::vector<uint32_t> atDepth(count + 1);
  for (uint32_t vertex = 0; vertex < count; ++vertex) {
    for (const uint32_t wire : incoming[vertex])
      if (const uint32_t source = diagram.wires[wire].from; source < vertex)
        depth[vertex] = std::max(depth[vertex], depth[source] + 1);
    ++atDepth[depth[vertex]];
  }
  absl::flat_hash_map<std::tuple<std::string_view, std::string_view, uint32_t>, uint32_t> firstOfKind;
  std::vector<uint32_t> first(count, kNone);
  for (uint32_t vertex = 0; vertex < count; ++vertex) {
    const Diagram::Vertex& own = diagram.vertices[vertex];
    if (atDepth[depth[vertex]] < kLeastRepeats) continue;
    first[vertex] =
        firstOfKind.try_emplace({stemOf(own.name), diagram.opOf(vertex), depth[vertex]}, vertex).first->second;
  }
  const Grouping stacks(count, count, [&](uint32_t vertex) { return first[vertex]; });
  for (uint32_t stack = 0; stack < count; ++stack) {
    if (stacks[stack].size() < kLeastRepeats) continue;
    const std::string scope = std::string(diagram.vertices[stack].name) + " × " + std::to_string(stacks[stack].size());
    for (const uint32_t member : stacks[stack]) {
      Diagram::Vertex& vertex = diagram.vertices[member];
      vertex.name = diagram.names.keep(joinName(scope, leafName(vertex.name)));
      vertex.isStacked = true;
    }
  }
}

}  // namespace savelens
