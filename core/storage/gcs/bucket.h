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
  Creation create(const std::string& object, const SourcePtr& content, size_t connections, Progress& progress) override;
  absl::Status remove(const Object& object) override;

 private:
  class Upload;

  Creation upload(const std::string& object, const ByteSource& content, Progress& progress);
  /// Whether parts can be removed again, and cost nothing once they are.
  bool suitsCompositeUploads();
  Creation compose(const std::string& object, const std::vector<Object>& parts, const std::string& mark);

  [[nodiscard]] std::string urlOf(const std::string& object, std::string_view service = {}) const;
  /// With a token, and with retries. Any answer that is not worth one comes back.
  absl::StatusOr<Response> ask(Request request, const std::function<bool(const Response&)>& isWhole = {});
  absl::Status failureOf(const Response& response);
  static Object objectOf(const std::string& json);
  /// A CRC32C as the API has it.
  static std::string spelled(uint32_t crc);

  std::string m_name;
  Settings m_settings;
  std::string m_endpoint;
  Credentials m_credentials;
  std::atomic<bool> m_isRequesterPays = false;
  std::once_flag m_askedForPolicies;
  bool m_suitsCompositeUploads = false;
};

}  // namespace savelens::cloud
