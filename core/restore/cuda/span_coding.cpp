#include "core/restore/cuda/span_coding.h"

#include <array>
#include <cmath>

#include "core/base/crc32c.h"
#include "core/model/values/number_types.h"

namespace savelens::cuda {
namespace {

uint32_t afterZeros(uint32_t state, uint64_t count) {
  return concatenateCrc32c(state, 0, count);
}

double valueOfBits(DType dtype, uint64_t bits) {
  double value = 0;
  convertToDouble(dtype, {reinterpret_cast<const char*>(&bits), describe(dtype).width}, {&value, 1});
  return value;
}

/// Asks the host's own decoder, so that the two cannot disagree on what is finite.
NumberCode findCode(DType dtype) {
  const DTypeInfo& type = describe(dtype);
  NumberCode code{
      .mask = UINT64_MAX >> (64U - type.bits), .width = type.width, .isFloat = type.kind == ValueKind::Float};
  if (code.isFloat || type.kind == ValueKind::Signed) code.sign = code.mask / 2 + 1;
  code.largest = code.isFloat ? 0 : code.mask;
  if (!code.isFloat) return code;
  for (uint64_t bit = code.sign / 2; bit != 0; bit /= 2)
    if (std::isfinite(valueOfBits(dtype, code.largest | bit))) code.largest |= bit;
  if (std::isinf(valueOfBits(dtype, code.largest + 1))) code.infinity = code.largest + 1;
  code.negativeZeroIsNan = std::isnan(valueOfBits(dtype, code.sign));
  return code;
}

const NumberCode& codeOf(DType dtype) {
  static const auto kCodes = [] {
    std::array<NumberCode, kReferenceOffset> codes{};
    for (size_t i = 0; i < codes.size(); ++i)
      if (const DType scalar = scalarOf(static_cast<DType>(i)); describe(scalar).width > 0) codes[i] = findCode(scalar);
    return codes;
  }();
  return kCodes.at(static_cast<size_t>(withoutReference(dtype)));
}

double valueOfKey(DType dtype, uint64_t key) {
  const NumberCode& code = codeOf(dtype);
  const bool isNegativeFloat = code.isFloat && (key & code.sign) == 0;
  return valueOfBits(dtype, key ^ (isNegativeFloat ? code.mask : code.sign));
}

Statistics numbersOf(const SpanResult& result, DType dtype, uint32_t bytes) {
  Statistics numbers{.bytes = bytes, .crc32c = result.crc32c, .nan = result.nan, .infinite = result.infinite};
  if (describe(dtype).kind != ValueKind::Complex)
    numbers.finite = bytes / describe(dtype).width - result.nan - result.infinite;
  if (numbers.finite == 0) return numbers;
  numbers.min = valueOfKey(dtype, result.least);
  numbers.max = valueOfKey(dtype, result.greatest);
  return numbers;
}

}  // namespace

const CrcTables& crcTables() {
  static const CrcTables kTables = [] {
    constexpr uint32_t kOne = 0x80000000;
    constexpr uint64_t kGap = uint64_t{kBlockThreads - 1} * kVectorBytes;
    CrcTables tables{};
    for (uint32_t place = 0; place < 4; ++place) {
      for (uint32_t byte = 0; byte < 256; ++byte) {
        tables.word[place][byte] = afterZeros(byte << (8 * place), 4);
        tables.wordAndGap[place][byte] = afterZeros(byte << (8 * place), 4 + kGap);
      }
    }
    for (uint64_t thread = 0; thread < kBlockThreads; ++thread)
      tables.toEnd[thread] = afterZeros(kOne, kGap - thread * kVectorBytes);
    return tables;
  }();
  return kTables;
}

uint32_t writeSpans(std::span<const Segment> segments, std::span<Span> spans) {
  uint32_t count = 0;
  for (const Segment& segment : segments)
    for (uint32_t done = 0; done < segment.bytes; done += kSpanBytes)
      spans[count++] = {segment.offset + done, std::min(kSpanBytes, segment.bytes - done), codeOf(segment.dtype)};
  return count;
}

void readResults(std::span<const SpanResult> results, std::span<Segment> segments) {
  size_t next = 0;
  for (Segment& segment : segments)
    for (uint32_t done = 0; done < segment.bytes; done += kSpanBytes)
      segment.numbers.append(numbersOf(results[next++], segment.dtype, std::min(kSpanBytes, segment.bytes - done)));
}

}  // namespace savelens::cuda
