#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/follow_restore.h"

namespace savelens {
namespace {

/// Every variable has these, whatever it is for.
bool isUpkeep(std::string_view op) {
  return isVariableOp(op) || op == "Identity" || op == "ReadVariableOp" ||
         op.find("Initialized") != std::string_view::npos || op.starts_with("Save");
}

/// The seeds and all that their values come from, short of any update.
std::vector<bool> sourcesOf(const Body& body, std::vector<uint32_t> seeds) {
  std::vector<bool> reached(body.nodes.size());
  while (!seeds.empty()) {
    const uint32_t node = seeds.back();
    seeds.pop_back();
    if (reached[node]) continue;
    reached[node] = true;
    if (isUpdateOp(body.nodes[node].op)) continue;
    for (const Input& input : body.inputs(body.nodes[node]))
      if (!input.control && input.node != kNone) seeds.push_back(input.node);
  }
  return reached;
}

}  // namespace

std::vector<bool> servesOnlyUpdates(const Body& body) {
  std::vector<uint32_t> arithmetic;
  std::vector<uint32_t> results;
  std::vector<bool> isConsumed(body.nodes.size());
  for (const Node& node : body.nodes) {
    const std::span<const Input> inputs = body.inputs(node);
    for (const Input& input : inputs)
      if (!input.control && input.node != kNone && node.op != "Identity") isConsumed[input.node] = true;
    // What an optimizer op trains is a weight in any case.
    if (node.op.find("Apply") != std::string_view::npos && !inputs.empty() && inputs.front().node != kNone)
      results.push_back(inputs.front().node);
  }
  for (uint32_t i = 0; i < body.nodes.size(); ++i) {
    if (isUpdateOp(body.nodes[i].op) || isUpkeep(body.nodes[i].op)) continue;
    arithmetic.push_back(i);
    if (!isConsumed[i]) results.push_back(i);
  }
  std::vector<bool> answer = sourcesOf(body, std::move(arithmetic));
  const std::vector<bool> matters = sourcesOf(body, std::move(results));
  for (size_t i = 0; i < answer.size(); ++i) answer[i] = answer[i] && !matters[i];
  return answer;
}

}  // namespace savelens
