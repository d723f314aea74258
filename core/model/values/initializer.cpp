#include "core/model/values/initializer.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

#include "core/base/crc32c.h"
#include "core/base/quantities.h"
#include "core/base/reason.h"
#include "core/model/values/number_types.h"
#include "core/storage/spool.h"

namespace savelens {
namespace {

using Kind = Initializer::Kind;

/// The standard fixes this engine's numbers, and not those of its distributions.
class Draws {
 public:
  explicit Draws(std::string_view key) : m_engine(crc32c(key)) {}

  double next(Kind kind) {
    if (kind == Kind::Constant) return 0;
    if (kind == Kind::Uniform) return uniform();
    for (;;) {
      const double radius = std::sqrt(-2 * std::log(1 - uniform()));
      const double value = radius * std::cos(2 * std::numbers::pi * uniform());
      if (kind != Kind::TruncatedNormal || std::abs(value) <= 2) return value;
    }
  }

 private:
  double uniform() { return std::ldexp(static_cast<double>(m_engine() >> 11U), -53); }

  std::mt19937_64 m_engine;
};

/// `count` vectors of that length, end to end, by Gram and Schmidt.
std::vector<double> orthonormal(uint64_t count, uint64_t length, Draws& draws, const Progress& progress) {
  std::vector<double> all(count * length);
  for (uint64_t i = 0; i < count && !progress.cancelled(); ++i) {
    const std::span<double> own = std::span(all).subspan(i * length, length);
    for (double& value : own) value = draws.next(Kind::Normal);
    for (uint64_t before = 0; before < i; ++before) {
      const double* other = &all[before * length];
      const double share = std::transform_reduce(own.begin(), own.end(), other, 0.0);
      for (uint64_t at = 0; at < length; ++at) own[at] -= share * other[at];
    }
    const double norm = std::sqrt(std::transform_reduce(own.begin(), own.end(), own.begin(), 0.0));
    for (double& value : own) value /= norm;
  }
  return all;
}

}  // namespace

absl::Status drawValues(const Initializer& initializer, std::string_view key, DType dtype, const Shape& shape,
                        Spool& spool, const Progress& progress) {
  constexpr uint64_t kMaxElements = uint64_t{1} << 32U;
  constexpr uint64_t kMaxOrthogonal = uint64_t{1} << 24U;
  constexpr uint64_t kBlock = 1 << 16;
  const uint64_t count = shape.elements();
  const bool isOrthogonal = initializer.kind == Kind::Orthogonal && count > 0;
  if (initializer.kind == Kind::Unknown)
    return dataLoss({SL_TEXT("reasons", "Savelens cannot draw from its initializer, %1"), initializer.name});
  if (count == kTooLarge) return dataLoss(SL_TEXT("reasons", "its shape is not known"));
  if (const uint64_t most = isOrthogonal ? kMaxOrthogonal : kMaxElements; count > most)
    return dataLoss({SL_TEXT("reasons", "it has more than %1 values to draw"), most});
  Draws draws(key);
  const uint64_t columns = shape.dims.empty() ? 1 : shape.dims.back();
  const uint64_t rows = isOrthogonal ? count / columns : 0;
  const std::vector<double> basis = isOrthogonal
                                        ? orthonormal(std::min(rows, columns), std::max(rows, columns), draws, progress)
                                        : std::vector<double>();
  const auto valueAt = [&](uint64_t at) {
    if (initializer.opensForgetGate && 4 * at / count == 1) return 1.0;
    if (!isOrthogonal) return initializer.offset + initializer.scale * draws.next(initializer.kind);
    return initializer.scale * basis[rows <= columns ? at : at % columns * rows + at / columns];
  };
  std::vector<double> values;
  for (uint64_t done = 0; done < count; done += kBlock) {
    values.clear();
    for (uint64_t at = done; at < std::min(count, done + kBlock); ++at) values.push_back(valueAt(at));
    std::string bytes;
    if (progress.cancelled()) return absl::CancelledError();
    if (!appendRounded(values, dtype, bytes))
      return dataLoss({SL_TEXT("reasons", "its values do not fit %1"), dtypeName(dtype)});
    spool.append(bytes);
  }
  return absl::OkStatus();
}

}  // namespace savelens
