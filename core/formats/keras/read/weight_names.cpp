#include <absl/strings/str_replace.h>

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/formats/keras/read/binding.h"

namespace savelens::keras {
namespace {

/// As Keras prints it: "kernel" for "cell/kernel", and "query/kernel" for "_query_dense/kernel".
std::string shortName(const Variable& variable) {
  const std::string group = absl::StrReplaceAll('/' + variable.group, {{"/cell/", "/"}, {"_dense/", "/"}, {"/_", "/"}});
  return group.substr(1) + variable.name;
}

void nameOptimizerState(Model& model, const KerasFacts& facts) {
  const std::vector<const Weight*> trained = weightsInOrder(*facts.model, true);
  const std::vector<Slot> slots = slotsOf(member(facts.training, "optimizer"), facts.writer.release(), trained.size());
  if (!facts.keysArePaths || slots.size() != facts.optimizerState.size()) return;
  for (size_t i = 0; i < slots.size(); ++i) {
    Tensor& tensor = model.tensors[facts.optimizerState[i]];
    const TensorId owner = slots[i].weight < trained.size() ? trained[slots[i].weight]->tensor : kNone;
    if (owner != kNone && model.tensors[owner].shape != tensor.shape) continue;
    const std::string scope = owner != kNone ? joinName("optimizer", model.tensors[owner].variableName) : "optimizer";
    tensor.variableName = model.strings.keep(joinName(scope, slots[i].name));
  }
}

using Classes = std::map<std::string, std::vector<Variable>, std::less<>>;

/// "layers/dense_1/vars/0" tells the class, and so the variable, as long as none of the usual ones is left out.
/// Empty if that is not known.
std::string variableAt(const Model& model, std::string_view key, const Classes& classes) {
  const size_t list = key.rfind("layers/");
  const size_t vars = key.rfind("vars/");
  if (list == std::string_view::npos || vars < list) return {};
  const size_t end = key.find('/', list + 7);
  const bool isOfCell = key.substr(0, vars).ends_with("/cell/");
  const auto known = classes.find(isOfCell ? "lstm" : stemOf(key.substr(list + 7, end - list - 7)));
  if (known == classes.end()) return {};
  std::vector<Variable> own = known->second;
  std::erase_if(own,
                [&](const Variable& one) { return !isOfCell && one.group != key.substr(end + 1, vars - end - 1); });
  const uint64_t number = parseDigits(key.substr(vars + 5)).value_or(own.size());
  const auto has = [&](size_t at) {
    return model.findVariable(std::string(key.substr(0, vars + 5)) + std::to_string(at)) != kNone;
  };
  return number >= own.size() || has(own.size()) || (!has(own.size() - 1) && own.back().name != "bias")
             ? ""
             : own[number].name;
}

/// The names of the layers around the variable, where they are recorded, and otherwise those of their groups.
std::string scopeOf(std::string_view key, const KerasFacts& facts) {
  std::string group;
  std::string scope;
  for (const std::string_view part : split(key.substr(0, key.rfind("vars/")), '/')) {
    group = joinName(group, part);
    if (isOneOf(part, {"", "layers", "cell"})) continue;
    const auto named = facts.layerNames.find(group + "/vars");
    scope += named != facts.layerNames.end() ? named->second + '/' : shortName({std::string(part) + '/'});
  }
  return scope;
}

void nameWithoutConfig(Model& model, const KerasFacts& facts) {
  Classes classes;
  for (const std::string_view name : namesIn("layer"))
    if (const auto variables = variablesOf(*findRows("layer", name).front(), Json::object()))
      classes[snakeCase(name)] = *variables;
  for (Tensor& tensor : model.tensors) {
    if (tensor.name.find("vars/") == std::string_view::npos || isAmong(tensor.name, "optimizer/* metrics/*")) continue;
    std::string name = variableAt(model, tensor.name, classes);
    if (name.empty() && facts.layerNames.contains(std::string(parentName(tensor.name)))) name = leafName(tensor.name);
    if (!name.empty()) tensor.variableName = model.strings.keep(scopeOf(tensor.name, facts) + name);
  }
}

}  // namespace

void nameWeights(Model& model, const KerasFacts& facts) {
  if (!facts.model) return facts.keysArePaths ? nameWithoutConfig(model, facts) : void();
  std::vector<Model::Layer> layers;
  const auto name = [&](const Layer& top) {
    Model::Layer& listed = layers.emplace_back(Model::Layer{top.name});
    forEachLayer(top, [&](const Layer& layer) {
      for (const Weight& weight : layer.weights) {
        if (weight.tensor == kNone) continue;
        model.tensors[weight.tensor].layer = layer.node;
        model.tensors[weight.tensor].variableName =
            model.strings.keep(joinName(layer.path, shortName(weight.variable)));
        listed.weights.push_back(weight.tensor);
      }
    });
    for (const TensorId id : top.spelling.listed)
      if (model.tensors[id].layer == kNone) model.tensors[id].layer = top.node;
    if (listed.weights.empty()) layers.pop_back();
  };
  if (facts.model->isModel)
    std::ranges::for_each(facts.model->layers, name);
  else
    name(*facts.model);
  // The new formats list no layers, but their config has the order.
  if (facts.keysArePaths) model.layersWithWeights = std::move(layers);
  nameOptimizerState(model, facts);
}

}  // namespace savelens::keras
