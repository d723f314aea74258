#include "core/edit/graph/graph_edits.h"

#include "core/analysis/placement/cure.h"
#include "core/edit/node_writer.h"

namespace savelens {
namespace {

void setObjectDevice(Rewriter& file, const SavedObject& object, std::string_view device) {
  const bool isVariable = object.kind == SavedObject::Kind::Variable;
  file.setString(file.inside(object.field).bytes(isVariable ? 7 : 10).range(), isVariable ? 7 : 1, device);
}

}  // namespace

void tagForServing(Rewriter& file, const Graph& graph) {
  constexpr uint32_t kTags = 4;
  file.setString(graph.section(MetaGraphField::Info).value(), kTags, "serve");
}

void editNodes(Rewriter& file, const Model& model, const NodeEdit& edit) {
  for (const NodeId id : edit.nodes) {
    const Node& node = model.node(id);
    if (edit.device && !node.device.empty()) file.setString(node.field, kNodeDevice, *edit.device);
    for (const std::string_view key : edit.droppedAttrs)
      if (const Field entry = file.mapEntry(node.field, kAttr, key); entry.number != 0) file.replace(entry.range(), {});
  }
}

void fitObjectDevices(Rewriter& file, const Graph& graph, uint32_t gpus) {
  for (const SavedObject& object : graph.objects) {
    const std::optional<DeviceName> name = DeviceName::parse(object.device);
    // Python reads these, and takes "CPU:0" as it is.
    if (name && !(name->isLocal() && name->isPresent(gpus)))
      setObjectDevice(file, object, curedName(object.device, gpus));
  }
}

void clearDevices(Rewriter& file, const Graph& graph) {
  const auto clear = [&](const Body& body) {
    for (const Node& node : body.nodes)
      if (!node.device.empty()) file.setString(node.field, kNodeDevice, {});
  };
  clear(graph.top);
  for (const Function& function : graph.functions) clear(function.body);
  for (const SavedObject& object : graph.objects)
    if (!object.device.empty()) setObjectDevice(file, object, {});
}

/// `_gradient_op_type` stays on the forward nodes: asking for a gradient must fail, and not silently give another.
void stripGradients(Rewriter& file, const Graph& graph) {
  constexpr uint32_t kConcreteFunctions = 2;
  const CallGraph calls(graph);
  for (uint32_t function = 0; function < graph.functions.size(); ++function)
    if (calls.isGradientOnly(function)) file.replace(graph.functions[function].field, {});
  for (const Gradient& gradient : graph.gradients)
    if (gradient.registered) file.replace(gradient.field, {});
  const std::optional<ByteRange> objects = graph.section(MetaGraphField::Objects);
  if (!objects) return;
  for (const Field& entry : file.inside(*objects)) {
    if (!entry.isBytes(kConcreteFunctions)) continue;
    const uint32_t function = calls.find(entry.fields().bytes(1).text());
    if (function == kNone || calls.isGradientOnly(function)) file.replace(entry.range(), {});
  }
}

}  // namespace savelens
