#include "core/model/values/number_types.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

#include "core/base/endian.h"
#include "core/base/quantities.h"

namespace savelens {
namespace {

/// How a narrow format spends its highest codes.
enum class Specials : uint8_t { Ieee, AllOnesIsNan, NegativeZeroIsNan, None };

struct NarrowFloat {
  unsigned exponentBits;
  unsigned mantissaBits;
  int bias;
  Specials specials;

  [[nodiscard]] float decode(uint32_t code) const {
    const uint32_t signBit = 1U << (exponentBits + mantissaBits);
    const uint32_t magnitude = code & (signBit - 1);
    const uint32_t exponent = magnitude >> mantissaBits;
    const uint32_t mantissa = magnitude & ((1U << mantissaBits) - 1);
    const bool ieeeSpecial = specials == Specials::Ieee && exponent == (1U << exponentBits) - 1;
    if ((ieeeSpecial && mantissa != 0) || (specials == Specials::AllOnesIsNan && magnitude == signBit - 1) ||
        (specials == Specials::NegativeZeroIsNan && code == signBit))
      return std::numeric_limits<float>::quiet_NaN();
    const uint32_t significand = exponent == 0 ? mantissa : mantissa | 1U << mantissaBits;
    const int scale = static_cast<int>(std::max(exponent, 1U)) - bias - static_cast<int>(mantissaBits);
    const float value =
        ieeeSpecial ? std::numeric_limits<float>::infinity() : std::ldexp(static_cast<float>(significand), scale);
    return (code & signBit) != 0 ? -value : value;
  }
};

template <NarrowFloat Layout, class Code>
void lookUp(std::string_view elements, std::span<float> out) {
  static const std::vector<float> kValues = [] {
    std::vector<float> values(size_t{std::numeric_limits<Code>::max()} + 1);
    for (uint32_t code = 0; code < values.size(); ++code) values[code] = Layout.decode(code);
    return values;
  }();
  for (size_t i = 0; i < out.size(); ++i) out[i] = kValues[loadLittleEndian<Code>(&elements[i * sizeof(Code)])];
}

template <class Stored>
void convert(std::string_view elements, std::span<double> out) {
  for (size_t i = 0; i < out.size(); ++i)
    out[i] = static_cast<double>(loadLittleEndian<Stored>(&elements[i * sizeof(Stored)]));
}

template <class Signed>
void convertIntegers(bool isSigned, std::string_view elements, std::span<double> out) {
  if (isSigned) return convert<Signed>(elements, out);
  convert<std::make_unsigned_t<Signed>>(elements, out);
}

void convertSubByte(const DTypeInfo& type, std::string_view elements, std::span<double> out) {
  const unsigned range = 1U << type.bits;
  for (size_t i = 0; i < out.size(); ++i) {
    const unsigned code = static_cast<uint8_t>(elements[i]) % range;
    out[i] = type.kind == ValueKind::Signed && code >= range / 2 ? static_cast<double>(code) - range : code;
  }
}

}  // namespace

void widenToFloat(DType dtype, std::string_view elements, std::span<float> out) {
  using enum Specials;
  switch (dtype) {
    case DType::Float16: return lookUp<NarrowFloat{5, 10, 15, Ieee}, uint16_t>(elements, out);
    case DType::Float8E5M2: return lookUp<NarrowFloat{5, 2, 15, Ieee}, uint8_t>(elements, out);
    case DType::Float8E4M3Fn: return lookUp<NarrowFloat{4, 3, 7, AllOnesIsNan}, uint8_t>(elements, out);
    case DType::Float8E4M3Fnuz: return lookUp<NarrowFloat{4, 3, 8, NegativeZeroIsNan}, uint8_t>(elements, out);
    case DType::Float8E4M3B11Fnuz: return lookUp<NarrowFloat{4, 3, 11, NegativeZeroIsNan}, uint8_t>(elements, out);
    case DType::Float8E5M2Fnuz: return lookUp<NarrowFloat{5, 2, 16, NegativeZeroIsNan}, uint8_t>(elements, out);
    case DType::Float4E2M1Fn: return lookUp<NarrowFloat{2, 1, 1, None}, uint8_t>(elements, out);
    default:  // bfloat16 is the upper half of a float32.
      for (size_t i = 0; i < out.size(); ++i)
        out[i] = std::bit_cast<float>(uint32_t{loadLittleEndian<uint16_t>(&elements[2 * i])} << 16U);
  }
}

void convertToDouble(DType dtype, std::string_view elements, std::span<double> out) {
  const DTypeInfo& type = describe(dtype);
  if (dtype == DType::Float32) return convert<float>(elements, out);
  if (dtype == DType::Float64) return convert<double>(elements, out);
  if (type.kind == ValueKind::Float) {
    std::vector<float> wide(out.size());
    widenToFloat(dtype, elements, wide);
    std::ranges::copy(wide, out.begin());
    return;
  }
  const bool isSigned = type.kind == ValueKind::Signed;
  switch (type.bits) {
    case 8: return convertIntegers<int8_t>(isSigned, elements, out);
    case 16: return convertIntegers<int16_t>(isSigned, elements, out);
    case 32: return convertIntegers<int32_t>(isSigned, elements, out);
    case 64: return convertIntegers<int64_t>(isSigned, elements, out);
    default: return convertSubByte(type, elements, out);
  }
}

std::string elementText(DType dtype, std::string_view element) {
  if (dtype == DType::Bool) return element[0] != 0 ? "True" : "False";
  if (dtype == DType::Int64) return std::to_string(loadLittleEndian<int64_t>(element.data()));
  if (dtype == DType::UInt64) return std::to_string(loadLittleEndian<uint64_t>(element.data()));
  std::array<double, 2> parts{};
  if (describe(dtype).kind != ValueKind::Complex) {
    convertToDouble(dtype, element, std::span(parts).first(1));
    return std::isnan(parts[0]) ? "nan" : formatValue(parts[0]);
  }
  convertToDouble(scalarOf(dtype), element, parts);
  return formatValue(parts[0]) + (parts[1] < 0 ? "" : "+") + formatValue(parts[1]) + "j";
}

}  // namespace savelens
