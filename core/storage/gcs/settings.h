#pragma once

#include "core/storage/buckets/http.h"

namespace savelens::cloud {

/// All that reaching Cloud Storage takes from outside the program.
struct Settings {
  /// An environment variable; empty if it is not set.
  std::function<std::string(const char* name)> variable;
  Transport transport;
  std::chrono::milliseconds firstPause{250};

  static Settings fromEnvironment();

  [[nodiscard]] bool usesEmulator() const { return !variable("STORAGE_EMULATOR_HOST").empty(); }
  /// With no slash at its end.
  [[nodiscard]] std::string endpoint() const;
};

}  // namespace savelens::cloud
