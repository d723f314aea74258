#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/matching/twins.h"
#include "core/base/crc32c.h"
#include "core/base/names.h"

namespace savelens {
namespace {

/// Past the nodes that hand a reference or a value on.
uint32_t originOf(const Body& body, const Node& node, size_t position) {
  constexpr int kLongestChain = 16;
  uint32_t origin =
      position < node.inputCount && !body.inputs(node)[position].control ? body.inputs(node)[position].node : kNone;
  for (int step = 0; step < kLongestChain && origin != kNone; ++step) {
    const Node& found = body.nodes[origin];
    const bool handsOn = found.op == "Identity" || found.op.ends_with("Switch") || found.op.ends_with("Enter");
    if (!handsOn || found.inputCount == 0) break;
    origin = body.inputs(found).front().node;
  }
  return origin;
}

/// The index has the checksum, so no value is read.
bool isAllZeros(const Model& model, std::string_view key) {
  const TensorId id = model.findVariable(key);
  if (id == kNone || model.tensors[id].pieces.size() != 1) return false;
  const Piece& piece = model.tensors[id].pieces.front();
  return piece.storage == Storage::Bundle && piece.crc32c == repeatedCrc32c(std::string(1, '\0'), piece.range.size);
}

bool changesItsVariable(const Model& model, const Body& body, const Node& node, const Node& variable) {
  const uint32_t second = originOf(body, node, 1);
  if (second == kNone) return true;
  if (node.op.find("Apply") != std::string_view::npos)
    return !isVariableOp(body.nodes[body.inputs(node)[1].node].op) || !isAllZeros(model, body.nodes[second].name);
  const bool initializes = parentName(node.name) == variable.name && leafName(node.name) == "Assign";
  return !initializes && !body.nodes[second].op.starts_with("Restore");
}

}  // namespace

Training::Training(const Model& model, const Graph& graph)
    : isTrainable(graph.top.nodes.size()), isUpdated(isTrainable), feedsAnUpdate(isTrainable) {
  const Body& body = graph.top;
  absl::flat_hash_set<std::string_view> trainable;
  for (const CollectedVariable& variable : graph.trainableVariables) trainable.insert(variable.node);
  for (uint32_t i = 0; i < body.nodes.size(); ++i)
    isTrainable[i] =
        isVariableOp(body.nodes[i].op) && (graph.globalVariables.empty() || trainable.contains(body.nodes[i].name));
  std::vector<uint32_t> pending;
  for (uint32_t i = 0; i < body.nodes.size(); ++i) {
    const Node& node = body.nodes[i];
    hasGradients = hasGradients || node.op.find("Apply") != std::string_view::npos ||
                   node.name.find("gradients/") != std::string_view::npos;
    const uint32_t variable = isUpdateOp(node.op) ? originOf(body, node, 0) : kNone;
    if (variable == kNone || !isTrainable[variable] || !changesItsVariable(model, body, node, body.nodes[variable]))
      continue;
    isUpdated[variable] = true;
    pending.push_back(i);
  }
  while (!pending.empty()) {
    const Node& node = body.nodes[pending.back()];
    pending.pop_back();
    for (const Input& input : body.inputs(node)) {
      if (input.control || input.node == kNone || feedsAnUpdate[input.node]) continue;
      feedsAnUpdate[input.node] = true;
      pending.push_back(input.node);
    }
  }
}

}  // namespace savelens
