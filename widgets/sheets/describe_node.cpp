#include <algorithm>

#include "core/analysis/graph/attr_words.h"
#include "core/analysis/graph/graph_size.h"
#include "core/analysis/graph/summary.h"
#include "core/analysis/network/measurements.h"
#include "core/base/names.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

void listAttributes(Sheet& sheet, const Snapshot& snapshot, NodeId id) {
  const Model& model = *snapshot.model;
  const Attrs all = model.body(id.body).attrs(model.node(id));
  std::vector<Attr> attrs(all.begin(), all.end());
  std::ranges::sort(attrs, {}, [](const Attr& attr) { return std::pair(attr.key.starts_with('_'), attr.key); });
  attrs.resize(std::min(attrs.size(), Sheet::kMaxRows));
  if (!attrs.empty()) sheet.section(translated(SL_TEXT("details", "Attributes")));
  for (const Attr& attr : attrs) {
    Part target;
    if (const auto* tensor = attr.value->first<AttrTensor>()) target = {Part::Kind::Tensor, tensor->id};
    if (const auto* function = attr.value->first<AttrFunction>())
      target = snapshot.outline->functionPart(id.body.graph, function->name);
    const QString text = QString::fromStdString(attrWords(model, *attr.value));
    sheet.field(shown(attr.key), target == Part() ? Sheet::Cell(text) : Sheet::Cell(text, target));
  }
  sheet.more(all.size());
}

void describePlace(Sheet& sheet, const Snapshot& snapshot, NodeId id) {
  const Analysis& analysis = *snapshot.analysis;
  const std::string_view request = snapshot.model->node(id).device;
  sheet.field(translated(SL_TEXT("details", "Requests")),
              request.empty() ? translated(SL_TEXT("details", "any device")) : shown(request));
  if (const std::vector<DeviceId>& devices = analysis.placements[id.body.graph].devices;
      id.body.function == kNone && !devices.empty())
    sheet.field(translated(SL_TEXT("details", "Placed on")), placeText(devices[id.index]));
  const TypedBody typed(snapshot.model->graphs[id.body.graph], id.body.function, analysis.calls[id.body.graph],
                        analysis.target.release());
  if (typed.op(id.index) == nullptr || typed.op(id.index)->kernels.empty()) return;
  const Support support = supportOf(typed, id.index);
  QStringList types;
  if (support.cpu) types += "CPU";
  if (support.gpu) types += "GPU";
  sheet.field(translated(SL_TEXT("details", "Kernels")),
              support.any() ? types.join(", ") : translated(SL_TEXT("details", "none for its types")));
}

/// Empty where the name says it already.
QString opBesideName(const Node& node) {
  return stemOf(node.name).ends_with(node.op) ? QString() : shown(node.op);
}

/// In the first use of the node's function.
void describeResults(Sheet& sheet, NodeId id, const Measurements* measured) {
  constexpr size_t kMostShown = 8;
  const Site site = measured != nullptr ? measured->tree()->siteOf(id) : Site();
  if (!site.valid()) return;
  const std::vector<Shape> shapes = measured->shapesOf(site);
  for (size_t port = 0; port < std::min(shapes.size(), kMostShown); ++port)
    if (!shapes[port].unknownRank)
      sheet.field(
          translated(shapes.size() > 1 ? Message(SL_TEXT("details", "Output %1"), port) : SL_TEXT("summary", "Output")),
          shown(shapes[port].text()));
  if (const int64_t count = measured->multiplyAddsOf(site); count > 0)
    sheet.field(translated(SL_TEXT("summary", "Multiply-adds")), countText(count));
}

void describeGradientOf(Sheet& sheet, const Snapshot& snapshot, NodeId id) {
  const std::vector<std::vector<NodeId>> forward = forwardNodes(*snapshot.model, id.body.graph);
  for (uint32_t gradient = 0; gradient < forward.size(); ++gradient)
    if (const Part part{Part::Kind::Gradient, gradient, {id.body.graph}}; std::ranges::count(forward[gradient], id) > 0)
      sheet.field(translated(SL_TEXT("details", "Custom gradient")), {shortNameOf(snapshot, part), part});
}

void listInputs(Sheet& sheet, const Model& model, NodeId id, const Measurements* measured) {
  const Site site = measured != nullptr ? measured->tree()->siteOf(id) : Site();
  const std::span<const Input> inputs = model.body(id.body).inputs(model.node(id));
  if (!inputs.empty()) sheet.section(translated({SL_TEXT("details", "Inputs (%1)"), inputs.size()}));
  for (const Input& input : inputs.first(std::min(inputs.size(), Sheet::kMaxRows))) {
    const NodeId source{id.body, input.node};
    if (!source.valid()) {
      sheet.row(shown(input.text()), {translated(id.body.function == kNone ? SL_TEXT("details", "not in the graph")
                                                                           : SL_TEXT("details", "argument"))});
      continue;
    }
    QString detail = input.control ? translated(SL_TEXT("details", "control")) : declaredTypeText(model, source);
    const Shape shape =
        site.valid() ? measured->shapeOf(measured->tree()->sourceOf(site.frame, input)) : unknownShape();
    if (detail.isEmpty() && !shape.unknownRank) detail = shown(shape.text());
    if (detail.isEmpty()) detail = outputShapeText(model, source, input.port);
    if (detail.isEmpty()) detail = opBesideName(model.node(source));
    sheet.row({shown(input.text()), Part::of(source)}, {detail});
  }
  sheet.more(inputs.size());
}

void listUsers(Sheet& sheet, const Model& model, NodeId id) {
  const Body& body = model.body(id.body);
  std::vector<uint32_t> users;
  for (uint32_t node = 0; node < body.nodes.size(); ++node)
    if (std::ranges::count(body.inputs(body.nodes[node]), id.index, &Input::node) > 0) users.push_back(node);
  if (!users.empty()) sheet.section(translated({SL_TEXT("details", "Used by (%1)"), users.size()}));
  for (const uint32_t user : std::span(users).first(std::min(users.size(), Sheet::kMaxRows)))
    sheet.row({shown(body.nodes[user].name), Part::of(NodeId{id.body, user})}, {opBesideName(body.nodes[user])});
  sheet.more(users.size());
}

void listWeights(Sheet& sheet, const Model& model, std::span<const TensorId> weights) {
  if (!weights.empty()) sheet.section(translated(SL_TEXT("details", "Weights")));
  for (const TensorId id : weights.first(std::min(weights.size(), Sheet::kMaxRows))) {
    const Tensor& weight = model.tensors[id];
    sheet.row(
        {shown(model.hasLayers() || model.moduleOf(weight) != nullptr ? leafName(weight.label()) : weight.label()),
         Part{Part::Kind::Tensor, id}},
        {shown(typeText(weight.dtype, weight.shape))});
  }
  sheet.more(weights.size());
}

void describeModule(Sheet& sheet, const Model& model, const XlaModule& module) {
  sheet.section(translated(labelOf(SizePart::Kind::Module).title));
  sheet.field(translated(SL_TEXT("details", "Size")), bytesText(module.range.size));
  if (module.state != XlaModule::State::Read)
    return sheet.paragraph({translated(SL_TEXT("details", "It could not be read."))});
  const BodyId main{module.node.body.graph, module.main};
  sheet.field(translated(SL_TEXT("details", "Program")), {"main", Part::of(main)});
  sheet.field(translated(SL_TEXT("details", "Encoding")), shown(module.producer));
  if (!module.customCalls.empty())
    sheet.field(translated(SL_TEXT("details", "Custom calls")),
                translated(listed({module.customCalls.begin(), module.customCalls.end()})));
  listWeights(sheet, model, arraysOf(model, module));
}

void describeLayer(Sheet& sheet, const Snapshot& snapshot, NodeId id, const Measurements* measured) {
  const Model& model = *snapshot.model;
  sheet.field(translated(SL_TEXT("details", "Class")), shown(model.node(id).op));
  describeResults(sheet, id, measured);
  std::vector<TensorId> weights;
  for (TensorId tensor = 0; tensor < model.variableCount; ++tensor)
    if (snapshot.outline->links.nodeOf(tensor) == id) weights.push_back(tensor);
  listWeights(sheet, model, weights);
  listInputs(sheet, model, id, measured);
  listUsers(sheet, model, id);
  listAttributes(sheet, snapshot, id);
}

}  // namespace

void describeNode(Sheet& sheet, const Snapshot& snapshot, NodeId id, const Measurements* measured) {
  const Model& model = *snapshot.model;
  const Node& node = model.node(id);
  if (model.hasLayers()) return describeLayer(sheet, snapshot, id, measured);
  const Part called = snapshot.outline->functionPart(id.body.graph, node.op);
  sheet.field(translated(SL_TEXT("details", "Op")),
              called == Part() ? Sheet::Cell(shown(node.op)) : Sheet::Cell(shown(node.op), called));
  describeResults(sheet, id, measured);
  describeGradientOf(sheet, snapshot, id);
  if (!model.graphs[id.body.graph].isInModule(id.body.function)) describePlace(sheet, snapshot, id);
  if (id.body.function != kNone)
    sheet.field(translated(SL_TEXT("details", "In function")),
                {nameOf(snapshot, Part::of(id.body)), Part::of(id.body)});
  if (const TensorId tensor = snapshot.outline->links.tensorOf(id); tensor < model.variableCount) {
    const Part part{Part::Kind::Tensor, tensor};
    sheet.field(translated(SL_TEXT("details", "Saved as")), {nameOf(snapshot, part), part});
  }
  if (const XlaModule* module = model.graphs[id.body.graph].moduleOf(id)) describeModule(sheet, model, *module);
  listWeights(sheet, model, snapshot.weightsOf(id));
  listAttributes(sheet, snapshot, id);
  listInputs(sheet, model, id, measured);
  listUsers(sheet, model, id);
}

}  // namespace savelens
