#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>

#include "core/base/strings.h"
#include "core/formats/common/limits.h"
#include "core/formats/keras/read/binding.h"

// model.weights.h5 has a group for each layer, which is named after its class and its place.
namespace savelens::keras {
namespace {

constexpr std::string_view kEarlyList = "_layer_checkpoint_dependencies";

Json wordsOf(std::string_view text, bool areNumbers) {
  if (!isUtf8(text)) return nullptr;
  Json words = Json::array();
  for (std::string_view word : split(text, '\n')) {
    if (word.ends_with('\r')) word.remove_suffix(1);
    int64_t number = 0;
    if (areNumbers && !absl::SimpleAtoi(std::string(word), &number)) return nullptr;
    words.push_back(areNumbers ? Json(number) : Json(word));
  }
  return words;
}

class Binder {
 public:
  Binder(const Model& model, Members files, KerasFacts& facts)
      : m_model(model), m_files(std::move(files)), m_facts(facts) {
    for (TensorId id = 0; id < model.variableCount; ++id) {
      const std::string_view name = model.tensors[id].name;
      facts.hasBackslashes |= name.find('\\') != std::string_view::npos;
      facts.hasEarlyPaths |= name.starts_with(kEarlyList);
      m_tensors[absl::StrReplaceAll(std::string(name), {{"\\", "/"}, {std::string(kEarlyList), "layers"}})] = id;
    }
  }

  void run() {
    bind(*m_facts.model, "");
    for (TensorId id = 0; (id = find("optimizer/vars/" + std::to_string(m_facts.optimizerState.size()))) != kNone;)
      m_facts.optimizerState.push_back(id);
    findUnclaimed(m_model, m_repeated, m_facts);
    for (const auto& [name, file] : m_files)
      if (name.starts_with("assets/") && file->size() > 0 && name.find("/_lookup_layer/") == std::string::npos)
        m_facts.unplaced.push_back({"", {SL_TEXT("keras", "%1 belongs to no layer that the tables know."), name}});
  }

 private:
  [[nodiscard]] TensorId find(const std::string& path) const {
    const auto found = m_tensors.find(path);
    return found != m_tensors.end() ? found->second : kNone;
  }

  [[nodiscard]] auto below(const std::string& group) const {
    return std::ranges::subrange(m_tensors.lower_bound(group), m_tensors.lower_bound(group + "\xff"));
  }

  void bindKnown(Layer& layer, const std::string& group) {
    std::map<std::string, int> counts;
    if (layer.borrowedKernel() != nullptr) counts[group + "vars/"] = 1;
    // That kernel, or the state of a stateful layer.
    if (layer.borrowedKernel() != nullptr || layer.isRecurrent())
      for (const auto& [path, id] : below(group + "vars/")) m_repeated.insert(id);
    for (Weight& weight : layer.weights) {
      // Releases differ in whether the attribute that holds an inner layer is private.
      const std::string inner = weight.variable.group.substr(weight.variable.group.starts_with('_') ? 1 : 0);
      const bool isPrivate = !inner.empty() && below(group + inner).empty();
      const std::string own = std::string(group).append(isPrivate ? "_" : "").append(inner).append("vars/");
      weight.tensor = find(own + std::to_string(counts[own]++));
    }
    for (const auto& [own, count] : counts)
      if (find(own + std::to_string(count)) != kNone)
        m_facts.badWeights.push_back({layer.path,
                                      {SL_TEXT("keras", "The config of %1 needs %2 weights, and the file has %3."),
                                       layer.path, count, std::ranges::distance(below(own))}});
  }

  void bindOpaque(Layer& layer, const std::string& group) {
    for (const auto& [path, id] : below(group)) {
      const std::string rest = path.substr(group.size());
      const size_t vars = rest.rfind("vars/");
      const bool isOfOthers = (layer.isModel && rest.starts_with("layers/")) ||
                              (group.empty() && isAmong(rest, "optimizer/* metrics/* compiled_* _compile_*"));
      if (vars != std::string::npos && !isOfOthers)
        layer.weights.push_back({{rest.substr(0, vars), rest.substr(vars + 5)}, id});
    }
  }

  void bindLookup(Layer& layer, const std::string& group) {
    if (const auto file = m_files.extract("assets/" + group + "vocabulary.txt"))
      layer.vocabulary = wordsOf(file.mapped()->readRange({0, kLargestConfig.max}), layer.is("IntegerLookup"));
    if (const TensorId id = find(group + "vars/idf_weights"); id != kNone) layer.idfWeights = valuesOf(m_model, id);
  }

  /// Before 2.15 a layer with weights was counted twice, so only the order of the groups tells.
  void renumber(const Layer& model, const std::string& group, std::vector<std::string>& groups) const {
    std::map<std::string, std::vector<std::string>> saved;
    for (const auto& [path, id] : below(group + "layers/")) {
      const std::string name = path.substr(group.size(), path.find('/', group.size() + 7) - group.size());
      const size_t mark = name.rfind('_');
      std::vector<std::string>& list = saved[name.substr(0, parseDigits(name.substr(mark + 1)) ? mark : name.size())];
      if (list.empty() || list.back() != name + '/') list.push_back(name + '/');
    }
    for (auto& [kind, list] : saved)
      std::ranges::sort(list,
                        [](const auto& a, const auto& b) { return std::pair(a.size(), a) > std::pair(b.size(), b); });
    for (size_t i = 0; i < model.layers.size(); ++i) {
      const Layer& layer = model.layers[i];
      std::vector<std::string>& list = saved["layers/" + snakeCase(layer.kind)];
      if (list.empty() || !(hasWeights(layer) || layer.isOpaque)) continue;
      groups[model.parts.size() + i] = list.back();
      list.pop_back();
    }
  }

  /// A layer that two nested models share is saved where it is met first.
  void bind(Layer& layer, std::string group) {
    if (layer.sharedId.is_number()) {
      const auto [first, isNew] = m_shared.try_emplace(layer.sharedId.dump(), group);
      if (below(group).empty()) group = first->second;
    }
    if (layer.isLookup()) bindLookup(layer, group);
    layer.isOpaque ? bindOpaque(layer, group) : bindKnown(layer, group);
    std::vector<std::string> groups = groupsWithin(layer);
    if (m_facts.hasEarlyPaths) renumber(layer, group, groups);
    size_t next = 0;
    for (Layer& part : layer.parts) bind(part, group + groups[next++]);
    for (Layer& inner : layer.layers) bind(inner, group + groups[next++]);
  }

  const Model& m_model;
  Members m_files;
  std::set<TensorId> m_repeated;  ///< Saved besides what a layer has of them.
  KerasFacts& m_facts;
  std::map<std::string, TensorId> m_tensors;
  std::map<std::string, std::string> m_shared;
};

}  // namespace

void bindByPaths(const Model& model, Members files, KerasFacts& facts) {
  Binder(model, std::move(files), facts).run();
}

}  // namespace savelens::keras
