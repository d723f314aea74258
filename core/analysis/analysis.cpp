#include "core/analysis/analysis.h"

namespace savelens {

Analysis::Analysis(const Model& model, Target wanted, uint32_t gpuCount) : target(std::move(wanted)), gpus(gpuCount) {
  for (uint32_t graph = 0; graph < model.graphs.size(); ++graph) {
    calls.emplace_back(model.graphs[graph]);
    placements.push_back(model.hasOps()
                             ? judgePlacement(model.graphs[graph], graph, calls.back(), target.release(), gpus)
                             : PlacementVerdict());
  }
  keys = matchKeys(model, calls);
  if (model.variableCount > 0) twins = findTwins(model);
  if (target.against) match = matchModels(model, *target.against, twins);
  // What its own graph would miss no longer matters.
  if (matched() != nullptr)
    std::erase_if(keys.wanted, [](const WantedKey& key) { return key.fit != WantedKey::Fit::Fits; });
}

}  // namespace savelens
