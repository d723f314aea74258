#include <absl/strings/str_format.h>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/parallel.h"
#include "core/storage/s3/bucket.h"
#include "core/storage/s3/xml.h"

namespace savelens::cloud::s3 {

/// In one request, or in parts, which stay out of sight until the last request joins them.
class Bucket::Upload {
 public:
  Upload(Bucket& bucket, const std::string& name, const ByteSource& content, Progress& progress)
      : m_bucket(bucket), m_name(name), m_content(content), m_progress(progress) {}

  Creation run(size_t connections) {
    constexpr uint64_t kSmallestPart = uint64_t{8} << 20U;
    constexpr uint64_t kMostParts = 10'000;
    const uint64_t partBytes = std::max(kSmallestPart, m_content.size() / kMostParts + 1);
    const absl::Status status = m_content.size() > partBytes ? sendParts(partBytes, connections) : sendWhole();
    if (status.ok()) return {status, Object{.name = m_name, .size = m_content.size(), .mark = m_mark}};

    const CancelScope evenAfterACancel(nullptr);
    const Hurry hurry = absl::IsFailedPrecondition(status) ? nullptr : m_bucket.hurry();
    const bool leavesParts = !m_id.empty() && !abortParts();
    Creation creation = m_mayHaveEnded ? m_bucket.findOut(m_name, m_mark, status, m_mayYetEnd) : Creation{status};
    if (leavesParts) creation.parts.push_back({m_name + "?uploadId=" + m_id});
    return creation;
  }

 private:
  /// Parts cost money for as long as they lie there.
  bool abortParts() {
    const int answer = m_bucket.ask({"DELETE", pathOf(m_name) + "?uploadId=" + m_id}).value_or(Response()).status;
    if (answer / 100 == 2) m_mayYetEnd = false;
    return answer / 100 == 2 || answer == 404;
  }

  [[nodiscard]] std::vector<std::string> description() const {
    return {"Content-Type: application/octet-stream", "x-amz-meta-savelens-upload: " + m_mark};
  }

  static bool hasTag(const Response& response) { return !response.header("etag").empty(); }

  absl::Status sendWhole() {
    Request request{.method = "PUT",
                    .url = pathOf(m_name),
                    .headers = description(),
                    .content = &m_content,
                    .part = m_content.whole(),
                    .wentUnanswered = &m_mayYetEnd};
    request.headers.emplace_back("If-None-Match: *");
    m_mayHaveEnded = true;
    const absl::Status status = m_bucket.require(request, hasTag).status();
    m_progress.advance(m_content.size());
    return status;
  }

  absl::Status sendParts(uint64_t partBytes, size_t connections) {
    const auto hasId = [](const Response& response) { return !textOf(response.body, "UploadId").empty(); };
    const absl::StatusOr<Response> start =
        m_bucket.require({"POST", pathOf(m_name) + "?uploads=", description()}, hasId);
    if (!start.ok()) return start.status();
    m_id = percentEncoded(textOf(start->body, "UploadId"));

    std::vector<std::string> tags((m_content.size() + partBytes - 1) / partBytes);
    std::vector<absl::Status> outcomes(tags.size());
    std::atomic<bool> hasFailed = false;
    parallelFor(tags.size(), connections, [&](size_t i) {
      if (hasFailed) return;
      const ByteRange part{i * partBytes, std::min(partBytes, m_content.size() - i * partBytes)};
      const absl::StatusOr<Response> response =
          m_bucket.require({.method = "PUT",
                            .url = absl::StrFormat("%s?partNumber=%d&uploadId=%s", pathOf(m_name), i + 1, m_id),
                            .content = &m_content,
                            .part = part},
                           hasTag);
      outcomes[i] = response.status();
      if (response.ok()) tags[i] = response->header("etag");
      if (!response.ok()) hasFailed = true;
      m_progress.advance(part.size);
    });
    std::string list = "<CompleteMultipartUpload>";
    for (size_t i = 0; i < tags.size(); ++i) {
      if (!outcomes[i].ok()) return outcomes[i];
      absl::StrAppendFormat(&list, "<Part><PartNumber>%d</PartNumber><ETag>%s</ETag></Part>", i + 1,
                            escapedMarkup(tags[i]));
    }
    m_mayHaveEnded = true;
    const auto isJoined = [](const Response& response) { return !textOf(response.body, "ETag").empty(); };
    return m_bucket
        .require({.method = "POST",
                  .url = pathOf(m_name) + "?uploadId=" + m_id,
                  .headers = {"Content-Type: application/xml", "If-None-Match: *"},
                  .body = list + "</CompleteMultipartUpload>",
                  .wentUnanswered = &m_mayYetEnd},
                 isJoined)
        .status();
  }

  Bucket& m_bucket;
  const std::string& m_name;
  const ByteSource& m_content;
  Progress& m_progress;
  std::string m_mark = newUploadMark();
  std::string m_id;  ///< Percent-encoded.
  bool m_mayHaveEnded = false;
  bool m_mayYetEnd = false;
};

Creation Bucket::create(const std::string& object, const SourcePtr& content, size_t connections, Progress& progress) {
  return Upload(*this, object, *content, progress).run(connections);
}

}  // namespace savelens::cloud::s3
