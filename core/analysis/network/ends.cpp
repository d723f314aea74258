#include "core/analysis/network/ends.h"

#include <set>

#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/network/purposes.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/model/shape_algebra.h"

namespace savelens {
namespace {

using Role = Dataflow::Role;

std::vector<Ends::End> endsIn(const CallTree& tree, const std::vector<SignatureTensor>& tensors) {
  std::vector<Ends::End> ends;
  for (const SignatureTensor& tensor : tensors) {
    if (tensor.components.empty()) ends.push_back({tensor.key, tree.find(tensor.tensor)});
    for (size_t i = 0; i < tensor.components.size(); ++i)
      ends.push_back({tensor.key + '_' + std::to_string(i), tree.find(tensor.components[i])});
  }
  return ends;
}

bool isLossOp(std::string_view op) {
  return op.ends_with("CrossEntropyWithLogits") || op.starts_with("CTCLoss");
}

bool isInLossScope(std::string_view name) {
  const std::string scope = lowerCase(parentName(name));
  return std::ranges::any_of(std::array{"loss", "cross_entropy", "crossentropy", "xent", "accuracy", "metrics"},
                             [&](const char* word) { return scope.find(word) != std::string::npos; });
}

class EndFinder {
 public:
  EndFinder(const Dataflow& flow, bool trains)
      : m_flow(flow), m_adjacency(flow), m_isFed(findFed(flow, m_adjacency)), m_isLoss(flow.size()) {
    if (trains) findLosses();
  }

  Ends find() {
    std::vector<uint32_t> outputs = results();
    if (outputs.empty()) {
      m_isLoss.assign(m_flow.size(), false);
      outputs = results();
    }
    // Initializers leave arithmetic on constants behind, such as zeros/Less.
    const auto isSource = [&](uint32_t vertex) {
      return m_flow.vertices[vertex].role != Role::Constant && m_adjacency.into(vertex).empty();
    };
    const auto isVariable = [&](uint32_t vertex) { return m_flow.vertices[vertex].role == Role::Variable; };
    for (const std::vector<bool>& varies :
         {m_adjacency.downstream(isSource, kNoVertex), m_isFed, m_adjacency.downstream(isVariable, kNoVertex)}) {
      const auto isFixed = [&](uint32_t vertex) { return !varies[vertex]; };
      if (!std::ranges::all_of(outputs, isFixed)) std::erase_if(outputs, isFixed);
    }
    dropSpareResults(outputs);
    std::vector<uint32_t> depth(m_flow.size());
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex)
      for (const uint32_t wire : m_adjacency.into(vertex))
        depth[vertex] = std::max(depth[vertex], depth[m_flow.wires[wire].from] + 1);
    std::ranges::stable_sort(outputs, std::greater(), [&](uint32_t vertex) { return depth[vertex]; });
    Ends ends{inputsOf(outputs)};
    for (const uint32_t vertex : outputs) ends.outputs.push_back(endAt(vertex, 0));
    return ends;
  }

 private:
  [[nodiscard]] Ends::End endAt(uint32_t vertex, uint32_t port) const {
    const Dataflow::Vertex& own = m_flow.vertices[vertex];
    return {std::string(own.name) + (port > 0 ? ':' + std::to_string(port) : ""), {own.site(), port}};
  }

  /// A loop or a conditional has more results than the network goes on with.
  void dropSpareResults(std::vector<uint32_t>& outputs) const {
    const auto scopeOf = [&](uint32_t vertex) { return parentName(m_flow.vertices[vertex].name); };
    const auto isOfFlow = [&](uint32_t vertex) {
      const std::string_view scope = leafName(scopeOf(vertex));
      return (scope.starts_with("while") || scope.starts_with("cond")) &&
             isOneOf(m_flow.opOf(vertex), {"Merge", "Identity"});
    };
    if (std::ranges::none_of(outputs, isOfFlow)) return;
    std::vector<bool> isOther(m_flow.size());
    for (const uint32_t vertex : outputs) isOther[vertex] = !isOfFlow(vertex);
    const std::vector<bool> isNeeded =
        m_adjacency.upstream([&](uint32_t vertex) -> bool { return isOther[vertex]; }, kNoVertex);
    std::set<std::string_view> used;
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex)
      if (isNeeded[vertex] && isOfFlow(vertex)) used.insert(scopeOf(vertex));
    std::erase_if(outputs, [&](uint32_t vertex) { return isOfFlow(vertex) && used.contains(scopeOf(vertex)); });
  }

  /// Labels are the inputs that never meet a weight, and all that they flow into is loss or metric.
  void findLosses() {
    const auto isVariable = [&](uint32_t vertex) { return m_flow.vertices[vertex].role == Role::Variable; };
    const auto isShapeOnly = [&](uint32_t vertex) { return readsOnlyShape(m_flow.opOf(vertex)); };
    const std::vector<bool> isWeight =
        m_adjacency.downstream(isVariable, [&](uint32_t vertex) -> bool { return m_isFed[vertex]; });
    const std::vector<bool> isLearnt = m_adjacency.downstream(isVariable, isShapeOnly);
    const auto usesWeight = [&](uint32_t vertex) {
      return m_isFed[vertex] && std::ranges::any_of(m_adjacency.into(vertex), [&](uint32_t wire) {
               // A weight penalty joins the loss as a sum.
               const uint32_t source = m_flow.wires[wire].from;
               return isWeight[source] && !isOneOf(m_flow.opOf(vertex), {"AddN", "Add", "AddV2"});
             });
    };
    const std::vector<bool> meetsWeight = m_adjacency.upstream(usesWeight, kNoVertex);
    const std::vector<bool> takesLabels = usersOfPipedLabels(meetsWeight);
    m_isLoss = m_adjacency.downstream(
        [&](uint32_t vertex) {
          if (isLossOp(m_flow.opOf(vertex))) return true;
          if (meetsWeight[vertex]) return false;
          const Dataflow::Vertex& own = m_flow.vertices[vertex];
          const auto rank = [&] { return rankOf(outputShape(m_flow.tree->model(), own.node, 0)); };
          // A scalar placeholder is a setting, such as the rate of a dropout.
          const bool isLabel = takesLabels[vertex] || (own.role == Role::Input && rank() > 0);
          const bool isTotal = isLearnt[vertex] && isOneOf(m_flow.opOf(vertex), {"Mean", "Sum"}) && rank() == 0;
          return isLabel || isTotal || isInLossScope(own.name);
        },
        kNoVertex);
  }

  /// One queue or iterator gives both examples and labels.
  [[nodiscard]] std::vector<bool> usersOfPipedLabels(const std::vector<bool>& meetsWeight) const {
    std::vector<bool> takesLabels(m_flow.size());
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex) {
      if (!isPipelineEnd(m_flow.opOf(vertex))) continue;
      std::set<uint32_t> examples;
      for (const uint32_t index : m_adjacency.outOf(vertex))
        if (const Wire& wire = m_flow.wires[index]; !wire.control && meetsWeight[wire.to]) examples.insert(wire.port);
      for (const uint32_t index : m_adjacency.outOf(vertex))
        if (const Wire& wire = m_flow.wires[index];
            !wire.control && !examples.contains(wire.port) && !readsOnlyShape(m_flow.opOf(wire.to)))
          takesLabels[wire.to] = true;
    }
    return takesLabels;
  }

  [[nodiscard]] bool isResult(uint32_t vertex) const {
    const std::string_view op = m_flow.opOf(vertex);
    const std::string_view name = m_flow.vertices[vertex].name;
    const OpInfo* info = findOp(releases().back(), op);
    const bool isLeftOver = op == "Exit" || name.ends_with("/switch_t") || name.ends_with("/switch_f") ||
                            name.ends_with("/pred_id") || name.ends_with("/update_op") ||
                            name.ends_with("/control_dependency") || (op == "Identity" && name.ends_with("/read")) ||
                            op.ends_with("Switch") || op == "IteratorToStringHandle";
    return m_flow.vertices[vertex].role == Role::Op && (info == nullptr || !info->outputs.empty()) && !isLeftOver &&
           !isUpdateOp(op) && !handsOnHandle(vertex);
  }

  /// A branch gives its gradient what that needs as further results, wrapped in optionals.
  [[nodiscard]] bool handsOnHandle(uint32_t vertex) const {
    const Model& model = m_flow.tree->model();
    const NodeId node = m_flow.vertices[vertex].node;
    const auto* type = model.body(node.body).attr(model.node(node), "T").first<DType>();
    return type != nullptr && (*type == DType::Variant || *type == DType::Resource);
  }

  [[nodiscard]] std::vector<uint32_t> results() const {
    std::vector<uint32_t> found;
    for (uint32_t vertex = 0; vertex < m_flow.size(); ++vertex) {
      if (m_isLoss[vertex]) continue;
      bool feedsLoss = false;
      bool isUsed = false;
      for (const uint32_t index : m_adjacency.outOf(vertex)) {
        const Wire& wire = m_flow.wires[index];
        const bool takesValues = !wire.control && !readsOnlyShape(m_flow.opOf(wire.to));
        feedsLoss = feedsLoss || (takesValues && m_isLoss[wire.to]);
        isUsed = isUsed || wire.control || (takesValues && !m_isLoss[wire.to]);
      }
      if (!feedsLoss && isUsed) continue;
      if (feedsLoss && m_flow.opOf(vertex) == "ArgMax") continue;
      const uint32_t result = feedsLoss ? beforeLoss(vertex) : vertex;
      if (isResult(result)) found.push_back(result);
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
  }

  /// A loss that is written out begins with such steps before it meets the labels.
  [[nodiscard]] uint32_t beforeLoss(uint32_t vertex) const {
    for (int step = 0; step < 4 && isOneOf(m_flow.opOf(vertex), {"Log", "Neg", "Maximum", "Minimum", "ClipByValue"});
         ++step)
      if (const uint32_t source = m_adjacency.firstSource(vertex); source != kNone) vertex = source;
    return vertex;
  }

  [[nodiscard]] std::vector<Ends::End> inputsOf(const std::vector<uint32_t>& outputs) const {
    const auto isEnd = [&](uint32_t vertex) {
      return m_flow.vertices[vertex].role == Role::Input || isPipelineEnd(m_flow.opOf(vertex));
    };
    std::vector<bool> isOutput(m_flow.size());
    for (const uint32_t vertex : outputs) isOutput[vertex] = true;
    const std::vector<bool> isNeeded =
        m_adjacency.upstream([&](uint32_t vertex) -> bool { return isOutput[vertex]; }, isEnd);
    std::set<std::pair<uint32_t, uint32_t>> used;
    for (const Wire& wire : m_flow.wires)
      if (isNeeded[wire.to] && !wire.control && isEnd(wire.from)) used.emplace(wire.from, wire.port);
    std::vector<Ends::End> inputs;
    for (const auto& [vertex, port] : used) inputs.push_back(endAt(vertex, port));
    return inputs;
  }

  const Dataflow& m_flow;
  Adjacency m_adjacency;
  std::vector<bool> m_isFed;
  std::vector<bool> m_isLoss;
};

}  // namespace

Ends endsOf(const std::shared_ptr<const CallTree>& tree) {
  if (const uint32_t index = tree->source().signature; index != kNone) {
    const Signature& signature = tree->graph().signatures[index];
    return {endsIn(*tree, signature.inputs), endsIn(*tree, signature.outputs)};
  }
  if (tree->source().body.function != kNone || !tree->model().hasOps()) return {};
  Dataflow flow{tree};
  gatherBody(flow, false);
  const std::vector<Purpose> purposes = findPurposes(flow, Adjacency(flow));
  std::vector<bool> isAside(flow.size());
  bool trains = false;
  for (uint32_t vertex = 0; vertex < flow.size(); ++vertex) {
    isAside[vertex] = purposes[vertex] != Purpose::Network;
    trains = trains || isLossOp(flow.opOf(vertex)) ||
             (purposes[vertex] == Purpose::Training && flow.vertices[vertex].role == Role::Op &&
              !updatesMovingAverage(flow.vertices[vertex].name));
  }
  dropVertices(flow, isAside);
  sortByFlow(flow);
  return EndFinder(flow, trains).find();
}

Signature likelySignature(const Model& model, uint32_t graph) {
  const auto tree = std::make_shared<const CallTree>(model, NetworkSource{{graph}});
  const Ends ends = endsOf(tree);
  const TypedBody typed(model.graphs[graph], kNone, tree->calls(), releases().back());
  const auto tensorsOf = [&](const std::vector<Ends::End>& all) {
    std::vector<SignatureTensor> tensors;
    for (const auto& [key, outlet] : all)
      tensors.push_back({key, tree->nameOf(outlet.site) + ':' + std::to_string(outlet.port),
                         typed.outputType(outlet.site.node, outlet.port),
                         outputShape(model, tree->idOf(outlet.site), outlet.port)});
    return tensors;
  };
  return {.inputs = tensorsOf(ends.inputs), .outputs = tensorsOf(ends.outputs)};
}

}  // namespace savelens
