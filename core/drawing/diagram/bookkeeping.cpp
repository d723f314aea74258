#include <set>

#include "core/analysis/graph/node_types.h"
#include "core/base/strings.h"
#include "core/drawing/diagram/stages.h"

namespace savelens {
namespace {

using Role = Diagram::Role;

/// It only hands data into a loop or a branch, round it, or out of it.
bool isConduit(const Diagram& diagram, uint32_t vertex) {
  const std::string_view op = diagram.opOf(vertex);
  const Diagram::Vertex& own = diagram.vertices[vertex];
  if (own.role != Role::Op) return false;
  if (op == "Merge" || op == "Identity") {
    const Site source = diagram.tree->inputOf(own.site(), op == "Merge" ? 1 : 0).site;
    const std::string_view before = source.valid() ? diagram.tree->node(source).op : "";
    return before == "NextIteration" || (op == "Identity" && before == "Switch");
  }
  return isOneOf(op, {"Enter", "RefEnter", "Exit", "NextIteration", "Switch", "RefSwitch", "TensorListFromTensor",
                      "TensorListSetItem", "TensorArrayScatterV3", "TensorArrayWriteV3"});
}

/// Inputs, weights, and whatever else has no input of its own and is more than a few constant numbers.
bool beginsData(const Diagram& diagram, const Adjacency& adjacency, uint32_t vertex) {
  const Diagram::Vertex& own = diagram.vertices[vertex];
  if (own.role == Role::Op) return isPipelineEnd(diagram.opOf(vertex)) || adjacency.firstSource(vertex) == kNone;
  if (own.role != Role::Constant) return true;
  const std::optional<TensorType> type = declaredType(diagram.tree->model(), own.node);
  return type && type->shape->elements() > (describe(type->dtype).kind == ValueKind::Float ? 1 : 64);
}

class Folder {
 public:
  explicit Folder(Diagram& diagram) : m_diagram(diagram), m_adjacency(diagram), m_hostOf(diagram.size(), kNone) {
    m_isConduit.resize(diagram.size());
    for (uint32_t vertex = 0; vertex < diagram.size(); ++vertex) m_isConduit[vertex] = isConduit(diagram, vertex);
    m_hasData = m_adjacency.downstream([&](uint32_t vertex) { return beginsData(diagram, m_adjacency, vertex); },
                                       [&](uint32_t vertex) { return readsOnlyShape(diagram.opOf(vertex)); });
  }

  void fold() {
    std::vector<Wire> bridges;
    for (uint32_t vertex = 0; vertex < m_diagram.size(); ++vertex)
      if (isShown(vertex)) bridgeInto(vertex, bridges);
    findHosts();
    std::vector<bool> isFolded(m_diagram.size());
    for (uint32_t vertex = 0; vertex < m_diagram.size(); ++vertex) {
      isFolded[vertex] = m_hostOf[vertex] != kNone;
      if (isFolded[vertex]) m_diagram.operands.push_back({m_diagram.vertices[vertex], m_hostOf[vertex], true});
    }
    m_diagram.wires.insert(m_diagram.wires.end(), bridges.begin(), bridges.end());
    dropVertices(m_diagram, isFolded);
  }

 private:
  [[nodiscard]] bool isShown(uint32_t vertex) const {
    return (m_hasData[vertex] && !m_isConduit[vertex]) || m_diagram.vertices[vertex].role == Role::Output;
  }

  /// A wire from each shown vertex whose data comes through conduits.
  void bridgeInto(uint32_t to, std::vector<Wire>& bridges) const {
    constexpr size_t kMostConduits = 256;
    std::set<uint32_t> seen;
    for (std::vector<uint32_t> due{to}; !due.empty() && seen.size() < kMostConduits;) {
      const uint32_t vertex = due.back();
      due.pop_back();
      std::span<const uint32_t> wires = m_adjacency.into(vertex);
      // Its other input is the predicate.
      if (m_diagram.opOf(vertex).ends_with("Switch")) wires = wires.first(std::min<size_t>(1, wires.size()));
      for (const uint32_t index : wires) {
        const Wire& wire = m_diagram.wires[index];
        if (wire.control || (vertex == to && !m_isConduit[wire.from]) || !seen.insert(wire.from).second) continue;
        if (m_isConduit[wire.from]) due.push_back(wire.from);
        if (isShown(wire.from) && wire.from != to) bridges.push_back({wire.from, to, wire.port});
      }
    }
  }

  /// The nearest shown vertex that it leads to; or else one in its scope, or one that it comes from. What has neither
  /// stays.
  void findHosts() {
    spreadHosts(true);
    hostInOwnScopes();
    spreadHosts(true);
    spreadHosts(false);
  }

  void spreadHosts(bool upwards) {
    std::vector<uint32_t> queue;
    for (uint32_t vertex = 0; vertex < m_diagram.size(); ++vertex)
      if (m_hostOf[vertex] != kNone || (isShown(vertex) && m_diagram.vertices[vertex].role != Role::Output))
        queue.push_back(vertex);
    for (size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): the queue grows.
      const uint32_t neighbour = queue[next];
      for (const uint32_t index : upwards ? m_adjacency.into(neighbour) : m_adjacency.outOf(neighbour)) {
        const uint32_t vertex = upwards ? m_diagram.wires[index].from : m_diagram.wires[index].to;
        if (isShown(vertex) || m_hostOf[vertex] != kNone || staysInSight(vertex, neighbour)) continue;
        m_hostOf[vertex] = isShown(neighbour) ? neighbour : m_hostOf[neighbour];
        queue.push_back(vertex);
      }
    }
  }

  void hostInOwnScopes() {
    constexpr int kScopesToTry = 3;
    std::map<std::string_view, uint32_t> shownIn;
    for (uint32_t vertex = 0; vertex < m_diagram.size(); ++vertex) {
      if (!isShown(vertex) || m_diagram.vertices[vertex].role != Role::Op) continue;
      std::string_view scope = m_diagram.vertices[vertex].name;
      for (int level = 0; level < kScopesToTry && !(scope = parentName(scope)).empty(); ++level)
        shownIn.emplace(scope, vertex);
    }
    for (uint32_t vertex = 0; vertex < m_diagram.size(); ++vertex) {
      const bool isLeft = !isShown(vertex) && m_hostOf[vertex] == kNone && m_adjacency.outOf(vertex).empty();
      std::string_view scope = isLeft ? m_diagram.vertices[vertex].name : "";
      for (int level = 0; level < kScopesToTry && m_hostOf[vertex] == kNone && !(scope = parentName(scope)).empty();
           ++level)
        if (const auto found = shownIn.find(scope); found != shownIn.end()) m_hostOf[vertex] = found->second;
    }
  }

  /// A constant beside a shown vertex is left to foldOperands. What leads to a result must be seen to.
  [[nodiscard]] bool staysInSight(uint32_t vertex, uint32_t neighbour) const {
    const auto isResult = [&](uint32_t wire) {
      return m_diagram.vertices[m_diagram.wires[wire].to].role == Role::Output;
    };
    const auto isUsedInSight = [&](uint32_t wire) { return isShown(m_diagram.wires[wire].to); };
    if (m_diagram.vertices[vertex].role == Role::Constant)
      return isShown(neighbour) || std::ranges::any_of(m_adjacency.outOf(vertex), isUsedInSight);
    return !m_isConduit[vertex] && std::ranges::any_of(m_adjacency.outOf(vertex), isResult);
  }

  Diagram& m_diagram;
  Adjacency m_adjacency;
  std::vector<uint32_t> m_hostOf;
  std::vector<bool> m_isConduit;
  std::vector<bool> m_hasData;
};

}  // namespace

void foldBookkeeping(Diagram& diagram) {
  const auto isSign = [](const Node& node) {
    return node.op == "Enter" || node.op == "Switch" || readsOnlyShape(node.op);
  };
  if (diagram.tree->frames().size() > 1 || std::ranges::any_of(diagram.tree->body(0).nodes, isSign))
    Folder(diagram).fold();
}

}  // namespace savelens
