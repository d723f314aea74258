#pragma once

#include "core/storage/buckets/http.h"

namespace savelens::cloud {

/// All that reaching a store takes from outside the program.
struct Settings {
  /// An environment variable; empty if it is not set.
  std::function<std::string(const char* name)> variable;
  Transport transport;
  std::chrono::milliseconds firstPause{250};

  static Settings fromEnvironment();

  [[nodiscard]] bool mayAskMetadataServer() const { return variable("SAVELENS_USE_METADATA_SERVER") == "1"; }
};

}  // namespace savelens::cloud
