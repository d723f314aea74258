#include "core/analysis/values/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/analysis/values/float_kernels.h"
#include "core/base/crc32c.h"
#include "core/model/values/number_types.h"

namespace savelens {
namespace {

constexpr size_t kBlock = 1024;

/// False if the sum has overflowed a double.
bool addWithKernels(Statistics& statistics, DType dtype, std::string_view elements, ScanDepth depth) {
  const FloatKernels& kernels = floatKernels().front();
  if (depth == ScanDepth::Health && kernels.allFinite(dtype, elements)) return true;
  const FloatTally tally = kernels.tally(dtype, elements);
  if (depth == ScanDepth::Statistics && !std::isfinite(tally.sum)) return false;
  statistics.nan += tally.nan;
  statistics.infinite += tally.infinite;
  if (depth == ScanDepth::Health) return true;
  statistics.finite += elements.size() / describe(dtype).width - tally.nan - tally.infinite;
  statistics.min = std::min(statistics.min, tally.min);
  statistics.max = std::max(statistics.max, tally.max);
  statistics.sum += tally.sum;
  return true;
}

void addOneByOne(Statistics& statistics, DType dtype, std::string_view elements, ScanDepth depth) {
  const size_t width = describe(dtype).width;
  std::array<double, kBlock> buffer{};
  for (size_t at = 0; at < elements.size(); at += kBlock * width) {
    const std::string_view block = elements.substr(at, kBlock * width);
    const std::span<double> values = std::span(buffer).first(block.size() / width);
    convertToDouble(dtype, block, values);
    for (const double value : values) {
      if (!std::isfinite(value)) {
        ++(std::isnan(value) ? statistics.nan : statistics.infinite);
      } else if (depth == ScanDepth::Statistics) {
        statistics.min = std::min(statistics.min, value);
        statistics.max = std::max(statistics.max, value);
        statistics.sum += value;
        ++statistics.finite;
      }
    }
  }
}

}  // namespace

void Statistics::add(DType dtype, std::string_view elements, ScanDepth depth) {
  if (elements.empty()) return;
  bytes += elements.size();
  crc32c = savelens::crc32c(elements, crc32c);
  if (describe(dtype).kind == ValueKind::Complex) {
    dtype = scalarOf(dtype);
    depth = ScanDepth::Health;
  }
  if (depth == ScanDepth::Health && describe(dtype).kind != ValueKind::Float) return;
  if (hasFloatKernels(dtype) && addWithKernels(*this, dtype, elements, depth)) return;
  addOneByOne(*this, dtype, elements, depth);
}

void Statistics::addRepeated(DType dtype, std::string_view element, uint64_t count, ScanDepth depth) {
  Statistics run;
  run.add(dtype, element, depth);
  run.crc32c = repeatedCrc32c(element, count);
  for (uint64_t* tally : {&run.bytes, &run.nan, &run.infinite, &run.finite}) *tally *= count;
  run.sum *= static_cast<long double>(count);
  append(run);
}

void Statistics::append(const Statistics& next) {
  crc32c = concatenateCrc32c(crc32c, next.crc32c, next.bytes);
  bytes += next.bytes;
  nan += next.nan;
  infinite += next.infinite;
  finite += next.finite;
  min = std::min(min, next.min);
  max = std::max(max, next.max);
  sum += next.sum;
}

}  // namespace savelens
