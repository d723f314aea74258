#include "core/formats/keras/layer_tree.h"

#include <absl/strings/ascii.h>

#include "core/model/registry/release.h"

namespace savelens::keras {
namespace {

void gather(const Layer& layer, bool isOuterTrainable, const Trainability& isTrainable,
            std::vector<const Weight*>& trained, std::vector<const Weight*>& others) {
  const bool isOn = isTrainable ? isTrainable(layer, isOuterTrainable) : isOuterTrainable && layer.isTrainable();
  for (const Weight& weight : layer.weights)
    (isOn && !weight.variable.isStatistic ? trained : others).push_back(&weight);
  for (const Layer& part : layer.parts) gather(part, isOn, isTrainable, trained, others);
  for (const Layer& inner : layer.layers) gather(inner, isOn, isTrainable, trained, others);
}

}  // namespace

const KerasRelease& Writer::release() const {
  if (const KerasRelease* known = kerasReleaseFor(version)) return *known;
  return isKeras2 ? kerasReleases().front() : kerasReleases().back();
}

bool Writer::isBefore(std::string_view other) const {
  return ordinalOf(version) && ordinalOf(version) < ordinalOf(other);
}

const Layer* Layer::part(std::string_view key) const {
  const auto found = std::ranges::find(parts, key, &Layer::setting);
  return found != parts.end() ? &*found : nullptr;
}

const Weight* Layer::borrowedKernel() const {
  return is("SpectralNormalization") && !parts.empty() && !parts[0].weights.empty() ? parts[0].weights.data() : nullptr;
}

bool Layer::isSubclassedModel() const {
  return isCustom &&
         std::ranges::any_of(weights, [](const Weight& one) { return one.variable.group.starts_with("layers/"); });
}

std::string Layer::key() const {
  return isOperation ? module.substr(module.rfind('.') + 1) + '.' + kind : kind;
}

std::vector<const Weight*> weightsInOrder(const Layer& layer, bool onlyTrained, const Trainability& isTrainable) {
  std::vector<const Weight*> trained;
  std::vector<const Weight*> others;
  gather(layer, true, isTrainable, trained, others);
  if (!onlyTrained) trained.insert(trained.end(), others.begin(), others.end());
  return trained;
}

bool hasWeights(const Layer& layer) {
  return !layer.weights.empty() || std::ranges::any_of(layer.parts, hasWeights) ||
         std::ranges::any_of(layer.layers, hasWeights);
}

const Json& inputShapeOf(const Layer& layer) {
  if (!layer.layers.empty()) return inputShapeOf(layer.layers.front());
  return layer.is("InputLayer") && layer["batch_shape"].is_array() ? layer["batch_shape"] : layer["batch_input_shape"];
}

std::string snakeCase(std::string_view name) {
  name.remove_prefix(name.find('>') + 1);  // The package that it is registered in.
  std::string snake;
  for (size_t i = 0; i < name.size(); ++i) {
    const bool startsWord =
        i > 0 && absl::ascii_isupper(name[i]) &&
        (absl::ascii_islower(name[i - 1]) || (i + 1 < name.size() && absl::ascii_islower(name[i + 1])));
    if (startsWord) snake += '_';
    snake += absl::ascii_tolower(name[i]);
  }
  return snake;
}

std::vector<std::string> groupsWithin(const Layer& layer) {
  std::vector<std::string> groups;
  std::map<std::string, int> counts;
  const auto inList = [&](const char* list, const Layer& item) {
    std::string group = list + (item.isOperation ? std::string("operation") : snakeCase(item.kind));
    const int count = counts[group]++;
    return group.append(count > 0 ? '_' + std::to_string(count) : "") + '/';
  };
  for (const Layer& part : layer.parts) {
    const bool isForward = layer.is("Bidirectional") && part.setting == "layer";
    groups.push_back(part.setting == "cells" ? inList("cells/", part)
                                             : (isForward ? "forward_" : "") + part.setting + '/');
  }
  for (const Layer& inner : layer.layers) groups.push_back(inList("layers/", inner));
  return groups;
}

}  // namespace savelens::keras
