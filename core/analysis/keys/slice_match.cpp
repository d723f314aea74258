#include "core/analysis/keys/slice_match.h"

#include <algorithm>

#include "core/base/strings.h"

namespace savelens {
namespace {

std::pair<int64_t, int64_t> extentOf(const Tensor& tensor, const Extents& slice, size_t axis) {
  if (axis >= slice.size() || slice[axis].length < 0) return {0, tensor.shape.dims[axis]};
  return {slice[axis].start, slice[axis].length};
}

}  // namespace

Extents parseSlice(std::string_view spelling) {
  Extents slice;
  if (spelling.empty()) return slice;
  for (const std::string_view axis : split(spelling.substr(spelling.rfind(' ') + 1), ':')) {
    const std::vector<std::string_view> numbers = split(axis, ',');
    const auto number = [&](size_t i) { return static_cast<int64_t>(parseDigits(numbers[i]).value_or(0)); };
    slice.push_back(numbers.size() == 2 ? Extent{number(0), number(1)} : Extent());
  }
  return slice;
}

std::vector<Extents> slicesOfItsProgram(const Tensor& tensor) {
  // An object-based save also cuts up ordinary variables, to keep its shards small.
  if (tensor.name.ends_with(kVariableKeyEnding) && !tensor.variableName.starts_with("ShardedVariable")) return {{}};
  std::vector<Extents> slices;
  for (const Piece& piece : tensor.pieces) slices.push_back(piece.slice);
  return slices;
}

std::map<TensorId, std::vector<Extents>> wantedSlices(const Model& model, const KeyMatch& keys) {
  std::map<TensorId, std::vector<Extents>> slices;
  for (const WantedKey& wanted : keys.wanted) {
    if (wanted.fit != WantedKey::Fit::Fits || canBeResliced(model.tensors[wanted.tensor].dtype)) continue;
    // A Saver that is yet to be built asks for the parts that its graph has.
    const bool isUnknownPart = wanted.asker == WantedKey::Asker::RestoreOp && wanted.slice.empty() &&
                               !model.graphs[wanted.graph].saver && wanted.variable != wanted.key;
    if (wanted.asker == WantedKey::Asker::CheckpointObjects || isUnknownPart) {
      slices[wanted.tensor] = slicesOfItsProgram(model.tensors[wanted.tensor]);
    } else {
      slices[wanted.tensor].push_back(parseSlice(wanted.slice));
    }
  }
  return slices;
}

bool canBeResliced(DType dtype) {
  using enum DType;
  constexpr std::array kTypes{Float32, Float64, BFloat16, Int4,      Int8,       Int16, Int32,  Int64,
                              UInt4,   UInt8,   Bool,     Complex64, Complex128, QInt8, QUInt8, QInt32};
  return std::ranges::count(kTypes, dtype) > 0;
}

bool canBeRestored(const Tensor& tensor, const Extents& wanted) {
  if (canBeResliced(tensor.dtype)) return true;
  return std::ranges::any_of(tensor.pieces, [&](const Piece& piece) {
    for (size_t axis = 0; axis < tensor.shape.dims.size(); ++axis)
      if (extentOf(tensor, piece.slice, axis) != extentOf(tensor, wanted, axis))
        return piece.storage != Storage::Bundle;
    return true;
  });
}

}  // namespace savelens
