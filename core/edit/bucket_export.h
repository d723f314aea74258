#pragma once

#include "core/edit/file_plan.h"
#include "core/storage/buckets/object_store.h"

namespace savelens {

/// Puts a checked copy under a prefix of a bucket that holds nothing yet.
class BucketExport {
 public:
  explicit BucketExport(const std::string& url);

  /// Fails with AlreadyExists if anything is there.
  absl::Status begin();
  /// Many files at a time, but so that the one which makes it a model comes last. A failure removes what it can.
  absl::Status upload(const FilePlan& plan, const std::string& folder, Progress& progress);
  /// A failure of either, and what it has left in the bucket.
  [[nodiscard]] Message describe(const absl::Status& failure) const;

 private:
  absl::Status uploadTogether(std::span<const PlannedFile> files, const std::string& folder, Progress& progress);

  std::string m_url;
  std::unique_ptr<cloud::ObjectStore> m_bucket;
  std::string m_prefix;
  std::vector<cloud::Object> m_created;
  std::vector<std::string> m_doubtful;
  std::vector<std::string> m_strayParts;
};

}  // namespace savelens
