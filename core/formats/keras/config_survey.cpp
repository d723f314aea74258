#include <algorithm>

#include "core/formats/keras/config.h"

namespace savelens {

extern const std::string_view kKerasTable;

namespace keras {
namespace {

/// "2", "3" or "23"; empty if neither Keras has the name.
std::string_view releasesWith(const std::string& name) {
  const size_t row =
      name.find_first_of("\t\n") == std::string::npos ? kKerasTable.find('\n' + name + '\t') : std::string_view::npos;
  if (row == std::string_view::npos) return {};
  const std::string_view rest = kKerasTable.substr(row + name.size() + 2);
  return rest.substr(0, rest.find('\n'));
}

bool isKerasModule(std::string_view module) {
  const std::string_view package = module.substr(0, module.find('.'));
  return package == "keras" || package == "tf_keras" || package == "tensorflow";
}

bool namesFunctions(std::string_view key) {
  return key == "activation" || key == "recurrent_activation" || key == "loss" || key == "metrics" ||
         key == "weighted_metrics" || key == "fn";
}

class Survey {
 public:
  Survey(const std::map<const Json*, uint32_t>& layers, KerasFacts& facts) : m_layers(layers), m_facts(facts) {}

  /// `isFunction` holds where a bare string is the name of one.
  void walk(const Json& value, uint32_t layer, bool isFunction) {
    if (isFunction && value.is_string()) return noteFunction(value.get<std::string>(), layer);
    if (const auto found = m_layers.find(&value); found != m_layers.end()) layer = found->second;
    const std::string name = textOf(value, "class_name");
    if (name.empty()) {
      if (!value.is_structured()) return;
      for (const auto& [key, part] : value.items()) walk(part, layer, isFunction || namesFunctions(key));
      return;
    }
    const Json& config = member(value, "config");
    if (name == "function") return walk(config, layer, true);
    const bool isCustom = noteClass(value, name, layer);
    walk(member(value, "compile_config"), layer, false);
    if (!config.is_structured()) return;
    // What a custom class means by its own "activation" is its own affair.
    for (const auto& [key, part] : config.items()) walk(part, layer, !isCustom && namesFunctions(key));
  }

 private:
  void noteFunction(const std::string& name, uint32_t layer) {
    if (releasesWith(name).empty()) m_facts.customObjects.push_back({name, layer});
    if (name == "hard_sigmoid" && !m_facts.version.starts_with('3'))
      m_facts.silentChanges.push_back({SL_TEXT("keras",
                                               "hard_sigmoid has a slope of 1/6 in Keras 3 and 1/5 in Keras 2. So %1 "
                                               "would load in Keras 3 and silently compute different outputs."),
                                       layer});
  }

  bool noteClass(const Json& object, const std::string& name, uint32_t layer) {
    const Json& config = member(object, "config");
    if (name == "__lambda__" || (name == "Lambda" && textOf(config, "function_type") == "lambda"))
      m_facts.lambdas.push_back({name, layer});
    if (name == "Lambda" && textOf(config, "function_type") == "function")
      noteFunction(textOf(config, "function"), layer);
    if (name.starts_with("__")) return false;
    const std::string module = textOf(object, "module");
    // Keras 2.11 to 2.15 register their own optimizers as if they were a user's.
    const std::string_view releases =
        releasesWith(layer == kNone && name.starts_with("Custom>") ? name.substr(7) : name);
    if (!isKerasModule(module) && (releases.empty() || !module.empty())) {
      m_facts.customObjects.push_back({name, layer});
      return true;
    }
    const Writer writer{m_facts.version, m_facts.keysArePaths};
    for (const Text trait : refusedTraits(object, writer)) m_facts.refusedTraits.push_back({trait, layer});
    for (const Text trait : trainingTraits(object, writer)) m_facts.trainingTraits.push_back({trait, layer});
    for (const Text trait : silentTraits(object, writer)) m_facts.silentChanges.push_back({trait, layer});
    if (writer.isKeras3()) return false;
    if (releases == "2" && layer != kNone) m_facts.removedClasses.push_back({name, layer});
    for (const RemovedSetting& setting : removedSettings(object))
      (setting.isNeedless ? m_facts.needlessSettings : m_facts.removedSettings).push_back({setting.key, layer});
    return false;
  }

  const std::map<const Json*, uint32_t>& m_layers;
  KerasFacts& m_facts;
};

}  // namespace

void surveyConfig(const Json& config, const std::map<const Json*, uint32_t>& layers, KerasFacts& facts) {
  Survey(layers, facts).walk(config, kNone, false);
}

void surveyWeightNames(std::span<const Tensor> weights, KerasFacts& facts) {
  const auto anyStarts = [&](std::string_view start) {
    return std::ranges::any_of(weights, [&](const Tensor& weight) { return weight.name.starts_with(start); });
  };
  const bool isFromWindows = anyStarts("layers\\") || anyStarts("_layer_checkpoint_dependencies\\");
  facts.defeatsTfKeras = isFromWindows || anyStarts("_layer_checkpoint_dependencies/");
  if (isFromWindows)
    facts.refusedTraits.push_back({SL_TEXT("keras", "weights that Keras 2 named with backslashes on Windows")});
}

}  // namespace keras
}  // namespace savelens
