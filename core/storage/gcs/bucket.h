#pragma once

#include "core/storage/buckets/object_store.h"
#include "core/storage/gcs/credentials.h"

namespace savelens::cloud {

/// A bucket of Google Cloud Storage, through the JSON API.
class Bucket final : public ObjectStore {
 public:
  Bucket(std::string name, Settings settings);

  absl::StatusOr<Listing> list(const std::string& prefix) override;
  absl::StatusOr<Object> stat(const std::string& object) override;
  absl::StatusOr<std::string> read(const Object& object, ByteRange range) override;
  Creation create(const std::string& object, const ByteSource& content, Progress& progress) override;
  absl::Status remove(const Object& object) override;
  void hurry() override { m_patience = Patience::Hurried; }

 private:
  class Upload;

  [[nodiscard]] std::string urlOf(const std::string& object, std::string_view service = {}) const;
  /// With a token, and with retries. Any answer that is not worth one comes back.
  absl::StatusOr<Response> ask(Request request, const std::function<bool(const Response&)>& isWhole = {});
  absl::Status failureOf(const Response& response);
  static Object objectOf(const std::string& json);

  std::string m_name;
  Settings m_settings;
  std::string m_endpoint;
  Credentials m_credentials;
  std::atomic<Patience> m_patience = Patience::Untried;
  std::atomic<bool> m_isRequesterPays = false;
};

}  // namespace savelens::cloud
