#include "core/analysis/placement/faults.h"

#include <algorithm>

namespace savelens {
namespace {

using Kind = PlacementFault::Kind;

/// Finds who is to blame in one group that can use no device.
class Inquiry {
 public:
  Inquiry(const Constraints& constraints, const Groups& groups, uint32_t group, std::vector<PlacementFault>& faults)
      : m_constraints(constraints),
        m_groups(groups),
        m_group(group),
        m_members(groups.members(group)),
        m_faults(faults) {}

  void run() {
    const size_t before = m_faults.size();
    for (const uint32_t node : m_members)
      if (m_groups.insists(node)) blameOwnRequest(node);
    if (!std::ranges::all_of(std::span(m_faults).subspan(before), &PlacementFault::latent)) return;
    if (m_groups[m_group].clash && blameClashes()) return;
    if (!blameDragged()) blameTypes();
  }

 private:
  void add(Kind kind, uint32_t node, uint32_t binder = kNone) {
    m_faults.push_back(
        {kind, node, binder, kind != Kind::RemoteJob && !m_groups[m_group].rigidFault, m_groups[m_group].clash});
  }

  template <class Predicate>
  [[nodiscard]] uint32_t firstMember(Predicate predicate) const {
    const auto found = std::ranges::find_if(m_members, predicate);
    return found == m_members.end() ? kNone : *found;
  }

  void blameOwnRequest(uint32_t node) {
    const DeviceName& request = m_groups.request(node);
    const bool isThere = request.isLocal() && request.isPresent(m_constraints.gpus);
    if (!isThere) add(request.isLocal() ? Kind::MissingDevice : Kind::RemoteJob, node);
    if (!m_constraints.kernels[node].lacks(request) || !m_constraints.usable(node).any()) return;
    add(Kind::NoKernel, node);
    m_faults.back().latent = !isThere;
  }

  bool blameClashes() {
    const size_t before = m_faults.size();
    DeviceName agreed;
    std::vector<uint32_t> narrowing;  // The few members that each settled a part of the name.
    for (const uint32_t node : m_members) {
      if (!m_groups.insists(node)) continue;
      const DeviceName& request = m_groups.request(node);
      const auto opposes = [&](uint32_t other) { return !m_groups.request(other).isCompatibleWith(request); };
      if (const auto binder = std::ranges::find_if(narrowing, opposes); binder != narrowing.end()) {
        add(Kind::Clash, node, *binder);
      } else if (const DeviceName narrower = agreed.completedBy(request); narrower.text() != agreed.text()) {
        agreed = narrower;
        narrowing.push_back(node);
      }
    }
    return m_faults.size() > before;
  }

  bool blameDragged() {
    const uint32_t binder = firstMember([&](uint32_t node) {
      return m_groups.insists(node) && m_groups[m_group].support.lacks(m_groups.request(node));
    });
    if (binder == kNone) return false;
    for (const uint32_t node : m_members) {
      const Support usable = m_constraints.usable(node);
      if (usable.any() && usable.lacks(m_groups.request(binder))) add(Kind::Dragged, node, binder);
    }
    return true;
  }

  void blameTypes() {
    const uint32_t onlyCpu =
        firstMember([&](uint32_t node) { return m_constraints.usable(node).cpu && !m_constraints.usable(node).gpu; });
    const uint32_t onlyGpu =
        firstMember([&](uint32_t node) { return m_constraints.usable(node).gpu && !m_constraints.usable(node).cpu; });
    if (onlyCpu != kNone && onlyGpu != kNone) {
      add(Kind::NoCommonDevice, onlyCpu, onlyGpu);
    } else {
      // Each request is fine alone, and together they name a device that is not there.
      const uint32_t pinned = firstMember([&](uint32_t node) { return !m_groups.requestText(node).empty(); });
      add(Kind::MissingDevice, pinned != kNone ? pinned : m_members.front());
    }
  }

  const Constraints& m_constraints;
  const Groups& m_groups;
  uint32_t m_group;
  std::span<const uint32_t> m_members;
  std::vector<PlacementFault>& m_faults;
};

}  // namespace

std::vector<PlacementFault> findFaults(const Constraints& constraints, const Groups& groups,
                                       const RequestChanges& changes) {
  std::vector<PlacementFault> faults;
  for (uint32_t node = 0; node < constraints.kernels.size(); ++node) {
    if (groups.hasBadName(node)) faults.push_back({Kind::BadName, node});
    if (!constraints.usable(node).any()) faults.push_back({Kind::NoKernelAnywhere, node});
    if (groups.groupOf(node) == node && groups.firstChoice(node) == kUnplaced)
      Inquiry(constraints, groups, node, faults).run();
  }
  for (const uint32_t node : constraints.namingAbsent)
    if (!changes.of(node).untied) faults.push_back({Kind::AbsentPartner, node});
  return faults;
}

std::vector<Tie> chainBetween(const Constraints& constraints, uint32_t start, uint32_t end) {
  const std::vector<Tie>& ties = constraints.ties;
  // Each tie twice, once from each of its ends.
  const auto nearEnd = [&](uint32_t half) { return half % 2 == 0 ? ties[half / 2].from : ties[half / 2].to; };
  const Grouping halves(constraints.kernels.size(), 2 * ties.size(), nearEnd);
  std::vector<uint32_t> cameBy(constraints.kernels.size(), kNone);
  std::vector<uint32_t> queue{end};
  for (size_t next = 0; next < queue.size(); ++next) {
    for (const uint32_t half : halves[queue[next]]) {
      const uint32_t other = nearEnd(half ^ 1U);
      if (other == end || cameBy[other] != kNone) continue;
      cameBy[other] = half;
      queue.push_back(other);
    }
  }
  std::vector<Tie> chain;
  for (uint32_t node = start; cameBy[node] != kNone; node = nearEnd(cameBy[node]))
    chain.push_back({node, nearEnd(cameBy[node]), ties[cameBy[node] / 2].kind});
  return chain;
}

}  // namespace savelens
