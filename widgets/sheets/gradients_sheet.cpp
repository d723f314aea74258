#include "core/analysis/graph/graph_size.h"
#include "widgets/common/text.h"
#include "widgets/document/part_names.h"
#include "widgets/sheets/describe.h"
#include "widgets/sheets/pages.h"

namespace savelens {
namespace {

void listGradients(Sheet& sheet, const Snapshot& snapshot, uint32_t graph) {
  const Model& model = *snapshot.model;
  const size_t most = 200 / model.graphs.size();
  const std::vector<uint64_t> bytes = gradientBytes(model.graphs[graph], snapshot.analysis->calls[graph]);
  const std::vector<std::vector<NodeId>> forward = forwardNodes(model, graph);
  std::vector<uint32_t> largestFirst(bytes.size());
  std::iota(largestFirst.begin(), largestFirst.end(), 0);
  std::ranges::stable_sort(largestFirst, std::greater(), [&](uint32_t i) { return bytes[i]; });
  largestFirst.resize(std::min(bytes.size(), most));
  for (const uint32_t i : largestFirst) {
    sheet.section(translated({SL_TEXT("gradients", "Gradient %1"), i + 1}));
    for (const NodeId node : std::span(forward[i]).first(std::min<size_t>(forward[i].size(), 3)))
      sheet.field(node == forward[i].front() ? translated(SL_TEXT("gradients", "Forward")) : QString(),
                  {shown(model.qualifiedName(node)), Part::of(node)});
    if (forward[i].empty())
      sheet.field(translated(SL_TEXT("gradients", "Forward")), translated(SL_TEXT("gradients", "No node uses it.")));
    const Part part{Part::Kind::Gradient, i, {graph}};
    sheet.field(translated(SL_TEXT("gradients", "Function")), {nameOf(snapshot, part), part});
    sheet.field(translated(SL_TEXT("gradients", "Exclusive size")), bytesText(bytes[i]));
  }
  if (bytes.size() > most)
    sheet.subtitle(translated({SL_TEXT("gradients", "%1 smaller ones are listed in the tree."), bytes.size() - most}));
}

}  // namespace

Sheet gradientsSheet(const Snapshot& snapshot) {
  const Model& model = *snapshot.model;
  uint64_t count = 0;
  uint64_t bytes = 0;
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    count += model.graphs[graph].gradients.size();
    for (uint32_t function = 0; function < model.graphs[graph].functions.size(); ++function)
      if (snapshot.analysis->calls[graph].isGradientOnly(function))
        bytes += model.graphs[graph].functions[function].field.size;
  }
  Sheet sheet;
  sheet.title(translated(SL_TEXT("gradients", "Custom gradients")));
  if (count == 0) {
    sheet.subtitle(translated(SL_TEXT("gradients",
                                      "The file has none. They come from tf.custom_gradient and jax2tf, and a "
                                      "SavedModel stores each one as a function.")));
  } else {
    sheet.subtitle(translated({SL_TEXT("gradients", "%1 saved. Gradient-only functions take up %2 of the graph's %3."),
                               count, bytesText(bytes).toStdString(), bytesText(graphFileBytes(model)).toStdString()}));
  }
  listFindingsOf(sheet, snapshot, Category::Gradient);
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) listGradients(sheet, snapshot, graph);
  return sheet;
}

}  // namespace savelens
