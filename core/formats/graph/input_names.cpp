#include <algorithm>
#include <bit>

#include "core/base/text_hash.h"
#include "core/formats/graph/graph_reader.h"
#include "core/platform/machine.h"

namespace savelens {
namespace {

/// Open addressing, at eight bytes a slot. A table of a million names misses the cache on every one, so this one asks
/// for its slots ahead of time, which Abseil's cannot do without hashing twice.
class NameTable {
 public:
  explicit NameTable(Body& body) : m_nodes(body.nodes), m_mask(std::bit_ceil(body.nodes.size() * 3 / 2 + 2) - 1) {
    constexpr size_t kAhead = 16;
    reserveLarge(m_slots, m_mask + 1);
    m_slots.resize(m_mask + 1);
    body.repeatedNames.clear();
    std::array<size_t, kAhead> hashes{};
    for (size_t node = 0; node < m_nodes.size() + kAhead; ++node) {
      size_t& hash = hashes[node % kAhead];
      if (node >= kAhead) {
        const auto due = static_cast<uint32_t>(node - kAhead);
        Slot& slot = m_slots[placeOf(m_nodes[due].name, hash)];
        if (slot.node != kNone) body.repeatedNames.push_back(due);
        if (slot.node == kNone) slot = {due, checkOf(hash)};
      }
      if (node >= m_nodes.size()) continue;
      hash = TextHash()(m_nodes[node].name);
      __builtin_prefetch(&m_slots[hash & m_mask]);
    }
  }

  [[nodiscard]] uint32_t find(std::string_view name) const { return m_slots[placeOf(name, TextHash()(name))].node; }

 private:
  struct Slot {
    uint32_t node = kNone;
    uint32_t check = 0;
  };

  static uint32_t checkOf(size_t hash) { return static_cast<uint32_t>(hash >> 32U); }

  /// The name's slot, or the empty one where it belongs.
  [[nodiscard]] size_t placeOf(std::string_view name, size_t hash) const {
    size_t place = hash & m_mask;
    while (m_slots[place].node != kNone &&
           (m_slots[place].check != checkOf(hash) || m_nodes[m_slots[place].node].name != name))
      place = (place + 1) & m_mask;
    return place;
  }

  const std::vector<Node>& m_nodes;
  size_t m_mask;
  std::vector<Slot> m_slots;
};

}  // namespace

uint32_t findRecentNode(const Body& body, std::string_view name) {
  constexpr size_t kLookBack = 12;
  if (name.empty()) return kNone;
  for (size_t node = body.nodes.size(), end = node - std::min(node, kLookBack); node-- > end;)
    if (const std::string_view own = body.nodes[node].name;
        own.size() == name.size() && own.back() == name.back() && own == name)
      return static_cast<uint32_t>(node);
  return kNone;
}

void resolveInputs(Body& body, std::span<Argument> results) {
  const NameTable names(body);
  for (Input& input : body.allInputs)
    if (input.node == kNone || !body.repeatedNames.empty()) input.node = names.find(input.name);
  for (Argument& result : results) result.source.node = names.find(result.source.name);
}

}  // namespace savelens
