#include <cmath>

#include <QTest>

#include "core/analysis/values/float_kernels.h"
#include "core/analysis/values/statistics.h"
#include "core/base/endian.h"
#include "core/model/values/number_types.h"
#include "tests/support/checkpoints.h"

namespace savelens::test {
namespace {

/// Against zeros, from which the values are as far as they are large.
bool hasRightMotion(const FloatKernels& kernels, DType dtype, std::string_view elements,
                    std::span<const double> values) {
  const FloatMotion motion = kernels.motion(dtype, elements, std::string(elements.size(), '\0'));
  double squares = 0;
  double largest = 0;
  for (const double value : values) {
    squares += value * value;
    largest = std::max(largest, std::abs(value));
  }
  if (!(squares < 1e38)) return !(motion.squares < 1e37);
  return motion.largest == largest && std::abs(motion.squares - squares) <= squares * 1e-5 + 1e-35 &&
         motion.gaps == motion.squares;
}

/// The name of a path that gives other figures; empty if none does.
QString disagreement(DType dtype, std::string_view elements) {
  std::vector<double> values(elements.size() / describe(dtype).width);
  convertToDouble(dtype, elements, values);
  FloatTally plain;
  double scale = 0;
  for (const double value : values) {
    plain.nan += std::isnan(value) ? 1 : 0;
    plain.infinite += std::isinf(value) ? 1 : 0;
    if (!std::isfinite(value)) continue;
    plain.min = std::min(plain.min, value);
    plain.max = std::max(plain.max, value);
    plain.sum += value;
    scale += std::abs(value);
  }
  for (const FloatKernels& kernels : floatKernels()) {
    const FloatTally tally = kernels.tally(dtype, elements);
    const bool agrees = tally.nan == plain.nan && tally.infinite == plain.infinite && tally.min == plain.min &&
                        tally.max == plain.max && std::abs(tally.sum - plain.sum) <= scale * 1e-13 &&
                        kernels.allFinite(dtype, elements) == (plain.nan + plain.infinite == 0);
    if (!agrees || !hasRightMotion(kernels, dtype, elements, values))
      return QString("%1 on %2 of %3").arg(kernels.name).arg(values.size()).arg(dtypeName(dtype).c_str());
  }
  return "";
}

}  // namespace

class FloatKernelsTest : public QObject {
  Q_OBJECT

 private slots:
  void everyPathAgreesWithAPlainLoop() {
    for (const DType dtype : {DType::Float16, DType::BFloat16, DType::Float32, DType::Float64}) {
      const size_t width = describe(dtype).width;
      for (size_t count = 0; count < 300; ++count) {
        // At an odd address, and with the second bit of each exponent clear, so that all are finite and none is huge.
        std::string bytes = ' ' + randomBytes(count * width, count);
        for (size_t i = 1; i <= count; ++i) bytes[i * width] = static_cast<char>(bytes[i * width] & 0xbf);
        QCOMPARE(disagreement(dtype, std::string_view(bytes).substr(1)), "");
        if (count == 0) continue;
        bytes.replace(1 + count * 7 / 11 * width, width, width, '\xff');
        QCOMPARE(disagreement(dtype, std::string_view(bytes).substr(1)), "");
      }
    }
  }

  void everyNarrowFloatIsTakenForWhatItIs() {
    for (const DType dtype : {DType::Float16, DType::BFloat16}) {
      for (uint32_t start = 0; start < 0x10000; start += 128) {
        std::string bytes;
        for (uint32_t bits = start; bits < start + 128; ++bits) bytes += littleEndianBytes(static_cast<uint16_t>(bits));
        QCOMPARE(disagreement(dtype, bytes), "");
      }
    }
  }

  void hugeDoublesKeepAFiniteMean() {
    std::string bytes;
    for (int i = 0; i < 100; ++i) bytes += littleEndianBytes(1e308);
    Statistics statistics;
    statistics.add(DType::Float64, bytes + littleEndianBytes(-HUGE_VAL), ScanDepth::Statistics);
    QCOMPARE(statistics.mean(), 1e308);
    QCOMPARE(statistics.infinite, 1);
  }
};

}  // namespace savelens::test

QTEST_APPLESS_MAIN(savelens::test::FloatKernelsTest)
#include "tst_float_kernels.moc"
