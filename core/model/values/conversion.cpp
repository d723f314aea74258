#include <bit>
#include <cmath>

#include "core/base/endian.h"
#include "core/model/values/number_types.h"
#include "core/model/values/value_reader.h"

namespace savelens {
namespace {

/// Holds every 64-bit integer, which a double does not.
using Exact = long double;
static_assert(std::numeric_limits<Exact>::digits >= 64);

bool isUsual(DType dtype) {
  const DTypeInfo& type = describe(dtype);
  const bool isInteger = type.kind == ValueKind::Signed || type.kind == ValueKind::Unsigned;
  return dtype == DType::Bool || (isInteger && type.bits >= 8 && !type.name.starts_with('q')) ||
         (type.kind == ValueKind::Float && type.bits >= 16);
}

Exact valueOf(DType dtype, std::string_view element) {
  if (dtype == DType::Int64) return static_cast<Exact>(loadLittleEndian<int64_t>(element.data()));
  if (dtype == DType::UInt64) return static_cast<Exact>(loadLittleEndian<uint64_t>(element.data()));
  if (dtype == DType::Float32) return loadLittleEndian<float>(element.data());
  double value = 0;
  convertToDouble(dtype, element, {&value, 1});
  return value;
}

uint64_t halfBits(float value) {
  const uint64_t sign = std::signbit(value) ? 0x8000 : 0;
  if (!(std::abs(value) <= 65504)) return sign | (std::isnan(value) ? 0x7e00U : 0x7c00U);
  const int exponent = value == 0 ? -14 : std::max(std::ilogb(value), -14);
  return sign | ((static_cast<uint64_t>(exponent + 14) << 10U) +
                 static_cast<uint64_t>(std::ldexp(std::abs(value), 10 - exponent)));
}

/// Right if the type has that value, and anything if it has not.
uint64_t bitsOf(DType dtype, Exact value) {
  switch (dtype) {
    case DType::Float64: return std::bit_cast<uint64_t>(static_cast<double>(value));
    case DType::Float32: return std::bit_cast<uint32_t>(static_cast<float>(value));
    case DType::BFloat16: return std::bit_cast<uint32_t>(static_cast<float>(value)) >> 16U;
    case DType::Float16: return halfBits(static_cast<float>(value));
    case DType::Bool: return value != 0 ? 1 : 0;
    default: break;
  }
  if (std::isnan(value) || value < -0x1p63L || value >= 0x1p64L) return 0;
  return value < 0 ? static_cast<uint64_t>(static_cast<int64_t>(value)) : static_cast<uint64_t>(value);
}

}  // namespace

bool appendConverted(std::string_view elements, DType from, DType to, std::string& out) {
  if (!isUsual(from) || !isUsual(to)) return false;
  for (; !elements.empty(); elements.remove_prefix(describe(from).width)) {
    const Exact value = valueOf(from, elements);
    const std::string bytes = littleEndianBytes(bitsOf(to, value));
    const Exact back = valueOf(to, bytes);
    if (back != value && !(std::isnan(back) && std::isnan(value))) return false;
    out.append(bytes, 0, describe(to).width);
  }
  return true;
}

bool appendRounded(std::span<const double> values, DType to, std::string& out) {
  if (!isUsual(to)) return false;
  for (double value : values) {
    if (to == DType::Float32) {
      const auto narrow = static_cast<float>(value);
      if (std::isfinite(narrow) != std::isfinite(value)) return false;
      out += littleEndianBytes(std::bit_cast<uint32_t>(narrow));
      continue;
    }
    if (describe(to).kind == ValueKind::Float && describe(to).width == 2 && std::isnormal(value)) {
      const int last =
          to == DType::Float16 ? std::max(std::ilogb(value), -14) - 10 : std::max(std::ilogb(value), -126) - 7;
      value = std::ldexp(std::nearbyint(std::ldexp(value, -last)), last);
    }
    if (!appendConverted(littleEndianBytes(std::bit_cast<uint64_t>(value)), DType::Float64, to, out)) return false;
  }
  return true;
}

bool convertsExactly(const Model& model, const Tensor& tensor, DType to) {
  if (!isUsual(tensor.dtype) || !isUsual(to)) return false;
  const DTypeInfo& from = describe(tensor.dtype);
  if (from.kind == describe(to).kind && from.width < describe(to).width) return true;
  const auto check = [&](std::string_view elements) {
    std::string converted;
    return appendConverted(elements, tensor.dtype, to, converted);
  };
  return readNumbers(model, tensor, {check}) == ValueStatus::Ok;
}

}  // namespace savelens
