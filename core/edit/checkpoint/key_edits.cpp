#include "core/edit/checkpoint/key_edits.h"

#include <re2/re2.h>
#include <set>
#include <utility>

#include "core/analysis/graph/summary.h"
#include "core/base/names.h"
#include "core/base/reason.h"
#include "core/edit/graph_editor.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

std::string arrow(std::string_view from, std::string_view to) {
  return std::string(shortKey(from)).append(" → ").append(shortKey(to));
}

Message describeNoMatch(const RE2& pattern) {
  if (pattern.ok()) return {SL_TEXT("repair", "No key or variable name matches “%1”."), pattern.pattern()};
  return {SL_TEXT("repair", "“%1” is not a valid regular expression: %2."), pattern.pattern(), pattern.error()};
}

class KeyEditor {
 public:
  KeyEditor(const Model& model, const Analysis& analysis, const KeyChoices& choices)
      : m_model(model),
        m_analysis(analysis),
        m_match(analysis.matched()),
        m_choices(choices),
        m_roles(rolesOf(model)),
        m_keys(model.variableCount),
        m_isAssigned(model.variableCount) {
    for (TensorId id = 0; id < model.variableCount; ++id) m_keys[id] = model.tensors[id].name;
  }

  KeyEdits run(const std::vector<KeyAssignment>& repairs) {
    for (const KeyAssignment& assignment : repairs) {
      if (m_choices.pairs.contains(assignment.key)) continue;
      const TensorId earlier = std::exchange(m_assigned[assignment.key], assignment).from;
      if (earlier != kNone && earlier != assignment.from) refuse(reasonOf(overlappingEdits(assignment.key)));
    }
    for (const auto& [key, from] : m_choices.pairs) takePair(key, from);
    if (!m_choices.pairs.empty()) pairSlots();
    m_edits.targetsOtherModel = !m_assigned.empty();
    if (m_edits.targetsOtherModel) settleAssignments();
    for (const std::string& pattern : m_choices.drops) drop(pattern);
    for (const KeyChoices::Rename& rename : m_choices.renames) this->rename(rename);
    followOwners();
    if (m_choices.stripsOptimizer) stripOptimizer();
    collect();
    const auto isOfMetric = [](const std::string& key) { return key.find("metrics/") != std::string::npos; };
    m_edits.keepsNumberedSlots =
        !std::ranges::all_of(m_edits.dropped, isOfMetric) && anyKeyHas("optimizer/_variables/");
    return std::move(m_edits);
  }

 private:
  void refuse(Message reason) {
    if (m_edits.obstacle.empty()) m_edits.obstacle = std::move(reason);
  }
  [[nodiscard]] std::string_view oldKey(TensorId id) const { return m_model.tensors[id].name; }

  [[nodiscard]] std::string_view labelOf(TensorId id) const { return m_model.tensors[id].label(); }

  [[nodiscard]] bool anyKeyHas(std::string_view part) const {
    return std::ranges::any_of(m_keys, [&](const std::string& key) { return key.find(part) != std::string::npos; });
  }

  void takePair(const std::string& key, TensorId from) {
    const auto pair = std::ranges::find(m_match->pairs, key, &Pairing::key);
    if (from == kNone || pair == m_match->pairs.end() || (from == pair->read && pair->fit == Pairing::Fit::Fits))
      return;
    const Tensor& tensor = m_model.tensors[from];
    if (!pair->shape.admits(tensor.shape))
      refuse({SL_TEXT("repair", "%1 has the shape %2, but %3 needs %4."), tensor.label(), tensor.shape.text(),
              pair->label(), pair->shape.text()});
    m_assigned[key] = {key, from, pair->dtype != tensor.dtype ? pair->dtype : DType::Invalid};
    m_edits.paired.push_back(arrow(tensor.label(), pair->label()));
  }

  /// The slots of a variable that the user has paired follow that choice, and not what was proposed.
  void pairSlots() {
    const std::vector<Pairing>& pairs = m_match->pairs;
    std::vector<std::string_view> keys;
    for (const Pairing& pair : pairs) keys.emplace_back(pair.key);
    const std::vector<KeyRole> roles = rolesOf(keys, nullptr);
    const SlotIndex slots(m_roles);
    for (size_t i = 0; i < pairs.size(); ++i) {
      if (roles[i].owner == kNone || m_choices.pairs.contains(pairs[i].key)) continue;
      const auto chosen = m_choices.pairs.find(pairs[roles[i].owner].key);
      if (chosen == m_choices.pairs.end()) continue;
      const TensorId slot = slots.find(chosen->second != kNone ? chosen->second : pairs[roles[i].owner].read, roles[i]);
      m_assigned.erase(pairs[i].key);
      if (slot != kNone && slot != pairs[i].read) m_assigned[pairs[i].key] = {pairs[i].key, slot};
      if (slot != kNone && slot == pairs[i].read) m_confirmed.insert(pairs[i].key);
      if (m_edits.paired.empty() && m_assigned.contains(pairs[i].key))
        m_edits.paired.push_back(arrow(oldKey(slot), pairs[i].key));
    }
  }

  /// Whether the variable is to get the key that TensorFlow would give it anyway.
  [[nodiscard]] bool keepsItsKey(const Pairing& pair) const {
    const auto chosen = m_choices.pairs.find(pair.key);
    if (chosen != m_choices.pairs.end()) return chosen->second == pair.read;
    return !pair.isMisplaced() || m_confirmed.contains(pair.key);
  }

  void settleAssignments() {
    std::set<TensorId> sources;
    for (const auto& [key, assignment] : m_assigned) sources.insert(assignment.from);
    // A name-based restore gets a name-based checkpoint, and a key that is given to a second variable stays with its
    // first.
    const bool losesObjects = m_match->route == Match::Route::Names && m_model.findVariable(kObjectGraphKey) != kNone;
    for (const Pairing& pair : m_match->pairs)
      if (pair.read != kNone && (losesObjects || (sources.contains(pair.read) && keepsItsKey(pair))))
        m_assigned.try_emplace(pair.key, KeyAssignment{pair.key, pair.read});
    if (losesObjects) m_keys[m_model.findVariable(kObjectGraphKey)].clear();
    for (const Pairing& pair : m_match->pairs) {
      // The object graph may lead to a key by another path than its own.
      const auto found = m_assigned.find(pair.key);
      if (m_match->route == Match::Route::Objects && found != m_assigned.end() && found->second.from == pair.read)
        found->second.key = oldKey(pair.read);
    }
    for (const auto& [key, assignment] : m_assigned) {
      if (!m_isAssigned[assignment.from] || assignment.key == oldKey(assignment.from))
        m_keys[assignment.from] = assignment.key;
      m_isAssigned[assignment.from] = true;
    }
    displaceOldHolders();
  }

  /// A key that another tensor takes goes with an untrained copy, and is otherwise kept under a new name.
  void displaceOldHolders() {
    std::set<std::string_view> idle;
    for (const Twin& twin : m_analysis.twins) idle.insert(m_model.node({{0, kNone}, twin.idle}).name);
    for (TensorId id = 0; id < m_keys.size(); ++id) {
      if (m_isAssigned[id] || !m_assigned.contains(m_keys[id])) continue;
      (idle.contains(oldKey(id)) ? m_edits.dropped : m_edits.displaced).push_back(m_keys[id]);
      m_keys[id] = idle.contains(oldKey(id)) ? "" : "replaced/" + m_keys[id];
    }
  }

  /// The keys that the pattern touches. One that is being paired answers to both its names.
  std::vector<TensorId> matchingKeys(const RE2& pattern) {
    const auto matches = [&](std::string_view key) { return RE2::PartialMatch(std::string(pathOfKey(key)), pattern); };
    std::vector<TensorId> ids;
    for (TensorId id = 0; id < m_keys.size() && pattern.ok(); ++id)
      if (!m_keys[id].empty() && oldKey(id) != kObjectGraphKey &&
          (matches(m_keys[id]) || (m_isAssigned[id] && matches(oldKey(id)))))
        ids.push_back(id);
    return ids;
  }

  /// For a pattern that touches no key.
  std::vector<TensorId> matchingNames(const RE2& pattern) {
    std::vector<TensorId> ids;
    for (TensorId id = 0; id < m_keys.size() && pattern.ok(); ++id)
      if (!m_keys[id].empty() && !nameOf(id).empty() && RE2::PartialMatch(nameOf(id), pattern)) ids.push_back(id);
    if (ids.empty()) refuse(describeNoMatch(pattern));
    return ids;
  }

  [[nodiscard]] std::string nameOf(TensorId id) const {
    return m_names.contains(id) ? m_names.at(id) : std::string(m_model.tensors[id].variableName);
  }

  void renameVariables(const RE2& pattern, const std::string& replacement) {
    for (const TensorId id : matchingNames(pattern)) {
      if (m_model.hasObjectGraph())
        return refuse(
            {SL_TEXT("repair",
                     "The functions of a SavedModel know %1 by that name, so only its key, %2, can be renamed."),
             labelOf(id), shortKey(oldKey(id))});
      std::string name = nameOf(id);
      RE2::GlobalReplace(&name, pattern, replacement);
      if (name.empty())
        refuse({SL_TEXT("repair", "%1 would be renamed to “%2”, which is not a valid name."), labelOf(id), name});
      m_names[id] = name;
    }
  }

  void drop(const std::string& pattern) {
    const RE2 expression(pattern, RE2::Quiet);
    const std::vector<TensorId> byKey = matchingKeys(expression);
    for (const TensorId id : byKey.empty() ? matchingNames(expression) : byKey) {
      m_edits.dropped.emplace_back(labelOf(id));
      if (isTrainable(id)) m_edits.droppedWeights.emplace_back(m_model.tensors[id].label());
      m_keys[id].clear();
    }
  }

  /// As far as a key tells.
  [[nodiscard]] bool isTrainable(TensorId id) const {
    const Tensor& tensor = m_model.tensors[id];
    return m_roles[id].kind == KeyRole::Kind::Weight && !m_roles[id].isDerived &&
           describe(tensor.dtype).kind == ValueKind::Float && !leafName(tensor.label()).starts_with("moving_");
  }

  void rename(const KeyChoices::Rename& rename) {
    const RE2 pattern(rename.pattern, RE2::Quiet);
    if (std::string error; pattern.ok() && !pattern.CheckRewriteString(rename.replacement, &error))
      return refuse({SL_TEXT("repair", "“%1” cannot replace “%2”: %3"), rename.replacement, rename.pattern, error});
    const std::vector<TensorId> ids = matchingKeys(pattern);
    if (ids.empty()) return renameVariables(pattern, rename.replacement);
    for (const TensorId id : ids) {
      if (m_isAssigned[id])
        return refuse(
            {SL_TEXT("repair", "%1 is being paired with the other model, so it cannot be renamed too."), labelOf(id)});
      std::string path(pathOfKey(m_keys[id]));
      const std::string ending = m_keys[id].substr(path.size());
      RE2::GlobalReplace(&path, pattern, rename.replacement);
      if (path.empty() || path.starts_with('\0') || path == kObjectGraphKey ||
          (!ending.empty() && ('/' + path + '/').find("//") != std::string::npos))
        refuse({SL_TEXT("repair", "%1 would be renamed to “%2”, which is not a valid name."), labelOf(id), path});
      m_keys[id] = path + ending;
      m_isRenamed.insert(id);
    }
  }

  [[nodiscard]] bool isCutUp(TensorId id) const {
    const auto assigned = m_assigned.find(m_keys[id]);
    return assigned != m_assigned.end() && !assigned->second.slice.empty();
  }

  /// An owner's key is the shorter, so it has been settled by then.
  void followOwners() {
    std::vector<TensorId> followers;
    for (TensorId id = 0; id < m_keys.size(); ++id)
      if (m_roles[id].owner != kNone && m_roles[id].isDerived && !m_keys[id].empty()) followers.push_back(id);
    std::ranges::stable_sort(followers, {}, [&](TensorId id) { return oldKey(id).size(); });
    for (const TensorId id : followers) {
      const TensorId owner = m_roles[id].owner;
      if (m_keys[owner].empty()) {
        m_edits.dropped.emplace_back(labelOf(id));
        m_keys[id].clear();
      } else if (!m_isAssigned[id] && m_keys[owner] != oldKey(owner) && !isCutUp(owner) &&
                 !(m_isRenamed.contains(id) && m_keys[id].starts_with(m_keys[owner] + '/'))) {
        m_keys[id] = m_roles[id].keyFor(m_keys[owner]);
      }
    }
  }

  void stripOptimizer() {
    for (TensorId id = 0; id < m_keys.size(); ++id) {
      if (m_roles[id].kind != KeyRole::Kind::Optimizer || m_keys[id].empty()) continue;
      m_edits.stripped.emplace_back(labelOf(id));
      m_keys[id].clear();
    }
  }

  /// In an object graph, a variable that takes a layer's name would cut that layer off.
  void refuseVariablesInPlaceOfObjects() {
    const std::vector<KeyAssignment>& keys = m_edits.keys;
    for (const KeyAssignment& key : keys) {
      if (key.key == oldKey(key.from) || !key.key.ends_with(kVariableKeyEnding)) continue;
      const std::string folder = joinName(pathOfKey(key.key), "");
      for (auto below = std::ranges::lower_bound(keys, folder, {}, &KeyAssignment::key);
           below != keys.end() && below->key.starts_with(folder); ++below)
        if (!below->key.starts_with(folder + '.'))
          return refuse(
              {SL_TEXT("repair",
                       "%1 cannot be renamed to %2, because that is the name of the object that contains %3."),
               shortKey(oldKey(key.from)), shortKey(key.key), shortKey(below->key)});
    }
  }

  void collect() {
    std::vector<KeyAssignment>& keys = m_edits.keys;
    for (const auto& [key, assignment] : m_assigned)
      if (!m_keys[assignment.from].empty()) keys.push_back(assignment);
    for (TensorId id = 0; id < m_keys.size(); ++id) {
      if (m_isAssigned[id] || m_keys[id].empty()) continue;
      keys.push_back({m_keys[id], id});
      if (m_isRenamed.contains(id) && m_keys[id] != oldKey(id))
        m_edits.renamed.push_back(arrow(oldKey(id), m_keys[id]));
    }
    for (KeyAssignment& key : keys) {
      if (!m_names.contains(key.from)) continue;
      key.variableName = m_names.at(key.from);
      m_edits.relabelled.push_back(arrow(m_model.tensors[key.from].variableName, key.variableName));
    }
    std::ranges::stable_sort(keys, {}, &KeyAssignment::key);
    if (const auto same = std::ranges::adjacent_find(keys, {}, &KeyAssignment::key); same != keys.end())
      refuse({SL_TEXT("repair", "%1 and %2 would both be called %3."), shortKey(oldKey(same->from)),
              shortKey(oldKey((same + 1)->from)), shortKey(same->key)});
    refuseVariablesInPlaceOfObjects();
    if (std::ranges::all_of(
            keys, [&](const KeyAssignment& key) { return m_roles[key.from].kind == KeyRole::Kind::Bookkeeping; }))
      refuse(SL_TEXT("repair", "No variable would be left."));
    m_edits.changesAnything =
        keys.size() != m_keys.size() || std::ranges::any_of(keys, [&](const KeyAssignment& key) {
          return key.key != oldKey(key.from) || key.dtype != DType::Invalid || !key.variableName.empty();
        });
  }

  const Model& m_model;
  const Analysis& m_analysis;
  const Match* m_match;
  const KeyChoices& m_choices;
  std::vector<KeyRole> m_roles;
  std::map<std::string, KeyAssignment> m_assigned;  ///< By the key that is wanted.
  std::vector<std::string> m_keys;                  ///< The new key of each tensor; empty if it is dropped.
  std::vector<bool> m_isAssigned;
  std::set<std::string_view> m_confirmed;  ///< Slots that keep their key, whatever was proposed.
  std::set<TensorId> m_isRenamed;
  std::map<TensorId, std::string> m_names;  ///< The variables' own, where they change.
  KeyEdits m_edits;
};

}  // namespace

absl::StatusOr<std::vector<TensorId>> variablesMatching(const Model& model, const std::string& pattern) {
  const RE2 expression(pattern, RE2::Quiet);
  std::vector<TensorId> ids;
  for (const bool byKey : {true, false}) {
    for (TensorId id = 0; id < model.variableCount && expression.ok(); ++id) {
      const std::string name(byKey ? pathOfKey(model.tensors[id].name) : model.tensors[id].variableName);
      if (!name.empty() && name != kObjectGraphKey && RE2::PartialMatch(name, expression)) ids.push_back(id);
    }
    if (!ids.empty()) return ids;
  }
  return makeError(absl::StatusCode::kNotFound, describeNoMatch(expression));
}

bool hasKeysToEdit(const Model& model) {
  return model.variableCount > 0 && model.format->isNative && knowsEveryKey(model);
}

KeyEdits planKeyEdits(const Model& model, const Analysis& analysis, const std::vector<KeyAssignment>& repairs,
                      const KeyChoices& choices) {
  if (model.hasFormat() && !model.format->isNative)
    return {{SL_TEXT("repair", "Savelens can rewrite the keys of checkpoints, but not of this format: %1."),
             model.format->title}};
  // A copy of a damaged object graph would get a good checksum.
  const TensorId objects = model.findVariable(kObjectGraphKey);
  if (!hasKeysToEdit(model) || (objects != kNone && !singleString(model, model.tensors[objects])))
    return {{SL_TEXT("repair", "%1 has no saved variables that can be read in full."), model.title}};
  if ((!choices.pairs.empty() || !repairs.empty()) && analysis.matched() == nullptr)
    return {SL_TEXT("repair", "A pairing needs a model to restore into.")};
  return KeyEditor(model, analysis, choices).run(repairs);
}

}  // namespace savelens
