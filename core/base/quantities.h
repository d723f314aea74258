#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace savelens {

/// "1,234,567"
std::string formatCount(uint64_t count);

/// "950", "1.2 M"
std::string formatRoughCount(uint64_t count);

/// "512 B", "1.2 GiB"
std::string formatBytes(uint64_t bytes);

/// "1.2 GiB/s"
std::string formatRate(double bytesPerSecond);

/// "40 ms", "1.25 s"
std::string formatSeconds(double seconds);

/// A tensor value, to five significant digits.
std::string formatValue(double value);

constexpr uint64_t kTooLarge = std::numeric_limits<uint64_t>::max();

/// Arithmetic on numbers from a file: an overflow gives kTooLarge, which no bounds check lets through.
constexpr uint64_t saturatingAdd(uint64_t a, uint64_t b) {
  return a > kTooLarge - b ? kTooLarge : a + b;
}

constexpr uint64_t saturatingMultiply(uint64_t a, uint64_t b) {
  return b != 0 && a > kTooLarge / b ? kTooLarge : a * b;
}

}  // namespace savelens
