#pragma once

#include <map>

#include "core/analysis/keys/key_match.h"

// TensorFlow joins or cuts the slices of some types only. Of any other, it reads just what was saved as one piece.
namespace savelens {

/// Empty for the whole tensor.
using Extents = std::vector<Extent>;

/// From "6 4 0,2:-", as a restore op spells it.
Extents parseSlice(std::string_view spelling);

/// What the program that saved a tensor asks for, as far as its checkpoint tells.
std::vector<Extents> slicesOfItsProgram(const Tensor& tensor);

/// What the model's own restores ask of each tensor. Those for which that is not known are absent.
std::map<TensorId, std::vector<Extents>> wantedSlices(const Model& model, const KeyMatch& keys);

/// Whether TensorFlow can give that slice of a tensor in a V2 checkpoint.
bool canBeRestored(const Tensor& tensor, const Extents& wanted);

/// Whether it can give any slice of that type.
bool canBeResliced(DType dtype);

}  // namespace savelens
