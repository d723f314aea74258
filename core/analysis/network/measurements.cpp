#include "core/analysis/network/measurements.h"

#include "core/analysis/network/ends.h"
#include "core/analysis/network/loop_rounds.h"

namespace savelens {

Measurements::Measurements(std::shared_ptr<const CallTree> tree, InputSizes sizes, Depth depth)
    : m_tree(std::move(tree)), m_sizes(std::move(sizes)), m_depth(depth) {
  if (m_tree->model().hasLayers()) {
    measureLayers();
    return;
  }
  if (depth == Depth::Costs || !m_sizes.empty()) m_ends = endsOf(m_tree);
  Assumptions assumed;
  for (const auto& [key, outlet] : m_ends.inputs)
    if (const auto size = m_sizes.find(key); size != m_sizes.end()) assumed.sizes[outlet] = size->second;
  m_facts.emplace(*m_tree, assumed);
  if (depth == Depth::Costs) measureCosts(std::move(assumed));
}

void Measurements::measureLayers() {
  const Model& model = m_tree->model();
  if (model.format->summarize != nullptr) m_layers = model.format->summarize(model, m_sizes);
  m_layers.layers.resize(m_tree->siteCount());
  for (const NetworkSummary::Layer& layer : m_layers.layers) {
    Cost& cost = m_costs.emplace_back(Cost{0, layer.outputs.empty() ? -1 : 0});
    if (!layer.holdsLayers) cost.multiplyAdds = layer.multiplyAdds ? static_cast<int64_t>(*layer.multiplyAdds) : -1;
    for (const Shape& shape : layer.outputs) cost.activations = addSizes(cost.activations, productOf(axesOf(shape, 1)));
  }
}

/// The first axis of the inputs is taken for the batch.
void Measurements::measureCosts(Assumptions assumed) {
  // For a graph that splits its batch among towers: it divides by any count up to 8, and by 16.
  constexpr int64_t kDivisibleBatch = 1680;
  Shape main;
  for (const Ends::End& input : m_ends.inputs)
    if (const Shape shape = shapeOf(input.outlet); rankOf(shape) > rankOf(main)) main = shape;
  const auto costsOfBatch = [&](int64_t examples) {
    assumed.examples = examples;
    bool isOpen = false;
    for (const Ends::End& input : m_ends.inputs) {
      const Shape shape = shapeOf(input.outlet);
      if (shape.dims.empty() || shape.dims[0] >= 0) continue;
      assumed.sizes[input.outlet] = withSize(shape, 0, examples);
      isOpen = true;
    }
    return isOpen ? costsIn(Inference(*m_tree, assumed), examples) : costsIn(*m_facts, examples);
  };
  const auto unknown = [](const std::vector<Cost>& costs) {
    return std::ranges::count_if(costs, [](const Cost& cost) { return cost.multiplyAdds < 0; });
  };
  m_costs = costsOfBatch(rankOf(main) > 1 ? std::max<int64_t>(1, sizeAt(main, 0)) : 1);
  if (main.dims.empty() || main.dims[0] >= 0 || unknown(m_costs) == 0) return;
  if (std::vector<Cost> costs = costsOfBatch(kDivisibleBatch); unknown(costs) < unknown(m_costs))
    m_costs = std::move(costs);
}

std::vector<Measurements::Cost> Measurements::costsIn(const Inference& facts, int64_t examples) const {
  const std::vector<int64_t> runs = runsOfSites(*m_tree, facts);
  const auto forOne = [&](int64_t total) { return total < 0 ? -1 : (total + examples / 2) / examples; };
  std::vector<Cost> costs;
  costs.reserve(m_tree->siteCount());
  for (uint32_t frame = 0; frame < m_tree->frames().size(); ++frame) {
    for (uint32_t node = 0; node < m_tree->body(frame).nodes.size(); ++node) {
      const Site site{frame, node};
      const int64_t own = m_tree->framesOf(site).empty() ? facts.multiplyAddsOf(site) : 0;
      int64_t values = -1;
      for (const Fact& output : facts.outputsOf(site))
        if (const int64_t count = productOf(output.shape); count >= 0)
          values = addSizes(std::max<int64_t>(values, 0), count);
      costs.push_back({forOne(multiplySizes(own, runs[costs.size()])), forOne(values)});
    }
  }
  return costs;
}

Shape Measurements::shapeOf(Outlet outlet) const {
  if (m_facts) return m_facts->shapeOf(outlet);
  const std::vector<Shape> shapes = shapesOf(outlet.site);
  return outlet.port < shapes.size() ? shapes[outlet.port] : unknownShape();
}

std::vector<Shape> Measurements::shapesOf(Site site) const {
  if (!site.valid()) return {};
  if (!m_facts) return m_layers.layers[site.node].outputs;
  std::vector<Shape> shapes;
  for (const Fact& fact : m_facts->outputsOf(site)) shapes.push_back(withoutSymbols(fact.shape));
  return shapes;
}

int64_t Measurements::roundsOf(uint32_t frame) const {
  return savelens::roundsOf(*m_tree, *m_facts, frame);
}

}  // namespace savelens
