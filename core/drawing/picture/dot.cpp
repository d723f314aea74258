#include <map>

#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include "core/drawing/picture/draw.h"

namespace savelens {
namespace {

/// Graphviz reads escapes such as \N, and entities, even between quotes.
std::string escaped(const std::string& text) {
  return absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\"", "\\\""}, {"&", "&amp;"}});
}

void writeBoxes(const Picture& picture, std::string& dot) {
  const ScopeTree& scopes = picture.diagram->scopes;
  // kNone closes a cluster.
  std::vector<ItemId> due(scopes.children(ScopeTree::kRoot).rbegin(), scopes.children(ScopeTree::kRoot).rend());
  while (!due.empty()) {
    const ItemId item = due.back();
    due.pop_back();
    if (item == kNone) {
      dot += "}\n";
      continue;
    }
    const Picture::Box& box = *picture.find(item);
    const Shade shade = kLightPalette[box.hue];
    if (box.isOpen) {
      absl::StrAppendFormat(&dot, "subgraph cluster_%d { label=\"%s\"; color=\"#%06x\";\n", item, escaped(box.title),
                            shade.line);
      due.push_back(kNone);
      due.insert(due.end(), scopes.children(item).rbegin(), scopes.children(item).rend());
    } else {
      absl::StrAppendFormat(&dot, "n%d [label=\"%s\\n%s\", fillcolor=\"#%06x\", color=\"#%06x\"];\n", item,
                            escaped(box.title), escaped(box.subtitle), shade.fill, shade.line);
    }
  }
}

struct Connection {
  ItemId from;
  ItemId to;
  bool control;
};

std::vector<Connection> connectionsOf(const Picture& picture) {
  const auto shown = [&](uint32_t vertex) { return picture.itemShowing(vertex); };
  std::map<std::pair<ItemId, ItemId>, bool> found;
  for (const Wire& wire : picture.diagram->wires)
    if (shown(wire.from) != shown(wire.to))
      found.try_emplace({shown(wire.from), shown(wire.to)}, true).first->second &= wire.control;
  std::vector<Connection> connections;
  for (const auto& [ends, control] : found) connections.push_back({ends.first, ends.second, control});
  return connections;
}

}  // namespace

std::string dotOf(const Picture& picture) {
  std::string dot = "digraph model {\nnode [shape=box, style=\"rounded,filled\", fontname=Inter, fontsize=11];\n";
  writeBoxes(picture, dot);
  for (const Connection& edge : connectionsOf(picture))
    absl::StrAppendFormat(&dot, "n%d -> n%d%s;\n", edge.from, edge.to, edge.control ? " [style=dashed]" : "");
  return dot + "}\n";
}

}  // namespace savelens
