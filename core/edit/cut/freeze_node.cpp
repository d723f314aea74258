#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/edit/cut/variables.h"

namespace savelens::cut {
namespace {

TensorType typeOf(const OpGraph& graph, uint32_t variable) {
  static const Shape kUnknown = unknownShape();
  return declaredType(graph.model, graph.tree->idOf({0, variable})).value_or(TensorType{DType::Invalid, &kUnknown});
}

/// A node that hands tensors on lists their types, and perhaps their shapes.
void retypeLists(const OpGraph& graph, Site site, Op& op) {
  const CallTree& tree = *graph.tree;
  const auto attr = [&](std::string_view key) -> const AttrValue& {
    return tree.body(site.frame).attr(tree.node(site), key);
  };
  const uint32_t firstInput =
      attr("Tcond").first<DType>() != nullptr || op.node.op.ends_with("If") || op.node.op.ends_with("Case") ? 1 : 0;
  const std::span<const Shape> declared = attr("output_shapes").all<Shape>();
  std::vector<Shape> shapes(declared.begin(), declared.end());
  for (const std::string_view key : {"T", "Tin", "Tout"}) {
    std::vector<DType> types(attr(key).all<DType>().begin(), attr(key).all<DType>().end());
    for (uint32_t i = 0; i < types.size(); ++i) {
      if (types[i] != DType::Resource) continue;
      const uint32_t variable =
          graph.variableBehind(key == "Tout" ? Outlet{site, i} : tree.inputOf(site, i + firstInput));
      if (variable == kNone) continue;
      types[i] = typeOf(graph, variable).dtype;
      if (key != "Tin" && i < shapes.size()) shapes[i] = *typeOf(graph, variable).shape;
    }
    if (!types.empty()) op.node.attrs.emplace_back(key, AttrValue{std::move(types), attr(key).isList});
  }
  if (!shapes.empty()) op.node.attrs.emplace_back("output_shapes", attrListOf(std::move(shapes)));
  if (attr("_read_only_resource_inputs").isList)
    op.node.attrs.emplace_back("_read_only_resource_inputs", AttrValue{{}, true});
}

/// The first that it takes by its handle, or as a reference. Any op can take a reference for its value.
uint32_t variableTakenBy(const OpGraph& graph, Site site) {
  const CallTree& tree = *graph.tree;
  const OpInfo* info = findOp(releases().back(), tree.node(site).op);
  for (uint32_t input = 0; input < tree.node(site).inputCount; ++input) {
    const uint32_t variable = graph.variableBehind(tree.inputOf(site, input));
    const bool wantsReference = info != nullptr && input < info->inputs.size() && info->inputs[input].isReference;
    if (variable != kNone && (wantsReference || tree.node({0, variable}).op == "VarHandleOp")) return variable;
  }
  return kNone;
}

}  // namespace

std::optional<Op> withValues(const OpGraph& graph, Site site, Op op) {
  const CallTree& tree = *graph.tree;
  const Node& node = tree.node(site);
  const uint32_t variable = variableTakenBy(graph, site);
  if (variable == kNone) return std::nullopt;
  const DType dtype = typeOf(graph, variable).dtype;
  const auto own = [&](std::string_view key, const AttrValue& byDefault) {
    const AttrValue& value = tree.body(site.frame).attr(node, key);
    return value.items.index() != 0 ? value : byDefault;
  };
  if (node.op == "ReadVariableOp") {
    op.become("Identity", {{"T", attrOf(dtype)}});
  } else if (node.op == "ResourceGather" || node.op == "ResourceGatherNd") {
    op.become(node.op == "ResourceGather" ? "GatherV2" : "GatherNd",
              {{"Tparams", attrOf(dtype)}, {"Tindices", own("Tindices", {})}});
    if (node.op == "ResourceGather") op.node.attrs.emplace_back("Taxis", attrOf(DType::Int32));
    if (const AttrValue batch = own("batch_dims", attrOf<int64_t>(0));
        batch.first<int64_t>() != nullptr && *batch.first<int64_t>() != 0)
      op.node.attrs.emplace_back("batch_dims", batch);
  } else if (node.op == "VariableShape") {
    op.become("Shape", {{"T", attrOf(dtype)}, {"out_type", own("out_type", attrOf(DType::Int32))}});
  } else if (node.op == "DisableCopyOnRead") {
    op.become("NoOp");
  } else if (node.op == "VarIsInitializedOp" || node.op == "IsVariableInitialized") {
    op.become("Const", {{"dtype", attrOf(DType::Bool)}});
    op.node.value = scalarOf(DType::Bool, 1);
  } else if (op.node.op.starts_with("Ref")) {
    op.node.op.erase(0, 3);
  } else if (!tree.framesOf(site).empty() ||
             isOneOf(node.op, {"Identity", "IdentityN", "Switch", "Merge", "Enter", "Exit", "NextIteration"})) {
    retypeLists(graph, site, op);
  } else {
    throw Obstacle{
        {isUpdateOp(node.op) || node.op.starts_with("Rng") || node.op.starts_with("Stateful") ||
                 node.op.ends_with("CountUpTo")
             ? SL_TEXT("cut", "%1 changes the variable %2, and a frozen graph keeps no state. Write a SavedModel.")
             : SL_TEXT("cut", "%1 needs %2 as a variable, and cannot take a constant. Write a SavedModel."),
         tree.nameOf(site), tree.nameOf({0, variable})}};
  }
  return op;
}

NewNode gatherAxis(const CallTree& tree, Site site) {
  const auto* batch = tree.body(site.frame).attr(tree.node(site), "batch_dims").first<int64_t>();
  return {.name = std::string(tree.node(site).name) + "/frozen_axis",
          .op = "Const",
          .attrs = {{"dtype", attrOf(DType::Int32)}},
          .value = scalarOf(DType::Int32, batch != nullptr ? static_cast<double>(*batch) : 0)};
}

}  // namespace savelens::cut
