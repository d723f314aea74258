#include "core/analysis/graph/large_constants.h"

#include <algorithm>

#include "core/analysis/graph/captures.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

using Obstacle = LargeConstant::Obstacle;

constexpr uint64_t kSmallestLarge = 1024;

bool canTakeVariables(const Model& model) {
  const auto harmsVariables = [&](const Damage& damage) {
    return damage.file != kNone &&
           (model.files[damage.file].role == FileRole::Index || model.files[damage.file].role == FileRole::Shard);
  };
  const auto isBigEndian = [](const Tensor& tensor) { return std::ranges::any_of(tensor.pieces, &Piece::bigEndian); };
  const bool needsVariables =
      std::ranges::any_of(model.graphs, [](const Graph& graph) { return graph.saver.has_value(); });
  const TensorId objects = model.findVariable(kObjectGraphKey);
  if (model.hasObjectGraph() && (objects == kNone || !singleString(model, model.tensors[objects]))) return false;
  return model.format == &kSavedModelFormat && (model.step() != nullptr ? !model.step()->isV1() : !needsVariables) &&
         std::ranges::all_of(model.graphs, &Graph::complete) && std::ranges::none_of(model.damage, harmsVariables) &&
         std::ranges::none_of(model.variables(), isBigEndian);
}

/// The functions whose arguments are fixed by how they are used, and all that those use.
std::vector<bool> fixedFunctions(const Graph& graph, const CallGraph& calls) {
  std::vector<uint32_t> fixed;
  const auto gather = [&](const Body& body) {
    for (const Node& node : body.nodes)
      if (directCallee(body, node, calls) == kNone)
        std::ranges::copy(calls.usedBy(body, node), std::back_inserter(fixed));
  };
  gather(graph.top);
  for (const Function& function : graph.functions) gather(function.body);
  for (const Gradient& gradient : graph.gradients)
    if (!gradient.registered) fixed.insert(fixed.end(), {calls.find(gradient.function), calls.find(gradient.forward)});
  return calls.reachedFrom(fixed);
}

struct Limits {
  std::vector<bool> fixedFunctions;
  std::map<uint32_t, Obstacle> ofCaptures;  ///< By top-level node.
};

Limits limitsOf(const Graph& graph, const CallGraph& calls) {
  Limits limits{fixedFunctions(graph, calls)};
  for (const Capture& capture : findCaptures(graph, calls)) {
    if (!capture.isExclusive) limits.ofCaptures[capture.node] = Obstacle::Captured;
    for (const auto& [function, argument] : capture.argumentOf)
      if (limits.fixedFunctions[function]) limits.ofCaptures[capture.node] = Obstacle::Indirect;
  }
  return limits;
}

}  // namespace

std::vector<LargeConstant> largeConstants(const Model& model, std::span<const CallGraph> calls) {
  std::vector<LargeConstant> constants;
  std::vector<Limits> limits;
  const bool takesVariables = canTakeVariables(model);
  for (auto id = static_cast<TensorId>(model.variableCount); id < model.tensors.size(); ++id) {
    const Tensor& tensor = model.tensors[id];
    const Piece& piece = tensor.pieces.front();
    const BodyId body = tensor.owner.body;
    if (piece.range.size < kSmallestLarge || model.node(tensor.owner).op != "Const") continue;
    const auto* value = model.body(body).attr(model.node(tensor.owner), "value").first<AttrTensor>();
    if (value == nullptr || value->id != id) continue;
    while (limits.size() <= body.graph) limits.push_back(limitsOf(model.graphs[limits.size()], calls[limits.size()]));
    const Limits& own = limits[body.graph];
    Obstacle obstacle = Obstacle::None;
    if (body.function != kNone && own.fixedFunctions[body.function]) obstacle = Obstacle::Indirect;
    if (body.function == kNone && own.ofCaptures.contains(tensor.owner.index))
      obstacle = own.ofCaptures.at(tensor.owner.index);
    if (model.node(tensor.owner).inputCount > 0) obstacle = Obstacle::Controlled;
    if (piece.storage != Storage::Plain || piece.range.size != tensor.bytes) obstacle = Obstacle::Encoding;
    constants.push_back({id, takesVariables ? obstacle : Obstacle::Format});
  }
  return constants;
}

}  // namespace savelens
