#pragma once

#include <mutex>

#include <absl/status/statusor.h>

#include "core/storage/s3/profile.h"

namespace savelens::cloud::s3 {

struct Keys {
  std::string id;  ///< Empty for no credentials.
  std::string secret;
  std::string token;
  Message source;  ///< "with the credentials from the aws command", "with no credentials"
};

/// Finds keys, and keeps them until they have expired. No message of ours holds a secret.
class Credentials {
 public:
  Credentials(Settings settings, const Profile& profile) : m_settings(std::move(settings)), m_profile(profile) {}

  /// Fails with Unauthenticated if credentials are there and do not work.
  absl::StatusOr<Keys> keys();
  /// The server has called these expired.
  void forget(const Keys& keys);

 private:
  [[nodiscard]] absl::StatusOr<Keys> find() const;
  [[nodiscard]] absl::StatusOr<Keys> fromAwsCommand() const;
  [[nodiscard]] absl::StatusOr<Keys> fromMetadataServer() const;
  /// Empty unless it answers with success.
  [[nodiscard]] std::string ask(const Request& request) const;

  Settings m_settings;
  const Profile& m_profile;
  std::mutex m_mutex;
  std::optional<Keys> m_keys;
};

}  // namespace savelens::cloud::s3
