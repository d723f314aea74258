#include "core/analysis/compare/value_distance.h"

#include <cmath>

#include "core/base/crc32c.h"
#include "core/model/values/flat_values.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

using Kind = ValueDistance::Kind;

constexpr uint64_t kChunkElements = 16384;
constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

/// One side, read from front to back.
class Cursor {
 public:
  Cursor(FlatValues values, DType dtype) : m_values(std::move(values)), m_dtype(dtype) {}

  /// Empty at the end.
  std::string_view next() {
    m_bytes.resize(std::min(kChunkElements * describe(m_dtype).width, m_values.range.size - m_done));
    m_bytes.resize(m_values.source->read(m_values.range.offset + m_done, m_bytes));
    m_done += m_bytes.size();
    m_crc = crc32c(m_bytes, m_crc);
    return m_bytes;
  }

  /// Of the last chunk. A complex number is two.
  std::span<const double> numbers() {
    const DType part = scalarOf(m_dtype);
    m_numbers.resize(m_bytes.size() / describe(part).width);
    convertToDouble(part, m_bytes, m_numbers);
    return m_numbers;
  }

  [[nodiscard]] bool wasSound() const {
    return m_done == m_values.range.size && m_values.crc32c.value_or(m_crc) == m_crc;
  }

 private:
  FlatValues m_values;
  DType m_dtype;
  std::string m_bytes;
  std::vector<double> m_numbers;
  uint64_t m_done = 0;
  uint32_t m_crc = 0;
};

/// A constant that repeats one value can stand for terabytes.
bool hasNumbers(TensorRef side) {
  constexpr uint64_t kLargestRepeated = uint64_t{256} << 20U;
  const Tensor& tensor = side.tensor;
  return describe(tensor.dtype).width > 0 &&
         (!tensor.isConstant() || tensor.bytes <= kLargestRepeated || isFlat(side.model, tensor));
}

bool areMeasurable(TensorRef a, TensorRef b) {
  return hasNumbers(a) && hasNumbers(b) &&
         (describe(a.tensor.dtype).kind == ValueKind::Complex) == (describe(b.tensor.dtype).kind == ValueKind::Complex);
}

/// `visit` gets the two cursors after each chunk, and whether the chunks are the same bytes; it returns false to stop.
/// False if that was not all that stopped it.
template <class Visit>
bool sideBySide(TensorRef a, TensorRef b, const Progress& progress, Visit visit) {
  const absl::StatusOr<FlatValues> first = flatten(a.model, a.tensor, progress);
  const absl::StatusOr<FlatValues> second = flatten(b.model, b.tensor, progress);
  if (!first.ok() || !second.ok()) return false;
  Cursor left(*first, a.tensor.dtype);
  Cursor right(*second, b.tensor.dtype);
  while (!progress.cancelled()) {
    const std::string_view x = left.next();
    const std::string_view y = right.next();
    if (x.empty() || x.size() / describe(a.tensor.dtype).width != y.size() / describe(b.tensor.dtype).width) break;
    if (!visit(left, right, a.tensor.dtype == b.tensor.dtype && x == y)) return true;
  }
  return left.wasSound() && right.wasSound();
}

/// Of strings, variants and repeated constants. Nothing if they are damaged.
std::optional<std::pair<uint64_t, uint32_t>> digestOf(TensorRef side) {
  std::pair<uint64_t, uint32_t> digest;
  const auto add = [&](std::string_view bytes) {
    digest = {digest.first * 31 + std::hash<std::string_view>()(bytes), crc32c(bytes, digest.second)};
    return true;
  };
  const Tensor& tensor = side.tensor;
  const bool repeats = tensor.isConstant() && tensor.shape.elements() > side.model.files[tensor.pieces.at(0).file].size;
  if (tensor.dtype == DType::String && !repeats)
    return readStrings(side.model, tensor, add) == ValueStatus::Ok ? std::optional(digest) : std::nullopt;
  if (!isAvailable(side.model, tensor) || (!tensor.isConstant() && verifyValues(side.model, tensor) != ValueStatus::Ok))
    return std::nullopt;
  for (const Piece& piece : tensor.pieces)
    if (piece.range.size > 0 && !side.model.files[piece.file].bytes()->forEachChunk(piece.range, add))
      return std::nullopt;
  return digest;
}

struct Sums {
  void add(std::span<const double> x, std::span<const double> y) {
    for (size_t i = 0; i < x.size(); ++i) {
      const double gap = std::abs(x[i] - y[i]);
      if (!std::isfinite(gap)) [[unlikely]] {
        distance.nonFinite += x[i] == y[i] || (std::isnan(x[i]) && std::isnan(y[i])) ? 0 : 1;
        continue;
      }
      distance.differing += gap != 0 ? 1 : 0;
      distance.largest = std::max(distance.largest, gap);
      gaps += gap * gap;
      left += x[i] * x[i];
      right += y[i] * y[i];
      product += x[i] * y[i];
    }
  }

  ValueDistance finish() {
    distance.differing += distance.nonFinite;
    distance.relative = left > 0 ? std::sqrt(gaps / left) : kUndefined;
    distance.cosine =
        left > 0 && right > 0 ? std::clamp(product / std::sqrt(left) / std::sqrt(right), -1.0, 1.0) : kUndefined;
    return distance;
  }

  ValueDistance distance{Kind::Measured};
  double gaps = 0;
  double left = 0;
  double right = 0;
  double product = 0;
};

}  // namespace

ValueDistance measureDistance(TensorRef a, TensorRef b, const Progress& progress) {
  // Their few bytes may stand for many values.
  const auto isListed = [](TensorRef side) { return side.tensor.isConstant() && !isFlat(side.model, side.tensor); };
  if (isListed(a) && isListed(b) && a.tensor.dtype == b.tensor.dtype)
    if (const auto digest = digestOf(a); digest && digest == digestOf(b)) return {};
  if (!areMeasurable(a, b)) {
    const auto first = digestOf(a);
    const auto second = digestOf(b);
    if (!first || !second) return {Kind::Unreadable};
    return {first == second && a.tensor.dtype == b.tensor.dtype ? Kind::Same : Kind::Unmeasured};
  }
  // Most tensors are the same throughout, or differ at once.
  bool isSame = true;
  if (!sideBySide(a, b, progress, [&](Cursor&, Cursor&, bool same) { return isSame = same; }))
    return {Kind::Unreadable};
  if (isSame) return {};
  Sums sums;
  sums.distance.isOfIntegers = describe(a.tensor.dtype).kind < ValueKind::Float && a.tensor.dtype == b.tensor.dtype;
  const bool read = sideBySide(a, b, progress, [&](Cursor& x, Cursor& y, bool) {
    sums.add(x.numbers(), y.numbers());
    return true;
  });
  return read ? sums.finish() : ValueDistance{Kind::Unreadable};
}

DifferenceMap mapDifference(TensorRef a, TensorRef b, size_t longestSide, const Progress& progress) {
  if (!areMeasurable(a, b) || a.tensor.shape != b.tensor.shape || a.tensor.bytes == 0) return {};
  const uint64_t parts = describe(a.tensor.dtype).kind == ValueKind::Complex ? 2 : 1;
  const uint64_t width = parts * (a.tensor.shape.dims.empty() ? 1 : static_cast<uint64_t>(a.tensor.shape.dims.back()));
  const uint64_t height = parts * a.tensor.shape.elements() / width;
  DifferenceMap map{std::min<size_t>(height, longestSide), std::min<size_t>(width / parts, longestSide)};
  map.cells.resize(map.rows * map.columns);
  uint64_t at = 0;
  const bool read = sideBySide(a, b, progress, [&](Cursor& left, Cursor& right, bool) {
    const std::span<const double> x = left.numbers();
    const std::span<const double> y = right.numbers();
    for (size_t i = 0; i < x.size(); ++i, ++at) {
      if (x[i] == y[i] || (std::isnan(x[i]) && std::isnan(y[i]))) continue;
      double& cell = map.cells[at / width * map.rows / height * map.columns + at % width * map.columns / width];
      cell = std::max(cell, std::isnan(x[i] - y[i]) ? std::numeric_limits<double>::infinity() : std::abs(x[i] - y[i]));
    }
    return true;
  });
  return read ? map : DifferenceMap();
}

}  // namespace savelens
