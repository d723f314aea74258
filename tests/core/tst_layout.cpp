#include <deque>
#include <random>

#include <QLineF>
#include <QRectF>
#include <QTest>

#include "core/drawing/layout/graph_layout.h"
#include "tests/support/models.h"

namespace savelens::test {
namespace {

class GraphBuilder {
 public:
  uint32_t add(std::string name, const std::vector<uint32_t>& inputs = {}) {
    body.nodes.push_back({.name = m_names.emplace_back(std::move(name)),
                          .firstInput = static_cast<uint32_t>(body.allInputs.size()),
                          .inputCount = static_cast<uint32_t>(inputs.size())});
    for (const uint32_t input : inputs) body.allInputs.push_back({.node = input});
    return static_cast<uint32_t>(body.nodes.size() - 1);
  }

  Body body;

 private:
  std::deque<std::string> m_names;
};

/// With cycles, loose parts, and scopes up to three deep.
void addRandomNodes(GraphBuilder& graph, std::mt19937& random) {
  const uint32_t count = 5 + random() % 90;
  for (uint32_t node = 0; node < count; ++node) {
    std::string name;
    for (size_t depth = random() % 4; depth > 0; --depth) name += "s" + std::to_string(random() % 3) + "/";
    std::vector<uint32_t> inputs(random() % 3);
    for (uint32_t& input : inputs) input = random() % (random() % 8 == 0 ? count : node + 1);
    graph.add(name + "n" + std::to_string(node), inputs);
  }
}

GraphLayout layOut(const Body& body, const ScopeTree& tree, const OpenScopes& open) {
  std::vector<Wire> wires;
  for (uint32_t node = 0; node < body.nodes.size(); ++node)
    for (const Input& input : body.inputs(body.nodes[node])) wires.push_back({input.node, node});
  return layOutGraph(wires, tree, open, [](ItemId item) { return Size{60.0 + item % 7 * 20, 40}; }, Progress());
}

/// A little smaller, so that touching does not count.
QRectF interior(const Rect& rect) {
  return QRectF(rect.x, rect.y, rect.width, rect.height).adjusted(0.5, 0.5, -0.5, -0.5);
}

QStringList titlesBelow(const ScopeTree& tree, ItemId scope) {
  QStringList titles;
  for (const ItemId child : tree.children(scope)) titles += text(tree.title(child));
  return titles;
}

QString flawInBoxes(const GraphLayout& layout, const ScopeTree& tree) {
  for (const GraphLayout::Box& box : layout.boxes) {
    const GraphLayout::Box* parent = layout.find(tree[box.item].parent);
    const QRectF around =
        parent != nullptr ? interior(parent->rect) : QRectF(0, 0, layout.size.width, layout.size.height);
    if (!around.contains(interior(box.rect))) return "a box leaves its scope";
    for (const GraphLayout::Box& other : layout.boxes)
      if (other.item < box.item && tree[other.item].parent == tree[box.item].parent &&
          interior(other.rect).intersects(interior(box.rect)))
        return "boxes overlap";
  }
  return {};
}

/// What is wrong with the picture; empty if nothing is.
QString flawIn(const GraphLayout& layout, const ScopeTree& tree) {
  if (QString flaw = flawInBoxes(layout, tree); !flaw.isEmpty()) return flaw;
  for (const GraphLayout::Edge& edge : layout.edges) {
    for (size_t i = 1; i < edge.route.size(); ++i) {
      const QRectF step(QPointF(edge.route[i - 1].x, edge.route[i - 1].y),
                        QPointF(edge.route[i].x + 0.01, edge.route[i].y));
      if (step.height() < 0) return "a route goes up";
      for (const GraphLayout::Box& box : layout.boxes)
        if (!box.open && interior(box.rect).intersects(step.normalized())) return "an edge crosses a box";
    }
    const auto startsAtTheEnd = [&](const GraphLayout::Edge& next) {
      return std::hypot(next.route.front().x - edge.route.back().x, next.route.front().y - edge.route.back().y) < 0.1;
    };
    if ((edge.goesOn || edge.to == kNone) && std::ranges::none_of(layout.edges, startsAtTheEnd))
      return "an edge breaks off";
  }
  return {};
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT

 private slots:
  void weightsLieOnTheSideAwayFromASkipConnection() {
    GraphBuilder graph;
    uint32_t trunk = graph.add("input");
    for (const std::string block : {"a", "b", "c", "d", "e", "f"}) {
      const uint32_t read = graph.add(block + "read", {graph.add(block + "kernel")});
      const uint32_t product = graph.add(block + "product", {graph.add(block + "tanh", {trunk}), read});
      trunk = graph.add(block + "sum", {trunk, product});
    }
    const GraphLayout layout = layOut(graph.body, ScopeTree::of(graph.body), {});
    std::vector<QLineF> lines;
    for (const GraphLayout::Edge& edge : layout.edges)
      for (size_t i = 1; i < edge.route.size(); ++i)
        lines.emplace_back(edge.route[i - 1].x, edge.route[i - 1].y + 0.1, edge.route[i].x, edge.route[i].y - 0.1);
    QVERIFY(lines.size() >= graph.body.allInputs.size());
    for (const QLineF& a : lines)
      for (const QLineF& b : lines) QVERIFY(a.intersects(b) != QLineF::BoundedIntersection);
  }

  void scopesFollowTheNames() {
    const std::vector<std::string_view> names{"x", "a/b/w", "a/b/w/read", "a/b/sum", "only/child"};
    const ScopeTree tree(names);
    QCOMPARE(titlesBelow(tree, ScopeTree::kRoot), QStringList({"x", "a/b", "only/child"}));
    const ItemId w = tree[tree.itemOf(1)].parent;
    QCOMPARE(titlesBelow(tree, w), QStringList({"w", "read"}));
    QCOMPARE(tree[tree[w].parent].leafCount, 3);
  }

  void oddNamesEachGetAnItem() {
    const std::vector<std::string_view> names{"", "/", "a//b", "a/", "/a", "a", "a", "a///"};
    const ScopeTree tree(names);
    for (uint32_t leaf = 0; leaf < names.size(); ++leaf) QCOMPARE(tree[tree.itemOf(leaf)].leaf, leaf);
  }

  void aNumberedSeriesIsGatheredOnlyWhereItIsClutter() {
    GraphBuilder graph;
    for (int i = 1; i <= 70; ++i) graph.add("Identity_" + std::to_string(i));
    QCOMPARE(ScopeTree::of(graph.body).children(ScopeTree::kRoot).size(), 70);
    for (int i = 0; i < 100; ++i) graph.add("net/n" + std::to_string(i));
    QCOMPARE(titlesBelow(ScopeTree::of(graph.body), ScopeTree::kRoot),
             QStringList({"Identity_1 … Identity_70", "net"}));
  }

  void thousandsOfSiblingsAreDivided() {
    GraphBuilder graph;
    for (int i = 0; i < 2500; ++i) graph.add("n" + std::to_string(i));
    const QStringList titles = titlesBelow(ScopeTree::of(graph.body), ScopeTree::kRoot);
    QCOMPARE(titles.size(), 25);
    QCOMPARE(titles.last(), "n2400 … n2499");
  }

  void randomGraphsAreDrawnCleanly() {
    for (unsigned seed = 0; seed < 300; ++seed) {
      std::mt19937 random(seed);
      GraphBuilder graph;
      addRandomNodes(graph, random);
      const ScopeTree tree = ScopeTree::of(graph.body);
      OpenScopes open = scopesWithin(tree, ScopeTree::kRoot);
      std::erase_if(open, [&](ItemId) { return random() % 4 == 0; });
      const QString flaw = flawIn(layOut(graph.body, tree, open), tree);
      QVERIFY2(flaw.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(flaw)));
    }
  }

  void theMainPathIsStraight() {
    GraphBuilder graph;
    std::vector<uint32_t> path{graph.add("input")};
    path.push_back(graph.add("scale", {path.back()}));
    for (int i = 0; i < 10; ++i) {
      const std::string layer = std::to_string(i);
      path.push_back(graph.add("conv" + layer, {path.back(), graph.add("weights" + layer)}));
      path.push_back(graph.add("add" + layer, {path.back(), path[path.size() - 2]}));
    }
    const ScopeTree tree = ScopeTree::of(graph.body);
    const GraphLayout layout = layOut(graph.body, tree, {});
    for (const uint32_t node : path)
      QCOMPARE(layout.find(tree.itemOf(node))->rect.centre().x, layout.find(tree.itemOf(0))->rect.centre().x);
  }

  void aFoldedScopeStandsForItsEdges() {
    GraphBuilder graph;
    const uint32_t x = graph.add("x");
    graph.add("s/b", {x, graph.add("s/a", {x})});
    const GraphLayout layout = layOut(graph.body, ScopeTree::of(graph.body), {});
    QCOMPARE(layout.boxes.size(), 2);
    QCOMPARE(layout.edges.size(), 1);
    QCOMPARE(layout.edges[0].count, 2);
  }

  void aLongChainNeedsNoDeepStack() {
    constexpr uint32_t kLength = 200'000;
    GraphBuilder graph;
    for (uint32_t node = 0; node < kLength; ++node)
      graph.add("n" + std::to_string(node), {(node + kLength - 1) % kLength});
    const GraphLayout layout = layOut(graph.body, ScopeTree::of(graph.body, ScopeTree::Grouped::Never), {});
    QCOMPARE(layout.edges.size(), kLength);
    QCOMPARE(std::ranges::count(layout.edges, true, &GraphLayout::Edge::upwards), 1);
  }

  void theFirstPictureOpensTheNetworkAndNotTheTraining() {
    const Examined examined = examine(fixture("training"));
    const ScopeTree tree = ScopeTree::of(examined.model->graphs.at(0).top);
    const OpenScopes open = firstOpenScopes(tree);
    QCOMPARE(open.size(), 1);
    QCOMPARE(text(tree[*open.begin()].path), "model");
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::LayoutTest)
#include "tst_layout.moc"
