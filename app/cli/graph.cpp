#include <algorithm>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/examine.h"
#include "app/cli/json.h"
#include "core/base/strings.h"
#include "core/diagnosis/diagnose.h"
#include "core/drawing/picture/files.h"
#include "core/model/network.h"
#include "core/storage/staging.h"

namespace savelens::cli {
namespace {

DiagramSource sourceOf(const Options& options, const Model& model) {
  const Options::Picture& wanted = options.picture;
  if (wanted.function.empty() && wanted.signature.empty())
    return wanted.topLevel ? DiagramSource{{0}} : networkOf(model);
  for (uint32_t index = 0; index < model.graphs.size(); ++index) {
    const Graph& graph = model.graphs[index];
    for (uint32_t i = 0; i < graph.functions.size(); ++i)
      if (!wanted.function.empty() && graph.functions[i].name == wanted.function) return {{index, i}};
    for (uint32_t i = 0; i < graph.signatures.size(); ++i)
      if (graph.signatures[i].name == wanted.signature && isTraceable(graph, graph.signatures[i])) return {{index}, i};
  }
  std::vector<std::string> names;
  for (const Function& function : model.graphs.front().functions)
    if (function.name.find(wanted.function) != std::string_view::npos && !wanted.function.empty())
      names.emplace_back(function.name);
  if (wanted.function.empty())
    throw Refusal{{SL_TEXT("cli", "%1 has no signature %2 with outputs to follow."), options.path, wanted.signature}};
  throw Refusal{Message(SL_TEXT("cli", "%1 has no function %2."), options.path, wanted.function)
                    .then(names.empty() ? Message() : Message(SL_TEXT("cli", "It has %1."), listed(names)))};
}

double rounded(double coordinate) {
  return std::round(coordinate * 10) / 10;
}

Json itemJson(ItemId item) {
  return item != kNone && item != ScopeTree::kRoot ? Json(item) : Json();
}

Json pictureJson(const Model& model, const Picture& picture) {
  const ScopeTree& scopes = picture.diagram->scopes;
  Json nodes = Json::array();
  for (const Picture::Box& box : picture.boxes) {
    const NodeId node = box.isScope ? NodeId() : picture.diagram->vertices[scopes[box.item].leaf].node;
    nodes.push_back({{"id", box.item},
                     {"parent", itemJson(scopes[box.item].parent)},
                     {"name", scopes[box.item].path},
                     {"label", box.title},
                     {"detail", box.subtitle},
                     {"op", node.valid() ? Json(model.node(node).op) : Json()},
                     {"scope", box.isScope},
                     {"open", box.isOpen},
                     {"x", rounded(box.rect.x)},
                     {"y", rounded(box.rect.y)},
                     {"width", rounded(box.rect.width)},
                     {"height", rounded(box.rect.height)}});
  }
  Json edges = Json::array();
  for (const GraphLayout::Edge& edge : picture.layout.edges) {
    Json points = Json::array();
    for (const Point& point : edge.route) points.push_back({rounded(point.x), rounded(point.y)});
    if (edge.upwards) std::ranges::reverse(points);
    edges.push_back({{"from", itemJson(edge.from)},
                     {"to", itemJson(edge.to)},
                     {"count", edge.count},
                     {"control", edge.control},
                     {"points", std::move(points)}});
  }
  return {{"width", rounded(picture.bounds.width)},
          {"height", rounded(picture.bounds.height)},
          {"nodes", std::move(nodes)},
          {"edges", std::move(edges)}};
}

Picture pictureOf(const Options& options, const Model& model, const Progress& progress) {
  const DiagramSource source = sourceOf(options, model);
  const Analysis analysis = analyse(model, options.target);
  const Report report = savelens::diagnose(model, nullptr, analysis);
  std::vector<NodeId> kept;
  for (const auto& [node, severity] : markedNodes(model, report)) kept.push_back(node);
  const bool all = options.picture.expandAll;
  const auto diagram = std::make_shared<const Diagram>(
      makeDiagram(model, source, all ? Simplifications::none() : Simplifications(), kept));
  const Translator translate = endsWithIgnoringCase(options.output, ".json") ? nullptr : translateText;
  return makePicture({model, report, &analysis, nullptr, translate}, diagram,
                     all ? scopesWithin(diagram->scopes, ScopeTree::kRoot) : firstOpenScopes(diagram->scopes),
                     options.picture.colouring ? *options.picture.colouring : usualColouring(model, *diagram),
                     progress);
}

}  // namespace

Exit graph(const Options& options, Console& console) {
  const auto endsIn = [&](const char* ending) { return endsWithIgnoringCase(options.output, ending); };
  if (!endsIn(".svg") && !endsIn(".dot") && !endsIn(".json"))
    return giveUp(console, {SL_TEXT("cli", "%1 must end in .svg, .dot or .json."), options.output});
  const ModelPtr model = openWithProgress(options.path, console);
  if (!model->hasContent()) return reportUnreadable(*model, console);
  if (model->graphs.empty())
    return giveUp(console, {SL_TEXT("cli", "%1 has variables, but no graph to draw."), options.path});
  const Picture picture = pictureOf(options, *model, console.progress());
  if (console.progress().cancelled()) throw Interrupted();
  std::string text;
  if (endsIn(".svg")) text = svgOf(picture, options.picture.dark ? kDarkPalette : kLightPalette);
  if (endsIn(".dot")) text = dotOf(picture);
  if (endsIn(".json")) text = documentText(pictureJson(*model, picture));
  if (const absl::Status status = writeNewFile(options.output, text); !status.ok())
    return giveUp(console, describeWriteFailure(status, options.output));
  const bool isWhole = model->graphs[picture.diagram->source.body.graph].complete;
  if (console.wantsJson()) {
    printJson({{"file", options.output},
               {"boxes", picture.boxes.size()},
               {"edges", picture.layout.edges.size()},
               {"set_aside", picture.diagram->setAside},
               {"edges_left_out", picture.layout.edgesLeftOut},
               {"complete", isWhole}});
  } else {
    Message summary = counted(picture.boxes.size(), SL_TEXT("cli", "Wrote %1 box to %2."),
                              SL_TEXT("cli", "Wrote %1 boxes to %2."), options.output);
    if (picture.layout.edgesLeftOut > 0)
      summary = summary.then({SL_TEXT("graph", "The %1 longest edges are not drawn."), picture.layout.edgesLeftOut});
    console.write(summary.then(isWhole ? Message() : SL_TEXT("details", "This is what could be read of the graph.")))
        .endLine();
  }
  return isWhole ? Exit::Fine : Exit::ModelHasErrors;
}

}  // namespace savelens::cli
