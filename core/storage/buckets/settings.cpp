#include "core/storage/buckets/settings.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/platform/machine.h"

namespace savelens::cloud {

Settings Settings::fromEnvironment() {
  Settings settings{environmentVariable};
  const uint64_t patience =
      std::clamp<uint64_t>(parseDigits(settings.variable("SAVELENS_TIMEOUT")).value_or(20), 1, 3600);
  settings.transport = curlTransport(std::chrono::seconds(patience));
  return settings;
}

}  // namespace savelens::cloud
