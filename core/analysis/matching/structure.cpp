#include "core/analysis/matching/structure.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "core/analysis/graph/variable_links.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

uint64_t mixed(uint64_t before, uint64_t next) {
  return absl::Hash<std::pair<uint64_t, uint64_t>>()({before, next}) | 1U;
}

uint64_t hashOf(std::string_view text) {
  return std::hash<std::string_view>()(text);
}

/// One name for the versions of an op, which depend on the release that built the graph.
std::string_view familyOf(std::string_view op) {
  if (op == "BiasAdd") return "Add";
  if (op == "ResourceGather") return "Gather";
  return op.size() > 2 && op[op.size() - 2] == 'V' && std::isdigit(static_cast<unsigned char>(op.back())) != 0
             ? op.substr(0, op.size() - 2)
             : op;
}

/// These list the variables in the order of their creation, or say nothing of what they are for.
bool isBesideThePoint(const Node& node) {
  return isUpdateOp(node.op) || node.op.starts_with("Save") || node.op.ends_with("Summary") ||
         node.op.find("Initialized") != std::string_view::npos ||
         node.name.find("gradients") != std::string_view::npos ||
         isOneOf(node.op, {"Shape", "ShapeN", "VariableShape", "Size", "Rank", "ZerosLike", "OnesLike", "L2Loss",
                           "NextIteration"});
}

bool isSeenThrough(std::string_view op) {
  return isOneOf(
      op, {"Identity", "ReadVariableOp", "StopGradient", "Enter", "RefEnter", "Exit", "Switch", "RefSwitch", "Merge",
           "Cast", "Reshape", "Squeeze", "ExpandDims", "Mul", "RealDiv", "Div", "Select", "CheckNumerics"});
}

/// Each node after its inputs, but for the edges that close a loop.
std::vector<uint32_t> inputsFirst(const Body& body) {
  std::vector<uint32_t> order;
  std::vector<bool> seen(body.nodes.size());
  std::vector<std::pair<uint32_t, uint32_t>> path;
  for (uint32_t start = 0; start < body.nodes.size(); ++start) {
    if (!seen[start]) path.emplace_back(start, 0);
    seen[start] = true;
    while (!path.empty()) {
      const Node& node = body.nodes[path.back().first];
      if (path.back().second == node.inputCount || node.op == "NextIteration") {
        order.push_back(path.back().first);
        path.pop_back();
      } else if (const Input& input = body.inputs(node)[path.back().second++];
                 !input.control && input.node != kNone && !seen[input.node]) {
        seen[input.node] = true;
        path.emplace_back(input.node, 0);
      }
    }
  }
  return order;
}

}  // namespace

Structure::Structure(const Body& body, const Training& training)
    : m_body(body), m_parts(body.nodes.size()), m_standsFor(body.nodes.size(), kNone) {
  for (const uint32_t node : inputsFirst(body)) describe(node, training);
}

void Structure::describe(uint32_t node, const Training& training) {
  const Node& own = m_body.nodes[node];
  Part& part = m_parts[node];
  m_standsFor[node] = node;
  if (isVariableOp(own.op)) {
    const auto* shape = m_body.attr(own, "shape").first<Shape>();
    part = {.form = mixed(0, hashOf(shape != nullptr ? shape->text() : "")),
            .variables = hashOf(own.name),
            .isTrained = training.isUpdated[node]};
    return;
  }
  if (own.op.starts_with("Placeholder")) part.feeds = hashOf(own.name);
  if (isBesideThePoint(own)) return;
  std::vector<std::pair<uint32_t, uint32_t>> operands;  // With their ports.
  std::vector<uint32_t> weighted;
  for (const Input& input : m_body.inputs(own)) {
    const uint32_t source = input.control || input.node == kNone ? kNone : m_standsFor[input.node];
    if (source == kNone) continue;
    operands.emplace_back(source, source == input.node ? input.port : 0);
    if (m_parts[source].form == 0) part.feeds = std::max(part.feeds, m_parts[source].feeds);
    if (m_parts[source].form != 0 && std::ranges::count(weighted, source) == 0 && weighted.size() < 2)
      weighted.push_back(source);
  }
  const std::string_view op = familyOf(own.op);
  const bool isPenalty = isOneOf(op, {"Square", "Abs"}) && weighted.size() == 1 && m_parts[weighted.front()].depth == 0;
  if (weighted.empty() || isPenalty) return;
  if (weighted.size() == 1 && isSeenThrough(op)) {
    m_standsFor[node] = weighted.front();
    return;
  }
  combine(part, op, operands);
}

void Structure::combine(Part& part, std::string_view op, std::vector<std::pair<uint32_t, uint32_t>>& operands) const {
  part = {.form = hashOf(op), .commutes = isOneOf(op, {"Add", "AddN", "Mul", "Maximum", "Minimum"})};
  if (part.commutes)
    std::ranges::stable_sort(operands, {}, [&](const auto& operand) { return m_parts[operand.first].form; });
  for (const auto& [source, port] : operands) {
    const Part& from = m_parts[source];
    part.form = mixed(part.form, from.form != 0 ? from.form + port : 0);
    part.variables =
        part.commutes ? part.variables + mixed(from.form, from.variables) : mixed(part.variables, from.variables);
    part.feeds = part.commutes ? part.feeds + mixed(from.form, from.feeds) : mixed(part.feeds, from.feeds);
    part.isTrained = part.isTrained || from.isTrained;
    if (from.form == 0) continue;
    part.depth = std::max(part.depth, from.depth + 1);
    part.operands.push_back(source);
  }
}

std::vector<std::vector<uint32_t>> Structure::byForm() const {
  std::vector<std::vector<uint32_t>> groups;
  absl::flat_hash_map<uint64_t, size_t> groupOfForm;
  absl::flat_hash_set<std::pair<uint64_t, uint64_t>> seen;
  for (uint32_t node = 0; node < m_parts.size(); ++node) {
    // Towers that share their variables are one.
    if (m_parts[node].depth == 0 || !seen.emplace(m_parts[node].form, m_parts[node].variables).second) continue;
    const auto [group, isNew] = groupOfForm.try_emplace(m_parts[node].form, groups.size());
    if (isNew) groups.emplace_back();
    groups[group->second].push_back(node);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [&](const std::vector<uint32_t>& group) { return m_parts[group.front()].depth; });
  return groups;
}

/// Terms of one form may stand in any order, so there their feeds and then their names go before their positions.
std::vector<uint32_t> Structure::counterparts(const Part& own, const Structure& other, const Part& theirs) const {
  constexpr size_t kMaxTerms = 256;
  std::vector<uint32_t> order = theirs.operands;
  for (size_t i = 0; own.commutes && order.size() <= kMaxTerms && i < order.size(); ++i) {
    const Part& term = m_parts[own.operands[i]];
    const auto likeness = [&](uint32_t node) {
      return std::tuple(other[node].form == term.form, other[node].feeds == term.feeds,
                        other[node].variables == term.variables);
    };
    const auto place = order.begin() + static_cast<ptrdiff_t>(i);
    const auto best = std::ranges::max_element(place, order.end(), {}, likeness);
    std::rotate(place, best, best + 1);
  }
  return order;
}

std::optional<Structure::Pairs> Structure::pairWith(uint32_t node, const Structure& other, uint32_t otherNode,
                                                    std::vector<uint32_t>& reached) const {
  Pairs pairs;
  absl::flat_hash_set<uint32_t> taken;
  absl::flat_hash_set<std::pair<uint32_t, uint32_t>> seen;
  for (std::vector<std::pair<uint32_t, uint32_t>> pending{{node, otherNode}}; !pending.empty();) {
    const auto [own, theirs] = pending.back();
    pending.pop_back();
    if (!seen.emplace(own, theirs).second) continue;
    reached.push_back(own);
    const Part& part = m_parts[own];
    if (part.operands.size() != other[theirs].operands.size() || seen.size() > 4 * m_parts.size()) return std::nullopt;
    if (part.depth == 0 && !(pairs.emplace(own, theirs).second && taken.insert(theirs).second)) return std::nullopt;
    const std::vector<uint32_t> order = counterparts(part, other, other[theirs]);
    for (size_t i = 0; i < order.size(); ++i) pending.emplace_back(part.operands[i], order[i]);
  }
  return pairs;
}

}  // namespace savelens
