#pragma once

#include "core/storage/buckets/object_store.h"
#include "core/storage/s3/credentials.h"

namespace savelens::cloud::s3 {

/// A bucket of Amazon S3, or of a server that speaks as it does. An object's generation is its ETag.
class Bucket final : public ObjectStore {
 public:
  Bucket(std::string name, const Settings& settings);

  absl::StatusOr<Listing> list(const std::string& prefix) override;
  absl::StatusOr<Object> stat(const std::string& object) override;
  absl::StatusOr<std::string> read(const Object& object, ByteRange range) override;
  Creation create(const std::string& object, const SourcePtr& content, size_t connections, Progress& progress) override;
  absl::Status remove(const Object& object) override;

 private:
  class Upload;
  using Check = std::function<bool(const Response&)>;

  /// What follows the bucket in the URL. libcurl signs a query as it stands, so it must be sorted and encoded.
  static std::string pathOf(const std::string& object);
  [[nodiscard]] std::string urlIn(const std::string& region) const;
  /// Signed, in the bucket's own region, and with retries. The request's URL is only that path. Any answer that is not
  /// worth another try comes back.
  absl::StatusOr<Response> ask(const Request& request, const Check& isWhole = {});
  Response send(Request request, const Keys& keys, const std::string& region, const std::string& digest);
  /// As ask(), but any status other than success is a failure.
  absl::StatusOr<Response> require(const Request& request, const Check& isWhole = {});
  absl::Status failureOf(const Response& response);
  std::string region();

  std::string m_name;
  Settings m_settings;
  Profile m_profile;
  Credentials m_credentials;
  std::mutex m_mutex;
  std::string m_region;
};

}  // namespace savelens::cloud::s3
