#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/platform/parallel.h"
#include "core/storage/buckets/json_reply.h"
#include "core/storage/gcs/bucket.h"
#include "core/storage/spliced_source.h"

// One upload takes one connection, so a large file is sent as several objects, which the server then joins.
namespace savelens::cloud {

bool Bucket::suitsCompositeUploads() {
  std::call_once(m_askedForPolicies, [&] {
    const auto get = [&](const std::string& rest) {
      const absl::StatusOr<Response> response =
          ask({.url = m_endpoint + "/storage/v1/b/" + percentEncoded(m_name) + rest});
      return parseReply(response.ok() && response->status == 200 ? response->body : "");
    };
    const Json bucket = get("?fields=storageClass%2CretentionPolicy%2CdefaultEventBasedHold");
    m_suitsCompositeUploads =
        textIn(bucket, "storageClass") == "STANDARD" && !bucket.contains("retentionPolicy") &&
        bucket.value("defaultEventBasedHold", Json()) != true &&
        get("/iam/testPermissions?permissions=storage.objects.delete").dump().find("storage.objects.delete") !=
            std::string::npos;
  });
  return m_suitsCompositeUploads;
}

Creation Bucket::compose(const std::string& object, const std::vector<Object>& parts, const std::string& mark) {
  Json body{{"destination", {{"contentType", "application/octet-stream"}, {"metadata", {{"savelens-upload", mark}}}}}};
  for (const Object& part : parts)
    body["sourceObjects"].push_back({{"name", part.name}, {"generation", part.generation}});
  bool mayYetEnd = false;
  const absl::StatusOr<Response> response = ask({.method = "POST",
                                                 .url = urlOf(object) + "/compose?ifGenerationMatch=0",
                                                 .headers = {"Content-Type: application/json"},
                                                 .body = body.dump(-1, ' ', false, Json::error_handler_t::replace),
                                                 .wentUnanswered = &mayYetEnd});
  if (response.ok() && response->status == 200) return {absl::OkStatus(), objectOf(response->body)};
  const absl::Status failure = response.ok() ? failureOf(*response) : response.status();
  const CancelScope evenAfterACancel(nullptr);
  const Hurry hurried = absl::IsFailedPrecondition(failure) ? nullptr : hurry();
  return findOut(object, mark, failure, mayYetEnd);
}

Creation Bucket::create(const std::string& object, const SourcePtr& content, size_t connections, Progress& progress) {
  constexpr uint64_t kSmallestPart = uint64_t{16} << 20U;
  constexpr uint64_t kMostParts = 32;
  const uint64_t count = std::min({content->size() / kSmallestPart, uint64_t{connections}, kMostParts});
  if (count < 2 || !suitsCompositeUploads()) return upload(object, *content, progress);
  const std::optional<uint32_t> crc = checksumOf(*content, content->whole());
  if (!crc) return {dataLoss({SL_TEXT("reasons", "%1 could not be read"), object})};

  const std::string mark = newUploadMark();
  const auto nameOf = [&](size_t i) { return object + ".savelens-part-" + mark + '-' + std::to_string(i); };
  std::vector<Creation> sent(count);
  parallelFor(count, count, [&](size_t i) {
    const uint64_t start = content->size() / count * i;
    const ByteRange part{start, i + 1 < count ? content->size() / count : content->size() - start};
    sent[i] = upload(nameOf(i), *Splice().append(content, part).toSource(), progress);
  });
  Creation whole;
  std::vector<Object> parts;
  for (size_t i = 0; i < count; ++i) {
    whole.status.Update(sent[i].status);
    if (sent[i].object.ok()) parts.push_back(*sent[i].object);
    if (!sent[i].object.ok() && !absl::IsNotFound(sent[i].object.status())) whole.parts.push_back({nameOf(i)});
  }
  if (whole.status.ok()) whole = compose(object, parts, mark);
  if (whole.status.ok() && (whole.object->crc32c != spelled(*crc) || whole.object->size != content->size()))
    whole.status = dataLoss({SL_TEXT("reasons", "the checksum of %1 did not match after the upload"), object});

  const CancelScope evenAfterACancel(nullptr);
  const Hurry hurried = whole.status.ok() ? nullptr : hurry();
  std::vector<absl::Status> removed(parts.size());
  parallelFor(parts.size(), parts.size(), [&](size_t i) { removed[i] = remove(parts[i]); });
  for (size_t i = 0; i < parts.size(); ++i) {
    whole.status.Update(removed[i]);
    if (!removed[i].ok()) whole.parts.push_back(parts[i]);
  }
  return whole;
}

}  // namespace savelens::cloud
