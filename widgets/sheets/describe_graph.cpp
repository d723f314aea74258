#include <algorithm>

#include "core/analysis/graph/graph_size.h"
#include "core/base/strings.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"

namespace savelens {
namespace {

using Counts = std::map<std::string_view, size_t>;

void listCounts(Sheet& sheet, Text heading, const Counts& counts) {
  std::vector<std::pair<std::string_view, size_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), &std::pair<std::string_view, size_t>::second);
  sorted.resize(std::min(sorted.size(), Sheet::kMaxRows));
  if (!sorted.empty()) sheet.section(translated(heading));
  for (const auto& [name, count] : sorted) sheet.row(shown(name), {countText(count)});
  sheet.more(counts.size());
}

void listContents(Sheet& sheet, const Snapshot& snapshot, BodyId body, ItemId item) {
  const ScopeTree& scopes = snapshot.outline->scopes(body);
  Counts ops;
  Counts devices;
  for (const uint32_t leaf : scopes.leaves(item)) {
    const Node& node = snapshot.model->node({body, leaf});
    ++ops[node.op];
    if (!node.device.empty()) ++devices[node.device];
  }
  listCounts(sheet, SL_TEXT("details", "Devices"), devices);
  listCounts(sheet, snapshot.model->hasLayers() ? SL_TEXT("details", "Classes") : SL_TEXT("details", "Ops"), ops);
}

void listArguments(Sheet& sheet, Text heading, const std::vector<Argument>& arguments) {
  if (!arguments.empty()) sheet.section(translated({heading, arguments.size()}));
  for (const Argument& argument : std::span(arguments).first(std::min(arguments.size(), Sheet::kMaxRows)))
    sheet.row(shown(argument.name), {argument.dtype == DType::Invalid ? QString() : shown(dtypeName(argument.dtype))});
  sheet.more(arguments.size());
}

void listNodes(Sheet& sheet, const Model& model, const std::vector<NodeId>& nodes) {
  for (const NodeId node : std::span(nodes).first(std::min(nodes.size(), Sheet::kMaxRows)))
    sheet.row({shown(model.qualifiedName(node)), Part::of(node)}, {shown(model.node(node).op)});
  sheet.more(nodes.size());
}

template <class Predicate>
std::vector<NodeId> nodesWhere(const Model& model, uint32_t graph, Predicate predicate) {
  std::vector<NodeId> found;
  for (const BodyId id : model.allBodies()) {
    const Body& body = model.body(id);
    for (uint32_t node = 0; node < body.nodes.size() && id.graph == graph; ++node)
      if (predicate(body, body.nodes[node])) found.push_back({id, node});
  }
  return found;
}

void listCallers(Sheet& sheet, const Model& model, uint32_t graph, std::string_view function) {
  const std::vector<NodeId> callers = nodesWhere(model, graph, [&](const Body& body, const Node& node) {
    return node.op == function || std::ranges::any_of(body.attrs(node), [&](const Attr& attr) {
             return std::ranges::count(attr.value->all<AttrFunction>(), function, &AttrFunction::name) > 0;
           });
  });
  if (!callers.empty()) sheet.section(translated({SL_TEXT("details", "Called by (%1)"), callers.size()}));
  listNodes(sheet, model, callers);
}

Sheet::Cell functionCell(const Snapshot& snapshot, uint32_t graph, std::string_view name) {
  const Part function = snapshot.outline->functionPart(graph, name);
  return function == Part() ? Sheet::Cell(shown(name)) : Sheet::Cell(shown(name), function);
}

}  // namespace

void describeScope(Sheet& sheet, const Snapshot& snapshot, BodyId body, ItemId item) {
  sheet.field(translated(SL_TEXT("details", "Contents")),
              nodesText(*snapshot.model, snapshot.outline->scopes(body)[item].leafCount));
  listContents(sheet, snapshot, body, item);
}

void describeGroup(Sheet& sheet, const Snapshot& snapshot, std::string_view title, const std::vector<NodeId>& nodes) {
  sheet.title(shown(title));
  sheet.subtitle(translated(SL_TEXT("details", "The nodes that the picture has in this box")));
  Counts ops;
  for (const NodeId node : nodes) ++ops[snapshot.model->node(node).op];
  listCounts(sheet, snapshot.model->hasLayers() ? SL_TEXT("details", "Classes") : SL_TEXT("details", "Ops"), ops);
  sheet.section(nodesText(*snapshot.model, nodes.size()));
  for (const NodeId node : std::span(nodes).first(std::min(nodes.size(), Sheet::kMaxRows)))
    sheet.row({shown(snapshot.model->node(node).name), Part::of(node)});
  sheet.more(nodes.size());
}

void describeBody(Sheet& sheet, const Snapshot& snapshot, BodyId id) {
  const Graph& graph = snapshot.model->graphs[id.graph];
  sheet.field(translated(SL_TEXT("details", "Contents")),
              nodesText(*snapshot.model, graph.body(id.function).nodes.size()));
  if (id.function == kNone) {
    sheet.field(translated(SL_TEXT("details", "Tags")), shown(joined(graph.tags, ", ")));
    if (!graph.complete)
      sheet.paragraph({translated(SL_TEXT("details", "This is the part of the graph that could be read."))});
  } else {
    const Function& function = graph.function(id.function);
    if (const XlaModule* module = graph.moduleAround(id.function)) {
      sheet.field(translated(SL_TEXT("details", "In the module of")),
                  {shown(snapshot.model->node(module->node).name), Part::of(module->node)});
    } else {
      sheet.field(translated(SL_TEXT("details", "Size")), bytesText(function.field.size));
    }
    listCallers(sheet, *snapshot.model, id.graph, function.name);
    listArguments(sheet, SL_TEXT("details", "Arguments (%1)"), function.arguments);
    listArguments(sheet, SL_TEXT("details", "Results (%1)"), function.results);
  }
  listContents(sheet, snapshot, id, ScopeTree::kRoot);
}

void describeDevice(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t device) {
  const std::string_view name = snapshot.outline->graphs[graph].devices[device].name;
  if (name.empty())
    sheet.paragraph({translated(SL_TEXT("details", "These nodes request no device, so TensorFlow chooses one."))});
  std::vector<NodeId> nodes =
      nodesWhere(*snapshot.model, graph, [&](const Body& /*body*/, const Node& node) { return node.device == name; });
  std::erase_if(nodes, [&](NodeId node) { return snapshot.model->graphs[graph].isInModule(node.body.function); });
  sheet.section(nodesText(*snapshot.model, nodes.size()));
  listNodes(sheet, *snapshot.model, nodes);
}

void describeSignature(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t index) {
  const Graph& owner = snapshot.model->graphs[graph];
  const Signature& signature = owner.signatures[index];
  sheet.field(translated(SL_TEXT("details", "Method")), shown(signature.method));
  for (const auto& [heading, tensors] : {std::pair(SL_TEXT("details", "Inputs (%1)"), &signature.inputs),
                                         std::pair(SL_TEXT("details", "Outputs (%1)"), &signature.outputs)}) {
    if (!tensors->empty()) sheet.section(translated({heading, tensors->size()}));
    for (const SignatureTensor& tensor : std::span(*tensors).first(std::min(tensors->size(), Sheet::kMaxRows))) {
      const NodeId node{{graph}, owner.top.find(Input::parse(tensor.tensor).name)};
      sheet.row(node.valid() ? Sheet::Cell(shown(tensor.key), Part::of(node)) : Sheet::Cell(shown(tensor.key)),
                {shown(typeText(tensor.dtype, tensor.shape))});
    }
    sheet.more(tensors->size());
  }
}

void describeGradient(Sheet& sheet, const Snapshot& snapshot, uint32_t graph, uint32_t index) {
  const Gradient& gradient = snapshot.model->graphs[graph].gradients[index];
  sheet.field(translated(SL_TEXT("details", "Function")), functionCell(snapshot, graph, gradient.function));
  sheet.field(translated(gradient.registered ? SL_TEXT("details", "Registered as") : SL_TEXT("details", "Gradient of")),
              functionCell(snapshot, graph, gradient.forward));
  sheet.field(translated(SL_TEXT("gradients", "Exclusive size")),
              bytesText(gradientBytes(snapshot.model->graphs[graph], snapshot.analysis->calls[graph])[index]));
  const std::vector<NodeId> users = forwardNodes(*snapshot.model, graph)[index];
  if (!users.empty()) sheet.section(translated({SL_TEXT("details", "Used by (%1)"), users.size()}));
  listNodes(sheet, *snapshot.model, users);
}

}  // namespace savelens
