// The layers of a network: convolutions, pools, normalization and fused recurrent cells.

#include "core/analysis/shapes/op_call.h"

namespace savelens {
namespace {

/// Where an op has the channels among the axes of its input.
struct Layout {
  Layout(const OpCall& call, int64_t spatialAxes)
      : spatial(spatialAxes), isChannelsFirst(call.text("data_format").starts_with("NC")) {}

  [[nodiscard]] int64_t rank() const { return spatial + 2; }
  [[nodiscard]] int64_t channels() const { return isChannelsFirst ? 1 : spatial + 1; }
  [[nodiscard]] int64_t axis(int64_t index) const { return index + (isChannelsFirst ? 2 : 1); }

  int64_t spatial;
  bool isChannelsFirst;
};

int64_t spatialAxesOf(const OpCall& call) {
  return call.op().find("3D") != std::string_view::npos || call.op().find("Volume") != std::string_view::npos ? 3 : 2;
}

int64_t itemAt(std::span<const int64_t> items, int64_t index, int64_t byDefault) {
  return index < std::ssize(items) ? items[index] : byDefault;
}

/// The input with its spatial axes cut down to the places of the window, which has just those axes.
Shape slide(const OpCall& call, const Layout& layout, const Shape& window, std::span<const int64_t> strides) {
  if (call.text("data_format") == "NCHW_VECT_C" || rankOf(call.shape(0)) > layout.rank()) return unknownShape();
  Shape shape = withRank(call.shape(0), layout.rank());
  const std::span<const int64_t> rates = call.numbers(call.numbers("rates").empty() ? "dilations" : "rates");
  for (int64_t i = 0; i < layout.spatial; ++i) {
    const int64_t axis = layout.axis(i);
    int64_t size = shape.dims[axis];
    for (const int64_t side : {0, 1})
      size = addSizes(size, itemAt(call.numbers("explicit_paddings"), 2 * axis + side, 0));
    shape.dims[axis] = windowCount(size, sizeAt(window, i), itemAt(strides, axis, -1), itemAt(rates, axis, 1),
                                   call.text("padding") == "SAME");
  }
  return shape;
}

void convolve(OpCall& call) {
  const Layout layout(call, spatialAxesOf(call));
  const Shape filter = withRank(call.shape(1), layout.rank());
  const bool isDepthwise = call.op().find("Depthwise") != std::string_view::npos;
  const int64_t channels = multiplySizes(sizeAt(filter, -1), isDepthwise ? sizeAt(filter, -2) : 1);
  const Shape places = slide(call, layout, filter, call.numbers("strides"));
  call.giveAll({}, 1);
  call.give(withSize(places, layout.channels(), channels));
  call.multiplyAdds = multiplySizes(productOf(withSize(places, layout.channels(), 1)), productOf(filter));
}

/// A transposed convolution applies its filter once for each place of what it is given.
void convolveBack(OpCall& call) {
  const Layout layout(call, spatialAxesOf(call));
  const Shape given = withRank(call.shape(2), layout.rank());
  const Shape filter = withRank(call.shape(1), layout.rank());
  Shape shape = withRank(call.op() == "Conv2DBackpropInputV2" ? call.shape(0) : call.in(0).asShape(), layout.rank());
  if (sizeAt(shape, 0) < 0 && sizeAt(given, 0) != -1) shape.dims[0] = given.dims[0];
  call.give(std::move(shape));
  call.multiplyAdds = multiplySizes(productOf(withSize(given, layout.channels(), 1)), productOf(filter));
}

Shape spatialPart(const Layout& layout, std::span<const int64_t> sizes) {
  Shape window;
  for (int64_t i = 0; i < layout.spatial; ++i) window.dims.push_back(itemAt(sizes, layout.axis(i), -1));
  return window;
}

void pool(OpCall& call) {
  const Layout layout(call, spatialAxesOf(call));
  const auto setting = [&](const char* key, size_t input) {
    const std::span<const int64_t> numbers = call.numbers(key);
    return call.op() == "MaxPoolV2" ? call.in(input).integers().value_or(Dims()) : Dims(numbers.begin(), numbers.end());
  };
  const Dims sizes = setting("ksize", 1);
  const Dims strides = setting("strides", 2);
  Shape shape = slide(call, layout, spatialPart(layout, sizes), strides);
  for (const int64_t axis : {int64_t{0}, layout.channels()})
    shape = withSize(shape, axis,
                     windowCount(sizeAt(shape, axis), itemAt(sizes, axis, -1), itemAt(strides, axis, -1), 1,
                                 call.text("padding") == "SAME"));
  call.giveAll(shape);
  if (call.op().starts_with("Quantized")) call.giveAll({}, 1);
}

void extractPatches(OpCall& call) {
  const Layout layout(call, spatialAxesOf(call));
  const Shape window = spatialPart(layout, call.numbers("ksizes"));
  const Shape places = slide(call, layout, window, call.numbers("strides"));
  call.give(withSize(places, -1, multiplySizes(sizeAt(places, -1), productOf(window))));
}

int64_t channelAxis(const OpCall& call) {
  return call.text("data_format").starts_with("NC") ? 1 : -1;
}

Shape withChannels(const OpCall& call, const Shape& shape, const Shape& vector) {
  const int64_t axis = channelAxis(call);
  return sizeAt(shape, axis) < 0 && sizeAt(vector, 0) >= 0 ? withSize(shape, axis, sizeAt(vector, 0)) : shape;
}

void normalize(OpCall& call) {
  const bool isGradient = call.op().find("Grad") != std::string_view::npos;
  const int64_t rank = call.text("data_format").size() == 5 ? 5 : 4;
  const Shape shape = withChannels(call, withRank(call.shape(0), rank), call.shape(isGradient ? 2 : 1));
  call.give(shape);
  for (size_t port = 1; port < (isGradient ? 3U : 5U); ++port) call.give({{sizeAt(shape, channelAxis(call))}}, port);
  if (isGradient) call.giveAll({{0}}, 3);
}

void moveDepth(OpCall& call) {
  if (call.text("data_format") == "NCHW_VECT_C") return;
  const Layout layout(call, 2);
  const int64_t block = call.number("block_size");
  const bool isToSpace = call.op() == "DepthToSpace";
  Shape shape = withRank(call.shape(0), 4);
  for (const int64_t axis : {layout.axis(0), layout.axis(1)})
    shape.dims[axis] = (isToSpace ? multiplySizes : divideSize)(shape.dims[axis], block);
  int64_t& depth = shape.dims[layout.channels()];
  depth = (isToSpace ? divideSize : multiplySizes)(depth, block * block);
  call.give(std::move(shape));
}

void moveBatch(OpCall& call) {
  const bool isGeneral = call.op().ends_with("ND");
  const Shape block =
      isGeneral ? call.in(1).asShape() : Shape{Dims(2, std::max<int64_t>(call.number("block_size"), -1))};
  const std::vector<Element>& margins = call.in(isGeneral ? 2 : 1).values;
  Shape shape = isGeneral ? call.shape(0) : withRank(call.shape(0), 4);
  if (block.unknownRank || rankOf(shape) <= rankOf(block)) return call.give(shapeOfRank(rankOf(shape)));
  const bool isToBatch = call.op().starts_with("Space");
  shape.dims[0] = (isToBatch ? multiplySizes : divideSize)(shape.dims[0], productOf(block));
  for (size_t i = 0; i < block.dims.size(); ++i) {
    const int64_t margin = 2 * i + 1 < margins.size() ? addSizes(margins[2 * i].size(), margins[2 * i + 1].size()) : -1;
    int64_t& size = shape.dims[i + 1];
    size = isToBatch ? divideSize(addSizes(size, margin), block.dims[i])
                     : slicedSize(margin < 0 ? -1 : multiplySizes(size, block.dims[i]), margin, {}, 1);
  }
  call.give(std::move(shape));
}

/// `steps` has the axes of the input before its last.
void fusedCell(OpCall& call, const Shape& steps, int64_t units, int64_t weights) {
  call.giveAll(steps + Shape{{units}});
  call.multiplyAdds = multiplySizes(productOf(steps), weights);
}

void cudnnRnn(OpCall& call) {
  const Shape input = withRank(call.shape(0), 3);
  const int64_t directions = call.text("direction") == "bidirectional" ? 2 : 1;
  const int64_t units = sizeAt(call.shape(1), 2);
  call.give(withSize(input, 2, multiplySizes(units, directions)));
  call.give(withRank(call.shape(1), 3), 1);
  const std::string_view mode = call.text("rnn_mode");
  if (mode.empty() || mode == "lstm") call.give(withRank(call.shape(2), 3), 2);
  // Of its parameters, all but two biases for each gate are factors.
  int64_t gates = mode == "gru" ? 3 : 1;
  if (mode.empty() || mode == "lstm") gates = 4;
  const int64_t biases =
      multiplySizes(multiplySizes(2 * gates, units), call.flag("time_major", true) ? sizeAt(call.shape(1), 0) : -1);
  const int64_t factors = biases >= 0 ? slicedSize(sizeAt(call.shape(3), 0), biases, {}, 1) : -1;
  call.multiplyAdds = multiplySizes(productOf(axesOf(input, 0, 2)), factors);
}

/// StableHLO's, whose layout we do not read. The filter has the output's channels last, or first.
void convolution(OpCall& call) {
  const Shape result = call.shapeAttr("_output_shapes");
  const Shape& filter = call.shape(1);
  int64_t channels = sizeAt(filter, 0) == sizeAt(result, 1) ? sizeAt(result, 1) : -1;
  if (sizeAt(filter, -1) == sizeAt(result, -1)) channels = sizeAt(result, -1);
  call.multiplyAdds = multiplySizes(divideSize(productOf(result), channels), productOf(filter));
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"Conv2D Conv3D DepthwiseConv2dNative QuantizedConv2D _FusedConv2D _FusedDepthwiseConv2dNative", convolve},
    {"Conv2DBackpropInput Conv2DBackpropInputV2 Conv3DBackpropInputV2 DepthwiseConv2dNativeBackpropInput",
     convolveBack},
    {"Conv2DBackpropFilter Conv3DBackpropFilterV2 DepthwiseConv2dNativeBackpropFilter",
     [](OpCall& call) { call.give(withRank(call.in(1).asShape(), spatialAxesOf(call) + 2)); }},
    {"convolution", convolution},
    {"AvgPool AvgPool3D MaxPool MaxPoolV2 MaxPool3D MaxPoolWithArgmax QuantizedAvgPool QuantizedMaxPool", pool},
    {"Dilation2D", [](OpCall& call) { call.give(slide(call, {call, 2}, call.shape(1), call.numbers("strides"))); }},
    {"ExtractImagePatches ExtractVolumePatches", extractPatches},
    {"BiasAdd", [](OpCall& call) { call.give(withChannels(call, call.shape(0), call.shape(1))); }},
    {"BiasAddGrad", [](OpCall& call) { call.give({{sizeAt(call.shape(0), channelAxis(call))}}); }},
    {"FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3 FusedBatchNormGrad FusedBatchNormGradV2 FusedBatchNormGradV3",
     normalize},
    {"DepthToSpace SpaceToDepth", moveDepth},
    {"SpaceToBatch SpaceToBatchND BatchToSpace BatchToSpaceND", moveBatch},
    {"LSTMBlockCell",
     [](OpCall& call) {
       fusedCell(call, {{sizeAt(call.shape(0), 0)}}, sizeAt(call.shape(1), 1), productOf(call.shape(3)));
     }},
    {"BlockLSTM BlockLSTMV2",
     [](OpCall& call) {
       fusedCell(call, axesOf(withRank(call.shape(1), 3), 0, 2), sizeAt(call.shape(2), 1), productOf(call.shape(4)));
     }},
    {"GRUBlockCell",
     [](OpCall& call) {
       fusedCell(call, {{sizeAt(call.shape(0), 0)}}, sizeAt(call.shape(1), 1),
                 addSizes(productOf(call.shape(2)), productOf(call.shape(3))));
     }},
    {"CudnnRNN CudnnRNNV2 CudnnRNNV3", cudnnRnn},
});

}  // namespace

std::span<const ShapeRule> windowRules() {
  return kRules;
}

}  // namespace savelens
