#include <algorithm>

#include "core/analysis/compare/comparison.h"
#include "core/analysis/graph/summary.h"
#include "core/analysis/matching/key_roles.h"
#include "core/analysis/matching/layer_pairs.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

bool isPlumbing(const Tensor& tensor) {
  return isSeed(tensor) || tensor.name == std::string("save_counter").append(kVariableKeyEnding);
}

class Pairer {
 public:
  Pairer(const Model& a, const Model& b, bool keepsPlumbing)
      : m_a(a), m_b(b), m_inA(tensorsOf(a, keepsPlumbing)), m_inB(tensorsOf(b, keepsPlumbing)) {}

  std::vector<std::pair<TensorId, TensorId>> run() {
    const auto isAlike = [&](TensorId x, TensorId y) {
      return m_a.tensors[x].name == m_b.tensors[y].name && m_a.tensors[x].label() == m_b.tensors[y].label() &&
             (m_a.tensors[x].shape == m_b.tensors[y].shape || !m_a.format->loadsByLayer);
    };
    if (!std::ranges::equal(m_inA, m_inB, isAlike) && (m_a.hasLabels() || m_b.hasLabels())) {
      if (!m_a.format->holdsOnlyArrays && !m_b.format->holdsOnlyArrays) pairLayers();
      pairBy([](const Tensor& tensor) { return isNumbered(tensor) ? std::string_view() : tensor.label(); });
    }
    pairBy([](const Tensor& tensor) { return tensor.name; });
    pairBy(tensorLabel);
    for (const TensorId id : m_inA) m_pairs.emplace_back(id, kNone);
    for (const TensorId id : m_inB) m_pairs.emplace_back(kNone, id);
    return std::move(m_pairs);
  }

 private:
  static std::set<TensorId> tensorsOf(const Model& model, bool keepsPlumbing) {
    std::set<TensorId> ids;
    for (const TensorId id : principalTensors(model))
      if (model.tensors[id].name != kObjectGraphKey && (keepsPlumbing || !isPlumbing(model.tensors[id])))
        ids.insert(ids.end(), id);
    return ids;
  }

  /// A counter may have shifted.
  static bool isNumbered(const Tensor& tensor) {
    return !tensor.goesByVariable || std::ranges::any_of(split(tensor.label(), '/'), [](std::string_view part) {
      return isAutomaticLayerName(part);
    });
  }

  void pair(TensorId a, TensorId b) {
    if (!m_inA.contains(a) || !m_inB.contains(b)) return;
    m_inA.erase(a);
    m_inB.erase(b);
    m_pairs.emplace_back(a, b);
  }

  void pairLayers() {
    const WeightedLayers inA(namedWeights(m_a));
    const WeightedLayers inB(namedWeights(m_b));
    LayerPairs layers(inA, inB);
    layers.pairByOrder();
    for (uint32_t layer = 0; layer < inA.layers.size(); ++layer) {
      if (layers.partnerOf(layer) == kNone) continue;
      for (const NamedWeight& weight : inA.layers[layer].weights)
        if (const NamedWeight* other = counterpartOf(weight, inA.layers[layer], inB.layers[layers.partnerOf(layer)]))
          pair(weight.id, other->id);
    }
  }

  template <class NameOf>
  void pairBy(NameOf nameOf) {
    std::map<std::string_view, TensorId> others;
    for (const TensorId id : m_inB) others.emplace(nameOf(m_b.tensors[id]), id);
    others.erase("");
    for (const TensorId id : std::vector(m_inA.begin(), m_inA.end()))
      if (const auto other = others.find(nameOf(m_a.tensors[id])); other != others.end()) pair(id, other->second);
  }

  const Model& m_a;
  const Model& m_b;
  std::set<TensorId> m_inA;  ///< Those that have no partner yet.
  std::set<TensorId> m_inB;
  std::vector<std::pair<TensorId, TensorId>> m_pairs;
};

}  // namespace

std::vector<std::pair<TensorId, TensorId>> pairTensors(const Model& a, const Model& b, const CompareOptions& options) {
  return Pairer(a, b, options.includesPlumbing).run();
}

}  // namespace savelens
