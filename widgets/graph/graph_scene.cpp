#include "widgets/graph/graph_scene.h"

#include <map>

#include "core/analysis/graph/graph_size.h"
#include "widgets/common/text.h"
#include "widgets/graph/diagram_parts.h"

namespace savelens {
namespace {

/// What tells an item from the others in any diagram of one source.
std::tuple<std::string_view, bool, bool> keyOf(const ScopeTree::Item& item) {
  return {item.path, item.isRun, item.isScope()};
}

class SceneMaker {
 public:
  explicit SceneMaker(const SceneRequest& request)
      : m_request(request), m_snapshot(*request.snapshot), m_scene{request.snapshot, request.simplifications} {}

  ScenePtr make(const Progress& progress) {
    if (m_request.before) m_scene.broughtBack = m_request.before->broughtBack;
    useSource(m_request.source);
    if (m_request.revealed) reveal(*m_request.revealed);
    const ScopeTree& scopes = m_diagram->scopes;
    if (isLikeBefore()) {
      carryOver();
    } else {
      m_scene.open = firstOpenScopes(scopes);
    }
    for (const ItemId item : m_scene.revealed != kNone ? scopes.lineage(m_scene.revealed) : std::vector<ItemId>())
      if (item != m_scene.revealed) m_scene.open.insert(item);
    m_scene.colouring = m_request.colouring ? *m_request.colouring : usualColouring(*m_snapshot.model, *m_diagram);
    m_scene.measured = measureFor(*m_diagram, m_scene.colouring, m_request.sizes,
                                  m_request.before ? m_request.before->measured : nullptr);
    m_scene.differentiated = forwardNode();
    m_scene.hiddenWithFindings = countHiddenFindings();
    const PictureFacts facts{*m_snapshot.model,
                             m_snapshot.report,
                             m_snapshot.analysis.get(),
                             m_snapshot.comparison.get(),
                             translateText,
                             m_scene.measured.get(),
                             [this](BodyId body) -> const ScopeTree& { return m_snapshot.outline->scopes(body); }};
    m_scene.picture = makePicture(facts, m_diagram, m_scene.open, m_scene.colouring, progress);
    return std::make_shared<const GraphScene>(std::move(m_scene));
  }

 private:
  [[nodiscard]] bool isLikeBefore() const {
    return m_request.before && m_request.before->diagram().source == m_diagram->source;
  }

  /// Tracing copies a node into several functions. The copy in the network is the one to go back to.
  [[nodiscard]] NodeId forwardNode() const {
    const Model& model = *m_snapshot.model;
    const BodyId body = m_diagram->source.body;
    const std::vector<Gradient>& gradients = model.graphs[body.graph].gradients;
    if (body.function == kNone) return {};
    const auto own =
        std::ranges::find(gradients, model.graphs[body.graph].function(body.function).name, &Gradient::function);
    if (own == gradients.end()) return {};
    const std::vector<NodeId> nodes = forwardNodes(model, body.graph)[own - gradients.begin()];
    const CallTree network(model, networkOf(model));
    const auto drawn = std::ranges::find_if(nodes, [&](NodeId node) { return network.siteOf(node).valid(); });
    if (drawn != nodes.end()) return *drawn;
    return nodes.empty() ? NodeId() : nodes.front();
  }

  [[nodiscard]] size_t countHiddenFindings() const {
    std::set<uint32_t> hidden;
    for (const auto& [node, severity] : m_diagram->setAside > 0 ? markedNodes(*m_snapshot.model, m_snapshot.report)
                                                                : std::vector<std::pair<NodeId, Severity>>())
      if (node.body == m_diagram->source.body && m_diagram->isAside[node.index]) hidden.insert(node.index);
    return hidden.size();
  }

  void useSource(NetworkSource source) {
    const GraphScene* before = m_request.before.get();
    const bool willDo = before != nullptr && before->diagram().source == source &&
                        before->simplifications == m_scene.simplifications &&
                        before->broughtBack == m_scene.broughtBack;
    m_diagram = willDo ? before->picture.diagram
                       : std::make_shared<const Diagram>(
                             makeDiagram(*m_snapshot.model, source, m_scene.simplifications, m_scene.broughtBack));
  }

  /// Looks in the diagram, then in the network and in the node's own body, and then among what that body has set aside.
  void reveal(const Part& part) {
    const NodeId node = nodeOfPart(m_snapshot, part);
    const auto isFound = [&] { return (m_scene.revealed = itemOfPart(m_snapshot, *m_diagram, part)) != kNone; };
    if (!node.valid() || isFound()) return;
    if (const NetworkSource network = networkOf(*m_snapshot.model);
        network != m_diagram->source && node.body.function != kNone) {
      useSource(network);
      if (isFound()) return;
    }
    if (m_diagram->source != NetworkSource{node.body}) useSource({node.body});
    if (isFound()) return;
    m_scene.broughtBack.push_back(node);
    useSource({node.body});
    isFound();
  }

  void carryOver() {
    const GraphScene& before = *m_request.before;
    m_scene.open = m_request.open.value_or(before.open);
    m_scene.anchor = m_scene.anchorBefore = m_request.anchor;
    if (m_diagram == before.picture.diagram) return;
    const ScopeTree& old = before.diagram().scopes;
    std::set<decltype(keyOf(old[0]))> keys;
    for (const ItemId item : m_scene.open) keys.insert(keyOf(old[item]));
    m_scene.open.clear();
    m_scene.anchor = kNone;
    for (ItemId item = 1; item < m_diagram->scopes.size(); ++item) {
      const auto key = keyOf(m_diagram->scopes[item]);
      if (keys.contains(key)) m_scene.open.insert(item);
      if (m_request.anchor != kNone && key == keyOf(old[m_request.anchor])) m_scene.anchor = item;
    }
  }

  const SceneRequest& m_request;
  const Snapshot& m_snapshot;
  GraphScene m_scene;
  std::shared_ptr<const Diagram> m_diagram;
};

}  // namespace

ScenePtr GraphScene::make(const SceneRequest& request, const Progress& progress) {
  return SceneMaker(request).make(progress);
}

}  // namespace savelens
