#include "core/analysis/keys/stored_variables.h"

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/follow_restore.h"
#include "core/model/network.h"

namespace savelens {

std::map<uint32_t, uint32_t> capturedObjects(const Graph& graph) {
  std::map<uint32_t, uint32_t> objects;
  for (const Node& node : graph.boundInputs.empty() ? std::span<const Node>() : graph.top.nodes) {
    const auto bound = node.op.ends_with("PartitionedCall")
                           ? graph.boundInputs.find(std::string(calleeOf(graph.top, node)))
                           : graph.boundInputs.end();
    std::span<const Input> inputs = graph.top.inputs(node);
    inputs = inputs.first(std::ranges::find(inputs, true, &Input::control) - inputs.begin());
    if (bound == graph.boundInputs.end() || bound->second.size() > inputs.size()) continue;
    for (size_t i = 0; const Input& input : inputs.last(bound->second.size()))
      if (const uint32_t object = bound->second[i++]; input.node != kNone && object < graph.objects.size())
        objects.emplace(input.node, object);
  }
  return objects;
}

std::map<uint32_t, WantedKey> storedVariables(const Model& model, uint32_t graph, const KeyMatch& keys) {
  std::map<uint32_t, WantedKey> stored;
  for (const WantedKey& wanted : keys.wanted)
    if (wanted.graph == graph && wanted.node != kNone) stored.emplace(wanted.node, wanted);
  const Graph& own = model.graphs[graph];
  const std::vector<CheckpointObject> saved =
      own.objects.empty() ? std::vector<CheckpointObject>() : soundObjects(model);
  if (saved.empty()) return stored;
  const std::vector<uint32_t> partners = pairObjects(own.objects, saved);
  for (const auto& [node, id] : capturedObjects(own)) {
    const SavedObject& object = own.objects[id];
    if (object.kind != SavedObject::Kind::Variable || !isVariableOp(own.top.nodes[node].op) ||
        partners[id] >= saved.size())
      continue;
    const std::vector<CheckpointObject::Value>& values = saved[partners[id]].values;
    const auto value = std::ranges::find_if(values, &CheckpointObject::Value::isVariable);
    const TensorId tensor = value != values.end() ? model.findVariable(value->key) : kNone;
    if (tensor == kNone || model.tensors[tensor].dtype != object.dtype ||
        !object.shape.admits(model.tensors[tensor].shape))
      continue;
    stored[node] = {.key = value->key, .graph = graph, .node = node, .tensor = tensor, .fit = WantedKey::Fit::Fits};
  }
  return stored;
}

}  // namespace savelens
