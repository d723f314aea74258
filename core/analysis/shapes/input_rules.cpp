// Ops at the two ends of a network: iterators, parsers, decoders and restores.

#include <bit>

#include "core/analysis/keys/slice_match.h"
#include "core/analysis/shapes/op_call.h"
#include "core/base/strings.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

void listedShapes(OpCall& call) {
  const std::span<const Shape> shapes =
      call.attr(call.op().starts_with("Infeed") ? "shapes" : "output_shapes").all<Shape>();
  for (size_t port = 0; port < shapes.size(); ++port) call.give(withoutSymbols(shapes[port]), port);
}

/// Its outputs are the indices of each sparse feature, then their values and shapes, then the dense and ragged ones.
void parseExample(OpCall& call) {
  const size_t sparse = call.attr("sparse_types").all<DType>().size();
  const Shape batch = call.op() == "ParseExample" ? withRank(call.shape(0), 1) : call.shape(0);
  const Shape examples = call.op() == "ParseSingleExample" ? Shape() : batch;
  const int64_t rank = examples.unknownRank ? -1 : rankOf(examples) + 1;
  for (size_t i = 0; i < sparse; ++i) {
    call.give({{-1, rank}}, i);
    call.give({{-1}}, sparse + i);
    call.give({{rank}}, 2 * sparse + i);
  }
  size_t port = 3 * sparse;
  for (const Shape& dense : call.attr("dense_shapes").all<Shape>()) call.give(examples + withoutSymbols(dense), port++);
  call.giveAll({{-1}}, port);
}

int64_t sizeOrUnknown(int64_t size) {
  return size > 0 ? size : -1;
}

void decodeImage(OpCall& call) {
  if (call.op() != "DecodeImage" || !call.flag("expand_animations", true))
    call.give({{-1, -1, sizeOrUnknown(call.number("channels"))}});
}

void decodeSound(OpCall& call) {
  call.give({{sizeOrUnknown(call.number("desired_samples")), sizeOrUnknown(call.number("desired_channels"))}});
  call.give({}, 1);
}

void spectrogram(OpCall& call) {
  const int64_t window = call.number("window_size");
  const int64_t slices = windowCount(sizeAt(call.shape(0), 0), window, call.number("stride"), 1, false);
  const int64_t bins = window > 0 ? 1 + static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(window)) / 2) : -1;
  call.give({{sizeAt(call.shape(0), 1), slices, bins}});
}

/// Only a slice has its shape spelled in the graph.
void restore(OpCall& call) {
  const Tensor* slices = call.constant(2);
  if (slices == nullptr || slices->dtype != DType::String) return;
  size_t port = 0;
  readStrings(call.model(), *slices, [&](std::string_view spelling) {
    const Extents extents = parseSlice(spelling);
    const std::vector<std::string_view> sizes = split(spelling, ' ');
    Shape shape = shapeOfRank(extents.empty() || sizes.size() <= extents.size() ? -1 : std::ssize(extents));
    for (size_t axis = 0; axis < shape.dims.size(); ++axis)
      shape.dims[axis] = extents[axis].length >= 0
                             ? extents[axis].length
                             : Element{static_cast<double>(parseDigits(sizes[axis]).value_or(UINT64_MAX))}.size();
    call.give(std::move(shape), port++);
    return port < call.outputCount();
  });
}

void raggedToDense(OpCall& call) {
  const std::span<const AttrString> kinds = call.attr("row_partition_types").all<AttrString>();
  const int64_t ragged = std::ssize(kinds) - (!kinds.empty() && kinds[0].text == "FIRST_DIM_SIZE" ? 1 : 0);
  call.give(refined(call.in(0).asShape(), shapeOfRank(ragged + 1) + axesOf(call.shape(1), 1)));
}

void suppressInBatches(OpCall& call) {
  const int64_t batch = sizeAt(call.shape(0), 0);
  int64_t boxes = call.in(3).element().size();
  if (call.flag("pad_per_class"))
    boxes =
        std::max<int64_t>(-1, std::min(boxes, multiplySizes(call.in(2).element().size(), sizeAt(call.shape(1), 2))));
  call.giveAll({{batch, boxes}});
  call.give({{batch, boxes, 4}});
  call.give({{batch}}, 3);
}

/// A sparse tensor for each path, and their probabilities.
void decodeBeams(OpCall& call) {
  const size_t paths = call.outputCount() / 3;
  call.giveAll({{-1, 2}});
  call.giveAll({{-1}}, paths);
  call.giveAll({{2}}, 2 * paths);
  call.give({{sizeAt(call.shape(0), 1), static_cast<int64_t>(paths)}}, 3 * paths);
}

constexpr auto kRules = std::to_array<ShapeRule>({
    {"IteratorGetNext IteratorGetNextSync OptionalGetValue DatasetToSingleElement ReduceDataset InfeedDequeueTuple "
     "MultiDeviceIteratorGetNextFromShard",
     listedShapes},
    {"ParseExample ParseExampleV2 ParseSingleExample", parseExample},
    {"DecodeJpeg DecodeAndCropJpeg DecodePng DecodeBmp DecodeImage", decodeImage},
    {"DecodeWav", decodeSound},
    {"AudioSpectrogram", spectrogram},
    {"Mfcc",
     [](OpCall& call) {
       call.give(withSize(withRank(call.shape(0), 3), 2, sizeOrUnknown(call.number("dct_coefficient_count", 13))));
     }},
    {"RestoreV2 RestoreSlice", restore},
    {"RaggedTensorToTensor", raggedToDense},
    {"CombinedNonMaxSuppression", suppressInBatches},
    {"CTCBeamSearchDecoder", decodeBeams},
    {"NonMaxSuppressionV4",
     [](OpCall& call) {
       call.give({{call.flag("pad_to_max_output_size") ? call.in(2).element().size() : -1}});
       call.give({}, 1);
     }},
});

}  // namespace

std::span<const ShapeRule> inputRules() {
  return kRules;
}

}  // namespace savelens
