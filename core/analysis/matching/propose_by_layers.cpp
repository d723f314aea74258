#include <algorithm>

#include "core/analysis/matching/layer_pairs.h"
#include "core/analysis/matching/match.h"
#include "core/analysis/matching/name_likeness.h"
#include "core/base/names.h"
#include "core/base/strings.h"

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
      m_arePlacesShifted = m_arePlacesShifted || showsShift(layer, inPlace.back());
    }
    for (uint32_t layer = 0; layer < inPlace.size(); ++layer)
      if (!namesOverrule(layer, inPlace[layer])) m_layers.unpair(layer);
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
      } else {
        checkWithin(m_wanted.layers[layer], m_saved.layers[inPlace[layer]]);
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

  /// A named layer that was put in or taken out moves the unnamed ones behind it.
  [[nodiscard]] bool showsShift(uint32_t layer, uint32_t read) const {
    const auto isUnnamed = [](const WeightedLayer& one) {
      return isAutomaticLayerName(one.path.back(), one.weights.front().layerType);
    };
    const bool isPaired = m_layers.partnerOf(layer) != kNone;
    return read != kNone && isPaired != m_layers.isTaken(read) && isUnnamed(m_wanted.layers[layer]) == isPaired &&
           isUnnamed(m_saved.layers[read]) != isPaired;
  }

  /// An attribute's name is the author's too. A counter is nobody's, and needs something to bear it out.
  [[nodiscard]] bool namesOverrule(uint32_t layer, uint32_t read) const {
    const uint32_t named = m_layers.partnerOf(layer);
    if (read == kNone || named == kNone || named == read) return true;
    const NamedWeight& own = m_wanted.layers[layer].weights.front();
    const auto actsAlike = [&](uint32_t saved) {
      return m_saved.layers[saved].weights.front().activation == own.activation;
    };
    return goesByPlace(m_match.pairs[own.id]) && (m_saved.layers[named].given != m_saved.layers[read].given ||
                                                  m_arePlacesShifted || (actsAlike(named) && !actsAlike(read)));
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

  /// Keras goes by position within a layer too, so without a gamma, beta would get that.
  void checkWithin(const WeightedLayer& wanted, const WeightedLayer& saved) {
    const auto areKnown = [](const WeightedLayer& layer) { return std::ranges::all_of(layer.weights, hasKnownRole); };
    if (wanted.weights.size() == saved.weights.size() && !(areKnown(wanted) && areKnown(saved))) return;
    for (const NamedWeight& weight : wanted.weights) {
      Pairing& pair = m_match.pairs[weight.id];
      const bool isInList = m_match.route == Match::Route::Layers || parseDigits(leafName(pathOfKey(pair.key)));
      const NamedWeight* source = isInList ? counterpartOf(weight, wanted, saved) : nullptr;
      if (!isInList || (source != nullptr && source->id == pair.read)) continue;
      pair.isStray = source == nullptr || !pair.shape.admits(*source->shape);
      if (pair.isStray) continue;
      pair.proposed = source->id;
      pair.basis = Pairing::Basis::Name;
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
  bool m_arePlacesShifted = false;
};

/// Some releases of Keras export each weight twice, and both must get its value.
void proposeRepeats(const Model& target, Match& match) {
  std::map<std::string_view, const Pairing*> byName;
  for (const Pairing& pair : match.pairs)
    if (pair.own != kNone && target.tensors[pair.own].goesByVariable) byName[pair.variable] = &pair;
  for (Pairing& pair : match.pairs) {
    if (pair.own == kNone || !target.tensors[pair.own].isRepeat()) continue;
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
  if (!match.needsTransfer() && !checkpoint.hasLabels() && !target.hasLabels()) return;
  Proposer(checkpoint, target, match).run();
  proposeRepeats(target, match);
  // Keras has many edges to each layer, and a restore may take any of them.
  match.hasMovedLayers = std::ranges::any_of(
      match.pairs, [](const Pairing& pair) { return pair.isMisplaced() && pair.basis != Pairing::Basis::Structure; });
}

}  // namespace savelens
