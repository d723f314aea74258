#pragma once

#include <functional>

#include "core/model/values/value_reader.h"

namespace savelens {

/// The number of elements in one piece, or kTooLarge if its slice does not lie inside the tensor.
uint64_t pieceElements(const Tensor& tensor, const Piece& piece);

/// Walks a sliced tensor in row-major order. Each call of `take` stands for the next elements of one piece, so the
/// pieces can be read side by side, each from front to back. Malformed if they do not tile the tensor.
ValueStatus interleaveSlices(const Tensor& tensor,
                             const std::function<ValueStatus(size_t piece, uint64_t elements)>& take);

}  // namespace savelens
