#include "core/base/cancellation.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/edit/cut/variables.h"
#include "core/edit/draft.h"
#include "core/platform/path.h"

namespace savelens {
namespace {

using cut::CutEnd;
using cut::Obstacle;
using cut::OpGraph;

/// A cancelled step leaves its result incomplete.
void stopIfCancelled() {
  if (CancelScope::cancelled()) throw Obstacle{SL_TEXT("cut", "The cut was cancelled.")};
}

void describeEnds(std::vector<CutEnd>& ends, const Inference& facts) {
  for (CutEnd& end : ends) {
    const bool exists = end.outlet.port < facts.outputsOf(end.outlet.site).size();
    if (!exists) throw Obstacle{{SL_TEXT("cut", "%1 gives no such tensor."), end.key}};
    end.dtype = withoutReference(facts.factOf(end.outlet).dtype);
    end.shape = facts.shapeOf(end.outlet);
    if (end.dtype == DType::Invalid)
      throw Obstacle{{SL_TEXT("cut", "The type of %1 is not known, so the graph cannot be cut there."), end.key}};
    if (end.dtype == DType::Resource || end.dtype == DType::Variant)
      throw Obstacle{{SL_TEXT("cut", "%1 is a handle, which cannot be fed or fetched."), end.key}};
  }
}

/// What holds in the copy: of an input only the shape is known, and no longer the values that led to it.
Assumptions assumptionsOf(OpGraph& graph) {
  const Inference facts(*graph.tree);
  stopIfCancelled();
  describeEnds(graph.inputs, facts);
  describeEnds(graph.settings, facts);
  Assumptions assumed{.takesDefaults = true};
  for (const CutEnd& input : graph.inputs) assumed.fed[input.outlet] = {input.shape};
  for (const CutEnd& setting : graph.settings) {
    if (!areCompatible(setting.shape, {}))
      throw Obstacle{
          {SL_TEXT("cut", "%1 is %2, and only a scalar can be given a value."), setting.key, setting.shape.text()}};
    assumed.fed[setting.outlet] = {.shape = {}, .values = {valueOfSetting(setting).second}};
  }
  return assumed;
}

/// All but the values. Returns what is known of the copy's tensors.
Inference cutDown(OpGraph& graph) {
  stopIfCancelled();
  findEnds(graph);
  stopIfCancelled();
  Inference facts(*graph.tree, assumptionsOf(graph));
  stopIfCancelled();
  describeEnds(graph.outputs, facts);
  inlineCalls(graph, facts);
  feedInputs(graph, facts);
  prune(graph, facts);
  return facts;
}

void requireGraph(const Model& model) {
  if (!model.hasOps())
    throw Obstacle{
        {model.hasLayers()
             ? SL_TEXT(
                   "cut",
                   "%1 has layers, and no TensorFlow graph to cut. Export it from Keras first, with model.export().")
             : SL_TEXT("cut", "%1 has no graph to cut. A TensorFlow 1 checkpoint needs its .meta file."),
         model.title}};
}

/// tf.saved_model.load makes a parameter of each input.
void requireCallableKeys(const OpGraph& graph) {
  for (const CutEnd& input : graph.inputs)
    if (isOneOf(input.key, {"and",  "as",     "assert", "async",  "await",  "break",   "class",    "continue", "def",
                            "del",  "elif",   "else",   "except", "False",  "finally", "for",      "from",     "global",
                            "if",   "import", "in",     "is",     "lambda", "None",    "nonlocal", "not",      "or",
                            "pass", "raise",  "return", "True",   "try",    "while",   "with",     "yield"}))
      throw Obstacle{
          {SL_TEXT("cut", "“%1” is a keyword of Python, so it cannot be the key of an input. Choose another."),
           input.key}};
}

void copyAssets(Draft& draft, const OpGraph& graph) {
  const Model& model = graph.model;
  for (const auto& [op, name] : keptAssets(graph)) {
    const std::string path = joinName("assets", name);
    // Only what the reader has found, so that a name cannot lead out of the folder.
    const auto file = std::ranges::find_if(
        model.files, [&](const ModelFile& one) { return one.present && (one.name == path || one.properName == path); });
    const absl::StatusOr<SourcePtr> content = file != model.files.end() && name.find("..") == std::string::npos
                                                  ? model.fileSystem->open(joinPath(model.folder, file->name))
                                                  : absl::NotFoundError("");
    if (!content.ok()) throw Obstacle{{SL_TEXT("cut", "The network needs the asset %1, which is missing."), name}};
    draft.write({{path, *content}});
  }
}

void write(Draft& draft, const CutRequest& request) {
  requireGraph(draft.original());
  if (request.signatureName.empty() || Signature{request.signatureName}.isInternal())
    throw Obstacle{{SL_TEXT("cut", "“%1” cannot be the name of a signature."), request.signatureName}};
  OpGraph graph(draft.original(), request);
  keepInitializers(graph, cutDown(graph));
  if (!graph.isFrozen()) requireCallableKeys(graph);
  graph.remarks.insert(graph.remarks.begin(),
                       counted(graph.kept.size(), SL_TEXT("cut", "Keep the %1 node that the outputs need."),
                               SL_TEXT("cut", "Keep the %1 nodes that the outputs need.")));
  cut::Restore restore = storeVariables(graph, draft.progress());
  Signature signature{request.signatureName, "tensorflow/serving/predict"};
  const Splice metaGraph = writeMetaGraph(graph, restore, signature);
  if (metaGraph.size() > INT32_MAX - 16) throw Obstacle{tooLarge(graph, metaGraph.size())};
  draft.convertTo(
      *request.format,
      {.model = graph.model, .name = "model", .keys = std::move(restore.keys), .metaGraph = metaGraph.toSource()});
  copyAssets(draft, graph);
  FilePlan& plan = draft.plan();
  plan.conversion = request.format;
  plan.ends = std::move(signature);
  plan.keepsSignatures = graph.isWholeSignature && request.settings.empty() &&
                         graph.tree->graph().signatures[graph.tree->source().signature].name == request.signatureName;
  if (request.clearsDevices) graph.remarks.emplace_back(SL_TEXT("cut", "Clear all devices."));
  for (const Message& remark : graph.remarks) plan.repairs.back().summary = plan.repairs.back().summary.then(remark);
}

}  // namespace

Edit cutNetwork(CutRequest request) {
  const Text summary = request.format == &kGraphDefFormat ? SL_TEXT("cut", "Write the network as a frozen graph.")
                                                          : SL_TEXT("cut", "Write the network as a SavedModel.");
  const auto pass = [request = std::move(request)](Draft& draft) {
    try {
      write(draft, request);
    } catch (const Obstacle& obstacle) {
      draft.refuse(obstacle.reason);
    }
  };
  return {.summary = summary,
          .change = [pass](Draft& draft) { draft.later(Draft::Stage::Format, pass); },
          .aspect = Edit::Aspect::Format,
          .id = "option/convert"};
}

CutOutline outlineCut(const Model& model, const CutRequest& request) {
  CutOutline outline;
  std::optional<OpGraph> graph;
  try {
    requireGraph(model);
    cutDown(graph.emplace(model, request));
  } catch (const Obstacle& obstacle) {
    outline.obstacle = obstacle.reason;
  }
  if (!graph || graph->kept.empty()) return outline;
  const CallTree& tree = *graph->tree;
  outline.nodes = graph->kept.size();
  outline.keeps.resize(tree.siteCount());
  for (const uint32_t op : graph->kept)
    if (op < outline.keeps.size()) outline.keeps[op] = true;
  for (uint32_t frame = 1; frame < tree.frames().size(); ++frame)
    if (const uint32_t call = tree.numberOf(tree.frames()[frame].call);
        outline.keeps[call] && graph->kind(call) != "NoOp")
      std::fill_n(outline.keeps.begin() + tree.frames()[frame].first, tree.body(frame).nodes.size(), true);
  for (const auto& [ends, listed] :
       {std::pair(&graph->inputs, &outline.inputs), std::pair(&graph->outputs, &outline.outputs)})
    for (const CutEnd& end : *ends) listed->push_back({tree.nameOf(end.outlet.site), end.key, end.outlet});
  for (const CutEnd& input : graph->inputs) outline.keeps[tree.numberOf(input.outlet.site)] = true;
  return outline;
}

}  // namespace savelens
