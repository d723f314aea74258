#include "core/base/quantities.h"

#include <array>

#include <absl/strings/str_format.h>

#include "core/base/message.h"

namespace savelens {

std::string formatCount(uint64_t count) {
  return Message::fromNumber(count).render();
}

std::string formatRoughCount(uint64_t count) {
  if (count < 1000) return std::to_string(count);
  auto value = static_cast<double>(count) / 1000;
  const char* unit = "kMGTPE";
  for (; value >= 999.95; ++unit) value /= 1000;
  return absl::StrFormat("%.1f %c", value, *unit);
}

std::string formatBytes(uint64_t bytes) {
  if (bytes < 1024) return std::to_string(bytes) + " B";
  constexpr std::array kUnits{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double value = static_cast<double>(bytes) / 1024;
  size_t unit = 0;
  for (; value >= 1023.95; ++unit) value /= 1024;
  return absl::StrFormat("%.1f %s", value, kUnits.at(unit));
}

std::string formatRate(double bytesPerSecond) {
  return formatBytes(static_cast<uint64_t>(bytesPerSecond)) + "/s";
}

std::string formatSeconds(double seconds) {
  return seconds < 0.9995 ? absl::StrFormat("%.0f ms", std::max(1.0, 1000 * seconds))
                          : absl::StrFormat("%.*f s", seconds < 10 ? 2 : 0, seconds);
}

std::string formatValue(double value) {
  // Step counters and token ids are more useful whole.
  const bool whole = value > -1e12 && value < 1e12 && value == static_cast<double>(static_cast<int64_t>(value));
  return whole ? std::to_string(static_cast<int64_t>(value)) : absl::StrFormat("%.5g", value);
}

}  // namespace savelens
