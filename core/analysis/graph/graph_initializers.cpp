#include "core/analysis/graph/graph_initializers.h"

#include <absl/container/flat_hash_set.h>

#include "core/base/names.h"
#include "core/base/strings.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

using Kind = Initializer::Kind;

bool isNumber(const Initializer& value) {
  return value.kind == Kind::Constant && value.values == kNone;
}

Initializer unknown(std::string_view op) {
  return {.name = std::string(op)};
}

/// One of the two must be a number.
Initializer combine(std::string_view op, Initializer left, Initializer right) {
  for (const Initializer& side : {left, right})
    if (side.kind == Kind::Unknown) return side;
  const bool divides = op == "RealDiv" || op == "Div";
  if (!isNumber(right) && !divides && op != "Sub") std::swap(left, right);
  if (!isNumber(right) || left.values != kNone) return unknown(op);
  if (op == "Mul" || divides) {
    const double factor = divides ? 1 / right.offset : right.offset;
    left.scale *= factor;
    left.offset *= factor;
  } else {
    left.offset += op == "Sub" ? -right.offset : right.offset;
  }
  return left;
}

}  // namespace

GraphInitializers::GraphInitializers(const Model& model, const Graph& graph) : m_model(model), m_body(graph.top) {
  absl::flat_hash_set<std::string_view> listed;
  for (const CollectedVariable& variable : graph.globalVariables) listed.insert(variable.initializer);
  for (const Node& node : m_body.nodes) {
    const std::span<const Input> inputs = m_body.inputs(node);
    if (!isOneOf(node.op, {"Assign", "AssignVariableOp"}) || inputs.size() < 2) continue;
    if (listed.contains(node.name) || node.name == joinName(inputs[0].name, "Assign"))
      m_firstValues.emplace(inputs[0].node, inputs[1].node);
  }
}

Initializer GraphInitializers::of(uint32_t variable) const {
  const auto first = m_firstValues.find(variable);
  return first != m_firstValues.end() && variable != kNone ? valueOf(first->second, 0) : unknown("?");
}

Initializer GraphInitializers::constant(const Node& node) const {
  const auto* value = m_body.attr(node, "value").first<AttrTensor>();
  if (value == nullptr) return unknown(node.op);
  const Tensor& tensor = m_model.tensors[value->id];
  const ValueKind kind = describe(tensor.dtype).kind;
  if (!tensor.shape.dims.empty() || kind < ValueKind::Bool || kind == ValueKind::Complex)
    return {.kind = Kind::Constant, .values = value->id};
  Initializer number{Kind::Constant};
  const auto take = [&](std::string_view element) {
    convertToDouble(tensor.dtype, element, {&number.offset, 1});
    return true;
  };
  return readNumbers(m_model, tensor, {take}) == ValueStatus::Ok ? number : unknown(node.op);
}

Initializer GraphInitializers::valueOf(uint32_t index, int depth) const {
  constexpr int kDeepest = 8;
  if (index == kNone) return unknown("?");
  const Node& node = m_body.nodes[index];
  if (depth > kDeepest) return unknown(node.op);
  const auto input = [&](size_t place) {
    return valueOf(place < node.inputCount ? m_body.inputs(node)[place].node : kNone, depth + 1);
  };
  if (node.op == "Const") return constant(node);
  if (node.op == "Identity") return input(0);
  if (node.op == "Fill") return input(1);
  if (node.op == "ZerosLike" || node.op == "OnesLike") return {Kind::Constant, 1, node.op == "OnesLike" ? 1.0 : 0.0};
  if (isOneOf(node.op, {"RandomUniform", "StatelessRandomUniform", "StatelessRandomUniformV2"})) return {Kind::Uniform};
  if (isOneOf(node.op, {"RandomStandardNormal", "StatelessRandomNormal", "StatelessRandomNormalV2"}))
    return {Kind::Normal};
  if (isOneOf(node.op, {"TruncatedNormal", "StatelessTruncatedNormal", "StatelessTruncatedNormalV2"}))
    return {Kind::TruncatedNormal};
  if (isOneOf(node.op, {"Add", "AddV2", "Sub", "Mul", "RealDiv", "Div"})) return combine(node.op, input(0), input(1));
  // What leads to an orthogonal matrix says more than its last step.
  if (isOneOf(node.op, {"Reshape", "Transpose", "Sign", "DiagPart", "MatrixDiagPartV3"}))
    if (Initializer inner = input(0); inner.kind == Kind::Unknown) return inner;
  return unknown(node.op);
}

}  // namespace savelens
