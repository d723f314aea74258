#include <map>

#include "core/analysis/graph/variable_links.h"
#include "core/analysis/keys/follow_restore.h"
#include "core/analysis/matching/match.h"
#include "core/base/reason.h"
#include "core/model/network.h"
#include "core/model/values/initializer.h"

namespace savelens {
namespace {

using Layers = std::vector<Model::Layer>;

Pairing wanting(const Model& target, TensorId id, TensorId read) {
  const Tensor& tensor = target.tensors[id];
  return {.key = std::string(tensor.name),
          .dtype = tensor.dtype,
          .shape = tensor.shape,
          .slices = slicesOfItsProgram(tensor),
          .own = id,
          .variable = std::string(tensor.goesByVariable ? tensor.variableName : ""),
          .read = read};
}

std::vector<TensorId> withoutBookkeeping(const Model& model) {
  const std::vector<KeyRole> roles = rolesOf(model);
  std::vector<TensorId> ids;
  for (TensorId id = 0; id < roles.size(); ++id)
    if (roles[id].kind != KeyRole::Kind::Bookkeeping) ids.push_back(id);
  return ids;
}

void listOfGraph(const Model& target, Match& match) {
  match.graph = servingGraph(target);
  const Graph& graph = target.graphs[match.graph];
  std::vector<WantedKey> wanted;
  followRestoreOp(target, match.graph, CallGraph(graph), wanted);
  // A GraphDef has neither a saver nor collections.
  const bool knowsNoSaver = wanted.empty();
  for (uint32_t i = 0; knowsNoSaver && i < graph.top.nodes.size(); ++i) {
    const Node& node = graph.top.nodes[i];
    const auto* dtype = graph.top.attr(node, "dtype").first<DType>();
    const auto* shape = graph.top.attr(node, "shape").first<Shape>();
    if (isVariableOp(node.op) && dtype != nullptr && shape != nullptr)
      wanted.push_back({.key = std::string(node.name),
                        .node = i,
                        .dtype = *dtype,
                        .shape = *shape,
                        .shapeIsEnforced = node.op != "VarHandleOp"});
  }
  std::map<std::string_view, size_t> seen;
  for (const WantedKey& key : wanted) {
    const auto [pair, isNew] = seen.try_emplace(key.key, match.pairs.size());
    if (isNew) match.pairs.push_back({key.key, key.dtype, key.shape, key.shapeIsEnforced, false, key.node});
    if (graph.saver || key.variable.empty() || key.variable == key.key)
      match.pairs[pair->second].slices.push_back(parseSlice(key.slice));
    match.pairs[pair->second].own = target.findVariable(key.key);
  }
}

/// A name-based restore knows an object-based checkpoint's variables by the names that they had, and the reverse.
void listByNames(const Model& checkpoint, const Model& target, Match& match) {
  if (target.hasOps() && target.graphs.front().objects.empty()) {
    listOfGraph(target, match);
  } else {
    for (const TensorId id : withoutBookkeeping(target)) {
      const Tensor& tensor = target.tensors[id];
      match.pairs.push_back(wanting(target, id, kNone));
      if (!tensor.variableName.empty()) match.pairs.back().key = tensor.variableName;
    }
  }
  std::map<std::string_view, TensorId> byVariableName;
  for (TensorId id = 0; id < checkpoint.variableCount; ++id) {
    if (checkpoint.tensors[id].variableName.empty()) continue;
    byVariableName.emplace(checkpoint.tensors[id].variableName, id);
    match.tellingNames[id] = checkpoint.tensors[id].variableName;
  }
  for (Pairing& pair : match.pairs) {
    pair.read = checkpoint.findVariable(pair.key);
    if (pair.read == kNone && byVariableName.contains(pair.key)) pair.read = byVariableName.at(pair.key);
  }
}

/// By the path of their key.
std::map<std::string_view, std::string> tellingPathsOf(const std::vector<CheckpointObject>& objects) {
  std::vector<std::string> paths = tellingPaths(objects);
  std::map<std::string_view, std::string> byKey;
  for (size_t i = 0; i < objects.size(); ++i)
    if (!paths[i].empty() && !objects[i].values.empty())
      byKey[pathOfKey(objects[i].values.front().key)] = std::move(paths[i]);
  return byKey;
}

void listByObjects(const Model& checkpoint, const Model& target, Match& match) {
  const std::vector<CheckpointObject> wanted = soundObjects(target);
  const std::vector<CheckpointObject> saved = soundObjects(checkpoint);
  if (wanted.empty() || saved.empty()) {
    match.obstacle = {SL_TEXT("match", "The object graph of %1 cannot be read."),
                      wanted.empty() ? target.title : checkpoint.title};
    return;
  }
  const std::vector<uint32_t> partners = pairObjects(wanted, saved);
  std::map<std::string_view, std::string_view> savedPaths;
  for (size_t i = 0; i < wanted.size(); ++i)
    if (partners[i] < saved.size() && !wanted[i].values.empty() && !saved[partners[i]].values.empty())
      savedPaths[pathOfKey(wanted[i].values.front().key)] = pathOfKey(saved[partners[i]].values.front().key);
  const std::map<std::string_view, std::string> ownPaths = tellingPathsOf(saved);
  for (TensorId id = 0; id < checkpoint.variableCount; ++id)
    if (const auto path = ownPaths.find(pathOfKey(checkpoint.tensors[id].name)); path != ownPaths.end())
      match.tellingNames[id] = path->second;
  const std::map<std::string_view, std::string> wantedPaths = tellingPathsOf(wanted);
  for (const TensorId id : withoutBookkeeping(target)) {
    const std::string_view key = target.tensors[id].name;
    const auto path = savedPaths.find(pathOfKey(key));
    const TensorId read =
        path != savedPaths.end()
            ? checkpoint.findVariable(std::string(path->second).append(key.substr(path->first.size())))
            : kNone;
    match.pairs.push_back(wanting(target, id, read));
    const std::string_view owner = key.substr(0, key.find("/."));
    if (wantedPaths.contains(owner))
      match.pairs.back().key = wantedPaths.at(owner) + std::string(key.substr(owner.size()));
    // A table has as many entries as were saved.
    if (!key.ends_with(kVariableKeyEnding)) match.pairs.back().shape = {.unknownRank = true};
  }
}

/// The old format is loaded by position, whatever the layers are called. If their numbers differ, only names are left.
void listByLayers(const Model& checkpoint, const Model& target, Match& match) {
  const Layers& wanted = target.layersWithWeights;
  const Layers& saved = checkpoint.layersWithWeights;
  for (size_t i = 0; i < wanted.size(); ++i) {
    const auto partner = wanted.size() == saved.size() ? saved.begin() + static_cast<ptrdiff_t>(i)
                                                       : std::ranges::find(saved, wanted[i].name, &Model::Layer::name);
    std::vector<TensorId> offered = partner != saved.end() ? partner->weights : std::vector<TensorId>();
    for (const TensorId id : wanted[i].weights) {
      // The new format does not record the order within a nested model.
      auto next = std::ranges::find(offered, target.tensors[id].shape,
                                    [&](TensorId other) { return checkpoint.tensors[other].shape; });
      if (next == offered.end() || !target.keysArePaths) next = offered.begin();
      match.pairs.push_back(wanting(target, id, next != offered.end() ? *next : kNone));
      if (next != offered.end()) offered.erase(next);
    }
  }
}

void listBlanks(const Model& target, Match& match) {
  const absl::StatusOr<std::vector<BlankVariable>> blanks = target.format->blankVariables(target);
  if (!blanks.ok()) match.obstacle = reasonOf(blanks.status());
  for (const BlankVariable& blank : blanks.value_or(std::vector<BlankVariable>()))
    match.pairs.push_back({.key = blank.key, .shape = blank.shape, .node = blank.layer, .variable = blank.name});
}

/// Where Keras is on either side.
void listOfLayers(const Model& checkpoint, const Model& target, Match& match) {
  const bool areKeras = checkpoint.format->loadsByLayer && target.format->loadsByLayer;
  const bool isBlank = target.variableCount == 0 && target.format->blankVariables != nullptr;
  match.route = Match::Route::None;
  if (areKeras && !isBlank && !checkpoint.keysArePaths && !target.layersWithWeights.empty()) {
    match.route = Match::Route::Layers;
    listByLayers(checkpoint, target, match);
  } else if (isBlank) {
    listBlanks(target, match);
  } else if (target.hasOps() && target.graphs.front().objects.empty()) {
    listOfGraph(target, match);
  } else {
    for (const TensorId id : withoutBookkeeping(target)) match.pairs.push_back(wanting(target, id, kNone));
  }
  if (areKeras && checkpoint.keysArePaths && (target.keysArePaths || isBlank)) {
    match.route = Match::Route::Layers;
    for (Pairing& pair : match.pairs) pair.read = checkpoint.findVariable(pair.key);
  }
  // A layer casts what it loads.
  if (match.route == Match::Route::Layers)
    for (Pairing& pair : match.pairs) pair.dtype = DType::Invalid;
}

bool hasObjects(const Model& model) {
  return model.findVariable(kObjectGraphKey) != kNone;
}

}  // namespace

void listWanted(const Model& checkpoint, const Model& target, Match& match) {
  const bool isDescribedByGraph = target.hasOps() && target.graphs.front().objects.empty();
  if (checkpoint.variableCount == 0 || !knowsEveryKey(checkpoint)) {
    match.obstacle = {SL_TEXT("match", "%1 has no saved variables that can be read in full."), checkpoint.title};
  } else if (isDescribedByGraph ? !target.graphs.front().complete : !knowsEveryKey(target)) {
    match.obstacle = {
        SL_TEXT("match", "%1 cannot be read in full, so the variables that it needs are unknown. Open it to see why."),
        target.requestedPath};
  } else if (checkpoint.format->holdsOnlyArrays || target.format->holdsOnlyArrays) {
    match.obstacle = {SL_TEXT("match", "%1 is a set of tensors, which no model loads. Compare the two instead."),
                      checkpoint.format->holdsOnlyArrays ? checkpoint.title : target.title};
  } else if (checkpoint.format->loadsByLayer || target.format->loadsByLayer) {
    listOfLayers(checkpoint, target, match);
  } else if (!isDescribedByGraph && hasObjects(target) && hasObjects(checkpoint)) {
    match.route = Match::Route::Objects;
    listByObjects(checkpoint, target, match);
  } else {
    listByNames(checkpoint, target, match);
  }
  if (match.obstacle.empty() && match.pairs.empty())
    match.obstacle = {SL_TEXT("match", "%1 has no variables to restore into."), target.title};
}

}  // namespace savelens
