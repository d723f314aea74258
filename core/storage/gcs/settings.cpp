#include "core/storage/gcs/settings.h"

#include <algorithm>

#include "core/base/strings.h"
#include "core/platform/machine.h"
#include "core/platform/path.h"

namespace savelens::cloud {

Settings Settings::fromEnvironment() {
  Settings settings{environmentVariable};
  const uint64_t patience =
      std::clamp<uint64_t>(parseDigits(settings.variable("SAVELENS_TIMEOUT")).value_or(20), 1, 3600);
  settings.transport = curlTransport(std::chrono::seconds(patience));
  return settings;
}

std::string Settings::endpoint() const {
  if (!usesEmulator()) return "https://storage.googleapis.com";
  const std::string host(withoutTrailingSlashes(variable("STORAGE_EMULATOR_HOST")));
  return isUrl(host) ? host : "http://" + host;
}

}  // namespace savelens::cloud
