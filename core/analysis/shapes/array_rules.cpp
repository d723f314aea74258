// Ops that make a tensor, hand it on, or give its elements another shape.

#include "core/analysis/shapes/op_call.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

void constant(OpCall& call) {
  constexpr int64_t kMaxFloats = 4;
  const auto* value = call.attr("value").first<AttrTensor>();
  if (value == nullptr) return;
  const Tensor& tensor = call.model().tensors[value->id];
  call.give(withoutSymbols(tensor.shape));
  const DTypeInfo& type = describe(tensor.dtype);
  const bool isWhole = tensor.dtype == DType::Int32 || tensor.dtype == DType::Int64 || tensor.dtype == DType::Bool;
  const bool isReal = tensor.dtype == DType::Float32 || tensor.dtype == DType::Float64;
  const int64_t count = productOf(tensor.shape);
  if (count <= 0 || !(isWhole ? count <= Fact::kMaxValues : isReal && count <= kMaxFloats)) return;
  std::vector<Element> values;
  const auto take = [&](std::string_view elements) {
    for (size_t at = 0; at < elements.size(); at += type.width)
      convertToDouble(tensor.dtype, elements.substr(at, type.width), {&values.emplace_back().number, 1});
    return true;
  };
  if (readNumbers(call.model(), tensor, {take}) != ValueStatus::Ok) return;
  for (Element& one : isWhole ? values : std::span<Element>()) one = Element::ofInteger(one.number);
  call.out().values = std::move(values);
}

/// Until version 22 of the format, and for the op Variable ever since, a scalar also stands for an unknown shape.
void declared(OpCall& call) {
  const Shape shape = call.shapeAttr("shape");
  const bool isVague = call.op() == "Variable" ||
                       (call.op() == "Placeholder" && call.model().graphs[call.id().body.graph].producer <= 21);
  if (!isVague || !shape.dims.empty()) call.give(shape);
}

void giveSizes(OpCall& call, const Shape& shape, size_t port) {
  call.give({{rankOf(shape)}}, port);
  if (std::ssize(shape.dims) > Fact::kMaxValues) return;
  for (const int64_t size : shape.dims) call.out(port).values.push_back(Element::ofSize(size));
}

void giveNumber(OpCall& call, int64_t size) {
  call.give({});
  call.out().values = {Element::ofSize(size)};
}

void fill(OpCall& call, const Shape& shape, Element value) {
  call.give(shape);
  const int64_t count = productOf(shape);
  if (count > 0 && count <= Fact::kMaxValues && (value.isKnown() || value.symbol != -1))
    call.out().values.assign(count, value);
}

void rearrange(OpCall& call, Shape shape) {
  if (productOf(shape) == std::ssize(call.in(0).values)) call.out().values = call.in(0).values;
  call.giveAll({}, 1);
  call.give(std::move(shape));
}

void reshape(OpCall& call) {
  const std::vector<Element>& sizes = call.in(1).values;
  const Shape target = call.in(1).asShape();
  const auto open = std::ranges::find(sizes, -1.0, &Element::number);
  const bool isOpen = open != sizes.end() && sizes.size() == target.dims.size();
  rearrange(call, reshaped(call.shape(0), target, isOpen ? std::optional<size_t>(open - sizes.begin()) : std::nullopt));
}

void squeeze(OpCall& call) {
  Shape shape = call.shape(0);
  if (const std::span<const int64_t> axes = call.numbers("squeeze_dims"); !axes.empty())
    return rearrange(call, reduced(shape, axes, false));
  if (std::ranges::any_of(shape.dims, [](int64_t size) { return size < 0; })) return;
  std::erase(shape.dims, 1);
  rearrange(call, std::move(shape));
}

/// The values of the inputs, in turn for each place before the axis.
void interleave(OpCall& call, size_t first, size_t end, std::optional<int64_t> axis) {
  const Shape& result = call.out().shape;
  const int64_t count = productOf(result);
  if (count <= 0 || count > Fact::kMaxValues || !axisWithin(axis, rankOf(result))) return;
  const int64_t rounds = productOf(axesOf(result, 0, *axis));
  std::vector<Element> values;
  for (int64_t round = 0; round < rounds; ++round) {
    for (size_t input = first; input < end; ++input) {
      const std::optional<std::vector<Element>> part = call.in(input).elements();
      if (!part) return;
      const int64_t length = std::ssize(*part) / rounds;
      values.insert(values.end(), part->begin() + round * length, part->begin() + (round + 1) * length);
    }
  }
  if (std::ssize(values) == count) call.out().values = std::move(values);
}

void concatenate(OpCall& call, size_t first, size_t end, size_t axisInput) {
  call.giveAll({}, 1);
  call.give(concatenated(call.shapes(first, end), call.integer(axisInput)));
  interleave(call, first, std::min(end, call.inputCount()), call.integer(axisInput));
}

Shape commonShape(const OpCall& call) {
  Shape shape = unknownShape();
  for (size_t i = 0; i < call.inputCount(); ++i) shape = refined(std::move(shape), call.shape(i));
  return shape;
}

void pack(OpCall& call) {
  call.give(withAxis(commonShape(call), call.number("axis"), static_cast<int64_t>(call.inputCount())));
  interleave(call, 0, call.inputCount(), call.number("axis"));
}

void transpose(OpCall& call) {
  const std::optional<Dims> order = call.in(1).integers();
  if (!order) return call.give(shapeOfRank(std::max(rankOf(call.shape(0)), sizeAt(call.shape(1), 0))));
  call.give(permuted(call.shape(0), *order));
}

void pad(OpCall& call) {
  const std::vector<Element>& amounts = call.in(1).values;
  Shape shape = refined(call.shape(0), shapeOfRank(sizeAt(call.shape(1), 0)));
  for (size_t axis = 0; axis < shape.dims.size(); ++axis) {
    const int64_t extra =
        amounts.size() == 2 * shape.dims.size() ? addSizes(amounts[2 * axis].size(), amounts[2 * axis + 1].size()) : -1;
    int64_t& size = shape.dims[axis];
    if (call.op() != "MirrorPadGrad")
      size = addSizes(size, extra);
    else if (extra != 0)
      size = extra > 0 && size >= extra ? size - extra : -1;
  }
  call.give(std::move(shape));
}

void range(OpCall& call) {
  const double start = call.in(0).element().number;
  const double step = call.in(2).element().number;
  if (start == 0 && step == 1 && !call.in(1).element().isKnown()) return call.give({{call.in(1).element().size()}});
  double steps = (call.in(1).element().number - start) / step;
  if (call.out().dtype == DType::Float32) steps = static_cast<float>(static_cast<float>(steps * step) / step);
  const int64_t count = Element{std::ceil(steps)}.size();
  call.give({{count}});
  for (int64_t i = 0; i < count && count <= Fact::kMaxValues; ++i)
    call.out().values.push_back({start + static_cast<double>(i) * step});
}

void oneHot(OpCall& call) {
  call.give(withAxis(call.shape(0), call.number("axis", -1), call.in(1).element().size()));
}

void bitcast(OpCall& call) {
  const int from = describe(withoutReference(call.in(0).dtype)).width;
  const int to = describe(call.out().dtype).width;
  if (from == 0 || to == 0) return;
  call.give(from > to ? call.shape(0) + Shape{{from / to}} : axesOf(call.shape(0), 0, from < to ? -1 : INT64_MAX));
}

/// The axes along which each of two shapes is broadcast.
void broadcastGradientArgs(OpCall& call) {
  call.giveAll({{-1}});
  std::array sizes{call.in(0).integers(), call.in(1).integers()};
  if (!sizes[0] || !sizes[1]) return;
  const size_t rank = std::max(sizes[0]->size(), sizes[1]->size());
  const bool areEqual = sizes[0] == sizes[1];
  for (size_t side = 0; side < 2 && (!areEqual || std::ranges::count(*sizes[0], 1) == 0); ++side) {
    sizes.at(side)->insert(sizes.at(side)->begin(), rank - sizes.at(side)->size(), 1);
    for (size_t axis = 0; axis < rank; ++axis)
      if ((*sizes.at(side))[axis] == 1) call.out(side).values.push_back({static_cast<double>(axis)});
    call.give({{std::ssize(call.out(side).values)}}, side);
  }
}

void invertPermutation(OpCall& call) {
  call.give(withRank(call.shape(0), 1));
  const Dims order = call.in(0).integers().value_or(Dims());
  call.out().values.resize(order.size());
  for (size_t i = 0; i < order.size(); ++i)
    if (const auto place = axisWithin(order[i], std::ssize(order)))
      call.out().values[*place] = {static_cast<double>(i)};
}

void dynamicStitch(OpCall& call) {
  const size_t parts = call.inputCount() / 2;
  Shape rest = unknownShape();
  int64_t length = 0;
  std::vector<Element> values;
  for (size_t i = 0; i < parts; ++i) {
    if (!call.shape(i).unknownRank) rest = refined(rest, axesOf(call.shape(parts + i), rankOf(call.shape(i))));
    const std::optional<Dims> places = call.in(i).integers();
    if (!places) length = -1;
    const std::vector<Element>& data = call.in(parts + i).values;
    for (size_t k = 0; length >= 0 && k < places->size(); ++k) {
      const int64_t place = (*places)[k];
      length = std::max(length, place + 1);
      if (place < 0 || length > Fact::kMaxValues) continue;
      values.resize(length);
      values[place] = data.size() == places->size() ? data[k] : Element();
    }
  }
  call.give(Shape{{length}} + rest);
  if (rankOf(rest) == 0 && std::ssize(values) == length) call.out().values = std::move(values);
}

void matrixDiagonal(OpCall& call) {
  const Shape& shape = call.shape(0);
  const bool isMain = call.inputCount() == 1 || call.integer(1) == 0;
  if (isMain && call.op().find("Part") != std::string_view::npos) {
    const int64_t least = std::max<int64_t>(-1, std::min(sizeAt(shape, -1), sizeAt(shape, -2)));
    call.give(axesOf(shape, 0, -2) + Shape{{least}});
  } else if (isMain && call.integer(2) == -1 && call.integer(3) == -1) {
    call.give(shape + Shape{{sizeAt(shape, -1)}});
  }
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"Const HostConst", constant},
    {"Placeholder PlaceholderV2 PlaceholderWithDefault Variable VariableV2", declared},
    {"Identity RefIdentity Snapshot StopGradient PreventGradient GuaranteeConst DeepCopy Copy CopyHost DebugIdentity "
     "DebugIdentityV2 DebugGradientIdentity CheckNumerics CheckNumericsV2 Print Enter RefEnter Exit RefExit "
     "NextIteration RefNextIteration",
     [](OpCall& call) { call.pass(call.in(0)); }},
    {"Switch RefSwitch",
     [](OpCall& call) {
       for (const size_t port : {0, 1}) call.pass(call.in(0), port);
     }},
    {"IdentityN",
     [](OpCall& call) {
       for (size_t i = 0; i < call.outputCount(); ++i) call.pass(call.in(i), i);
     }},
    {"EnsureShape",
     [](OpCall& call) {
       call.pass(call.in(0));
       call.give(refined(call.shapeAttr("shape"), call.shape(0)));
     }},
    {"Assign",
     [](OpCall& call) {
       call.give(call.flag("validate_shape", true) ? refined(call.shape(0), call.shape(1)) : call.shape(1));
     }},
    {"AddN", [](OpCall& call) { call.give(commonShape(call)); }},
    {"Shape ShapeN",
     [](OpCall& call) {
       for (size_t i = 0; i < call.outputCount(); ++i) giveSizes(call, call.shape(i), i);
     }},
    {"VariableShape", [](OpCall& call) { giveSizes(call, call.in(0).heldShape(), 0); }},
    {"BroadcastArgs", [](OpCall& call) { giveSizes(call, broadcast(call.in(0).asShape(), call.in(1).asShape()), 0); }},
    {"BroadcastGradientArgs", broadcastGradientArgs},
    {"Size", [](OpCall& call) { giveNumber(call, productOf(call.shape(0))); }},
    {"Rank", [](OpCall& call) { giveNumber(call, rankOf(call.shape(0))); }},
    {"Fill", [](OpCall& call) { fill(call, call.in(0).asShape(), call.in(1).element()); }},
    {"ZerosLike", [](OpCall& call) { fill(call, call.shape(0), {0}); }},
    {"OnesLike", [](OpCall& call) { fill(call, call.shape(0), {1}); }},
    {"Range", range},
    {"Reshape QuantizedReshape", reshape},
    {"Squeeze", squeeze},
    {"ExpandDims", [](OpCall& call) { rearrange(call, withAxis(call.shape(0), call.integer(1), 1)); }},
    {"ConcatV2", [](OpCall& call) { concatenate(call, 0, call.inputCount() - 1, call.inputCount() - 1); }},
    {"Concat QuantizedConcat", [](OpCall& call) { concatenate(call, 1, 1 + call.number("N"), 0); }},
    {"Pack", pack},
    {"Transpose ConjugateTranspose", transpose},
    {"InvertPermutation", invertPermutation},
    {"Pad PadV2 MirrorPad MirrorPadGrad", pad},
    {"OneHot", oneHot},
    {"Bitcast", bitcast},
    {"Where", [](OpCall& call) { call.give({{-1, rankOf(call.shape(0))}}); }},
    {"DynamicStitch ParallelDynamicStitch", dynamicStitch},
    {"DiagPart", [](OpCall& call) { call.give(axesOf(call.shape(0), 0, rankOf(call.shape(0)) / 2)); }},
    {"MatrixDiagPart MatrixDiagPartV2 MatrixDiagPartV3 MatrixDiagV2 MatrixDiagV3", matrixDiagonal},
});

}  // namespace

std::span<const ShapeRule> arrayRules() {
  return kRules;
}

}  // namespace savelens
