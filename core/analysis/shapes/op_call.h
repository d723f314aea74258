#pragma once

#include "core/analysis/shapes/fact.h"
#include "core/model/model.h"

namespace savelens {

/// One node as a shape rule sees it. Nothing here is out of range: what the node lacks is unknown, or goes nowhere.
class OpCall {
 public:
  OpCall(const Model& model, NodeId id, std::span<const Fact* const> inputs, std::span<Fact> outputs)
      : m_model(model), m_id(id), m_body(model.body(id.body)), m_inputs(inputs), m_outputs(outputs) {}

  [[nodiscard]] const Model& model() const { return m_model; }
  [[nodiscard]] NodeId id() const { return m_id; }
  [[nodiscard]] std::string_view op() const { return m_body.nodes[m_id.index].op; }
  [[nodiscard]] size_t inputCount() const { return m_inputs.size(); }
  [[nodiscard]] size_t outputCount() const { return m_outputs.size(); }

  [[nodiscard]] const Fact& in(size_t index) const;
  [[nodiscard]] const Shape& shape(size_t index) const { return in(index).shape; }
  /// Of the inputs from `first` to before `end`.
  [[nodiscard]] std::vector<Shape> shapes(size_t first, size_t end) const;
  [[nodiscard]] std::optional<int64_t> integer(size_t index) const { return in(index).element().integer(); }
  /// Null unless that input comes straight from a Const.
  [[nodiscard]] const Tensor* constant(size_t index) const;

  [[nodiscard]] const AttrValue& attr(std::string_view key) const { return m_body.attr(m_body.nodes[m_id.index], key); }
  [[nodiscard]] int64_t number(std::string_view key, int64_t byDefault = 0) const;
  [[nodiscard]] std::span<const int64_t> numbers(std::string_view key) const { return attr(key).all<int64_t>(); }
  [[nodiscard]] std::string_view text(std::string_view key) const;
  [[nodiscard]] bool flag(std::string_view key, bool byDefault = false) const { return attr(key).flag(byDefault); }
  [[nodiscard]] Shape shapeAttr(std::string_view key) const;

  Fact& out(size_t port = 0) { return port < m_outputs.size() ? m_outputs[port] : m_nowhere; }
  void give(Shape shape, size_t port = 0) { out(port).shape = std::move(shape); }
  /// To that port and all after it.
  void giveAll(const Shape& shape, size_t first = 0);
  /// With its values, and what it holds.
  void pass(const Fact& fact, size_t port = 0);

  int64_t multiplyAdds = 0;  ///< Negative if they are unknown.

 private:
  const Model& m_model;
  NodeId m_id;
  const Body& m_body;
  std::span<const Fact* const> m_inputs;
  std::span<Fact> m_outputs;
  Fact m_nowhere;
};

struct ShapeRule {
  std::string_view ops;  ///< Between spaces.
  void (*apply)(OpCall& call);
};

// By family.
std::span<const ShapeRule> arrayRules();
std::span<const ShapeRule> sliceRules();
std::span<const ShapeRule> mathRules();
std::span<const ShapeRule> windowRules();
std::span<const ShapeRule> handleRules();
std::span<const ShapeRule> inputRules();

}  // namespace savelens
