#include "core/analysis/search/search.h"

#include <algorithm>

#include "core/analysis/graph/attr_words.h"
#include "core/analysis/graph/call_graph.h"
#include "core/analysis/graph/node_types.h"
#include "core/analysis/graph/summary.h"
#include "core/analysis/graph/variable_links.h"
#include "core/analysis/search/query.h"
#include "core/model/network.h"

namespace savelens {
namespace {

using Kind = SearchHit::Kind;

bool allMatch(const std::vector<TextPattern>& patterns, std::string_view text) {
  return std::ranges::all_of(patterns, [&](const TextPattern& pattern) { return pattern.matches(text); });
}

bool matchesType(const TextPattern& pattern, DType dtype) {
  const DTypeInfo& type = describe(withoutReference(dtype));
  return pattern.matchesWords(type.name) || pattern.isEndOf(type.shortName);
}

/// Keras saves each layer in a dozen functions. Those that the serving signature runs are the ones that people mean.
/// Returns how many bodies were moved.
size_t moveNetworkToFront(const Model& model, std::vector<BodyId>& bodies) {
  const uint32_t serving = servingGraph(model);
  if (model.graphs.empty() || model.graphs[serving].functions.empty()) return 0;
  const Graph& graph = model.graphs[serving];
  const uint32_t signature = servingSignature(graph);
  const uint32_t call = signature != kNone
                            ? graph.top.find(Input::parse(graph.signatures[signature].outputs.front().tensor).name)
                            : kNone;
  if (call == kNone) return 0;
  const CallGraph calls(graph);
  const std::vector<bool> runs = calls.reachedFrom(calls.usedBy(graph.top, graph.top.nodes[call]));
  const auto rest = std::ranges::stable_partition(bodies, [&](BodyId body) {
    if (body.graph != serving) return false;
    const XlaModule* module = graph.moduleAround(body.function);
    const uint32_t function = module != nullptr ? module->node.body.function : body.function;
    return function != kNone && runs[function];
  });
  return bodies.size() - rest.size();
}

class Searcher {
 public:
  Searcher(const Model& model, const Query& query) : m_model(model), m_query(query) {
    for (const TextPattern& word : query.ops)
      m_namesAnOp.push_back(std::ranges::any_of(model.allBodies(), [&](BodyId id) {
        return std::ranges::any_of(model.body(id).nodes, [&](const Node& node) { return word.isEndOf(node.op); });
      }));
  }

  void searchVariables() {
    const auto links = m_query.devices.empty() ? nullptr : std::make_unique<const VariableLinks>(m_model);
    for (TensorId id = 0; id < m_model.variableCount && !m_query.needsNode(); ++id) {
      const Tensor& tensor = m_model.tensors[id];
      const auto hasName = [&](const TextPattern& word) {
        return word.matches(shortTensorName(tensor)) || word.matches(tensor.variableName) || word.isEndOf(tensor.name);
      };
      if (std::ranges::all_of(m_query.names, hasName) &&
          std::ranges::all_of(m_query.dtypes,
                              [&](const TextPattern& word) { return matchesType(word, tensor.dtype); }) &&
          std::ranges::all_of(m_query.shapes, [&](const ShapePattern& shape) { return shape.matches(tensor.shape); }) &&
          (!links || (links->nodeOf(id).valid() && isOnDevice(m_model.node(links->nodeOf(id))))))
        add({Kind::Variable, id}, tensor.label());
    }
  }

  void searchFunction(BodyId id) {
    const std::string_view name = m_model.graphs[id.graph].function(id.function).name;
    if (m_query.isByNameAlone() && allMatch(m_query.names, name)) add({Kind::Function, kNone, {id}}, name);
  }

  void searchNodes(BodyId id, const Progress& progress) {
    const Body& body = m_model.body(id);
    for (uint32_t i = 0; i < body.nodes.size() && !progress.cancelled(); ++i) {
      const Node& node = body.nodes[i];
      if (hasOp(node) && allMatch(m_query.names, node.name) && isOnDevice(node) && hasAttributes(body.attrs(node)) &&
          hasShapes({id, i}))
        add({Kind::Node, kNone, {id, i}}, node.name);
    }
  }

  SearchResult finish() {
    m_result.hits.insert(m_result.hits.end(), m_others.begin(), m_others.end());
    m_result.hits.resize(std::min(m_result.hits.size(), SearchResult::kMaxHits));
    return std::move(m_result);
  }

 private:
  /// "Conv2D" does not mean Conv2DBackpropInput too, though "Conv" means both.
  [[nodiscard]] bool hasOp(const Node& node) const {
    for (size_t i = 0; i < m_query.ops.size(); ++i)
      if (!(m_namesAnOp[i] ? m_query.ops[i].isEndOf(node.op) : m_query.ops[i].matches(node.op))) return false;
    return true;
  }

  [[nodiscard]] bool isOnDevice(const Node& node) const {
    return m_query.devices.empty() ||
           (!node.device.empty() && std::ranges::all_of(m_query.devices, [&](const TextPattern& word) {
             return word.matchesWords(node.device);
           }));
  }

  [[nodiscard]] bool hasAttributes(Attrs attrs) const {
    const auto hasType = [&](const TextPattern& word) {
      return std::ranges::any_of(attrs, [&](const Attr& attr) {
        return std::ranges::any_of(attr.value->all<DType>(), [&](DType dtype) { return matchesType(word, dtype); });
      });
    };
    const auto hasTerm = [&](const Query::AttrTerm& term) {
      return std::ranges::any_of(attrs, [&](const Attr& attr) {
        return (term.value ? term.key.isEndOf(attr.key) : term.key.matchesWords(attr.key)) &&
               (!term.value || term.value->matches(attrWords(m_model, *attr.value)));
      });
    };
    return std::ranges::all_of(m_query.dtypes, hasType) && std::ranges::all_of(m_query.attrs, hasTerm);
  }

  [[nodiscard]] bool hasShapes(NodeId id) const {
    return std::ranges::all_of(m_query.shapes, [&](const ShapePattern& wanted) {
      if (const std::optional<TensorType> type = declaredType(m_model, id)) return wanted.matches(*type->shape);
      return std::ranges::any_of(m_model.body(id.body).attr(m_model.node(id), "_output_shapes").all<Shape>(),
                                 [&](const Shape& shape) { return wanted.matches(shape); });
    });
  }

  void add(const SearchHit& hit, std::string_view name) {
    ++m_result.total;
    if (m_result.hits.size() == SearchResult::kMaxHits) return;
    const bool isClose =
        std::ranges::any_of(m_query.names, [&](const TextPattern& word) { return word.isEndOf(name); });
    std::vector<SearchHit>& hits = isClose ? m_result.hits : m_others;
    if (hits.size() < SearchResult::kMaxHits) hits.push_back(hit);
  }

  const Model& m_model;
  const Query& m_query;
  std::vector<bool> m_namesAnOp;
  SearchResult m_result;
  std::vector<SearchHit> m_others;
};

}  // namespace

SearchResult search(const Model& model, std::string_view query, const Progress& progress) {
  const Query parsed(query);
  if (!parsed.problem.empty()) return {parsed.problem};
  Searcher searcher(model, parsed);
  searcher.searchVariables();
  std::vector<BodyId> bodies = model.allBodies();
  const size_t first = moveNetworkToFront(model, bodies);
  for (const BodyId body : std::span(bodies).first(first)) searcher.searchNodes(body, progress);
  for (const BodyId body : bodies)
    if (body.function != kNone) searcher.searchFunction(body);
  for (const BodyId body : std::span(bodies).subspan(first)) searcher.searchNodes(body, progress);
  return searcher.finish();
}

}  // namespace savelens
