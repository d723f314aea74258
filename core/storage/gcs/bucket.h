#pragma once

#include "core/base/progress.h"
#include "core/storage/gcs/credentials.h"

namespace savelens::cloud {

struct Object {
  std::string name;
  uint64_t size = 0;
  std::string generation;
  std::string crc32c;  ///< As the API spells it.
  int64_t updatedNanoseconds = 0;
  bool isGzipEncoded = false;
};

struct Listing {
  std::vector<Object> objects;
  std::vector<std::string> prefixes;
};

/// How an upload ended. One that failed may have left an object all the same.
struct Creation {
  absl::Status status;
  /// Only if this very upload made it. With another failure than NotFound, it is not known whether it did.
  absl::StatusOr<Object> object = absl::NotFoundError("");
};

/// One bucket, through the JSON API. Safe from several threads. What may pass is retried, and a failure is one of
/// Unauthenticated, PermissionDenied, NotFound, AlreadyExists, Aborted (the object was replaced), Unavailable,
/// FailedPrecondition (any other refusal), Cancelled.
class Bucket {
 public:
  Bucket(std::string name, Settings settings);

  [[nodiscard]] const std::string& name() const { return m_name; }

  /// One level of it.
  absl::StatusOr<Listing> list(const std::string& prefix);
  absl::StatusOr<Object> stat(const std::string& object);
  /// Of that very generation. The range lies within it.
  absl::StatusOr<std::string> read(const Object& object, ByteRange range);
  /// Replaces nothing, and the server checks the bytes against their checksum.
  Creation create(const std::string& object, const ByteSource& content, Progress& progress);
  absl::Status remove(const Object& object);
  /// From now on, gives up within seconds.
  void hurry() { m_patience = Patience::Hurried; }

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
