#include "core/analysis/values/distribution.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/values/value_scan.h"
#include "core/model/values/elements.h"
#include "core/model/values/number_types.h"

namespace savelens {
namespace {

/// Calls `take(value, count)` for each run of equal numbers. False unless all were read.
template <class Take>
bool forEachValue(const Model& model, const Tensor& tensor, Progress& progress, Take take) {
  const DTypeInfo& type = describe(tensor.dtype);
  std::vector<double> values;
  const auto takeAll = [&](std::string_view elements) {
    values.resize(elements.size() / type.width);
    if (type.kind != ValueKind::Complex) convertToDouble(tensor.dtype, elements, values);
    for (size_t i = 0; i < values.size() && type.kind == ValueKind::Complex; ++i)
      values[i] = elementValue(tensor.dtype, elements.substr(i * type.width, type.width));
    for (const double value : values) take(value, 1);
    progress.advance(elements.size());
    return !progress.cancelled();
  };
  const auto takeRepeated = [&](std::string_view element, uint64_t count) {
    take(elementValue(tensor.dtype, element), count);
    return true;
  };
  progress.begin(tensor.bytes);
  const ValueStatus status = readNumbers(model, tensor, {takeAll, takeRepeated});
  return status == ValueStatus::Ok || status == ValueStatus::BadChecksum;
}

}  // namespace

Distribution distributionOf(const Model& model, const Tensor& tensor, const TensorScan* scan, Progress& progress) {
  Statistics range = scan != nullptr ? scan->numbers : Statistics();
  if (range.finite == 0) {
    forEachValue(model, tensor, progress, [&](double value, uint64_t /*count*/) {
      if (!std::isfinite(value)) return;
      range.min = std::min(range.min, value);
      range.max = std::max(range.max, value);
    });
  }
  Distribution result{.min = range.min, .max = range.max, .bins = std::vector<uint64_t>(Distribution::kBins)};
  // Halves, because the whole range of doubles is wider than a double.
  const double halfWidth = range.max / 2 - range.min / 2;
  uint64_t place = 0;
  result.isWhole = forEachValue(model, tensor, progress, [&](double value, uint64_t count) {
    if (std::isfinite(value)) {
      const double share = halfWidth > 0 ? (value / 2 - range.min / 2) / halfWidth : 0.5;
      result.bins[static_cast<size_t>(std::clamp(share * Distribution::kBins, 0.0, Distribution::kBins - 1.0))] +=
          count;
      result.zeros += value == 0 ? count : 0;
    } else {
      (std::isnan(value) ? result.nan : result.infinite) += count;
      std::vector<uint64_t>& places = std::isnan(value) ? result.firstNans : result.firstInfinities;
      for (uint64_t i = 0; i < count && places.size() < Distribution::kMaxPlaces; ++i) places.push_back(place + i);
    }
    place += count;
  });
  if (range.min > range.max) result.bins.clear();
  return result;
}

}  // namespace savelens
