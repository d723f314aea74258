#include "widgets/document/part_names.h"

#include "core/analysis/graph/node_types.h"
#include "core/base/strings.h"
#include "widgets/common/text.h"

namespace savelens {
namespace {

QString bodyName(const Model& model, BodyId body) {
  const Graph& graph = model.graphs[body.graph];
  if (body.function != kNone) return shown(graph.function(body.function).name);
  if (model.graphs.size() == 1) return translated(SL_TEXT("names", "Graph"));
  if (graph.tags.empty()) return translated({SL_TEXT("names", "Graph %1"), body.graph + 1});
  return translated({SL_TEXT("names", "Graph %1 (%2)"), body.graph + 1, joined(graph.tags, ", ")});
}

QString scopeName(const ScopeTree& scopes, ItemId item) {
  return shown(scopes[item].isRun ? scopes.title(item) : scopes[item].path);
}

}  // namespace

QString nameOf(const Snapshot& snapshot, const Part& part) {
  const Model& model = *snapshot.model;
  const Outline& outline = *snapshot.outline;
  using enum Part::Kind;
  switch (part.kind) {
    case File: return shown(model.files[part.id].name);
    case Tensor:
      return shown(
          (outline.grouping == TensorGrouping::ByScope ? tensorLabel : shortTensorName)(model.tensors[part.id]));
    case TensorScope:
      return part.id == ScopeTree::kRoot ? tensorsTitle(model) : scopeName(outline.tensorScopes, part.id);
    case Body: return bodyName(model, part.body);
    case Scope: return scopeName(outline.scopes(part.body), part.id);
    case Node: return shown(model.node(part.node()).name);
    case Device: {
      const std::string_view name = outline.graphs[part.body.graph].devices[part.id].name;
      return name.empty() ? translated(SL_TEXT("names", "Any device")) : shown(name);
    }
    case Signature: return shown(model.graphs[part.body.graph].signatures[part.id].name);
    case Gradient: return shown(model.graphs[part.body.graph].gradients[part.id].function);
    case Model: break;
  }
  return shown(model.title);
}

QString tensorsTitle(const Model& model) {
  if (model.variableCount > 0 &&
      std::ranges::any_of(model.graphs, [](const Graph& graph) { return !graph.moduleFunctions.empty(); }))
    return translated(SL_TEXT("names", "Tensors"));
  const bool frozen = model.format == &kGraphDefFormat || (model.variableCount == 0 && model.hasOps());
  return translated(frozen ? SL_TEXT("names", "Constants") : SL_TEXT("names", "Variables"));
}

QString nodesText(const Model& model, size_t count) {
  return translated(model.countNodes(count));
}

QString placeText(DeviceId device) {
  return device == kUnplaced ? translated(SL_TEXT("names", "cannot be placed")) : shown(shortDeviceName(device));
}

QString declaredTypeText(const Model& model, NodeId node) {
  const std::optional<TensorType> type = declaredType(model, node);
  return type ? shown(typeText(type->dtype, *type->shape)) : QString();
}

QString outputShapeText(const Model& model, NodeId node, uint32_t port) {
  const Shape shape = outputShape(model, node, port);
  return shape.unknownRank ? QString() : shown(shape.text());
}

QString shortNameOf(const Snapshot& snapshot, const Part& part) {
  const QString name = nameOf(snapshot, part);
  const QLatin1StringView start("__inference_");
  const bool isFunction = part.kind == Part::Kind::Body || part.kind == Part::Kind::Gradient;
  return isFunction && name.startsWith(start) ? name.mid(start.size()) : name;
}

}  // namespace savelens
