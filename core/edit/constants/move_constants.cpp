#include "core/edit/constants/move_constants.h"

#include <algorithm>

#include "core/edit/constants/bundle_extension.h"
#include "core/edit/constants/captures_to_variables.h"
#include "core/edit/constants/constants_to_variables.h"
#include "core/formats/graph/graph_file.h"

namespace savelens {
namespace {

/// Each step works on a fresh reading of the one before, so that their edits cannot collide. Reading skips the values.
struct Stage {
  Stage(const Model& original, const SourcePtr& graphFile, Progress& progress) {
    model.format = original.format;
    model.steps = original.steps;
    // Of the checkpoint, only its object graph matters here.
    if (const TensorId objects = original.findVariable(kObjectGraphKey); objects != kNone)
      model.tensors.push_back(original.tensors[objects]);
    model.files = original.files;
    model.variableCount = model.tensors.size();
    model.openedStep = original.openedStep;
    model.files.push_back({.role = FileRole::Graph, .present = true, .size = graphFile->size(), .content = graphFile});
    readGraphFile({model, progress}, static_cast<FileId>(original.files.size()), {Content::Kind::SavedModel});
    for (const Graph& graph : model.graphs) calls.emplace_back(graph);
  }

  Model model;
  std::vector<CallGraph> calls;
};

}  // namespace

void moveConstants(Draft& draft, bool onlyDuplicates, Progress& progress) {
  const SourcePtr before = draft.graphBytes();
  const Stage first(draft.model(), before, progress);
  if (progress.cancelled()) return;
  const ConstantPool pool = poolConstants(draft.model(), first.model, first.calls, onlyDuplicates, progress);
  if (pool.variables.empty() || progress.cancelled()) return;
  for (uint32_t graph = 0; graph < first.calls.size(); ++graph)
    readConstantsFromVariables(draft.graphEdits(), first.model, graph, first.calls[graph], pool);

  const Stage second(draft.model(), draft.graphBytes(), progress);
  if (progress.cancelled()) return;
  for (const Graph& graph : second.model.graphs) captureVariablesInstead(draft.graphEdits(), graph, pool);
  for (const auto& [name, content] : extendBundle(draft.model(), pool, before)) draft.write(name, content);
}

}  // namespace savelens
