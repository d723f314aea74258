#include <absl/strings/ascii.h>

#include "core/analysis/matching/name_likeness.h"
#include "core/base/strings.h"

namespace savelens {

constexpr const char* kDigits = "0123456789";

std::string seriesOf(std::string_view name) {
  std::string series;
  for (const char c : name)
    if (!absl::ascii_isdigit(c) || !series.ends_with('#')) series += absl::ascii_isdigit(c) ? '#' : c;
  return series;
}

std::string_view numberedComponent(std::string_view name) {
  const size_t digit = name.find_last_of(kDigits);
  if (digit == std::string_view::npos) return {};
  const size_t start = name.rfind('/', digit) + 1;
  return name.substr(start, name.find('/', digit) - start);
}

bool isPosition(std::string_view component) {
  return parseDigits(component.substr(component.rfind('-') + 1)).has_value();
}

std::string_view lastNumber(std::string_view name) {
  name = name.substr(0, name.find_last_of(kDigits) + 1);
  return name.substr(name.find_last_not_of(kDigits) + 1);
}

}  // namespace savelens
