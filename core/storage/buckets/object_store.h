#pragma once

#include <vector>

#include <absl/status/statusor.h>

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/storage/buckets/http.h"
#include "core/storage/byte_source.h"

namespace savelens::cloud {

struct Object {
  std::string name;
  uint64_t size = 0;
  std::string generation;
  std::string crc32c;  ///< As the API spells it.
  int64_t updatedNanoseconds = 0;
  bool isGzipEncoded = false;
  std::string mark;  ///< That of the upload which made it, if that was one of ours and set one.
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
  std::vector<Object> parts;  ///< That it was put together from, and that could not be removed.
};

/// What tells an object of ours from one with the same bytes that another export has written.
std::string newUploadMark();

/// One bucket. Safe from several threads. What may pass is retried, and a failure is one of Unauthenticated,
/// PermissionDenied, NotFound, AlreadyExists, Aborted (the object was replaced), Unavailable, FailedPrecondition (any
/// other refusal), Cancelled.
class ObjectStore {
 public:
  virtual ~ObjectStore() = default;

  /// One level of it.
  virtual absl::StatusOr<Listing> list(const std::string& prefix) = 0;
  virtual absl::StatusOr<Object> stat(const std::string& object) = 0;
  /// Of that very generation. The range lies within it.
  virtual absl::StatusOr<std::string> read(const Object& object, ByteRange range) = 0;
  /// Replaces nothing, and the server checks the bytes against their checksum.
  /// Sends on up to so many connections.
  virtual Creation create(const std::string& object, const SourcePtr& content, size_t connections,
                          Progress& progress) = 0;
  virtual absl::Status remove(const Object& object) = 0;

  /// While this is held, every request gives up within seconds.
  using Hurry = std::shared_ptr<const void>;
  [[nodiscard]] Hurry hurry() const { return m_hurry; }

 protected:
  [[nodiscard]] Patience patience() const;
  void noteAnswer(const Response& response);
  /// After the request that makes an object has failed. Even a refusal may follow a success whose reply was lost.
  Creation findOut(const std::string& object, const std::string& mark, const absl::Status& failure, bool mayYetEnd);

 private:
  Hurry m_hurry = std::make_shared<const char>();
  std::atomic<bool> m_hasAnswered = false;
};

/// One kind of store.
struct Scheme {
  std::string_view prefix;   ///< "gs://"
  std::string_view service;  ///< "Cloud Storage"
  Text howToSignIn;
  Text howToGetAccess;
  std::unique_ptr<ObjectStore> (*connect)(const std::string& bucket);
};

/// Listed in core/CMakeLists.txt.
std::span<const Scheme* const> schemes();

}  // namespace savelens::cloud
