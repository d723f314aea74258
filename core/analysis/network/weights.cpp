#include "core/analysis/network/weights.h"

#include <set>

#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/node_weights.h"
#include "core/analysis/graph/summary.h"
#include "core/analysis/keys/stored_variables.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/network/purposes.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;
using Weight = NetworkSummary::Weight;

/// A few integers are a counter or a seed, and many are quantized weights.
bool canBeWeight(DType dtype, const Shape& shape) {
  constexpr uint64_t kLargestSeed = 8;
  const ValueKind kind = describe(dtype).kind;
  return kind == ValueKind::Float || kind == ValueKind::Complex ||
         ((kind == ValueKind::Signed || kind == ValueKind::Unsigned) && shape.elements() > kLargestSeed);
}

bool handsOn(std::string_view op) {
  return isOneOf(op, {"Identity", "ReadVariableOp", "Cast", "Enter", "RefEnter", "Switch", "RefSwitch", "Reshape",
                      "Transpose", "ExpandDims", "Squeeze", "Dequantize", "StopGradient", "convert", "transpose",
                      "reshape", "broadcast_in_dim"});
}

class Variables {
 public:
  explicit Variables(const CallTree& tree) : m_tree(tree), m_objects(capturedObjects(tree.graph())) {
    for (const CollectedVariable& variable : tree.graph().trainableVariables) m_trainable.insert(variable.node);
    for (const CollectedVariable& variable : tree.graph().localVariables) m_local.insert(variable.node);
    // Keras 2 freezes a layer, and leaves its variables marked as trainable.
    if (const auto trainable = rootList("trainable_variables")) {
      m_frozen = m_listed = rootList("variables").value_or(std::set<uint32_t>());
      for (const uint32_t object : *trainable) m_frozen.erase(object);
    }
  }

  [[nodiscard]] bool isListedAsTrainable(std::string_view name) const { return m_trainable.contains(name); }

  [[nodiscard]] std::optional<Weight> weightAt(const Dataflow::Vertex& vertex) const {
    const std::optional<TensorType> type =
        vertex.node.valid() ? declaredType(m_tree.model(), vertex.node) : std::nullopt;
    if (!type || !canBeWeight(type->dtype, *type->shape) || m_local.contains(vertex.name)) return std::nullopt;
    Weight weight{std::string(vertex.name),         type->dtype, *type->shape,
                  isListedAsTrainable(vertex.name), kNone,       vertex.node};
    // A bare graph does not say.
    if (m_tree.graph().globalVariables.empty() && m_trainable.empty())
      weight.isTrainable = !isMovingStatistic(vertex.name);
    if (const auto object = vertex.frame == 0 ? m_objects.find(vertex.node.index) : m_objects.end();
        object != m_objects.end()) {
      const SavedObject& saved = m_tree.graph().objects[object->second];
      // The state of a stateful RNN is no weight to Keras 2 or 3.
      const bool isOfKeras2 = !m_listed.empty() && m_tree.graph().objects[0].name.starts_with("_tf_keras_");
      if (isOfKeras2 ? !m_listed.contains(object->second) : saved.name.ends_with("/rnn_state")) return std::nullopt;
      weight.isTrainable = saved.isTrainable && !m_frozen.contains(object->second);
      if (!saved.name.empty()) weight.name = saved.name;
    }
    return weight;
  }

 private:
  [[nodiscard]] std::optional<std::set<uint32_t>> rootList(std::string_view name) const {
    const std::vector<SavedObject>& objects = m_tree.graph().objects;
    for (const SavedObject::Child& list :
         objects.empty() ? std::span<const SavedObject::Child>() : objects[0].children) {
      if (list.name != name || list.object >= objects.size()) continue;
      std::set<uint32_t> members;
      for (const SavedObject::Child& member : objects[list.object].children) members.insert(member.object);
      return members;
    }
    return std::nullopt;
  }

  const CallTree& m_tree;
  std::set<uint32_t> m_listed;  ///< The saved objects that the root lists as its variables,
  std::set<uint32_t> m_frozen;  ///< and those of them that it does not train.
  std::map<uint32_t, uint32_t> m_objects;
  std::set<std::string_view> m_trainable;
  std::set<std::string_view> m_local;
};

TensorId valueOf(const Model& model, NodeId node) {
  const auto* value = model.body(node.body).attr(model.node(node), "value").first<AttrTensor>();
  return value != nullptr ? value->id : kNone;
}

void addConstants(const Dataflow& flow, WeightUses& found, std::vector<uint32_t>& weightOf) {
  const Model& model = flow.tree->model();
  const bool isFrozen = found.weights.empty();
  std::vector<std::pair<uint32_t, TensorId>> constants;
  std::vector<TensorId> tensors;
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex) {
    const Dataflow::Vertex& own = flow.vertices[vertex];
    if (own.role != Role::Constant || !(isFrozen || flow.tree->graph().isInModule(own.node.body.function))) continue;
    const TensorId id = valueOf(model, own.node);
    if (id == kNone || !canBeWeight(model.tensors[id].dtype, model.tensors[id].shape)) continue;
    if (model.tensors[id].dtype == DType::Int32 || model.tensors[id].dtype == DType::Int64) continue;
    constants.emplace_back(vertex, id);
    tensors.push_back(id);
  }
  std::ranges::sort(tensors);
  std::map<TensorId, uint32_t> places;
  for (const TensorId id : frozenWeights(model, tensors)) places[id] = kNone;
  for (const auto& [vertex, id] : constants) {
    const auto place = places.find(id);
    if (place == places.end()) continue;
    if (place->second == kNone) {
      place->second = found.weights.size();
      found.weights.push_back({std::string(flow.vertices[vertex].name), model.tensors[id].dtype,
                               model.tensors[id].shape, false, id, flow.vertices[vertex].node});
    }
    weightOf[vertex] = place->second;
  }
}

}  // namespace

WeightUses findWeights(const Dataflow& flow, const Adjacency& adjacency) {
  WeightUses found{.isHandedOn = std::vector<bool>(flow.size())};
  std::vector<uint32_t> weightOf(flow.size(), kNone);
  const Variables variables(*flow.tree);
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex) {
    std::optional<Weight> weight =
        flow.vertices[vertex].role == Role::Variable ? variables.weightAt(flow.vertices[vertex]) : std::nullopt;
    if (!weight) continue;
    weightOf[vertex] = found.weights.size();
    found.weights.push_back(*std::move(weight));
  }
  addConstants(flow, found, weightOf);
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex) {
    const uint32_t source = adjacency.firstSource(vertex);
    if (source != kNone && weightOf[source] != kNone && handsOn(flow.opOf(vertex))) weightOf[vertex] = weightOf[source];
    found.isHandedOn[vertex] = weightOf[vertex] != kNone;
  }
  for (const Wire& wire : flow.wires)
    if (!wire.control && found.isHandedOn[wire.from] && !found.isHandedOn[wire.to] &&
        !readsOnlyShape(flow.opOf(wire.to)))
      found.uses.emplace_back(wire.to, weightOf[wire.from]);
  return found;
}

std::vector<Weight> otherWeights(const std::shared_ptr<const CallTree>& tree, const std::vector<Weight>& known) {
  const std::vector<Node>& nodes = tree->graph().top.nodes;
  std::vector<bool> isKnown(nodes.size());
  for (const Weight& weight : known)
    if (weight.node.body.function == kNone) isKnown[weight.node.index] = true;
  if (std::ranges::count_if(nodes, isVariableOp, &Node::op) <= std::ranges::count(isKnown, true)) return {};
  Dataflow flow{tree};
  gatherBody(flow, false);
  const Adjacency adjacency(flow);
  const std::vector<Purpose> purposes = findPurposes(flow, adjacency);
  const Variables variables(*tree);
  std::vector<Weight> weights;
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex) {
    const Dataflow::Vertex& own = flow.vertices[vertex];
    if (own.role != Role::Variable || isKnown[own.node.index] || purposes[vertex] == Purpose::Training) continue;
    const bool isWeight = variables.isListedAsTrainable(own.name) || (known.empty() && isMovingStatistic(own.name));
    if (std::optional<Weight> weight = isWeight ? variables.weightAt(own) : std::nullopt)
      weights.push_back(*std::move(weight));
  }
  return weights;
}

std::vector<Weight> savedWeights(const Model& model) {
  const std::vector<KeyRole> roles = rolesOf(model);
  std::vector<Weight> weights;
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const Tensor& tensor = model.tensors[id];
    const std::string_view name = tensor.label();
    if (roles[id].kind == KeyRole::Kind::Weight && !roles[id].isDerived && canBeWeight(tensor.dtype, tensor.shape))
      weights.push_back({std::string(name), tensor.dtype, tensor.shape, !isMovingStatistic(name), id});
  }
  return weights;
}

}  // namespace savelens
