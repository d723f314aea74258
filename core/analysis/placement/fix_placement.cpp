#include "core/analysis/placement/fix_placement.h"

#include <algorithm>
#include <set>
#include <utility>

namespace savelens {
namespace {

using Kind = PlacementFault::Kind;

/// One look at the faults, and the changes that it suggests. Those may uncover further faults.
class Round {
 public:
  Round(const Constraints& constraints, const Groups& groups, RequestChanges& changes)
      : m_constraints(constraints),
        m_changes(changes),
        m_groups(groups),
        m_onEdge(constraints.kernels.size()),
        m_hasClass(m_onEdge) {
    for (const Tie& tie : constraints.ties) {
      if (tie.kind != Tie::Kind::Class) m_onEdge[tie.from] = m_onEdge[tie.to] = true;
      if (tie.kind == Tie::Kind::Class) m_hasClass[tie.to] = !changes.of(tie.to).untied;
    }
  }

  /// Whether anything changed.
  bool run(const std::vector<PlacementFault>& faults) {
    std::vector<bool> renamed(m_onEdge.size());
    std::map<std::string_view, std::string> fixed;
    std::map<uint32_t, std::vector<uint32_t>> guilty;
    for (const PlacementFault& fault : faults) {
      // A name such as /device:*:1 fits the machine, and yet leaves a node with no GPU kernel nowhere to go.
      const DeviceName& request = m_groups.request(fault.node);
      const bool isAbsent = fault.kind == Kind::MissingDevice && !request.isPresent(m_constraints.gpus);
      if (fault.kind == Kind::BadName || fault.kind == Kind::RemoteJob || isAbsent) {
        const auto [name, added] = fixed.try_emplace(m_groups.requestText(fault.node));
        if (added) name->second = fixedDeviceName(name->first, m_constraints.gpus);
        move(fault.node, name->second);
        renamed[m_groups.groupOf(fault.node)] = true;
      } else if (fault.kind == Kind::AbsentPartner) {
        untie(fault.node);
      } else if (fault.kind != Kind::NoKernelAnywhere) {
        guilty[m_groups.groupOf(fault.node)].push_back(fault.node);
      }
    }
    for (const auto& [group, nodes] : guilty)
      if (!renamed[group]) settle(group, nodes);
    return m_changed;
  }

 private:
  void move(uint32_t node, const std::string& device) {
    if (device == m_groups.requestText(node)) return;
    m_changes.set(node, {device, m_changes.of(node).untied});
    m_changed = true;
  }

  void untie(uint32_t node) {
    m_changes.set(node, {m_changes.of(node).device, true});
    m_changed = true;
  }

  void settle(uint32_t group, const std::vector<uint32_t>& guilty) {
    const std::span<const uint32_t> members = m_groups.members(group);
    // A _class is only a wish. Where nothing else holds the guilty nodes, they leave and the others stay.
    const bool canLeave =
        std::ranges::all_of(guilty, [&](uint32_t node) { return m_hasClass[node] && !m_onEdge[node]; });
    if (canLeave || !m_groups[group].support.any()) {
      for (const uint32_t node : canLeave ? std::span<const uint32_t>(guilty) : members)
        if (m_hasClass[node]) untie(node);
      return;
    }
    const DeviceId device = leastOpposed(group);
    for (const uint32_t node : members)
      if (opposes(node, device)) move(node, "/device:" + shortDeviceName(device));
  }

  [[nodiscard]] bool opposes(uint32_t node, DeviceId device) const {
    return m_groups.insists(node) && !m_groups.request(node).matches(device);
  }

  [[nodiscard]] DeviceId leastOpposed(uint32_t group) const {
    const std::span<const uint32_t> members = m_groups.members(group);
    std::set<DeviceId> candidates{kCpu, 1};
    for (const uint32_t node : members)
      if (const int64_t index = m_groups.request(node).index; index > 0 && std::cmp_less(index, m_constraints.gpus))
        candidates.insert(static_cast<DeviceId>(index + 1));
    std::erase_if(candidates, [&](DeviceId device) { return !m_groups[group].support.has(device); });
    return std::ranges::min(candidates, {}, [&](DeviceId device) {
      return std::pair(std::ranges::count_if(members, [&](uint32_t node) { return opposes(node, device); }),
                       device == kCpu);
    });
  }

  const Constraints& m_constraints;
  RequestChanges& m_changes;
  const Groups& m_groups;
  std::vector<bool> m_onEdge;
  std::vector<bool> m_hasClass;
  bool m_changed = false;
};

}  // namespace

std::string fixedDeviceName(std::string_view text, uint32_t gpus) {
  return DeviceName::parse(text).value_or(DeviceName::guess(text)).fittedTo(gpus).text();
}

PlacementFix fixPlacement(const Constraints& constraints, const Groups& groups,
                          const std::vector<PlacementFault>& faults) {
  constexpr int kMaxRounds = 12;
  PlacementFix fix;
  if (!Round(constraints, groups, fix.changes).run(faults)) return {{}, faults};
  for (int round = 1;; ++round) {
    const Groups now(constraints, fix.changes);
    fix.left = findFaults(constraints, now, fix.changes);
    if (round == kMaxRounds || fix.left.empty() || !Round(constraints, now, fix.changes).run(fix.left)) return fix;
  }
}

}  // namespace savelens
