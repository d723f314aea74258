#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/model/model.h"

// Which layer of one model stands for which of another, whatever formats the two are in.
namespace savelens {

struct NamedWeight {
  uint32_t id = kNone;  ///< The caller's.
  std::string_view name;
  std::string_view key;
  const Shape* shape = nullptr;
  uint32_t node = kNone;       ///< Its place in a graph.
  std::string_view layerType;  ///< The class, if a config tells it.
  std::string_view activation;
  std::string_view scope;  ///< Of its variable's name, where several have that name.
};

/// The weights that share a scope.
struct WeightedLayer {
  std::vector<std::string> path;  ///< Spelled alike by every release.
  std::vector<NamedWeight> weights;
  std::string given;  ///< The parts of the path that the author chose, and no counter.
  std::string shapes;
};

struct WeightedLayers {
  explicit WeightedLayers(std::vector<NamedWeight> weights);

  std::vector<WeightedLayer> layers;
  bool isOrdered = false;  ///< They are in the network's order, and not merely in that of their names.
};

/// A model's own weights, without optimizer state and moving averages. The ids are those of the tensors.
std::vector<NamedWeight> namedWeights(const Model& model);

/// Whether Keras or TensorFlow makes such a name for a layer that was given none, as "dense_3".
bool isAutomaticLayerName(std::string_view name, std::string_view layerType = {});

class LayerPairs {
 public:
  /// Pairs those whose names tell.
  LayerPairs(const WeightedLayers& wanted, const WeightedLayers& saved);

  /// kNone if it has none.
  [[nodiscard]] uint32_t partnerOf(uint32_t wanted) const { return m_partners[wanted]; }
  [[nodiscard]] bool isTaken(uint32_t saved) const { return m_isTaken[saved]; }
  /// Does nothing if either has a partner.
  void pair(uint32_t wanted, uint32_t saved);
  void unpair(uint32_t wanted);
  /// Pairs those of the rest that have the same shapes, where their order leaves one way to do so.
  void pairByOrder();

 private:
  const WeightedLayers& m_wanted;
  const WeightedLayers& m_saved;
  std::vector<uint32_t> m_partners;
  std::vector<bool> m_isTaken;
};

/// Its name says what it is to its layer, as "gamma" does.
bool hasKnownRole(const NamedWeight& weight);

/// The weight of `saved` that stands for one of `wanted`, though it may have another shape. Null if there is none.
const NamedWeight* counterpartOf(const NamedWeight& weight, const WeightedLayer& wanted, const WeightedLayer& saved);

}  // namespace savelens
