#include <algorithm>

#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"
#include "core/diagnosis/families.h"
#include "core/storage/file_system.h"

namespace savelens {
namespace {

void listOfGraphs(const Evidence& evidence, std::vector<Unchecked>& list) {
  const Model& model = evidence.model;
  if (model.step() == nullptr && model.format != &kSavedModelFormat &&
      std::ranges::any_of(model.graphs, hasVariableOps))
    list.push_back({"variables", SL_TEXT("unchecked", "the values of the variables (this is the graph alone)"), true});
  list.push_back({"run", model.format == &kSavedModelFormat
                             ? SL_TEXT("unchecked", "whether its signatures run on your inputs")
                             : SL_TEXT("unchecked", "whether the graph runs")});
  const bool isVouchedFor = evidence.scan != nullptr && evidence.scan->againstFingerprint;
  if (model.format == &kGraphDefFormat ||
      (model.format == &kSavedModelFormat && model.variableCount <= 1 && !isVouchedFor))
    list.push_back(
        {"checksums",
         SL_TEXT("unchecked", "whether a constant has changed since it was saved (a graph keeps no checksums)")});
  if (!evidence.analysis.knowsGpus)
    list.push_back({"gpus", SL_TEXT("unchecked", "whether this machine has the GPUs that it asks for")});
  if (std::ranges::any_of(evidence.analysis.placements, &PlacementVerdict::isPartial))
    list.push_back(
        {"placement", SL_TEXT("unchecked", "the placement inside its most deeply nested loops, branches and calls")});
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
  if (model.graphs.empty() && !model.format->holdsOnlyArrays && evidence.analysis.matched() == nullptr)
    list.push_back({"fit", SL_TEXT("unchecked", "whether the weights fit your model (match them to it)")});
  if (std::ranges::count(model.variables(), DType::Variant, &Tensor::dtype) > 0)
    list.push_back({"variants", SL_TEXT("unchecked", "the contents of its variant tensors, such as iterator state")});
  const bool isARun = model.isTrainingCheckpoint() && model.isWholeFolder;
  if (const auto steps = static_cast<uint64_t>(isARun ? std::ranges::count_if(model.steps, &Step::exists) : 0);
      steps > 1)
    list.push_back({"other-steps",
                    counted(steps - 1, SL_TEXT("unchecked", "%1 other step"), SL_TEXT("unchecked", "%1 other steps"))});
  if (model.isPickled()) list.push_back({"pickle", SL_TEXT("unchecked", "whether the pickle is safe to load")});
  if (std::ranges::any_of(model.containers, &Container::isUnverified))
    list.push_back({"zip-checksums", SL_TEXT("unchecked", "the zip's own checksums of its uncompressed members")});
  std::ranges::stable_partition(list, &Unchecked::isWeighty);
  return list;
}

}  // namespace savelens
