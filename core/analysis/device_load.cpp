#include "core/analysis/device_load.h"

#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/base/quantities.h"

namespace savelens {
namespace {

/// kTooLarge if the file does not say.
uint64_t bytesOf(DType type, const Shape* shape) {
  const uint64_t width = describe(withoutReference(type)).width;
  return shape == nullptr || width == 0 ? kTooLarge : saturatingMultiply(shape->elements(), width);
}

uint64_t bytesThrough(const Model& model, const TypedBody& typed, const Input& input) {
  const Node& source = typed.body().nodes[input.node];
  if (const auto* value = typed.body().attr(source, "value").first<AttrTensor>()) return model.tensors[value->id].bytes;
  const std::span<const Shape> shapes = typed.body().attr(source, "_output_shapes").all<Shape>();
  return bytesOf(typed.typeOf(input), input.port < shapes.size() ? &shapes[input.port] : nullptr);
}

void addNode(DeviceLoad::Share& share, const Body& body, const Node& node) {
  ++share.nodes;
  if (const auto* type = isVariableOp(node.op) ? body.attr(node, "dtype").first<DType>() : nullptr) {
    const uint64_t bytes = bytesOf(*type, body.attr(node, "shape").first<Shape>());
    ++share.variables;
    if (bytes != kTooLarge) share.variableBytes = saturatingAdd(share.variableBytes, bytes);
  }
}

}  // namespace

DeviceLoad deviceLoad(const Model& model, const Analysis& analysis, uint32_t graph) {
  const TypedBody typed(model.graphs[graph], kNone, analysis.calls[graph], analysis.target.release());
  const Body& body = typed.body();
  const std::vector<DeviceId>& devices = analysis.placements[graph].devices;
  DeviceLoad load;
  absl::flat_hash_set<std::tuple<uint32_t, uint32_t, DeviceId>> sent;
  for (uint32_t i = 0; i < devices.size(); ++i) {
    const Node& node = body.nodes[i];
    addNode(load.shares[devices[i]], body, node);
    for (const Input& input : body.inputs(node)) {
      const DeviceId from = input.control || input.node == kNone ? kUnplaced : devices[input.node];
      if (from == kUnplaced || devices[i] == kUnplaced || from == devices[i]) continue;
      if (typed.typeOf(input) == DType::Resource || !sent.emplace(input.node, input.port, devices[i]).second) continue;
      DeviceLoad::Transfer& transfer = load.transfers[{from, devices[i]}];
      const uint64_t bytes = bytesThrough(model, typed, input);
      ++transfer.tensors;
      transfer.ofUnknownSize += bytes == kTooLarge ? 1 : 0;
      transfer.bytes = saturatingAdd(transfer.bytes, bytes == kTooLarge ? 0 : bytes);
    }
  }
  return load;
}

}  // namespace savelens
