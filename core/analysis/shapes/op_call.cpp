#include "core/analysis/shapes/op_call.h"

namespace savelens {

const Fact& OpCall::in(size_t index) const {
  static const Fact kUnknown;
  return index < m_inputs.size() && m_inputs[index] != nullptr ? *m_inputs[index] : kUnknown;
}

std::vector<Shape> OpCall::shapes(size_t first, size_t end) const {
  std::vector<Shape> all;
  for (size_t i = first; i < std::min(end, inputCount()); ++i) all.push_back(shape(i));
  return all;
}

const Tensor* OpCall::constant(size_t index) const {
  const uint32_t source = index < inputCount() ? m_body.inputs(m_body.nodes[m_id.index])[index].node : kNone;
  if (source == kNone || m_body.nodes[source].op != "Const") return nullptr;
  const auto* value = m_body.attr(m_body.nodes[source], "value").first<AttrTensor>();
  return value != nullptr ? &m_model.tensors[value->id] : nullptr;
}

int64_t OpCall::number(std::string_view key, int64_t byDefault) const {
  return numbers(key).empty() ? byDefault : std::clamp<int64_t>(numbers(key).front(), INT32_MIN, INT32_MAX);
}

std::string_view OpCall::text(std::string_view key) const {
  const auto* string = attr(key).first<AttrString>();
  return string != nullptr ? string->text : std::string_view();
}

Shape OpCall::shapeAttr(std::string_view key) const {
  const auto* shape = attr(key).first<Shape>();
  return shape != nullptr ? withoutSymbols(*shape) : unknownShape();
}

void OpCall::giveAll(const Shape& shape, size_t first) {
  for (size_t port = first; port < outputCount(); ++port) give(shape, port);
}

void OpCall::pass(const Fact& fact, size_t port) {
  const DType dtype = out(port).dtype;
  out(port) = fact;
  out(port).dtype = dtype;
}

}  // namespace savelens
