#pragma once

#include "core/analysis/shapes/op_call.h"

namespace savelens {

/// For ops whose outputs only rearrange what they are given. It spells each output, between semicolons; the last
/// holds for any further ones. An output is a row of terms between spaces, so an empty one is a scalar:
///
///   3  ?  *   that size, an unknown one, and any number of them
///   $1        the shape of input 1
///   #1  %1    the values of input 1 as a shape, and its one value as a size
///   @name     the attribute, which is a size or a shape
///
/// An index or a slice may follow, as in Python: $0[-1], $0[1:].
struct ShapeFormula {
  std::string_view ops;  ///< Between spaces.
  std::string_view outputs;
};

std::span<const ShapeFormula> shapeFormulas();
void applyFormula(std::string_view outputs, OpCall& call);

}  // namespace savelens
