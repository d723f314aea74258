#include <set>

#include <absl/strings/str_replace.h>

#include "core/analysis/matching/key_roles.h"
#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/edit/checkpoint/key_edits.h"
#include "core/model/protobuf/fields.h"
#include "core/model/values/checkpoint_objects.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

constexpr uint32_t kAttributeKey = trackable::SerializedTensor::checkpoint_key;
constexpr uint32_t kVariableName = trackable::SerializedTensor::full_name;

std::string edgeName(std::string_view component) {
  return absl::StrReplaceAll({component.data(), component.size()}, {{"..", "."}, {".S", "/"}});
}

bool isSlot(std::string_view path) {
  return path.find(kSlotMark) != std::string_view::npos;
}

std::string without(const Fields& fields, std::initializer_list<uint32_t> numbers) {
  std::string bytes;
  for (const Field& field : fields)
    if (std::ranges::count(numbers, field.number) == 0) bytes += field.window->view(field.start, field.range().size);
  return bytes;
}

class ObjectEditor {
 public:
  ObjectEditor(const Model& model, const std::vector<KeyAssignment>& keys) : m_objects(readCheckpointObjects(model)) {
    for (const KeyAssignment& key : keys) {
      const std::string_view old = pathOfKey(model.tensors[key.from].name);
      // Of several new paths, the old one keeps the object, and with it the slots.
      if (std::string_view& path = m_newPaths[old]; path.empty() || pathOfKey(key.key) == old)
        path = pathOfKey(key.key);
      m_oldPaths.emplace(pathOfKey(key.key), old);
      if (!key.variableName.empty()) m_newNames[old] = key.variableName;
    }
    for (const auto& [path, old] : m_oldPaths)
      if (m_newPaths.at(old) != path) m_aliases.emplace_back(old, path);
    for (uint32_t object = 0; object < m_objects.size(); ++object)
      for (size_t i = 0; i < m_objects[object].children.size(); ++i)
        m_edges.try_emplace({object, m_objects[object].children[i].name}, i);
    m_source = memorySource(singleString(model, model.tensors[model.findVariable(kObjectGraphKey)]).value_or(""));
  }

  std::optional<std::string> run(OldEdges oldEdges) {
    if (m_objects.empty()) return "";
    std::map<std::string_view, std::pair<std::string_view, uint32_t>>
        moves;                                                // By the new path: the old, and its object.
    std::vector<std::pair<std::string_view, uint32_t>> ends;  // Where each new path must lead.
    for (const auto& [from, to] : m_newPaths) {
      if (!isSlot(from) && find(from) != kNone) ends.emplace_back(to, find(from));
      if (from == to || isSlot(from)) continue;
      const auto [oldTop, newTop] = largestMove(from, to);
      moves.emplace(newTop, std::pair(oldTop, find(oldTop)));
    }
    // All are taken out before any is put back, since two may trade places.
    std::vector<std::pair<uint32_t, std::string>> cuts;
    for (const auto& [to, move] : moves)
      if (oldEdges != OldEdges::Kept) cuts.emplace_back(find(parentName(move.first)), edgeName(leafName(move.first)));
    for (const auto& cut : cuts)
      if (const auto edge = m_edges.find(cut); edge != m_edges.end())
        m_objects[cut.first].children[edge->second].object = kNone;
    for (const auto& [parent, edge] : cuts)
      if (oldEdges == OldEdges::Replaced && edge.starts_with("layer_with_weights-")) cutPlainLayerEdges(parent);
    for (const auto& [to, move] : moves) {
      const uint32_t holder = find(to);
      const bool isFree =
          holder == kNone || holder == move.second || (oldEdges == OldEdges::Moved && isDropped(holder));
      if (!isFree && oldEdges != OldEdges::Replaced) return std::nullopt;
      attach(to, move.second);
    }
    if (std::ranges::any_of(ends, [&](const auto& end) { return find(end.first) != end.second; })) return std::nullopt;
    addCopies();
    detachDropped();
    return write();
  }

 private:
  using Paths = std::map<std::string_view, std::string_view>;

  /// Keras 2 has a second edge to each layer, by which a restore would still find it in its old place.
  void cutPlainLayerEdges(uint32_t parent) {
    if (parent == kNone || !m_withoutPlainEdges.insert(parent).second) return;
    for (SavedObject::Child& child : m_objects[parent].children)
      if (child.name.starts_with("layer-")) child.object = kNone;
  }

  /// Whether all that is below one top has the same rest below the other.
  static bool isCarriedOver(const Paths& paths, std::string_view from, std::string_view to) {
    if (const auto top = paths.find(from); top != paths.end() && top->second != to) return false;
    const std::string below = joinName(from, "");
    for (auto entry = paths.lower_bound(below); entry != paths.end() && entry->first.starts_with(below); ++entry)
      if (!isSlot(entry->first) && entry->second != joinName(to, entry->first.substr(below.size()))) return false;
    return true;
  }

  bool movesAsOne(std::string_view from, std::string_view to) {
    const auto [known, added] = m_movesAsOne.try_emplace({from, to});
    if (added) known->second = isCarriedOver(m_newPaths, from, to) && isCarriedOver(m_oldPaths, to, from);
    return known->second;
  }

  /// Moving a whole layer keeps the other edges that lead into it, by which a restore may come first.
  std::pair<std::string_view, std::string_view> largestMove(std::string_view from, std::string_view to) {
    while (leafName(from) == leafName(to) && !parentName(from).empty() && !parentName(to).empty() &&
           movesAsOne(parentName(from), parentName(to))) {
      from = parentName(from);
      to = parentName(to);
    }
    return {from, to};
  }

  [[nodiscard]] uint32_t childOf(uint32_t parent, std::string_view component) const {
    const auto edge = m_edges.find({parent, edgeName(component)});
    const uint32_t child = edge != m_edges.end() ? m_objects[parent].children[edge->second].object : kNone;
    return child < m_objects.size() ? child : kNone;
  }

  [[nodiscard]] uint32_t find(std::string_view path) const {
    uint32_t object = 0;
    for (const std::string_view component : split(path, '/'))
      if (object != kNone && !component.empty()) object = childOf(object, component);
    return object;
  }

  void link(uint32_t parent, std::string_view component, uint32_t child) {
    std::vector<SavedObject::Child>& children = m_objects[parent].children;
    const auto [edge, added] = m_edges.try_emplace({parent, edgeName(component)}, children.size());
    if (added) children.push_back({edge->first.second});
    children[edge->second].object = child;
  }

  /// A second edge to one object would not do: TensorFlow restores that into just one variable.
  void addCopies() {
    std::map<std::string, uint32_t, std::less<>> objectAt;
    std::map<uint32_t, std::pair<uint32_t, std::string>> slots;  // By their object: the optimizer, and the name.
    for (uint32_t object = 0; object < m_objects.size() && !m_aliases.empty(); ++object) {
      if (!m_objects[object].values.empty()) objectAt.emplace(pathOfKey(m_objects[object].values.front().key), object);
      for (const SavedObject::Slot& slot : m_objects[object].slotVariables) slots[slot.object] = {object, slot.name};
    }
    std::ranges::stable_partition(m_aliases, [](const auto& alias) { return !isSlot(alias.second); });
    for (const auto& [from, to] : m_aliases) {
      const auto original = objectAt.find(from);
      if (original == objectAt.end()) continue;
      const auto copy = static_cast<uint32_t>(m_objects.size());
      m_objects.emplace_back();
      m_copies[copy] = {original->second, to};
      const auto slot = slots.find(original->second);
      if (slot == slots.end()) {
        attach(to, copy);
      } else if (const uint32_t variable = find(to.substr(0, to.find(kSlotMark))); variable != kNone) {
        m_objects[slot->second.first].slotVariables.push_back({variable, slot->second.second, copy});
      }
    }
  }

  void attach(std::string_view path, uint32_t object) {
    if (object == kNone) return;
    uint32_t parent = 0;
    for (const std::string_view component : split(parentName(path), '/')) {
      if (component.empty()) continue;
      if (childOf(parent, component) == kNone) {
        m_objects.emplace_back();
        link(parent, component, static_cast<uint32_t>(m_objects.size() - 1));
      }
      parent = childOf(parent, component);
      m_onNewPath.insert(parent);
    }
    link(parent, leafName(path), object);
  }

  [[nodiscard]] bool isDropped(uint32_t object) const {
    return object < m_objects.size() && !m_objects[object].values.empty() &&
           m_objects[object].values.front().isVariable &&
           !m_newPaths.contains(pathOfKey(m_objects[object].values.front().key));
  }

  /// An edge to a variable without a value would pass for a match.
  void detachDropped() {
    for (CheckpointObject& object : m_objects) {
      std::erase_if(object.children,
                    [&](const SavedObject::Child& child) { return child.object == kNone || isDropped(child.object); });
      std::erase_if(object.slotVariables,
                    [&](const SavedObject::Slot& slot) { return isDropped(slot.object) || isDropped(slot.variable); });
    }
  }

  [[nodiscard]] std::string attributesOf(const Fields& node, std::string_view otherPath = {}) const {
    std::string bytes;
    for (const Field& field : node) {
      if (!field.isBytes(trackable::attributes)) continue;
      const std::string key = field.fields().bytes(kAttributeKey).string();
      const auto name = m_newNames.find(pathOfKey(key));
      const std::string rest = name != m_newNames.end() ? without(field.fields(), {kAttributeKey, kVariableName}) +
                                                              bytesField(kVariableName, name->second)
                                                        : without(field.fields(), {kAttributeKey});
      if (const auto path = m_newPaths.find(pathOfKey(key)); path != m_newPaths.end())
        bytes += bytesField(trackable::attributes,
                            rest + bytesField(kAttributeKey, std::string(otherPath.empty() ? path->second : otherPath) +
                                                                 key.substr(path->first.size())));
    }
    return bytes;
  }

  std::string write() {
    ReadWindow window(*m_source);
    std::vector<std::string> nodes;
    std::vector<Fields> originals;
    for (const Field& node : Fields(window))
      if (node.isBytes(proto::TrackableObjectGraph::nodes)) originals.push_back(node.fields());
    for (const Fields& node : originals)
      nodes.push_back(without(node, {trackable::children, trackable::attributes, trackable::slot_variables}) +
                      attributesOf(node));
    nodes.resize(m_objects.size());
    for (const auto& [copy, source] : m_copies) {
      nodes[copy] = attributesOf(originals[source.first], source.second);
      m_onNewPath.insert(copy);
    }
    std::string bytes;
    for (uint32_t i = 0; i < nodes.size(); ++i) {
      for (const SavedObject::Child& child : m_objects[i].children) nodes[i] += writeChild(child);
      for (const SavedObject::Slot& slot : m_objects[i].slotVariables) nodes[i] += writeSlot(slot);
      if (m_onNewPath.contains(i)) nodes[i] += writeHasValues();
      bytes += bytesField(proto::TrackableObjectGraph::nodes, nodes[i]);
    }
    return bytes + without(Fields(window), {proto::TrackableObjectGraph::nodes});
  }

  std::vector<CheckpointObject> m_objects;
  SourcePtr m_source;
  Paths m_newPaths;  ///< By the old one.
  Paths m_oldPaths;
  Paths m_newNames;                                                      ///< Of the variables, by their old paths.
  std::vector<std::pair<std::string_view, std::string_view>> m_aliases;  ///< Further new paths of one variable.
  std::map<uint32_t, std::pair<uint32_t, std::string_view>> m_copies;    ///< The original of each, and its own path.
  std::map<std::pair<uint32_t, std::string>, size_t> m_edges;  ///< Where each object has the child of that name.
  std::map<std::pair<std::string_view, std::string_view>, bool> m_movesAsOne;
  std::set<uint32_t> m_onNewPath;
  std::set<uint32_t> m_withoutPlainEdges;
};

}  // namespace

std::optional<std::string> objectGraphFor(const Model& model, const std::vector<KeyAssignment>& keys,
                                          OldEdges oldEdges) {
  return ObjectEditor(model, keys).run(oldEdges);
}

}  // namespace savelens
