#include "core/analysis/graph/compatibility.h"

#include <algorithm>

#include <absl/container/flat_hash_set.h>

#include "core/model/registry/ops.h"

namespace savelens {

const Release* oldestRelease(const Graph& graph, const CallGraph& calls) {
  // An op with one of its attributes, or with none.
  absl::flat_hash_set<std::pair<std::string_view, std::string_view>> uses;
  const auto gather = [&](const Body& body) {
    for (const Node& node : body.nodes) {
      uses.insert({node.op, {}});
      for (const Attr& attr : body.attrs(node))
        if (!attr.key.starts_with('_')) uses.insert({node.op, attr.key});
    }
  };
  gather(graph.top);
  for (const Function& function : graph.functions) gather(function.body);

  const auto has = [](const Release& release, const std::pair<std::string_view, std::string_view>& use) {
    const OpInfo* op = findOp(release, use.first);
    return op != nullptr && (use.second.empty() || op->attribute(use.second) != nullptr);
  };
  absl::erase_if(uses, [&](const auto& use) {
    return calls.find(use.first) != kNone ||
           std::ranges::none_of(releases(), [&](const Release& release) { return has(release, use); });
  });
  const auto found = std::ranges::find_if(releases(), [&](const Release& release) {
    return std::ranges::all_of(uses, [&](const auto& use) { return has(release, use); });
  });
  return found == releases().end() ? nullptr : &*found;
}

Message describeOldest(const Release& release) {
  return {&release == &releases().back() ? SL_TEXT("analysis", "TensorFlow %1")
                                         : SL_TEXT("analysis", "TensorFlow %1 and later"),
          release.name};
}

}  // namespace savelens
