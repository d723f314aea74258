#include "core/edit/cut/effects.h"

#include "core/analysis/network/purposes.h"
#include "core/base/strings.h"

namespace savelens::cut {
namespace {

/// It takes a handle or a reference, and leaves what lies behind that as it is.
bool onlyReads(std::string_view op) {
  if (op.starts_with("Ref")) op.remove_prefix(3);
  // The writes of a TensorArray are ordered by its flow, which is data.
  return op.starts_with("TensorArray") || op.starts_with("LookupTableFind") || op.starts_with("LookupTableSize") ||
         op.starts_with("LookupTableExport") ||
         isOneOf(op, {"ReadVariableOp", "ResourceGather", "ResourceGatherNd", "VariableShape", "VarIsInitializedOp",
                      "IsVariableInitialized", "DisableCopyOnRead", "Identity", "IdentityN", "Switch", "Merge", "Enter",
                      "Exit", "NextIteration", "OptionalFromValue"});
}

void addEffects(const OpGraph& graph, const Inference& facts, Site site, Effects& effects) {
  const CallTree& tree = *graph.tree;
  const Node& node = tree.node(site);
  if (!tree.framesOf(site).empty() || node.op.find("Summary") != std::string_view::npos) return;
  if (isOneOf(node.op, {"Assert", "Print", "PrintV2", "CheckNumerics", "CheckNumericsV2"})) effects.watches = true;
  const OpInfo* info = findOp(releases().back(), node.op);
  const bool callsUnseen = !tree.graph().functions.empty() && !tree.calls().usedBy(tree.body(site.frame), node).empty();
  if (info == nullptr || callsUnseen || isOneOf(node.op, {"PyFunc", "EagerPyFunc", "WriteFile"}))
    effects.changed.push_back(kNone);
  for (uint32_t input = 0; input < node.inputCount; ++input) {
    const Outlet source = tree.inputOf(site, input);
    const DType dtype = facts.factOf(source).dtype;
    const bool wantsReference = info != nullptr && input < info->inputs.size() && info->inputs[input].isReference;
    effects.touchesState = effects.touchesState || dtype == DType::Resource || isReference(dtype);
    if ((dtype != DType::Resource && !wantsReference) || onlyReads(node.op)) continue;
    if (updatesMovingAverage(tree.nameOf(site)))
      effects.updatesAverage = true;
    else
      effects.changed.push_back(graph.resourceBehind(source));
  }
}

}  // namespace

Effects effectsOf(const OpGraph& graph, const Inference& facts, uint32_t op) {
  const CallTree& tree = *graph.tree;
  Effects effects;
  std::vector<Site> due;
  if (graph.ops[op].inheritsAttrs) due.push_back(graph.ops[op].site);
  while (!due.empty()) {
    const Site site = due.back();
    due.pop_back();
    addEffects(graph, facts, site, effects);
    for (const uint32_t frame : tree.framesOf(site))
      for (uint32_t node = 0;
           !tree.graph().isInModule(tree.frames()[frame].function) && node < tree.body(frame).nodes.size(); ++node)
        due.push_back({frame, node});
  }
  return effects;
}

}  // namespace savelens::cut
