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

/// In the order in which Keras makes and saves them.
constexpr std::array<std::string_view, 9> kRoles{"embeddings", "kernel", "pointwise_kernel", "recurrent_kernel", "bias",
                                                 "gamma",      "beta",   "moving_mean",      "moving_variance"};

/// A Keras file only numbers the weights of a custom layer's parts. Empty if their order is not known.
std::vector<const NamedWeight*> inSavedOrder(const WeightedLayer& layer) {
  const auto isListed = [](const NamedWeight& weight) {
    return parseDigits(leafName(pathOfKey(weight.key))).has_value();
  };
  std::vector<const NamedWeight*> weights;
  for (const NamedWeight& weight : layer.weights) weights.push_back(&weight);
  if (std::ranges::all_of(layer.weights, hasKnownRole)) {
    std::ranges::sort(weights, {}, [](const NamedWeight* one) { return std::ranges::find(kRoles, roleIn(one->name)); });
    return weights;
  }
  std::ranges::sort(weights, naturalLess, &NamedWeight::key);
  return std::ranges::all_of(layer.weights, isListed) ? weights : std::vector<const NamedWeight*>();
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
    // The attribute "_query_dense" holds the layer "query".
    if (part.starts_with('_') && part.ends_with("_dense")) path.back() = part.substr(1, part.rfind('_') - 1);
  }
  // Keras 3 may give all weights of a custom layer one scope. That names the layer, and the key names its parts.
  if (const auto list = std::ranges::find(path, "_operations"); !weight.scope.empty() && path.end() - list > 2)
    list[1] = weight.scope;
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

void gatherFamilies(const WeightedLayers& side, size_t length, std::vector<Named> Family::* list,
                    std::map<std::string, Family>& families) {
  for (uint32_t index = 0; index < side.layers.size(); ++index) {
    const WeightedLayer& layer = side.layers[index];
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

/// False if two have one name.
bool sortByName(std::vector<Named>& layers) {
  std::ranges::sort(layers, naturalLess, &Named::first);
  return !layers.empty() && std::ranges::adjacent_find(layers, {}, &Named::first) == layers.end();
}

/// Equal numbers say nothing where one series counts from 0 and the other from 1.
bool countsFromOtherStart(const Family& family) {
  const auto startOf = [](const std::vector<Named>& layers) {
    const std::string& name = layers.front().first;
    return withoutCounters(name) == name ? 0 : parseDigits(lastNumber(name)).value_or(0);
  };
  return family.wanted.size() == family.saved.size() && startOf(family.wanted) + startOf(family.saved) == 1;
}

std::vector<std::pair<uint32_t, uint32_t>> pairNamed(const Family& family) {
  if (countsFromOtherStart(family)) return {};
  std::vector<std::pair<uint32_t, uint32_t>> pairs;
  const std::map<std::string_view, uint32_t> offers(family.saved.begin(), family.saved.end());
  for (const auto& [name, index] : family.wanted)
    if (const auto offer = offers.find(name); offer != offers.end()) pairs.emplace_back(index, offer->second);
  return pairs;
}

/// Counters run on from one model to the next, and start anew beside a model that was loaded. So the layers go by the
/// order of their counters or by that of the network, whichever their shapes and then their names bear out.
std::vector<std::pair<uint32_t, uint32_t>> pairCounted(Family family, const WeightedLayers& wanted,
                                                       const WeightedLayers& saved) {
  std::vector<std::pair<uint32_t, uint32_t>> best;
  size_t mostNames = 0;
  for (const bool byNetwork : {false, true}) {
    if (family.wanted.size() != family.saved.size() || (byNetwork && !(wanted.isOrdered && saved.isOrdered))) break;
    if (byNetwork)
      for (std::vector<Named>* side : {&family.wanted, &family.saved}) std::ranges::sort(*side, {}, &Named::second);
    std::vector<std::pair<uint32_t, uint32_t>> pairs;
    size_t names = 0;
    for (size_t i = 0; i < family.wanted.size(); ++i) {
      if (wanted.layers[family.wanted[i].second].shapes != saved.layers[family.saved[i].second].shapes) continue;
      pairs.emplace_back(family.wanted[i].second, family.saved[i].second);
      names += family.wanted[i].first == family.saved[i].first ? 1 : 0;
    }
    // One may be the new head.
    if (pairs.size() + 1 < family.wanted.size() || std::pair(pairs.size(), names) <= std::pair(best.size(), mostNames))
      continue;
    best = std::move(pairs);
    mostNames = names;
  }
  return best;
}

/// Known roles tell more than a class, which may be a subclass or a wrapper.
bool mayBeOfOneClass(const WeightedLayer& one, const WeightedLayer& other) {
  const auto isOpen = [](const WeightedLayer& layer) {
    const NamedWeight& weight = layer.weights.front();
    return hasKnownRole(weight) || weight.layerType.empty() || weight.layerType == lowerCase(weight.layerType);
  };
  return isOpen(one) || isOpen(other) || one.weights.front().layerType == other.weights.front().layerType;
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
    const bool isRepeat = !tensor.goesByVariable && tensor.isRepeat();
    const bool isTable = pathOfKey(tensor.name) != shortKey(tensor.name);
    if (roles[id].kind != KeyRole::Kind::Weight || roles[id].isDerived || isRepeat || isTable) continue;
    NamedWeight& weight = weights.emplace_back(NamedWeight{id, tensor.label(), tensor.name, &tensor.shape, listed[id]});
    if (const auto node = nodes.find(tensor.name); node != nodes.end()) weight.node = node->second;
    if (tensor.name.starts_with("layers/")) weight.layerType = stemOf(split(tensor.name, '/').at(1));
    if (!tensor.goesByVariable) weight.scope = parentName(tensor.variableName);
    if (!model.hasLayers() || tensor.layer == kNone) continue;
    const Body& layers = model.graphs.front().top;
    weight.layerType = layers.nodes[tensor.layer].op;
    if (const auto* activation = layers.attr(layers.nodes[tensor.layer], "activation").first<AttrString>())
      weight.activation = activation->text;
  }
  return weights;
}

LayerPairs::LayerPairs(const WeightedLayers& wanted, const WeightedLayers& saved)
    : m_wanted(wanted), m_saved(saved), m_partners(wanted.layers.size(), kNone), m_isTaken(saved.layers.size()) {
  // One format has the model's own name in front, and another has not.
  for (size_t length = kLongestEnding; length > 0; --length) {
    std::map<std::string, Family> families;
    gatherFamilies(wanted, length, &Family::wanted, families);
    gatherFamilies(saved, length, &Family::saved, families);
    for (Family& family : std::views::values(families))
      if (sortByName(family.wanted) && sortByName(family.saved))
        for (const auto& [one, other] : family.isAutomatic ? pairCounted(family, wanted, saved) : pairNamed(family))
          pair(one, other);
  }
}

void LayerPairs::pair(uint32_t wanted, uint32_t saved) {
  if (m_partners[wanted] != kNone || m_isTaken[saved]) return;
  m_partners[wanted] = saved;
  m_isTaken[saved] = true;
}

void LayerPairs::unpair(uint32_t wanted) {
  if (m_partners[wanted] != kNone) m_isTaken[std::exchange(m_partners[wanted], kNone)] = false;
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
  for (const auto& [wanted, saved] : found)
    if (mayBeOfOneClass(m_wanted.layers[wanted], m_saved.layers[saved])) pair(wanted, saved);
}

bool hasKnownRole(const NamedWeight& weight) {
  return std::ranges::count(kRoles, roleIn(weight.name)) > 0;
}

const NamedWeight* counterpartOf(const NamedWeight& weight, const WeightedLayer& wanted, const WeightedLayer& saved) {
  // Thousands of weights in one scope are no layer, and would take quadratic time.
  constexpr size_t kMaxWeights = 256;
  if (std::max(wanted.weights.size(), saved.weights.size()) > kMaxWeights) return nullptr;
  const auto theOnly = [](const WeightedLayer& layer, const auto& isIt) {
    return std::ranges::count_if(layer.weights, isIt) == 1 ? &*std::ranges::find_if(layer.weights, isIt) : nullptr;
  };
  const std::string role = roleIn(weight.name);
  // A place means nothing once a weight is left out.
  if (parseDigits(role) && wanted.weights.size() != saved.weights.size()) return nullptr;
  const auto hasRole = [&](const NamedWeight& other) { return roleIn(other.name) == role; };
  if (const NamedWeight* same = theOnly(saved, hasRole); same != nullptr && theOnly(wanted, hasRole) != nullptr)
    return same;
  if (wanted.shapes == saved.shapes && (parseDigits(role) || parseDigits(roleIn(saved.weights.front().name)))) {
    const std::vector<const NamedWeight*> own = inSavedOrder(wanted);
    const std::vector<const NamedWeight*> offered = inSavedOrder(saved);
    if (!own.empty() && std::ranges::equal(own, offered, [](const NamedWeight* one, const NamedWeight* other) {
          return *one->shape == *other->shape;
        }))
      return offered[std::ranges::find(own, &weight) - own.begin()];
  }
  const auto hasShape = [&](const NamedWeight& other) { return *other.shape == *weight.shape; };
  const NamedWeight* alike =
      wanted.shapes == saved.shapes && theOnly(wanted, hasShape) != nullptr ? theOnly(saved, hasShape) : nullptr;
  return alike != nullptr && hasKnownRole(*alike) && hasKnownRole(weight) ? nullptr : alike;
}

}  // namespace savelens
