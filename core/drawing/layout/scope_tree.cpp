#include "core/drawing/layout/scope_tree.h"

#include <algorithm>
#include <deque>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace savelens {
namespace {

/// One entry for each scope and each name, before any is merged or divided.
class Trie {
 public:
  struct Entry {
    const char* text = nullptr;
    uint32_t pathSize = 0;
    uint32_t parent = kNone;
    uint32_t leaf = kNone;
    uint32_t leafCount = 0;

    [[nodiscard]] std::string_view path() const { return {text, pathSize}; }
  };

  explicit Trie(std::span<const std::string_view> names) : m_entries(1) {
    // Growing would hold the list twice, and room that is never touched costs nothing.
    m_entries.reserve(2 * names.size());
    std::string_view lastPath;
    uint32_t lastScope = 0;
    for (uint32_t leaf = 0; leaf < names.size(); ++leaf) {
      const size_t slash = names[leaf].rfind('/');
      const std::string_view path = names[leaf].substr(0, slash == std::string_view::npos ? 0 : slash);
      if (path != lastPath) lastScope = addScopes(lastPath = path);
      m_entries.push_back({names[leaf].data(), static_cast<uint32_t>(names[leaf].size()), lastScope, leaf, 1});
    }
    for (Entry& entry : m_entries) {
      if (entry.leaf == kNone) continue;
      const auto own = m_scopes.find({entry.parent, entry.path().substr(entry.path().rfind('/') + 1)});
      if (own != m_scopes.end()) entry.parent = own->second;
      ++m_entries[entry.parent].leafCount;
    }
    m_scopes = {};
    for (size_t scope = m_entries.size() - 1; scope > 0; --scope)
      if (m_entries[scope].leaf == kNone) m_entries[m_entries[scope].parent].leafCount += m_entries[scope].leafCount;
    m_children = Grouping(m_entries.size(), m_entries.size(), [&](uint32_t i) { return m_entries[i].parent; });
  }

  [[nodiscard]] size_t size() const { return m_entries.size(); }
  [[nodiscard]] std::span<const uint32_t> children(uint32_t entry) const { return m_children[entry]; }
  [[nodiscard]] const Entry& operator[](uint32_t entry) const { return m_entries[entry]; }

  [[nodiscard]] uint32_t pastSingleChildren(uint32_t entry) const {
    while (children(entry).size() == 1) entry = children(entry).front();
    return entry;
  }

 private:
  uint32_t addScopes(std::string_view path) {
    uint32_t scope = 0;
    for (size_t start = 0; start < path.size();) {
      const size_t end = std::min(path.find('/', start), path.size());
      const auto [found, added] =
          m_scopes.try_emplace({scope, path.substr(start, end - start)}, static_cast<uint32_t>(m_entries.size()));
      if (added) m_entries.push_back({path.data(), static_cast<uint32_t>(end), scope});
      scope = found->second;
      start = end + 1;
    }
    return scope;
  }

  std::vector<Entry> m_entries;
  absl::flat_hash_map<std::pair<uint32_t, std::string_view>, uint32_t> m_scopes;
  Grouping m_children;
};

std::string_view labelWithin(std::string_view scope, std::string_view path) {
  if (scope.empty()) return path;
  return path.size() > scope.size() + 1 ? path.substr(scope.size() + 1) : path.substr(scope.rfind('/') + 1);
}

/// Siblings that become one item.
using Run = std::span<const uint32_t>;

/// Gathers long numbered series, which are clutter as long as most of the scope lies outside them. Otherwise they
/// are its layers. `reordered` receives the entries that the runs refer to. Empty if there is nothing to gather.
std::vector<Run> gatherSeries(const Trie& trie, Run entries, std::vector<uint32_t>& reordered) {
  constexpr size_t kShortestSeries = 30;
  if (entries.size() < 2 * kShortestSeries) return {};
  absl::flat_hash_map<std::string_view, uint32_t> firstWithStem;
  std::vector<uint32_t> first;
  for (const uint32_t entry : entries)
    first.push_back(firstWithStem.try_emplace(stemOf(trie[entry].path()), first.size()).first->second);
  const Grouping series(entries.size(), entries.size(), [&](uint32_t i) { return first[i]; });
  std::vector<Run> runs;
  reordered.reserve(entries.size());
  int64_t balance = 0;
  for (uint32_t i = 0; i < entries.size(); ++i) {
    const bool gathered = series[first[i]].size() >= kShortestSeries;
    balance += (gathered ? -1 : 1) * int64_t{trie[entries[i]].leafCount};
    if (gathered && first[i] != i) continue;
    const Run members = gathered ? series[i] : Run(&i, 1);
    for (const uint32_t member : members) reordered.push_back(entries[member]);
    runs.push_back(Run(reordered).last(members.size()));
  }
  return balance > 0 ? runs : std::vector<Run>();
}

/// The path up to the end of the word that follows `start` bytes. A number counts with the word before it.
std::string_view familyOf(std::string_view path, size_t start) {
  size_t end = path.find('_', start + 1);
  if (end != std::string_view::npos) {
    const size_t digitsEnd = path.find_first_not_of("0123456789", end + 1);
    if (digitsEnd != end + 1 && (digitsEnd == std::string_view::npos || path[digitsEnd] == '_')) end = digitsEnd;
  }
  return path.substr(0, end);
}

/// Cuts many siblings where their first word changes. Empty unless that leaves far fewer, and no word comes back
/// often: then the words name kinds of layer, and not stages.
std::vector<Run> findFamilies(const Trie& trie, Run entries, size_t start, bool isFamily) {
  if (entries.size() <= (isFamily ? 16 : 40)) return {};
  std::vector<Run> runs;
  absl::flat_hash_set<std::string_view> words;
  for (size_t first = 0, end = 0; first < entries.size(); first = end) {
    const std::string_view word = familyOf(trie[entries[first]].path(), start);
    while (end < entries.size() && familyOf(trie[entries[end]].path(), start) == word) ++end;
    runs.push_back(entries.subspan(first, end - first));
    words.insert(word);
    if (runs.size() * 3 > entries.size() || runs.size() > ScopeTree::kMaxChildren) return {};
  }
  return runs.size() > 1 && words.size() * 4 >= runs.size() * 3 ? runs : std::vector<Run>();
}

/// Runs of a round length, at most `most` of them.
std::vector<Run> cutEvenly(Run entries, size_t most) {
  size_t length = entries.size() > most ? std::max<size_t>(2, most / 10) : 1;
  while (length > 1 && length * most < entries.size()) length *= 10;
  std::vector<Run> runs;
  for (size_t start = 0; start < entries.size(); start += length)
    runs.push_back(entries.subspan(start, std::min(length, entries.size() - start)));
  return runs;
}

struct Division {
  std::vector<Run> runs;
  bool areFamilies = false;
};

Division divide(const Trie& trie, Run entries, const ScopeTree::Item& outer, size_t wordStart,
                ScopeTree::Grouped grouped, std::vector<uint32_t>& reordered) {
  if (grouped == ScopeTree::Grouped::Never) return {cutEvenly(entries, entries.size())};
  if (grouped == ScopeTree::Grouped::ForDrawing && !outer.isRun)
    if (std::vector<Run> runs = findFamilies(trie, entries, wordStart, outer.isFamily); !runs.empty())
      return {std::move(runs), true};
  std::vector<Run> runs = outer.isRun ? std::vector<Run>() : gatherSeries(trie, entries, reordered);
  if (runs.empty() || runs.size() > ScopeTree::kMaxChildren) runs = cutEvenly(entries, ScopeTree::kMaxChildren);
  return {std::move(runs)};
}

}  // namespace

ScopeTree::ScopeTree(std::vector<std::string_view> names, Grouped grouped) : m_items(1), m_itemOfLeaf(names.size()) {
  struct Pending {
    ItemId item;
    std::string_view scope;
    Run entries;
  };
  const Trie trie(std::exchange(names, {}));
  m_items.reserve(trie.size() + trie.size() / 8);
  // Breadth first, which gives siblings consecutive ids.
  std::deque<std::vector<uint32_t>> reordered(1);
  for (std::deque<Pending> queue{{kRoot, {}, trie.children(0)}}; !queue.empty(); queue.pop_front()) {
    const auto [parent, scope, entries] = queue.front();
    if (!reordered.back().empty()) reordered.emplace_back();
    const Item outer = (*this)[parent];
    const size_t wordStart = outer.path.empty() ? 0 : outer.path.size() + 1;
    const Division division = divide(trie, entries, outer, wordStart, grouped, reordered.back());
    for (const Run run : division.runs) {
      const auto id = static_cast<ItemId>(m_items.size());
      const uint32_t entry = trie.pastSingleChildren(run.front());
      Item item{.path = trie[entry].path(), .parent = parent};
      if (run.size() > 1) {
        item.isFamily = division.areFamilies;
        item.isRun = !item.isFamily;
        if (item.isFamily) item.path = familyOf(trie[run.front()].path(), wordStart);
        queue.push_back({id, scope, run});
      } else if (trie[entry].leaf == kNone) {
        queue.push_back({id, item.path, trie.children(entry)});
      } else {
        item.leaf = trie[entry].leaf;
        m_itemOfLeaf[item.leaf] = id;
      }
      item.label = labelWithin(scope, item.path);
      for (const uint32_t member : run) item.leafCount += trie[member].leafCount;
      add(item);
    }
  }
  m_items[kRoot].leafOrCount = static_cast<uint32_t>(m_itemOfLeaf.size());
  m_children = Grouping(m_items.size(), m_items.size(), [&](ItemId id) { return m_items[id].parent; });
}

void ScopeTree::add(const Item& item) {
  constexpr size_t kLatestLabel = (size_t{1} << 24U) - 1;
  Kind kind = item.isScope() ? Kind::Scope : Kind::Leaf;
  if (item.isRun) kind = Kind::Run;
  if (item.isFamily) kind = Kind::Family;
  m_items.push_back({item.path.data(), static_cast<uint32_t>(item.path.size()),
                     static_cast<uint32_t>(std::min(item.path.size() - item.label.size(), kLatestLabel)), kind,
                     item.parent, item.isScope() ? item.leafCount : item.leaf});
}

ScopeTree ScopeTree::of(const Body& body, Grouped grouped) {
  std::vector<std::string_view> names(body.nodes.size());
  std::ranges::transform(body.nodes, names.begin(), &Node::name);
  return ScopeTree(std::move(names), grouped);
}

std::vector<ItemId> ScopeTree::lineage(ItemId id) const {
  std::vector<ItemId> items;
  for (; id != kRoot; id = m_items[id].parent) items.push_back(id);
  std::ranges::reverse(items);
  return items;
}

std::vector<uint32_t> ScopeTree::leaves(ItemId id) const {
  std::vector<uint32_t> found;
  for (std::vector<ItemId> due{id}; !due.empty();) {
    const ItemId next = due.back();
    due.pop_back();
    std::ranges::copy(children(next), std::back_inserter(due));
    if (m_items[next].kind == Kind::Leaf) found.push_back(m_items[next].leafOrCount);
  }
  return found;
}

std::string ScopeTree::title(ItemId id) const {
  ItemId last = id;
  while (m_items[last].kind == Kind::Run) last = children(last).back();
  const std::string first((*this)[id].label);
  return last == id ? first : first + " … " + std::string((*this)[last].label);
}

}  // namespace savelens
