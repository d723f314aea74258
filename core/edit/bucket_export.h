#pragma once

#include "core/api/plan.h"
#include "core/storage/gcs/bucket.h"

namespace savelens {

/// Puts a checked copy under a gs:// prefix that holds nothing yet.
class BucketExport {
 public:
  explicit BucketExport(const std::string& url);

  /// Fails with AlreadyExists if anything is there.
  absl::Status begin();
  /// In the plan's order, so that the file which makes it a model comes last. A failure removes what it can.
  absl::Status upload(const Plan& plan, const std::string& folder, Progress& progress);
  /// A failure of either, and what it has left in the bucket.
  [[nodiscard]] Message describe(const absl::Status& failure) const;

 private:
  std::string m_url;
  cloud::Bucket m_bucket;
  std::string m_prefix;
  std::vector<cloud::Object> m_created;
  std::string m_doubtful;
};

}  // namespace savelens
