#include "core/analysis/values/float_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

// Highway includes this file again for each set of instructions. Only its headers are used: its library adds 3 ms to
// every start.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/values/float_kernels.cpp"
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace savelens::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// An IEEE number is not finite when all its exponent bits are set.
template <class Bits>
bool noExponentIsFull(std::string_view elements, Bits exponent) {
  const hn::ScalableTag<Bits> d;
  const auto* data = reinterpret_cast<const Bits*>(elements.data());
  const size_t count = elements.size() / sizeof(Bits);
  const auto mask = hn::Set(d, exponent);
  auto largest = hn::Zero(d);
  size_t done = 0;
  for (; done + hn::Lanes(d) <= count; done += hn::Lanes(d))
    largest = hn::Max(largest, hn::And(hn::LoadU(d, data + done), mask));
  bool isFull = !hn::AllFalse(d, hn::Eq(largest, mask));
  for (Bits bits = 0; done < count; ++done) {
    std::memcpy(&bits, elements.data() + done * sizeof bits, sizeof bits);
    isFull = isFull || (bits & exponent) == exponent;
  }
  return !isFull;
}

bool allFinite(DType dtype, std::string_view elements) {
  if (dtype == DType::Float32) return noExponentIsFull<int32_t>(elements, 0x7f800000);
  if (dtype == DType::Float64) return noExponentIsFull<int64_t>(elements, 0x7ff0000000000000);
  return noExponentIsFull<int16_t>(elements, dtype == DType::BFloat16 ? 0x7f80 : 0x7c00);
}

/// Without F16C, Highway takes float16's infinities and NaNs for numbers.
template <class D>
hn::Vec<D> loadAsFloats(D d, const hwy::float16_t* data) {
  const hn::RebindToSigned<D> di;
  const auto bits = hn::PromoteTo(di, hn::LoadU(hn::Rebind<uint16_t, D>(), reinterpret_cast<const uint16_t*>(data)));
  const auto isFull = hn::Eq(hn::And(bits, hn::Set(di, 0x7c00)), hn::Set(di, 0x7c00));
  const auto notFinite = hn::Or(hn::ShiftLeft<13>(bits), hn::Set(di, 0x7f800000));
  return hn::IfThenElse(hn::RebindMask(d, isFull), hn::BitCast(d, notFinite),
                        hn::PromoteTo(d, hn::LoadU(hn::Rebind<hwy::float16_t, D>(), data)));
}

template <class D>
hn::Vec<D> loadAsFloats(D d, const hwy::bfloat16_t* data) {
  return hn::PromoteTo(d, hn::LoadU(hn::Rebind<hwy::bfloat16_t, D>(), data));
}

template <class D>
hn::Vec<D> loadAsFloats(D d, const hn::TFromD<D>* data) {
  return hn::LoadU(d, data);
}

/// The running figures of one vector of lanes. Sums are kept in doubles.
template <class Wide>
struct Lanes {
  using D = hn::ScalableTag<Wide>;
  using DD = hn::ScalableTag<double>;

  void add(hn::Vec<D> forMin, hn::Vec<D> forMax, hn::Vec<D> forSum) {
    low = hn::Min(low, forMin);
    high = hn::Max(high, forMax);
    if constexpr (std::is_same_v<Wide, double>) {
      first = hn::Add(first, forSum);
    } else {
#if HWY_TARGET == HWY_SCALAR
      first = hn::Add(first, hn::PromoteTo(DD(), forSum));
#else
      first = hn::Add(first, hn::PromoteTo(DD(), hn::LowerHalf(forSum)));
      second = hn::Add(second, hn::PromoteTo(DD(), hn::UpperHalf(hn::Half<D>(), forSum)));
#endif
    }
  }

  void addCarefully(hn::Vec<D> values, FloatTally& tally) {
    const auto isFinite = hn::IsFinite(values);
    const size_t nan = hn::CountTrue(D(), hn::IsNaN(values));
    tally.nan += nan;
    tally.infinite += hn::Lanes(D()) - hn::CountTrue(D(), isFinite) - nan;
    add(hn::IfThenElse(isFinite, values, low), hn::IfThenElse(isFinite, values, high),
        hn::IfThenElseZero(isFinite, values));
  }

  void foldInto(FloatTally& tally) const {
    // Not by MinOfLanes, whose portable form takes infinity for the largest finite number.
    std::array<Wide, hn::MaxLanes(D())> lanes{};
    hn::StoreU(low, D(), lanes.data());
    tally.min = std::min<double>(tally.min, std::ranges::min(lanes));
    hn::StoreU(high, D(), lanes.data());
    tally.max = std::max<double>(tally.max, std::ranges::max(lanes));
    tally.sum += hn::GetLane(hn::SumOfLanes(DD(), hn::Add(first, second)));
  }

  hn::Vec<D> low;
  hn::Vec<D> high;
  hn::Vec<DD> first;
  hn::Vec<DD> second;
};

template <class Stored, class Wide, bool kIsCareful>
FloatTally tallyAs(std::string_view elements) {
  const hn::ScalableTag<Wide> d;
  const hn::ScalableTag<double> dd;
  constexpr Wide kInfinity = std::numeric_limits<Wide>::infinity();
  const auto* data = reinterpret_cast<const Stored*>(elements.data());
  const size_t count = elements.size() / sizeof(Stored);
  const size_t step = hn::Lanes(d);
  FloatTally tally;
  // Two, so that one addition need not wait for the other.
  Lanes<Wide> even{hn::Set(d, kInfinity), hn::Set(d, -kInfinity), hn::Zero(dd), hn::Zero(dd)};
  Lanes<Wide> odd = even;
  size_t done = 0;
  for (; !kIsCareful && done + 2 * step <= count; done += 2 * step) {
    const auto a = loadAsFloats(d, data + done);
    const auto b = loadAsFloats(d, data + done + step);
    even.add(a, a, a);
    odd.add(b, b, b);
  }
  for (; done + step <= count; done += step) even.addCarefully(loadAsFloats(d, data + done), tally);
  if (done < count) {
    // All ones are a NaN in every type, and are taken off the count again.
    std::array<Stored, hn::MaxLanes(hn::ScalableTag<Wide>())> rest;
    std::memset(static_cast<void*>(rest.data()), 0xff, sizeof rest);
    std::memcpy(static_cast<void*>(rest.data()), elements.data() + done * sizeof(Stored),
                (count - done) * sizeof(Stored));
    even.addCarefully(loadAsFloats(d, rest.data()), tally);
    tally.nan -= step - (count - done);
  }
  even.foldInto(tally);
  odd.foldInto(tally);
  return tally;
}

/// A sum is finite only if all its terms are, so the quick loop needs no test of its own.
template <class Stored, class Wide>
FloatTally tallyOf(std::string_view elements) {
  const FloatTally quick = tallyAs<Stored, Wide, false>(elements);
  return std::isfinite(quick.sum) ? quick : tallyAs<Stored, Wide, true>(elements);
}

template <class Stored, class Wide>
FloatMotion motionOf(std::string_view elements, std::string_view before) {
  const hn::ScalableTag<Wide> d;
  const size_t count = elements.size() / sizeof(Stored);
  const size_t step = hn::Lanes(d);
  // Two of each, so that one addition need not wait for the other.
  auto squares = hn::Zero(d);
  auto moreSquares = squares;
  auto gaps = squares;
  auto moreGaps = squares;
  auto largest = squares;
  const auto add = [&](const Stored* now, const Stored* old) HWY_ATTR {
    const auto a = loadAsFloats(d, now);
    const auto b = loadAsFloats(d, now + step);
    const auto gapA = hn::Sub(a, loadAsFloats(d, old));
    const auto gapB = hn::Sub(b, loadAsFloats(d, old + step));
    squares = hn::MulAdd(a, a, squares);
    moreSquares = hn::MulAdd(b, b, moreSquares);
    gaps = hn::MulAdd(gapA, gapA, gaps);
    moreGaps = hn::MulAdd(gapB, gapB, moreGaps);
    largest = hn::Max(largest, hn::Max(hn::Abs(a), hn::Abs(b)));
  };
  size_t done = 0;
  for (; done + 2 * step <= count; done += 2 * step)
    add(reinterpret_cast<const Stored*>(elements.data()) + done, reinterpret_cast<const Stored*>(before.data()) + done);
  std::array<std::array<Stored, 2 * hn::MaxLanes(hn::ScalableTag<Wide>())>, 2> rest{};
  std::memcpy(static_cast<void*>(rest[0].data()), elements.data() + done * sizeof(Stored),
              (count - done) * sizeof(Stored));
  std::memcpy(static_cast<void*>(rest[1].data()), before.data() + done * sizeof(Stored),
              (count - done) * sizeof(Stored));
  add(rest[0].data(), rest[1].data());
  std::array<Wide, hn::MaxLanes(hn::ScalableTag<Wide>())> lanes{};
  hn::StoreU(largest, d, lanes.data());
  return {hn::GetLane(hn::SumOfLanes(d, hn::Add(squares, moreSquares))), std::ranges::max(lanes),
          hn::GetLane(hn::SumOfLanes(d, hn::Add(gaps, moreGaps)))};
}

FloatMotion motion(DType dtype, std::string_view elements, std::string_view before) {
  if (dtype == DType::Float32) return motionOf<float, float>(elements, before);
  if (dtype == DType::Float64) return motionOf<double, double>(elements, before);
  return dtype == DType::BFloat16 ? motionOf<hwy::bfloat16_t, float>(elements, before)
                                  : motionOf<hwy::float16_t, float>(elements, before);
}

FloatTally tally(DType dtype, std::string_view elements) {
  if (dtype == DType::Float32) return tallyOf<float, float>(elements);
  if (dtype == DType::Float64) return tallyOf<double, double>(elements);
  return dtype == DType::BFloat16 ? tallyOf<hwy::bfloat16_t, float>(elements)
                                  : tallyOf<hwy::float16_t, float>(elements);
}

}  // namespace
}  // namespace savelens::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace savelens {

std::span<const FloatKernels> floatKernels() {
  static const std::vector<FloatKernels> kRunnable = [] {
    std::vector<FloatKernels> kernels;
#if HWY_ARCH_X86
    const bool sse4 =
        __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("aes");
    const bool avx2 =
        sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    if (avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512bw"))
      kernels.push_back({"AVX-512", HWY_CHOOSE_AVX3(allFinite), HWY_CHOOSE_AVX3(tally), HWY_CHOOSE_AVX3(motion)});
    if (avx2) kernels.push_back({"AVX2", HWY_CHOOSE_AVX2(allFinite), HWY_CHOOSE_AVX2(tally), HWY_CHOOSE_AVX2(motion)});
    if (sse4) kernels.push_back({"SSE4", HWY_CHOOSE_SSE4(allFinite), HWY_CHOOSE_SSE4(tally), HWY_CHOOSE_SSE4(motion)});
    std::erase_if(kernels, [](const FloatKernels& one) { return one.tally == nullptr; });
#endif
    kernels.push_back(
        {"baseline", &HWY_STATIC_DISPATCH(allFinite), &HWY_STATIC_DISPATCH(tally), &HWY_STATIC_DISPATCH(motion)});
    return kernels;
  }();
  return kRunnable;
}

}  // namespace savelens
#endif
