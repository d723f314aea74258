#include "core/analysis/graph/call_graph.h"
#include "core/edit/draft.h"
#include "core/edit/edits.h"

namespace savelens {
namespace {

/// After the keys, which may give the copy another model's graph, or none.
void clearAllDevices(Draft& draft) {
  if (!draft.hasGraph()) return;
  draft.plan().repairs.push_back(
      {"option/clear-devices",
       SL_TEXT("repair", "Clear all devices, including those in functions, so that TensorFlow chooses them.")});
  const ModelPtr model = draft.reread();
  for (const BodyId body : model->bodies())
    for (uint32_t i = 0; i < model->body(body).nodes.size(); ++i)
      if (!model->node({body, i}).device.empty()) draft.graph().setDevice({body, i}, {});
  for (const Graph& graph : model->graphs)
    for (const SavedObject& object : graph.objects)
      if (!object.device.empty()) draft.graph().setDevice(object, {});
}

/// `_gradient_op_type` stays on the forward nodes: asking for a gradient must fail, and not silently give another.
void removeGradients(Draft& draft, uint32_t index) {
  const Graph& graph = draft.reread()->graphs[index];
  const CallGraph calls(graph);
  for (uint32_t function = 0; function < graph.functions.size(); ++function)
    if (calls.isGradientOnly(function)) draft.graph().removeFunction({index, function});
  for (const Gradient& gradient : graph.gradients)
    if (gradient.registered) draft.graph().removeGradient(gradient);
  draft.graph().editSavedFunctions(index, [&](const std::string& name, std::vector<uint32_t>& /*objects*/) {
    return calls.find(name) != kNone && !calls.isGradientOnly(calls.find(name));
  });
}

}  // namespace

Edit clearDevices() {
  const auto change = [](Draft& draft) {
    if (std::ranges::all_of(draft.original().graphs, &Graph::complete))
      draft.later(Draft::Stage::Devices, clearAllDevices);
  };
  return {.change = change, .aspect = Edit::Aspect::Placement};
}

Change stripGradients(uint32_t graph) {
  return
      [=](Draft& draft) { draft.later(Draft::Stage::Graph, [=](Draft& edited) { removeGradients(edited, graph); }); };
}

}  // namespace savelens
