#include "core/analysis/network/summarize.h"

#include <absl/container/flat_hash_map.h>

#include "core/analysis/keys/key_match.h"
#include "core/analysis/network/ends.h"
#include "core/analysis/network/weights.h"
#include "core/base/names.h"
#include "core/base/quantities.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;
using Layer = NetworkSummary::Layer;

/// The scopes that TensorFlow's functions make around their few ops, as opposed to those of a model's author.
class HelperScopes {
 public:
  /// The name without its leaf, and without the first helper's scope and all within that.
  std::string_view layerOf(std::string_view name) {
    const std::string_view scope = parentName(name);
    if (scope == m_lastScope) return m_lastLayer;
    m_lastScope = m_lastLayer = scope;
    // The outermost is a layer in any case.
    for (size_t slash = scope.find('/'), depth = 1;
         slash != std::string_view::npos && m_lastLayer.size() == scope.size(); ++depth) {
      const size_t next = scope.find('/', slash + 1);
      if (depth == kDeepestLayer || isHelper(stemOf(scope.substr(slash + 1, next - slash - 1))))
        m_lastLayer = scope.substr(0, slash);
      slash = next;
    }
    return m_lastLayer;
  }

 private:
  static constexpr size_t kDeepestLayer = 64;

  bool isHelper(std::string_view word) {
    const auto [known, isNew] = m_known.try_emplace(word);
    if (isNew)
      known->second = isOneOf(word, {"batchnorm",
                                     "moments",
                                     "Tensordot",
                                     "Gelu",
                                     "einsum",
                                     "while",
                                     "cond",
                                     "zeros",
                                     "convolution",
                                     "separable_conv2d",
                                     "embedding_lookup",
                                     "clip_by_value",
                                     "Softmax",
                                     "l2_normalize",
                                     "LeakyRelu",
                                     "resize",
                                     "TensorArrayUnstack",
                                     "TensorArrayStack",
                                     "TensorArrayV2Stack",
                                     "conv1d",
                                     "Conv1D",
                                     "StringSplit",
                                     "RaggedToTensor",
                                     "None_Lookup",
                                     "hash_table_Lookup",
                                     "Rank",
                                     "Equal",
                                     "Add",
                                     "Sum"});
    return known->second;
  }

  std::string_view m_lastScope;
  std::string_view m_lastLayer;
  absl::flat_hash_map<std::string_view, bool> m_known;
};

bool isGlue(std::string_view op) {
  return isOneOf(op, {"Identity", "IdentityN", "NoOp", "Enter", "Exit", "Switch", "Merge", "NextIteration", "Assert"});
}

/// A row for each scope that holds no other row, and one for each op that lies between such scopes.
class Tabulator {
 public:
  Tabulator(const Dataflow& flow, Summary& summary)
      : m_flow(flow),
        m_adjacency(flow),
        m_measured(*summary.measured),
        m_summary(summary),
        m_weights(findWeights(flow, m_adjacency)),
        m_rowOf(flow.size(), kNone),
        m_hasWeights(flow.size()) {}

  void run() {
    for (const auto& [vertex, weight] : m_weights.uses) m_hasWeights[vertex] = true;
    assignRows();
    for (const auto& [vertex, weight] : m_weights.uses)
      if (m_rowOf[vertex] != kNone) m_summary.layers[m_rowOf[vertex]].weights.push_back(weight);
    m_summary.weights = std::move(m_weights.weights);
    addOutputs();
    addArithmetic();
  }

 private:
  [[nodiscard]] int64_t multiplyAddsOf(uint32_t vertex) const {
    return m_flow.vertices[vertex].role == Role::Op ? m_measured.multiplyAddsOf(m_flow.vertices[vertex].site()) : 0;
  }

  [[nodiscard]] int interestOf(uint32_t vertex) const {
    if (multiplyAddsOf(vertex) != 0) return 3;
    if (m_hasWeights[vertex]) return 2;
    return isGlue(m_flow.opOf(vertex)) ? 0 : 1;
  }

  struct Members {
    std::vector<std::pair<uint32_t, std::string_view>> members;  ///< Each vertex that is listed, with its scope.
    absl::flat_hash_map<std::string_view, bool> holdsRows;
  };

  [[nodiscard]] Members findMembers() const {
    const std::vector<bool> isFed = findFed(m_flow, m_adjacency);
    const bool hasInputs = std::ranges::count(isFed, true) > 0;
    HelperScopes helpers;
    std::vector<std::pair<uint32_t, std::string_view>> members;
    absl::flat_hash_map<std::string_view, bool> holdsRows;
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex) {
      const Dataflow::Vertex& own = m_flow.vertices[vertex];
      const bool counts = isFed[vertex] || !hasInputs || interestOf(vertex) > 1;
      if (own.role == Role::Input) members.emplace_back(vertex, "");
      if (own.role != Role::Op || m_weights.isHandedOn[vertex] || !counts) continue;
      std::string_view scope = helpers.layerOf(own.name);
      const bool isAsBefore = !members.empty() && members.back().second == scope;
      members.emplace_back(vertex, scope);
      while (!isAsBefore && !scope.empty() && holdsRows.try_emplace(scope = parentName(scope), true).second) {
      }
    }
    return {std::move(members), std::move(holdsRows)};
  }

  void assignRows() {
    const auto [members, holdsRows] = findMembers();
    absl::flat_hash_map<std::string_view, uint32_t> rows;
    std::vector<int> interest;
    std::vector<uint32_t> normalizes;
    for (const auto& [vertex, scope] : members) {
      const Dataflow::Vertex& own = m_flow.vertices[vertex];
      const bool isAlone = scope.empty() || holdsRows.contains(scope);
      const int rank = interestOf(vertex);
      if (isAlone && rank == 0 && own.role != Role::Input) continue;
      const std::string_view name = isAlone ? own.name.substr(0, own.name.find('/', scope.size() + 1)) : scope;
      const auto [row, isNew] = rows.try_emplace(own.role == Role::Input ? own.name : name, m_summary.layers.size());
      if (isNew) m_summary.layers.push_back({std::string(row->first)});
      interest.resize(m_summary.layers.size(), -1);
      m_rowOf[vertex] = row->second;
      if (m_flow.opOf(vertex) == "Rsqrt" && !isAlone) normalizes.push_back(row->second);
      // Of a layer with weights the first op that uses them tells most, and of any other the last.
      if (rank < interest[row->second] || (rank == interest[row->second] && rank > 1)) continue;
      interest[row->second] = rank;
      m_summary.layers[row->second].type = m_flow.opOf(vertex);
      m_summary.layers[row->second].node = own.node;
    }
    // No one op of a normalization that is written out says what it is.
    for (const uint32_t row : normalizes)
      if (interest[row] < 3) m_summary.layers[row].type = "Normalization";
  }

  void addOutputs() {
    constexpr size_t kMostShown = 8;
    std::vector<uint32_t> ports;
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex) {
      if (m_rowOf[vertex] == kNone) continue;
      std::vector<Shape>& outputs = m_summary.layers[m_rowOf[vertex]].outputs;
      ports.clear();
      for (const uint32_t index : m_adjacency.outOf(vertex)) {
        const Wire& wire = m_flow.wires[index];
        const bool isUsedOutside = m_rowOf[wire.to] == kNone
                                       ? m_flow.vertices[wire.to].role == Role::Output || isGlue(m_flow.opOf(wire.to))
                                       : m_rowOf[wire.to] != m_rowOf[vertex];
        if (wire.control || (!isUsedOutside && m_flow.vertices[vertex].role != Role::Input) ||
            outputs.size() == kMostShown || std::ranges::count(ports, wire.port) > 0)
          continue;
        ports.push_back(wire.port);
        outputs.push_back(m_measured.shapeOf({m_flow.vertices[vertex].site(), wire.port}));
      }
    }
  }

  /// Of the branches of a conditional, only the costliest counts in the total.
  void addArithmetic() {
    const CallTree& tree = *m_flow.tree;
    std::vector<std::optional<uint64_t>> ofFrames(tree.frames().size(), 0);
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex) {
      const int64_t own = multiplyAddsOf(vertex);
      if (own == 0) continue;
      const std::optional<uint64_t> count = own > 0 ? std::optional<uint64_t>(own) : std::nullopt;
      std::optional<uint64_t>& ofFrame = ofFrames[m_flow.vertices[vertex].frame];
      ofFrame = sumOf(ofFrame, count);
      if (m_rowOf[vertex] == kNone) continue;
      Layer& layer = m_summary.layers[m_rowOf[vertex]];
      layer.multiplyAdds = sumOf(layer.multiplyAdds, count);
    }
    for (auto frame = static_cast<uint32_t>(ofFrames.size()); frame-- > 1;) {
      const CallTree::Frame& own = tree.frames()[frame];
      const bool isBranch = own.kind == CallTree::Frame::Kind::Branch && frame != tree.framesOf(own.call).front();
      std::optional<uint64_t>& into = ofFrames[isBranch ? frame - 1 : own.call.frame];
      into = isBranch && into && ofFrames[frame] ? std::max(into, ofFrames[frame]) : sumOf(into, ofFrames[frame]);
    }
    m_summary.multiplyAdds = ofFrames[0];
  }

  const Dataflow& m_flow;
  Adjacency m_adjacency;
  const Measurements& m_measured;
  Summary& m_summary;
  WeightUses m_weights;
  std::vector<uint32_t> m_rowOf;
  std::vector<bool> m_hasWeights;
};

/// For weights whose use is not known.
void addByScope(std::vector<NetworkSummary::Weight> weights, NetworkSummary& summary) {
  std::map<std::string, uint32_t> rows;
  for (NetworkSummary::Weight& weight : weights) {
    const std::string scope(parentName(weight.name).empty() ? weight.name : parentName(weight.name));
    const auto [row, isNew] = rows.try_emplace(scope, summary.layers.size());
    if (isNew) summary.layers.push_back({.name = scope, .multiplyAdds = std::nullopt, .node = weight.node});
    summary.layers[row->second].weights.push_back(summary.weights.size());
    summary.weights.push_back(std::move(weight));
  }
}

std::vector<SignatureTensor> tensorsOf(const std::vector<Ends::End>& ends, const Measurements& measured) {
  std::vector<SignatureTensor> tensors;
  for (const auto& [key, outlet] : ends)
    if (outlet.site.valid())
      tensors.push_back({key, measured.tree()->nameOf(outlet.site) + ':' + std::to_string(outlet.port),
                         withoutReference(measured.facts().factOf(outlet).dtype), measured.shapeOf(outlet)});
  return tensors;
}

void summarizeOps(Summary& summary) {
  const Measurements& measured = *summary.measured;
  summary.inputs = tensorsOf(measured.ends().inputs, measured);
  summary.outputs = tensorsOf(measured.ends().outputs, measured);
  Dataflow flow{measured.tree()};
  gatherBetween(flow, measured.ends(), true);
  sortByFlow(flow);
  Tabulator(flow, summary).run();
  if (summary.outputs.empty()) summary.multiplyAdds.reset();
  if (flow.tree->source().signature == kNone) addByScope(otherWeights(flow.tree, summary.weights), summary);
}

}  // namespace

Summary summarizeNetwork(const Model& model, std::optional<NetworkSource> source, const InputSizes& sizes) {
  Summary summary;
  if (!model.graphs.empty())
    summary.measured = std::make_shared<const Measurements>(
        std::make_shared<const CallTree>(model, source ? *source : networkOf(model)), sizes,
        Measurements::Depth::Costs);
  if (model.hasLayers()) static_cast<NetworkSummary&>(summary) = summary.measured->layers();
  if (model.hasOps()) summarizeOps(summary);
  if (summary.weights.empty() && summary.outputs.empty()) addByScope(savedWeights(model), summary);
  summary.countParameters();
  return summary;
}

std::vector<SignatureTensor> networkInputs(const Model& model, std::optional<NetworkSource> source) {
  if (model.graphs.empty()) return {};
  const auto tree = std::make_shared<const CallTree>(model, source ? *source : networkOf(model));
  const Measurements measured(tree, {}, Measurements::Depth::Shapes);
  return model.hasOps() ? tensorsOf(endsOf(tree).inputs, measured) : measured.layers().inputs;
}

NamedShapes topLevelShapes(const Measurements& measured) {
  NamedShapes shapes;
  const Body& top = measured.tree()->body(0);
  for (uint32_t node = 0; node < top.nodes.size(); ++node)
    for (size_t port = 0; Shape& shape : measured.shapesOf({0, node}))
      shapes.emplace_back(std::string(top.nodes[node].name) + ':' + std::to_string(port++), std::move(shape));
  return shapes;
}

bool isReadInFull(const Model& model) {
  const auto hidesGraph = [&](const Damage& damage) {
    return damage.kind != Damage::Kind::WrongName && damage.file != kNone &&
           model.files[damage.file].role == FileRole::Graph && model.graphs.empty();
  };
  return model.hasOps() ? std::ranges::all_of(model.graphs, &Graph::complete)
                        : knowsEveryKey(model) && std::ranges::none_of(model.damage, hidesGraph);
}

Message remarkOn(const Summary& summary, bool isWhole) {
  if (!isWhole) return SL_TEXT("summary", "The model is damaged, and this is only the part that could be read.");
  if (summary.outputs.empty()) return SL_TEXT("summary", "There is no network to follow, so only weights are listed.");
  if (summary.multiplyAdds) return {};
  std::vector<std::string> open;
  for (const SignatureTensor& input : summary.inputs)
    if (productOf(axesOf(input.shape, 1)) < 0) open.push_back(input.key);
  if (!open.empty())
    return {SL_TEXT("summary", "To count the multiply-adds, give the open sizes of %1."), listed(open)};
  for (const Layer& layer : summary.layers)
    if (!layer.multiplyAdds && !layer.holdsLayers) open.push_back(layer.name);
  return {SL_TEXT("summary", "The multiply-adds of %1 cannot be told from the file."), listed(open)};
}

Message multiplyAddsText(const NetworkSummary& summary) {
  if (summary.multiplyAdds) return Message::fromNumber(*summary.multiplyAdds);
  uint64_t known = 0;
  for (const Layer& layer : summary.layers)
    known = saturatingAdd(known, layer.holdsLayers ? 0 : layer.multiplyAdds.value_or(0));
  return known > 0 ? Message(SL_TEXT("summary", "%1 + ?"), known) : Message::verbatim("?");
}

std::string shapesText(const std::vector<Shape>& shapes) {
  std::string text;
  for (const Shape& shape : shapes) text += (text.empty() ? "" : ", ") + shape.text();
  return text;
}

}  // namespace savelens
