// Arithmetic: element by element, along axes, and products of matrices.

#include "core/analysis/shapes/op_call.h"
#include "core/base/strings.h"

namespace savelens {
namespace {

/// As the type would hold it. Unknown if it overflows, or if the type is none that shapes are computed in.
Element asType(double number, DType dtype) {
  switch (dtype) {
    case DType::Bool: return {std::isnan(number) ? number : static_cast<double>(number != 0)};
    case DType::Int32: return {std::abs(number) < 0x1p31 ? std::trunc(number) : NAN};
    case DType::Int64: return Element::ofInteger(std::trunc(number));
    case DType::Float32: return {std::abs(number) < 0x1p127 ? static_cast<float>(number) : NAN};
    case DType::Float64: return {number};
    default: return {};
  }
}

double computed(std::string_view op, double a) {
  if (op == "Neg") return -a;
  if (op == "Abs") return std::abs(a);
  if (op == "Floor") return std::floor(a);
  if (op == "Ceil") return std::ceil(a);
  if (op == "Round") return std::nearbyint(a);
  if (op == "Sqrt") return std::sqrt(a);
  if (op == "Square") return a * a;
  return op == "LogicalNot" ? 1 - a : a;
}

std::optional<bool> compared(std::string_view op, double a, double b) {
  if (op == "Equal") return a == b;
  if (op == "NotEqual") return a != b;
  if (op == "Less") return a < b;
  if (op == "LessEqual") return a <= b;
  if (op == "Greater") return a > b;
  return op == "GreaterEqual" ? std::optional(a >= b) : std::nullopt;
}

double computed(std::string_view op, double a, double b) {
  if (isOneOf(op, {"Add", "AddV2", "Sum"})) return a + b;
  if (op == "Sub") return a - b;
  if (op == "Mul" || op == "Prod") return a * b;
  if (isOneOf(op, {"Maximum", "Max", "LogicalOr", "Any"})) return std::max(a, b);
  if (isOneOf(op, {"Minimum", "Min", "LogicalAnd", "All"})) return std::min(a, b);
  if (isOneOf(op, {"Div", "RealDiv", "TruncateDiv"})) return a / b;
  if (op == "FloorDiv") return std::floor(a / b);
  if (op == "FloorMod") return a - b * std::floor(a / b);
  if (op == "Mod" || op == "TruncateMod") return std::fmod(a, b);
  if (op == "Pow") return std::pow(a, b);
  const std::optional<bool> truth = compared(op, a, b);
  return truth ? static_cast<double>(*truth) : NAN;
}

Element combined(std::string_view op, Element a, Element b, DType dtype) {
  if (a.isKnown() && b.isKnown()) return asType(computed(op, a.number, b.number), dtype);
  // A size that is multiplied by 1 is still that size.
  const double neutral = isOneOf(op, {"Mul", "Prod", "FloorDiv"}) ? 1 : 0;
  if (!isOneOf(op, {"Mul", "Prod", "FloorDiv", "Add", "AddV2", "Sub"})) return {};
  if (b.number == neutral) return a;
  return a.number == neutral && op != "Sub" && op != "FloorDiv" ? b : Element();
}

void unary(OpCall& call) {
  call.give(call.shape(0));
  const DType dtype = call.out().dtype;
  const bool keepsSizes = call.op() == "Cast" && (dtype == DType::Int32 || dtype == DType::Int64);
  for (const Element& value : call.in(0).values)
    call.out().values.push_back(!value.isKnown() && keepsSizes ? value
                                                               : asType(computed(call.op(), value.number), dtype));
}

/// For an input that is a single value or has the output's shape.
Element broadcastAt(const Fact& fact, const Shape& shape, size_t index) {
  return fact.shape == shape && index < fact.values.size() ? fact.values[index] : fact.element();
}

size_t valueCount(OpCall& call) {
  const int64_t count = productOf(call.out().shape);
  return count > 0 && count <= Fact::kMaxValues ? count : 0;
}

void binary(OpCall& call) {
  const Shape& a = call.shape(0);
  const Shape& b = call.shape(1);
  // Such a comparison of shapes that do not fit gives one boolean.
  if (!call.flag("incompatible_shape_error", true) && rankOf(a) != 0 && rankOf(b) != 0 && (a != b || productOf(a) < 0))
    return;
  call.giveAll({}, 1);
  call.give(broadcast(a, b));
  if (call.in(0).values.empty() || call.in(1).values.empty()) return;
  Fact& result = call.out();
  for (size_t i = 0; i < valueCount(call); ++i)
    result.values.push_back(combined(call.op(), broadcastAt(call.in(0), result.shape, i),
                                     broadcastAt(call.in(1), result.shape, i), result.dtype));
}

void select(OpCall& call) {
  call.give(call.op() == "Select" ? refined(call.shape(1), call.shape(2))
                                  : broadcast(call.shape(0), broadcast(call.shape(1), call.shape(2))));
  Fact& result = call.out();
  for (size_t i = 0; i < valueCount(call) && !call.in(0).values.empty(); ++i) {
    const Element condition = broadcastAt(call.in(0), result.shape, i);
    result.values.push_back(condition.isKnown() ? broadcastAt(call.in(condition.number != 0 ? 1 : 2), result.shape, i)
                                                : Element());
  }
}

void broadcastAll(OpCall& call) {
  Shape shape;
  for (size_t i = 0; i < call.inputCount(); ++i) shape = broadcast(shape, call.shape(i));
  call.give(std::move(shape));
}

void reduce(OpCall& call) {
  const Fact& input = call.in(0);
  const std::optional<Dims> axes = call.in(1).integers();
  if (!axes) return call.give(shapeOfRank(call.flag("keep_dims") ? rankOf(input.shape) : -1));
  call.give(reduced(input.shape, *axes, call.flag("keep_dims")));
  if (productOf(call.out().shape) != 1 || !isOneOf(call.op(), {"Sum", "Prod", "Max", "Min", "All", "Any"})) return;
  if (productOf(input.shape) == 0 && call.op() == "Prod") call.out().values = {{1}};
  if (input.values.empty()) return;
  Element total = input.values.front();
  for (const Element& value : std::span(input.values).subspan(1))
    total = combined(call.op(), total, value, call.out().dtype);
  call.out().values = {total};
}

void multiply(OpCall& call, const Shape& a, const Shape& b, bool transposesA, bool transposesB) {
  call.giveAll({}, 1);
  call.give(matrixProduct(a, b, transposesA, transposesB));
  const int64_t depth = std::max(sizeAt(a, transposesA ? -2 : -1), sizeAt(b, transposesB ? -1 : -2));
  call.multiplyAdds = multiplySizes(productOf(call.out().shape), depth);
}

void contract(OpCall& call) {
  Contraction contraction = einsum(call.text("equation"), call.shapes(0, call.inputCount()));
  call.give(std::move(contraction.result));
  call.multiplyAdds = contraction.multiplyAdds;
}

/// StableHLO's product, whose axes we do not read. Mostly just one choice of them fits the shapes.
void dotGeneral(OpCall& call) {
  const Shape result = call.shapeAttr("_output_shapes");
  const int64_t spare = rankOf(call.shape(0)) + rankOf(call.shape(1)) - rankOf(result);
  call.multiplyAdds = -1;
  for (int64_t batchAxes = spare % 2; batchAxes <= std::min(spare - 2, rankOf(result)); batchAxes += 2) {
    const int64_t square = divideSize(multiplySizes(productOf(call.shape(0)), productOf(call.shape(1))),
                                      multiplySizes(productOf(result), productOf(axesOf(result, 0, batchAxes))));
    const int64_t depth = square > 0 ? std::llround(std::sqrt(square)) : 0;
    if (depth == 0 || depth * depth != square || productOf(call.shape(0)) % depth != 0 ||
        productOf(call.shape(1)) % depth != 0)
      continue;
    const int64_t count = multiplySizes(productOf(result), depth);
    const bool isAmbiguous = call.multiplyAdds >= 0 && call.multiplyAdds != count;
    call.multiplyAdds = isAmbiguous ? -1 : count;
    if (isAmbiguous) return;
  }
}

void realTransform(OpCall& call) {
  const int64_t axes = call.op() == "RFFT" ? 1 : 2;
  const Shape lengths = withRank(call.in(1).asShape(), axes);
  const int64_t last = lengths.dims.back();
  call.give(axesOf(call.shape(0), 0, -axes) + withSize(lengths, -1, last > 0 ? last / 2 + 1 : -1));
}

void decompose(OpCall& call) {
  const Shape batch = axesOf(call.shape(0), 0, -2);
  const int64_t rows = sizeAt(call.shape(0), -2);
  const int64_t columns = sizeAt(call.shape(0), -1);
  const int64_t least = std::max<int64_t>(-1, std::min(rows, columns));
  const bool isFull = call.flag("full_matrices");
  const Shape left = batch + Shape{{rows, isFull ? rows : least}};
  if (call.op() == "Qr") {
    call.give(left);
    return call.give(batch + Shape{{isFull ? rows : least, columns}}, 1);
  }
  call.give(batch + Shape{{least}});
  if (!call.flag("compute_uv", true)) return;
  call.give(left, 1);
  call.give(batch + Shape{{columns, isFull ? columns : least}}, 2);
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"Cast Neg Abs Floor Ceil Round Sqrt Square LogicalNot", unary},
    {"Add AddV2 Sub Mul MulNoNan Div DivNoNan RealDiv FloorDiv TruncateDiv FloorMod Mod TruncateMod Pow Maximum "
     "Minimum "
     "Equal NotEqual ApproximateEqual Less LessEqual Greater GreaterEqual LogicalAnd LogicalOr SquaredDifference Atan2 "
     "Complex BitwiseAnd BitwiseOr BitwiseXor LeftShift RightShift Igamma Igammac IgammaGradA Polygamma Zeta Xdivy "
     "Xlogy Xlog1py NextAfter RandomGammaGrad QuantizedAdd QuantizedMul",
     binary},
    {"Select SelectV2", select},
    {"Betainc StringJoin Substr", broadcastAll},
    {"Sum Prod Max Min Mean All Any EuclideanNorm ReduceJoin", reduce},
    {"ArgMax ArgMin", [](OpCall& call) { call.give(withoutAxis(call.shape(0), call.integer(1))); }},
    {"MatMul SparseMatMul QuantizedMatMul _FusedMatMul",
     [](OpCall& call) {
       multiply(call, withRank(call.shape(0), 2), withRank(call.shape(1), 2), call.flag("transpose_a"),
                call.flag("transpose_b"));
     }},
    {"BatchMatMul BatchMatMulV2 BatchMatMulV3",
     [](OpCall& call) { multiply(call, call.shape(0), call.shape(1), call.flag("adj_x"), call.flag("adj_y")); }},
    {"SparseTensorDenseMatMul",
     [](OpCall& call) {
       multiply(call, withRank(call.in(2).asShape(), 2), withRank(call.shape(3), 2), call.flag("adjoint_a"),
                call.flag("adjoint_b"));
       call.multiplyAdds = multiplySizes(sizeAt(call.shape(1), 0), sizeAt(call.out().shape, 1));
     }},
    {"Einsum XlaEinsum", contract},
    {"dot_general dot", dotGeneral},
    {"XlaDot XlaDotV2 XlaConv XlaConvV2 UniformQuantizedDot UniformQuantizedDotHybrid UniformQuantizedConvolution "
     "UniformQuantizedConvolutionHybrid FusedPadConv2D FusedResizeAndPadConv2D Conv dynamic_conv",
     [](OpCall& call) { call.multiplyAdds = -1; }},
    {"RFFT RFFT2D", realTransform},
    {"MatrixTriangularSolve",
     [](OpCall& call) {
       call.give(broadcast(axesOf(call.shape(0), 0, -2), axesOf(call.shape(1), 0, -2)) +
                 Shape{{sizeAt(call.shape(1), -2), sizeAt(call.shape(1), -1)}});
     }},
    {"SoftmaxCrossEntropyWithLogits",
     [](OpCall& call) {
       const Shape both = withRank(broadcast(call.shape(0), call.shape(1)), 2);
       call.give(axesOf(both, 0, 1));
       call.give(both, 1);
     }},
    {"Qr Svd", decompose},
    {"SelfAdjointEigV2 Eig",
     [](OpCall& call) {
       call.give(axesOf(call.shape(0), 0, -1));
       if (call.flag("compute_v", true)) call.give(call.shape(0), 1);
     }},
});

}  // namespace

std::span<const ShapeRule> mathRules() {
  return kRules;
}

}  // namespace savelens
