#include "core/analysis/matching/layer_pairs.h"

#include <algorithm>
#include <map>
#include <ranges>

#include <absl/container/flat_hash_map.h>
#include <absl/strings/str_replace.h>

#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/base/names.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

constexpr size_t kLongestEnding = 8;

/// Those of Keras, tf.layers and TF-Slim, without their dimension.
constexpr std::string_view kAutomaticNames =
    " batch_normalization batchnorm bidirectional conv#d conv#d_transpose conv_lstm#d dense depthwise_conv#d "
    "einsum_dense embedding fully_connected functional group_normalization grouped_query_attention gru "
    "layer_normalization lstm model multi_head_attention normalization p_re_lu rms_normalization rnn "
    "separable_conv#d sequential simple_rnn spectral_normalization time_distributed variable ";

/// What a weight is to its layer.
std::string roleIn(std::string_view name) {
  const std::string leaf = lowerCase(leafName(name.substr(0, name.rfind(":0"))));
  if (isOneOf(leaf, {"w", "weight", "weights", "_kernel", "depthwise_kernel", "depthwise_weights"})) return "kernel";
  if (leaf == "pointwise_weights") return "pointwise_kernel";
  return isOneOf(leaf, {"b", "biases"}) ? "bias" : leaf;
}

std::vector<std::string> pathOf(const NamedWeight& weight) {
  const std::string_view name = weight.name;
  std::vector<std::string> path;
  for (const std::string_view part : split(parentName(name), '/')) {
    // Only some releases name the cell of a recurrent layer.
    if (isOneOf(stemOf(part), {"cell", "lstm_cell", "gru_cell", "simple_rnn_cell"}) && !path.empty()) continue;
    const bool isDirection = !path.empty() && (part.starts_with("forward_") || part.starts_with("backward_"));
    path.emplace_back(isDirection ? part.substr(0, part.find('_')) : part);
    if (part == "attention_output") path.back() = "output";
  }
  if (parentName(name).empty()) return {std::string(name)};
  // The config of Keras 2 has the forward layer under its plain name.
  if (path.size() > 1 && weight.key.find("/forward_") != std::string_view::npos &&
      std::ranges::count(path, "forward") == 0)
    path.back() = "forward";
  return path;
}

/// Keras 3 numbers the keys of each class in the network's order.
std::string_view numberedName(const NamedWeight& weight) {
  return weight.key.starts_with("layers/") ? weight.key : weight.name;
}

bool isPositional(std::string_view key) {
  return isPosition(numberedComponent(pathOfKey(key)));
}

void characterize(WeightedLayer& layer) {
  for (const std::string& part : layer.path)
    if (!isAutomaticLayerName(part, layer.weights.front().layerType)) layer.given += part + '/';
  std::vector<std::string> shapes;
  for (const NamedWeight& weight : layer.weights) shapes.push_back(weight.shape->text());
  std::ranges::sort(shapes);
  layer.shapes = joined(shapes, "");
}

using Named = std::pair<std::string, uint32_t>;

/// Layers whose names end alike but for their counters.
struct Family {
  std::vector<Named> wanted;
  std::vector<Named> saved;
  bool isAutomatic = false;
};

/// False if two have one name.
bool sortByName(std::vector<Named>& layers) {
  std::ranges::sort(layers, naturalLess, &Named::first);
  return !layers.empty() && std::ranges::adjacent_find(layers, {}, &Named::first) == layers.end();
}

/// With no graph to tell, the numbers in a series of names do.
bool isInOrder(const WeightedLayers& all, const std::vector<uint32_t>& some) {
  const auto seriesAt = [&](uint32_t layer) {
    return seriesOf(withoutCounters(parentName(numberedName(all.layers[layer].weights.front()))));
  };
  return all.isOrdered || std::ranges::all_of(some, [&](uint32_t one) { return seriesAt(one) == seriesAt(some[0]); });
}

}  // namespace

bool isAutomaticLayerName(std::string_view name, std::string_view layerType) {
  const auto letters = [](std::string_view text) { return absl::StrReplaceAll(lowerCase(text), {{"_", ""}}); };
  const std::string_view stem = stemOf(name);
  // TF-Slim's "Conv" has a capital, and people write "conv".
  return stem == "Conv" || kAutomaticNames.find(' ' + seriesOf(lowerCase(stem)) + ' ') != std::string_view::npos ||
         (!layerType.empty() && letters(stem) == letters(layerType));
}

WeightedLayers::WeightedLayers(std::vector<NamedWeight> weights) {
  const bool hasNodes = std::ranges::count(weights, kNone, &NamedWeight::node) == 0;
  const auto isInSameList = [&](const NamedWeight& weight) {
    const auto listOf = [](std::string_view key) { return key.substr(0, key.find_first_of("0123456789")); };
    return isPositional(weight.key) && !weight.key.starts_with("layers/") &&
           listOf(weight.key) == listOf(weights[0].key);
  };
  isOrdered = hasNodes || std::ranges::all_of(weights, isInSameList);
  std::ranges::sort(weights, naturalLess,
                    [&](const NamedWeight& weight) { return isOrdered ? weight.key : numberedName(weight); });
  if (hasNodes) std::ranges::stable_sort(weights, {}, &NamedWeight::node);
  absl::flat_hash_map<std::vector<std::string>, size_t> places;
  for (const NamedWeight& weight : weights) {
    const auto [place, isNew] = places.try_emplace(pathOf(weight), layers.size());
    if (isNew) layers.push_back({place->first});
    layers[place->second].weights.push_back(weight);
  }
  std::ranges::for_each(layers, characterize);
}

std::vector<NamedWeight> namedWeights(const Model& model) {
  const std::vector<KeyRole> roles = rolesOf(model);
  absl::flat_hash_map<std::string_view, uint32_t> nodes;
  if (model.hasOps() && !model.hasObjectGraph())
    for (const Node& node : model.graphs.front().top.nodes)
      if (node.op.starts_with("Var")) nodes.emplace(node.name, nodes.size());
  // An old Keras file lists its layers, with or without a config.
  std::vector<uint32_t> listed(model.variableCount, kNone);
  for (uint32_t layer = 0; layer < model.layersWithWeights.size(); ++layer)
    for (const TensorId id : model.layersWithWeights[layer].weights) listed[id] = layer;
  std::vector<NamedWeight> weights;
  for (TensorId id = 0; id < model.variableCount; ++id) {
    const Tensor& tensor = model.tensors[id];
    const bool isRepeat = !tensor.goesByVariable && tensor.name.starts_with("_all_variables/");
    const bool isTable = pathOfKey(tensor.name) != shortKey(tensor.name);
    if (roles[id].kind != KeyRole::Kind::Weight || roles[id].isDerived || isRepeat || isTable) continue;
    NamedWeight& weight = weights.emplace_back(NamedWeight{id, tensor.label(), tensor.name, &tensor.shape, listed[id]});
    if (const auto node = nodes.find(tensor.name); node != nodes.end()) weight.node = node->second;
    if (tensor.name.starts_with("layers/")) weight.layerType = stemOf(split(tensor.name, '/').at(1));
    if (model.hasLayers() && tensor.layer != kNone) weight.layerType = model.graphs.front().top.nodes[tensor.layer].op;
  }
  return weights;
}

LayerPairs::LayerPairs(const WeightedLayers& wanted, const WeightedLayers& saved)
    : m_wanted(wanted), m_saved(saved), m_partners(wanted.layers.size(), kNone), m_isTaken(saved.layers.size()) {
  // One format has the model's own name in front, and another has not.
  for (size_t length = kLongestEnding; length > 0; --length) pairByEnding(length);
}

void LayerPairs::pair(uint32_t wanted, uint32_t saved) {
  if (m_partners[wanted] != kNone || m_isTaken[saved]) return;
  m_partners[wanted] = saved;
  m_isTaken[saved] = true;
}

void LayerPairs::unpair(uint32_t wanted) {
  if (m_partners[wanted] != kNone) m_isTaken[std::exchange(m_partners[wanted], kNone)] = false;
}

void LayerPairs::pairByEnding(size_t length) {
  std::map<std::string, Family> families;
  for (const auto& [side, list] : {std::pair(&m_wanted, &Family::wanted), std::pair(&m_saved, &Family::saved)}) {
    for (uint32_t index = 0; index < side->layers.size(); ++index) {
      const WeightedLayer& layer = side->layers[index];
      if (layer.path.size() < length) continue;
      const std::vector<std::string> ending(layer.path.end() - static_cast<ptrdiff_t>(length), layer.path.end());
      const std::string name = joined(ending, "/");
      // A place in a list is no name.
      if (std::ranges::any_of(ending, isPosition) || ending.back() == "vars") continue;
      Family& family = families[withoutCounters(name)];
      (family.*list).emplace_back(name, index);
      family.isAutomatic = family.isAutomatic || std::ranges::any_of(ending, [&](const std::string& part) {
                             return isAutomaticLayerName(part, layer.weights.front().layerType);
                           });
    }
  }
  for (auto& [stem, family] : families) {
    if (!sortByName(family.wanted) || !sortByName(family.saved)) continue;
    if (family.isAutomatic) {
      // Counters run on from one model to the next, so only their order means anything.
      for (size_t i = 0; i < family.wanted.size() && family.wanted.size() == family.saved.size(); ++i)
        if (m_wanted.layers[family.wanted[i].second].shapes == m_saved.layers[family.saved[i].second].shapes)
          pair(family.wanted[i].second, family.saved[i].second);
      continue;
    }
    // Equal numbers say nothing where one series counts from 0 and the other from 1.
    if (family.wanted.size() == family.saved.size() && family.wanted.front().first != family.saved.front().first)
      continue;
    const std::map<std::string_view, uint32_t> offers(family.saved.begin(), family.saved.end());
    for (const auto& [name, index] : family.wanted)
      if (const auto offer = offers.find(name); offer != offers.end()) pair(index, offer->second);
  }
}

void LayerPairs::pairByOrder() {
  // By the shapes, and by the paired layer that comes before.
  std::map<std::pair<std::string_view, uint32_t>, std::pair<std::vector<uint32_t>, std::vector<uint32_t>>> groups;
  const bool areOrdered = m_wanted.isOrdered && m_saved.isOrdered;
  const auto paired = static_cast<size_t>(std::ranges::count(m_isTaken, true));
  for (uint32_t index = 0, before = kNone; index < m_partners.size(); ++index) {
    if (m_partners[index] == kNone) groups[{m_wanted.layers[index].shapes, before}].first.push_back(index);
    if (m_partners[index] != kNone && areOrdered) before = m_partners[index];
  }
  for (uint32_t index = 0, before = kNone; index < m_isTaken.size(); ++index) {
    if (!m_isTaken[index]) groups[{m_saved.layers[index].shapes, before}].second.push_back(index);
    if (m_isTaken[index] && areOrdered) before = index;
  }
  std::vector<std::pair<uint32_t, uint32_t>> found;
  for (const auto& [wanted, saved] : std::views::values(groups))
    if (wanted.size() == saved.size() && isInOrder(m_wanted, wanted) && isInOrder(m_saved, saved))
      for (size_t i = 0; i < wanted.size(); ++i) found.emplace_back(wanted[i], saved[i]);
  // A shape or two in common is chance.
  if (2 * (paired + found.size()) < std::min(m_partners.size(), m_isTaken.size())) return;
  for (const auto& [wanted, saved] : found) pair(wanted, saved);
}

const NamedWeight* counterpartOf(const NamedWeight& weight, const WeightedLayer& wanted, const WeightedLayer& saved) {
  // Thousands of weights in one scope are no layer, and would take quadratic time.
  constexpr size_t kMaxWeights = 256;
  if (std::max(wanted.weights.size(), saved.weights.size()) > kMaxWeights) return nullptr;
  const auto theOnly = [](const WeightedLayer& layer, const auto& isIt) {
    return std::ranges::count_if(layer.weights, isIt) == 1 ? &*std::ranges::find_if(layer.weights, isIt) : nullptr;
  };
  const std::string role = roleIn(weight.name);
  const auto hasRole = [&](const NamedWeight& other) { return roleIn(other.name) == role; };
  if (const NamedWeight* same = theOnly(saved, hasRole); same != nullptr && theOnly(wanted, hasRole) != nullptr)
    return same;
  const auto hasShape = [&](const NamedWeight& other) { return *other.shape == *weight.shape; };
  return wanted.shapes == saved.shapes && theOnly(wanted, hasShape) != nullptr ? theOnly(saved, hasShape) : nullptr;
}

}  // namespace savelens
