#include "core/analysis/graph/save_plumbing.h"

#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/model/network.h"

namespace savelens {

bool isSaverOp(std::string_view op) {
  return (op.starts_with("Save") || op.starts_with("Restore")) &&
         isOneOf(op, {"Save", "SaveV2", "SaveSlices", "Restore", "RestoreV2", "RestoreSlice"});
}

bool isSaverFunction(std::string_view name) {
  return name.starts_with("__inference__traced_");
}

std::vector<bool> findSavePlumbing(const Body& body) {
  const auto saves = [&](const Node& node) { return isSaverOp(node.op) || isSaverFunction(calleeOf(body, node)); };
  absl::flat_hash_set<std::string_view> scopes;
  std::vector<uint32_t> uses(body.nodes.size());
  for (const Node& node : body.nodes) {
    if (saves(node) && leafName(parentName(node.name)).starts_with("save")) scopes.insert(parentName(node.name));
    for (const Input& input : body.inputs(node))
      if (input.node != kNone) ++uses[input.node];
  }
  std::vector<bool> isPlumbing(body.nodes.size());
  std::vector<uint32_t> pending;
  for (uint32_t i = 0; i < body.nodes.size(); ++i) {
    const std::string_view scope = parentName(body.nodes[i].name);
    isPlumbing[i] = saves(body.nodes[i]) || scopes.contains(scope) || scopes.contains(parentName(scope));
    if (isPlumbing[i]) pending.push_back(i);
  }
  while (!pending.empty()) {
    const Node& node = body.nodes[pending.back()];
    pending.pop_back();
    for (const Input& input : body.inputs(node)) {
      if (input.node == kNone || --uses[input.node] > 0 || isPlumbing[input.node] ||
          isVariableOp(body.nodes[input.node].op))
        continue;
      isPlumbing[input.node] = true;
      pending.push_back(input.node);
    }
  }
  return isPlumbing;
}

}  // namespace savelens
