#include <algorithm>

#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

bool anyNode(const Model& model, bool (*predicate)(const Node&)) {
  return std::ranges::any_of(model.bodies(),
                             [&](BodyId id) { return std::ranges::any_of(model.body(id).nodes, predicate); });
}

/// The Placer looks into a call that returns a resource, and takes an If or a While apart. We do neither.
bool hidesTies(const Graph& graph) {
  const auto passesResources = [&](const Node& node) {
    const auto has = [&](const char* attr) {
      return std::ranges::count(graph.top.attr(node, attr).all<DType>(), DType::Resource) > 0;
    };
    if (node.op.ends_with("PartitionedCall")) return has("Tout");
    return isOneOf(node.op, {"If", "StatelessIf", "While", "StatelessWhile", "Case"}) && (has("Tin") || has("T"));
  };
  const auto isPinned = [](const Node& node) { return !node.device.empty(); };
  return !graph.functions.empty() && std::ranges::any_of(graph.top.nodes, passesResources) &&
         std::ranges::any_of(graph.top.nodes, isPinned);
}

void listOfGraphs(const Evidence& evidence, std::vector<Unchecked>& list) {
  const Model& model = evidence.model;
  if (anyNode(model, [](const Node& node) { return node.op == "XlaCallModule"; }))
    list.push_back({"xla-module",
                    SL_TEXT("unchecked", "the compiled XLA module: its weights, its platform and its version"), true});
  if (model.step() == nullptr && model.format != &kSavedModelFormat &&
      std::ranges::any_of(model.graphs, hasVariableOps))
    list.push_back({"variables", SL_TEXT("unchecked", "the values of the variables (this is the graph alone)"), true});
  list.push_back({"run", model.format == &kSavedModelFormat ? SL_TEXT("unchecked", "whether its signatures run")
                                                            : SL_TEXT("unchecked", "whether the graph runs")});
  if (model.format == &kGraphDefFormat || (model.format == &kSavedModelFormat && model.variableCount <= 1))
    list.push_back(
        {"checksums",
         SL_TEXT("unchecked", "whether a constant has changed since it was saved (a graph keeps no checksums)")});
  if (!evidence.analysis.knowsGpus)
    list.push_back({"gpus", SL_TEXT("unchecked", "whether this machine has the GPUs that it asks for")});
  if (std::ranges::any_of(model.graphs, hidesTies))
    list.push_back(
        {"placement", SL_TEXT("unchecked", "the placement of resources that pass through a call, a branch or a loop")});
}

}  // namespace

std::vector<Unchecked> whatIsUnchecked(const Evidence& evidence) {
  const Model& model = evidence.model;
  std::vector<Unchecked> list;
  if (!model.hasFormat() || !model.hasContent() || !model.fileSystem->outage().ok()) return list;
  if (evidence.scan == nullptr) list.push_back({"values", SL_TEXT("unchecked", "the values"), true});
  for (const Family* family : families())
    if (family->listUnchecked != nullptr && family->appliesTo(*model.format)) family->listUnchecked(model, list);
  if (model.hasOps()) listOfGraphs(evidence, list);
  if (model.graphs.empty() && evidence.analysis.matched() == nullptr)
    list.push_back({"fit", SL_TEXT("unchecked", "whether the weights fit your model (match them to it)")});
  if (std::ranges::count(model.variables(), DType::Variant, &Tensor::dtype) > 0)
    list.push_back({"variants", SL_TEXT("unchecked", "the contents of its variant tensors, such as iterator state")});
  if (const auto steps = static_cast<uint64_t>(std::ranges::count_if(model.steps, &Step::exists));
      steps > 1 && model.isTrainingCheckpoint() && model.isWholeFolder)
    list.push_back({"other-steps",
                    counted(steps - 1, SL_TEXT("unchecked", "%1 other step"), SL_TEXT("unchecked", "%1 other steps"))});
  if (model.isPickled()) list.push_back({"pickle", SL_TEXT("unchecked", "whether the pickle is safe to load")});
  if (std::ranges::any_of(model.containers, &Container::isUnverified))
    list.push_back({"zip-checksums", SL_TEXT("unchecked", "the zip's own checksums of its uncompressed members")});
  std::ranges::stable_partition(list, &Unchecked::isWeighty);
  return list;
}

}  // namespace savelens
