#include <algorithm>

#include "core/analysis/matching/layer_pairs.h"
#include "core/analysis/matching/match.h"
#include "core/analysis/matching/name_likeness.h"

namespace savelens {
namespace {

/// The ids are those of the pairs.
std::vector<NamedWeight> wantedWeights(const Model& target, const Match& match) {
  std::map<TensorId, NamedWeight> known;
  for (const NamedWeight& weight : namedWeights(target)) known.emplace(weight.id, weight);
  std::vector<NamedWeight> weights;
  for (uint32_t i = 0; i < match.pairs.size(); ++i) {
    const Pairing& pair = match.pairs[i];
    if (const auto own = known.find(pair.own); own != known.end()) {
      weights.emplace_back(own->second).id = i;
    } else if (pair.own == kNone && !pair.isOptimizerState && match.owners[i] == kNone) {
      weights.push_back({i, pair.label(), pair.key, &pair.shape, pair.node});
    }
  }
  return weights;
}

class Proposer {
 public:
  Proposer(const Model& checkpoint, const Model& target, Match& match)
      : m_checkpoint(checkpoint),
        m_match(match),
        m_wanted(wantedWeights(target, match)),
        m_saved(namedWeights(checkpoint)),
        m_layers(m_wanted, m_saved),
        m_layerOf(checkpoint.variableCount, kNone) {
    for (uint32_t layer = 0; layer < m_saved.layers.size(); ++layer)
      for (const NamedWeight& weight : m_saved.layers[layer].weights) m_layerOf[weight.id] = layer;
  }

  void run() {
    std::vector<uint32_t> inPlace;
    for (uint32_t layer = 0; layer < m_wanted.layers.size(); ++layer) {
      inPlace.push_back(layerRead(layer));
      if (!namesOverrule(layer, inPlace.back())) m_layers.unpair(layer);
    }
    std::vector<bool> isNamed;
    for (uint32_t layer = 0; layer < inPlace.size(); ++layer) isNamed.push_back(m_layers.partnerOf(layer) != kNone);
    for (uint32_t layer = 0; layer < inPlace.size(); ++layer)
      if (inPlace[layer] != kNone) m_layers.pair(layer, inPlace[layer]);
    m_layers.pairByOrder();
    for (uint32_t layer = 0; layer < inPlace.size(); ++layer) {
      if (m_layers.partnerOf(layer) == kNone) {
        disown(m_wanted.layers[layer]);
      } else if (m_layers.partnerOf(layer) != inPlace[layer]) {
        propose(m_wanted.layers[layer], m_saved.layers[m_layers.partnerOf(layer)],
                isNamed[layer] ? Pairing::Basis::Name : Pairing::Basis::Order);
      }
    }
  }

 private:
  [[nodiscard]] bool goesByPlace(const Pairing& pair) const {
    return m_match.route == Match::Route::Layers ||
           (m_match.route == Match::Route::Objects && isPosition(numberedComponent(pathOfKey(pair.key))));
  }

  /// The one that the loader takes all of this layer from, if all fits.
  [[nodiscard]] uint32_t layerRead(uint32_t layer) const {
    std::set<uint32_t> sources;
    for (const NamedWeight& weight : m_wanted.layers[layer].weights) {
      const Pairing& pair = m_match.pairs[weight.id];
      sources.insert(pair.read != kNone && pair.fit != Pairing::Fit::OtherShape ? m_layerOf[pair.read] : kNone);
    }
    return sources.size() == 1 ? *sources.begin() : kNone;
  }

  /// An attribute's name is the author's too, and a counter is nobody's.
  [[nodiscard]] bool namesOverrule(uint32_t layer, uint32_t read) const {
    const uint32_t named = m_layers.partnerOf(layer);
    if (read == kNone || named == kNone || named == read) return true;
    return goesByPlace(m_match.pairs[m_wanted.layers[layer].weights.front().id]) &&
           m_saved.layers[named].given != m_saved.layers[read].given;
  }

  void propose(const WeightedLayer& wanted, const WeightedLayer& saved, Pairing::Basis basis) {
    for (const NamedWeight& weight : wanted.weights) {
      Pairing& pair = m_match.pairs[weight.id];
      if (pair.proposed != kNone || (pair.read != kNone && !goesByPlace(pair))) continue;
      const NamedWeight* source = counterpartOf(weight, wanted, saved);
      if (source != nullptr && pair.shape.admits(*source->shape)) {
        pair.proposed = source->id;
        pair.basis = basis;
      } else if (pair.read != kNone) {
        pair.isStray = source == nullptr || source->id != pair.read;
      }
    }
  }

  void disown(const WeightedLayer& wanted) {
    for (const NamedWeight& weight : wanted.weights) {
      Pairing& pair = m_match.pairs[weight.id];
      if (pair.read == kNone || !goesByPlace(pair) || m_layerOf[pair.read] == kNone) continue;
      pair.isStray = m_layers.isTaken(m_layerOf[pair.read]) && m_checkpoint.tensors[pair.read].goesByVariable &&
                     m_checkpoint.tensors[pair.read].label() != pair.label();
      pair.isOfOtherLayer = std::ranges::any_of(wanted.weights, [&](const NamedWeight& other) {
        return m_match.pairs[other.id].fit == Pairing::Fit::OtherShape;
      });
    }
  }

  const Model& m_checkpoint;
  Match& m_match;
  WeightedLayers m_wanted;
  WeightedLayers m_saved;
  LayerPairs m_layers;
  std::vector<uint32_t> m_layerOf;  ///< Of each key.
};

/// Some releases of Keras export each weight twice, and both must get its value.
void proposeRepeats(const Model& target, Match& match) {
  std::map<std::string_view, const Pairing*> byName;
  for (const Pairing& pair : match.pairs)
    if (pair.own != kNone && target.tensors[pair.own].goesByVariable) byName[pair.variable] = &pair;
  for (Pairing& pair : match.pairs) {
    if (pair.own == kNone || !target.tensors[pair.own].name.starts_with("_all_variables/")) continue;
    const auto first = byName.find(target.tensors[pair.own].variableName);
    if (first == byName.end() || first->second == &pair || (first->second->isWell() && pair.isWell())) continue;
    pair.proposed = first->second->best();
    pair.basis = Pairing::Basis::Variable;
    pair.isStray = pair.proposed == kNone && pair.read != kNone;
    pair.isOfOtherLayer = first->second->isOfOtherLayer;
  }
}

}  // namespace

void proposeByLayers(const Model& checkpoint, const Model& target, Match& match) {
  // Between two models of TensorFlow 1, the keys are the names, and the structure tells more than the order.
  const auto hasNames = [](const Model& model) {
    return std::ranges::any_of(model.variables(), &Tensor::goesByVariable);
  };
  if (!match.needsTransfer() && !hasNames(checkpoint) && !hasNames(target)) return;
  Proposer(checkpoint, target, match).run();
  proposeRepeats(target, match);
  // Keras has many edges to each layer, and a restore may take any of them.
  match.hasMovedLayers = std::ranges::any_of(
      match.pairs, [](const Pairing& pair) { return pair.isMisplaced() && pair.basis != Pairing::Basis::Structure; });
}

}  // namespace savelens
