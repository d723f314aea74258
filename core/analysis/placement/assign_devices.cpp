#include "core/analysis/placement/groups.h"

namespace savelens {
namespace {

/// The first node of a group to be placed decides for all of it.
class Assigner {
 public:
  Assigner(const Constraints& constraints, const Groups& groups)
      : m_constraints(constraints),
        m_groups(groups),
        m_body(constraints.typed.body()),
        m_consumerOfInput(m_body.allInputs.size()),
        m_uses(m_body.nodes.size(), m_body.allInputs.size(),
               [&](uint32_t input) { return m_body.allInputs[input].node; }),
        m_ofGroup(m_body.nodes.size(), kUnplaced),
        m_ofNode(m_body.nodes.size(), kUnplaced),
        m_identityFollows(kernelsFor(constraints.typed.release()).name != "2.14") {
    for (uint32_t node = 0; node < m_body.nodes.size(); ++node)
      std::fill_n(m_consumerOfInput.begin() + m_body.nodes[node].firstInput, m_body.nodes[node].inputCount, node);
  }

  std::vector<DeviceId> run() {
    std::vector<uint32_t> sources;
    for (const uint32_t node : m_constraints.order) {
      if (m_constraints.isSource(node) && !isReference(m_constraints.typed.outputType(node, 0))) {
        sources.push_back(node);
      } else {
        place(node, deviceOfInput(node));
      }
    }
    for (const uint32_t node : sources) place(node, deviceOfConsumers(node));
    return std::move(m_ofNode);
  }

 private:
  void place(uint32_t node, DeviceId wish) {
    const uint32_t group = m_groups.groupOf(node);
    if (m_ofGroup[group] == kUnplaced)
      m_ofGroup[group] = m_groups.canUse(group, wish) ? wish : m_groups.firstChoice(group);
    if (m_constraints.usable(node).any()) m_ofNode[node] = m_ofGroup[group];
  }

  /// A node that only looks at a shape, or only hands a tensor on, stays with its input.
  [[nodiscard]] DeviceId deviceOfInput(uint32_t index) const {
    const Node& node = m_body.nodes[index];
    const uint32_t input = node.inputCount > 0 ? m_body.inputs(node).front().node : kNone;
    if (input == kNone) return kUnplaced;
    if (node.op == "Shape" || node.op == "Size" || node.op == "Rank") return m_ofNode[input];
    const bool isLoneIdentity = (node.op == "Identity" || node.op == "RefIdentity") && node.inputCount == 1 &&
                                m_uses[index].size() <= 1 && m_groups.requestText(index).empty();
    if (!isLoneIdentity || !m_identityFollows) return kUnplaced;
    const std::string_view next =
        m_uses[index].empty() ? "" : m_groups.requestText(m_consumerOfInput[m_uses[index].front()]);
    return m_groups.requestText(input) == next ? m_ofNode[input] : kUnplaced;
  }

  [[nodiscard]] DeviceId deviceOfConsumers(uint32_t node) const {
    const std::span<const uint32_t> uses = m_uses[node];
    const auto deviceOf = [&](uint32_t use) { return m_ofNode[m_consumerOfInput[use]]; };
    const bool agree = !uses.empty() && std::ranges::count(uses, deviceOf(uses.front()), deviceOf) == std::ssize(uses);
    return agree ? deviceOf(uses.front()) : kUnplaced;
  }

  const Constraints& m_constraints;
  const Groups& m_groups;
  const Body& m_body;
  std::vector<uint32_t> m_consumerOfInput;
  Grouping m_uses;
  std::vector<DeviceId> m_ofGroup;
  std::vector<DeviceId> m_ofNode;
  bool m_identityFollows;  ///< Up to 2.14 it is placed like any other node.
};

}  // namespace

std::vector<DeviceId> assignDevices(const Constraints& constraints, const Groups& groups) {
  return Assigner(constraints, groups).run();
}

}  // namespace savelens
