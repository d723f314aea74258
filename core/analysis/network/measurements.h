#pragma once

#include "core/analysis/network/dataflow.h"
#include "core/analysis/shapes/inference.h"
#include "core/model/network_summary.h"

namespace savelens {

/// The shapes of a network's tensors and the cost of its nodes, whether those are ops or layers.
class Measurements {
 public:
  enum class Depth : uint8_t { Shapes, Costs };
  /// A larger network is measured only when the user asks for a figure, so that it opens as fast.
  static constexpr uint32_t kMaxUnasked = 50'000;

  Measurements(std::shared_ptr<const CallTree> tree, InputSizes sizes, Depth depth);

  [[nodiscard]] const std::shared_ptr<const CallTree>& tree() const { return m_tree; }
  [[nodiscard]] const InputSizes& sizes() const { return m_sizes; }
  [[nodiscard]] Depth depth() const { return m_depth; }
  /// For ops, once costs or sizes have needed them.
  [[nodiscard]] const Ends& ends() const { return m_ends; }
  /// Only for a graph of ops.
  [[nodiscard]] const Inference& facts() const { return *m_facts; }
  /// Only for a graph of layers.
  [[nodiscard]] const NetworkSummary& layers() const { return m_layers; }

  [[nodiscard]] Shape shapeOf(Outlet outlet) const;
  [[nodiscard]] std::vector<Shape> shapesOf(Site site) const;
  /// Of a loop's body. Negative if they are unknown.
  [[nodiscard]] int64_t roundsOf(uint32_t frame) const;

  // These need Depth::Costs. Each is for one example, and negative if it is unknown.
  /// In all the rounds of the loops around it.
  [[nodiscard]] int64_t multiplyAddsOf(Site site) const { return m_costs[m_tree->numberOf(site)].multiplyAdds; }
  /// The number of values that it gives.
  [[nodiscard]] int64_t activationsOf(Site site) const { return m_costs[m_tree->numberOf(site)].activations; }

 private:
  struct Cost {
    int64_t multiplyAdds = -1;
    int64_t activations = -1;
  };

  void measureLayers();
  void measureCosts(Assumptions assumed);
  [[nodiscard]] std::vector<Cost> costsIn(const Inference& facts, int64_t examples) const;

  std::shared_ptr<const CallTree> m_tree;
  InputSizes m_sizes;
  Depth m_depth;
  Ends m_ends;
  std::optional<Inference> m_facts;
  NetworkSummary m_layers;
  std::vector<Cost> m_costs;
};

}  // namespace savelens
