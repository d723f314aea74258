#include <absl/strings/str_format.h>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/storage/gcs/bucket.h"

namespace savelens::cloud {
namespace {

/// A multiple of 256 KiB, as all but the last must be.
constexpr uint64_t kChunkBytes = uint64_t{16} << 20U;
constexpr int kIncomplete = 308;

/// From "bytes=0-N".
uint64_t receivedBy(const Response& response) {
  const std::string range = response.header("range");
  const std::optional<uint64_t> last = parseDigits(std::string_view(range).substr(range.find('-') + 1));
  return last ? *last + 1 : 0;
}

}  // namespace

/// A resumable upload. Its URL is a credential by itself, so it gets no token and appears in no message.
class Bucket::Upload {
 public:
  Upload(Bucket& bucket, const std::string& name, const ByteSource& content, uint32_t crc, Progress& progress)
      : m_bucket(bucket), m_name(name), m_content(content), m_crc(spelled(crc)), m_progress(progress) {}

  Creation run() {
    const absl::StatusOr<Object> object = attempt();
    if (object.ok())
      return {isIntact(*object)
                  ? absl::OkStatus()
                  : dataLoss({SL_TEXT("reasons", "the checksum of %1 did not match after the upload"), m_name}),
              object};
    // A precondition fails for other reasons too, such as a policy of the organization.
    const bool isTaken = absl::IsFailedPrecondition(object.status()) && m_bucket.stat(m_name).ok();
    const absl::Status failure = isTaken ? absl::AlreadyExistsError("") : object.status();
    if (!m_mayHaveEnded) return {failure};
    const CancelScope evenAfterACancel(nullptr);
    const Hurry hurry = m_bucket.hurry();
    return {failure, whatWasMade()};
  }

 private:
  absl::StatusOr<Object> attempt() {
    absl::StatusOr<Object> object = absl::NotFoundError("");
    // A session that the server has forgotten is begun again.
    for (int sessions = 0; sessions < 3 && absl::IsNotFound(object.status()); ++sessions) {
      if (absl::Status status = begin(); !status.ok()) return status;
      object = send();
      m_lostASession = m_lostASession || (m_mayHaveEnded && absl::IsNotFound(object.status()));
    }
    return absl::IsNotFound(object.status()) ? unavailable(reasonOf(object.status())) : object;
  }

  [[nodiscard]] bool isIntact(const Object& object) const {
    return object.crc32c == m_crc && object.size == m_content.size();
  }

  /// Only the session can tell: another export of the same model writes the same bytes under the same name.
  absl::StatusOr<Object> whatWasMade() {
    // For an empty file, the question would be the upload itself.
    Response response = m_content.size() > 0 ? put({}) : Response{.status = 404};
    for (Backoff backoff(m_bucket.m_settings.firstPause);
         response.isWorthRetrying() && backoff.waitAfter(response, Patience::Hurried);)
      response = put({});
    if (response.status == 200 || response.status == 201) return objectOf(response.body);
    if (response.status == kIncomplete && !m_lostASession) return absl::NotFoundError("");
    const absl::StatusOr<Object> found = m_bucket.stat(m_name);
    if (!found.ok()) return found.status();
    return isIntact(*found) ? absl::UnknownError("") : absl::NotFoundError("");
  }

  absl::Status begin() {
    const std::string& endpoint = m_bucket.m_endpoint;
    const absl::StatusOr<Response> response = m_bucket.ask(
        {"POST",
         m_bucket.urlOf("", "/upload") + "?uploadType=resumable&ifGenerationMatch=0&name=" + percentEncoded(m_name),
         {"Content-Type: application/json", "X-Upload-Content-Type: application/octet-stream",
          "X-Upload-Content-Length: " + std::to_string(m_content.size())},
         R"({"crc32c": ")" + m_crc + R"("})"});
    if (!response.ok()) return response.status();
    if (response->status != 200) return m_bucket.failureOf(*response);
    // Only its path is taken, so that the model goes to no other host.
    const std::string location = response->header("location");
    const size_t path = location.find("/upload/");
    if (path == std::string::npos) return unavailable(SL_TEXT("reasons", "the server did not start an upload"));
    m_session = endpoint + location.substr(path);
    return absl::OkStatus();
  }

  /// With no bytes, it asks how many have arrived.
  Response put(ByteRange chunk) {
    const std::string range = chunk.size == 0 ? "*" : absl::StrFormat("%d-%d", chunk.offset, chunk.end() - 1);
    return m_bucket.m_settings.transport(
        {.method = "PUT",
         .url = m_session,
         .headers = {absl::StrFormat("Content-Range: bytes %s/%d", range, m_content.size()),
                     "Content-Type: application/octet-stream"},
         .content = &m_content,
         .part = chunk});
  }

  void count(uint64_t received) {
    m_progress.advance(std::max(received, m_counted) - m_counted);
    m_counted = std::max(received, m_counted);
  }

  absl::StatusOr<Object> outcomeOf(const Response& response) {
    if (response.status == 404 || response.status == 410)
      return makeError(absl::StatusCode::kNotFound, SL_TEXT("reasons", "the server keeps losing the upload session"));
    if (response.status != 200 && response.status != 201) return m_bucket.failureOf(response);
    count(m_content.size());
    return objectOf(response.body);
  }

  absl::StatusOr<Object> send() {
    Backoff backoff(m_bucket.m_settings.firstPause);
    uint64_t received = 0;
    for (bool isSure = true;;) {
      const ByteRange chunk{received, isSure ? std::min(kChunkBytes, m_content.size() - received) : 0};
      const Response response = put(chunk);
      if (response.lostContent) return dataLoss({SL_TEXT("reasons", "%1 changed while it was being sent"), m_name});
      // Even a refusal may follow a success, since libcurl sends again when a connection closes with no reply.
      const bool lostTheRace = response.status == 409 || response.status == 412;
      if (chunk.end() == m_content.size() && response.status != kIncomplete && !lostTheRace) m_mayHaveEnded = true;
      if (response.status != kIncomplete && !response.isWorthRetrying()) return outcomeOf(response);
      const uint64_t now = std::min(receivedBy(response), m_content.size());
      count(now);
      const bool wasStuck = response.status != kIncomplete || (now <= received && (isSure || now == m_content.size()));
      if (now > received) backoff = Backoff(m_bucket.m_settings.firstPause);
      if (CancelScope::cancelled() || (wasStuck && !backoff.waitAfter(response, m_bucket.patience())))
        return m_bucket.failureOf(response);
      isSure = response.status == kIncomplete;
      if (isSure) received = now;
    }
  }

  Bucket& m_bucket;
  const std::string& m_name;
  const ByteSource& m_content;
  std::string m_crc;
  Progress& m_progress;
  std::string m_session;
  uint64_t m_counted = 0;
  bool m_mayHaveEnded = false;
  bool m_lostASession = false;  ///< One that may have ended.
};

Creation Bucket::upload(const std::string& object, const ByteSource& content, Progress& progress) {
  const std::optional<uint32_t> crc = checksumOf(content, content.whole());
  if (!crc) return {dataLoss({SL_TEXT("reasons", "%1 could not be read"), object})};
  return Upload(*this, object, content, *crc, progress).run();
}

}  // namespace savelens::cloud
