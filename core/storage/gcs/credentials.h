#pragma once

#include <mutex>

#include <absl/status/statusor.h>

#include "core/base/message.h"
#include "core/storage/buckets/settings.h"

namespace savelens::cloud {

constexpr const char* kEmulatorVariable = "STORAGE_EMULATOR_HOST";

/// Finds an access token, and keeps it until it is refused. No message of ours holds a secret.
class Credentials {
 public:
  explicit Credentials(Settings settings) : m_settings(std::move(settings)) {}

  /// Empty for none. Fails with Unauthenticated if credentials are there and do not work, or else with Unavailable.
  absl::StatusOr<std::string> token();
  /// The server has refused this token.
  void forget(const std::string& token);
  /// "with the credentials from the gcloud command", "with no credentials"
  Message describe();
  /// Whom a bucket may charge for reading it. Empty if the user has named nobody.
  std::string billingProject();

 private:
  absl::StatusOr<std::string> find();
  absl::StatusOr<std::string> fromFile(const std::string& path);
  absl::StatusOr<std::string> exchange(const Request& request);
  absl::StatusOr<std::string> ofOtherKind(const std::string& path, const std::string& kind);

  /// Empty if it gave no token.
  [[nodiscard]] std::string fromGcloud(std::vector<std::string> words) const;

  Settings m_settings;
  std::mutex m_mutex;
  std::optional<std::string> m_token;
  Message m_source;
  Message m_whyNone;
  std::string m_billingProject;
  Patience m_patience = Patience::Untried;
};

}  // namespace savelens::cloud
