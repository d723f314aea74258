#include "core/model/values/slice_order.h"

#include <utility>

#include <queue>

#include "core/base/quantities.h"

namespace savelens {
namespace {

uint64_t lengthOf(const Tensor& tensor, const Piece& piece, size_t axis) {
  const bool whole = piece.slice.empty() || piece.slice[axis].length < 0;
  return static_cast<uint64_t>(whole ? tensor.shape.dims[axis] : piece.slice[axis].length);
}

/// A slice as the runs of it that are contiguous in the full tensor.
class Runs {
 public:
  Runs(const Tensor& tensor, const Piece& piece) : m_tensor(tensor), m_piece(piece) {
    const std::vector<int64_t>& dims = tensor.shape.dims;
    for (m_outerAxes = dims.size(); m_outerAxes > 0;) {
      const uint64_t length = lengthOf(tensor, piece, --m_outerAxes);
      m_runLength *= length;
      if (std::cmp_not_equal(length, dims[m_outerAxes])) break;
    }
    m_count = m_runLength == 0 ? 0 : pieceElements(tensor, piece) / m_runLength;
  }

  [[nodiscard]] bool done() const { return m_next == m_count; }
  [[nodiscard]] uint64_t length() const { return m_runLength; }
  void advance() { ++m_next; }

  /// Where the next run starts in the full tensor.
  [[nodiscard]] uint64_t position() const {
    uint64_t position = 0;
    uint64_t stride = 1;
    uint64_t rest = m_next;
    for (size_t axis = m_tensor.shape.dims.size(); axis-- > 0;) {
      auto index = static_cast<uint64_t>(m_piece.slice.empty() ? 0 : m_piece.slice[axis].start);
      if (axis < m_outerAxes) {
        const uint64_t length = lengthOf(m_tensor, m_piece, axis);
        index += rest % length;
        rest /= length;
      }
      position += index * stride;
      stride *= static_cast<uint64_t>(m_tensor.shape.dims[axis]);
    }
    return position;
  }

 private:
  const Tensor& m_tensor;
  const Piece& m_piece;
  size_t m_outerAxes = 0;
  uint64_t m_runLength = 1;
  uint64_t m_count = 0;
  uint64_t m_next = 0;
};

}  // namespace

uint64_t pieceElements(const Tensor& tensor, const Piece& piece) {
  const uint64_t all = tensor.shape.elements();
  if (piece.slice.empty() || all == kTooLarge) return all;
  if (piece.slice.size() != tensor.shape.dims.size()) return kTooLarge;
  uint64_t product = 1;
  for (size_t axis = 0; axis < piece.slice.size(); ++axis) {
    const ByteRange span{static_cast<uint64_t>(piece.slice[axis].start), lengthOf(tensor, piece, axis)};
    if (!span.fitsIn(static_cast<uint64_t>(tensor.shape.dims[axis]))) return kTooLarge;
    product *= span.size;
  }
  return product;
}

ValueStatus interleaveSlices(const Tensor& tensor, const std::function<ValueStatus(size_t, uint64_t)>& take) {
  using Next = std::pair<uint64_t, size_t>;
  std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
  std::vector<Runs> runs;
  for (const Piece& piece : tensor.pieces) {
    if (pieceElements(tensor, piece) == kTooLarge) return ValueStatus::Malformed;
    if (!runs.emplace_back(tensor, piece).done()) queue.emplace(runs.back().position(), runs.size() - 1);
  }
  uint64_t reached = 0;
  while (!queue.empty()) {
    const auto [position, piece] = queue.top();
    queue.pop();
    if (position != reached) return ValueStatus::Malformed;
    if (const ValueStatus status = take(piece, runs[piece].length()); status != ValueStatus::Ok) return status;
    reached += runs[piece].length();
    runs[piece].advance();
    if (!runs[piece].done()) queue.emplace(runs[piece].position(), piece);
  }
  return reached == tensor.shape.elements() ? ValueStatus::Ok : ValueStatus::Malformed;
}

}  // namespace savelens
