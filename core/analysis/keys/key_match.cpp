#include "core/analysis/keys/key_match.h"

#include <algorithm>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/follow_restore.h"
#include "core/base/names.h"

namespace savelens {
namespace {

absl::flat_hash_set<std::string_view> nodesOf(const std::vector<CollectedVariable>& collection) {
  absl::flat_hash_set<std::string_view> nodes;
  for (const CollectedVariable& variable : collection) nodes.insert(variable.node);
  return nodes;
}

void listUnrestored(const Model& model, uint32_t index, const std::vector<bool>& restored, KeyMatch& match) {
  const Graph& graph = model.graphs[index];
  const absl::flat_hash_set<std::string_view> local = nodesOf(graph.localVariables);
  absl::flat_hash_map<std::string_view, std::string_view> keyOfTrainable;
  for (const CollectedVariable& variable : graph.trainableVariables)
    if (!local.contains(variable.node))
      keyOfTrainable[variable.node] = variable.slicedFrom.empty() ? variable.node : variable.slicedFrom;
  std::vector<bool> isState;
  const auto isWeight = [&](uint32_t node) {
    if (isState.empty()) isState = servesOnlyUpdates(graph.top);
    // A step counter is trainable by default, though no integer has a gradient.
    const auto* dtype = graph.top.attr(graph.top.nodes[node], "dtype").first<DType>();
    const ValueKind kind = dtype != nullptr ? describe(*dtype).kind : ValueKind::Opaque;
    return (kind == ValueKind::Float || kind == ValueKind::Complex) && !isState[node];
  };
  // Batch normalization's statistics are learnt too, though they are not trainable.
  for (const Node& node : graph.top.nodes) {
    if (node.inputCount == 0 || !node.op.starts_with("AssignSub")) continue;
    const std::string_view variable = graph.top.inputs(node).front().name;
    if ((leafName(variable) == "moving_mean" || leafName(variable) == "moving_variance") && !local.contains(variable))
      keyOfTrainable.try_emplace(variable, variable);
  }
  for (uint32_t i = 0; i < graph.top.nodes.size(); ++i) {
    const Node& node = graph.top.nodes[i];
    if (restored[i] || !isVariableOp(node.op)) continue;
    const auto trainable = keyOfTrainable.find(node.name);
    match.unrestored.push_back(
        {std::string(node.name),
         {{index, kNone}, i},
         trainable != keyOfTrainable.end() && model.findVariable(trainable->second) == kNone && isWeight(i)});
  }
}

void judge(const Model& model, KeyMatch& match) {
  // Python's Saver takes an object-based checkpoint by the names that the variables had.
  absl::flat_hash_map<std::string_view, TensorId> byVariableName;
  for (TensorId id = 0; id < model.variableCount && model.isTrainingCheckpoint() && !model.graphs.empty(); ++id)
    if (!model.tensors[id].variableName.empty()) byVariableName.emplace(model.tensors[id].variableName, id);
  for (WantedKey& wanted : match.wanted) {
    if (wanted.isCutOff) continue;
    wanted.tensor = model.findVariable(wanted.key);
    if (const auto named = byVariableName.find(wanted.key); wanted.tensor == kNone && named != byVariableName.end())
      wanted.tensor = named->second;
    if (wanted.tensor == kNone) continue;
    const Tensor& tensor = model.tensors[wanted.tensor];
    wanted.fit = wanted.shape.admits(tensor.shape) ? WantedKey::Fit::Fits : WantedKey::Fit::OtherShape;
    if (wanted.dtype != DType::Invalid && wanted.dtype != tensor.dtype) wanted.fit = WantedKey::Fit::OtherType;
  }
}

}  // namespace

bool knowsEveryKey(const Model& model) {
  if (model.hasDamagedContainer()) return false;
  if (model.hasFormat() && !model.format->isNative)
    return std::ranges::all_of(model.damage,
                               [](const Damage& damage) { return damage.kind == Damage::Kind::WrongName; });
  const auto hidesKeys = [&](const Damage& damage) {
    using enum Damage::Kind;
    if (damage.file == kNone || damage.kind == Renamed || damage.kind == UnfinishedSave ||
        damage.kind == LineEndsConverted || damage.kind == RefusedVersion)
      return false;
    return model.files[damage.file].role == FileRole::Index || model.files[damage.file].role == FileRole::Table;
  };
  return model.step() != nullptr && (model.step()->exists() || model.variableCount > 0) &&
         std::ranges::none_of(model.damage, hidesKeys);
}

size_t savedVariableCount(const Graph& graph) {
  const auto all = static_cast<size_t>(std::ranges::count_if(graph.top.nodes, isVariableOp, &Node::op));
  return all - std::min(all, graph.localVariables.size());
}

bool lacksItsVariables(const Model& model) {
  const auto savesAny = [](const Graph& graph) { return savedVariableCount(graph) > 0; };
  return model.format == &kSavedModelFormat && model.step() == nullptr &&
         (model.hasObjectGraph() || std::ranges::any_of(model.graphs, savesAny));
}

KeyMatch matchKeys(const Model& model, const std::vector<CallGraph>& calls) {
  KeyMatch match;
  if (!model.format->isNative || !knowsEveryKey(model)) return match;
  for (uint32_t index = 0; index < model.graphs.size(); ++index) {
    const Graph& graph = model.graphs[index];
    if (!graph.complete) continue;
    const std::optional<std::vector<bool>> restored = followRestoreOp(model, index, calls[index], match.wanted);
    if (!graph.objects.empty()) {
      followModelObjects(model, index, match);
    } else if (restored) {
      listUnrestored(model, index, *restored, match);
    }
  }
  if (match.wanted.empty()) followCheckpointObjects(model, match);
  judge(model, match);
  return match;
}

}  // namespace savelens
