#include "core/edit/constants/constant_pool.h"
#include "core/edit/edits.h"
#include "core/formats/checkpoint/bundle_writer.h"
#include "core/formats/saved_model/saved_model_reader.h"
#include "core/model/values/checkpoint_objects.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

/// A restore finds each variable as a child of the root with the same name as in the model's own object graph.
std::string withVariables(const std::string& objectGraph, const ConstantPool& pool) {
  namespace value = trackable::SerializedTensor;
  constexpr uint32_t kNodes = proto::TrackableObjectGraph::nodes;
  const SourcePtr source = memorySource(objectGraph.empty() ? bytesField(kNodes, "") : objectGraph);
  ReadWindow window(*source);
  const Field first = *Fields(window).begin();
  auto objects = static_cast<uint32_t>(Fields(window).count(kNodes));
  std::string root = first.string();
  std::string others = source->readRange({first.payload.end(), source->size()});
  for (const ConstantPool::Variable& variable : pool.variables) {
    root += writeChild({variable.name, objects++});
    const std::string saved = bytesField(value::name, "VARIABLE_VALUE") + bytesField(value::full_name, variable.name) +
                              bytesField(value::checkpoint_key, variable.key);
    others += bytesField(kNodes, bytesField(trackable::attributes, saved) + writeHasValues());
  }
  return bytesField(kNodes, root + writeHasValues()) + others;
}

/// The index and the last shard, with the pool's variables added. Their values stay in the graph's file until then.
std::map<std::string, SourcePtr> extendBundle(const Model& model, const ConstantPool& pool) {
  BundleWriter bundle(kVariablesPrefix);
  bundle.extend(model);
  for (const ConstantPool::Variable& variable : pool.variables) {
    const Piece& piece = variable.value->pieces.front();
    bundle.add(variable.key, variable.dtype, variable.shape,
               Splice().append(model.files[piece.file].bytes(), piece.range), variable.crc32c);
  }
  if (const TensorId objects = model.findVariable(kObjectGraphKey); model.hasObjectGraph() && objects != kNone)
    bundle.addStrings(std::string(kObjectGraphKey), {},
                      {withVariables(singleString(model, model.tensors[objects]).value_or(""), pool)});
  return bundle.files();
}

/// A finding has counted the original's constants, of which another edit may have removed some.
void amendSummaries(Draft& draft, const ConstantPool& pool) {
  const auto constantsIn = [](const Model& model) { return model.tensors.size() - model.variableCount; };
  for (AppliedEdit& edit : draft.plan().repairs)
    if (edit.aspect == Edit::Aspect::Constants && constantsIn(draft.model()) < constantsIn(draft.original()))
      edit.summary = edit.summary.then(
          {SL_TEXT("repair", "Constants left to move after the other changes: %1."), pool.variableOf.size()});
}

struct ConstantsPass {
  static constexpr Draft::Stage kStage = Draft::Stage::Constants;

  bool onlyDuplicates = true;

  void operator()(Draft& draft) const {
    const ModelPtr model = draft.reread();
    const std::vector<CallGraph> calls(model->graphs.begin(), model->graphs.end());
    const ConstantPool pool = poolConstants(*model, calls, onlyDuplicates, draft.progress());
    amendSummaries(draft, pool);
    if (pool.variables.empty() || draft.progress().cancelled()) return;
    for (uint32_t graph = 0; graph < calls.size(); ++graph)
      readConstantsFromVariables(draft, graph, calls[graph], pool);
    draft.write(extendBundle(*model, pool));
    if (!draft.reread()->hasObjectGraph()) return;
    for (uint32_t graph = 0; graph < calls.size(); ++graph) captureVariablesInstead(draft, graph, pool);
  }
};

}  // namespace

Change moveConstants(bool onlyDuplicates) {
  return [=](Draft& draft) {
    draft.needsItsGraph = true;
    draft.pass<ConstantsPass>().onlyDuplicates &= onlyDuplicates;
  };
}

}  // namespace savelens
