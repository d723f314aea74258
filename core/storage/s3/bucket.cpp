#include "core/storage/s3/bucket.h"

#include <set>

#include <absl/strings/str_replace.h>
#include <absl/time/time.h>

#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/storage/s3/xml.h"

namespace savelens::cloud {
namespace s3 {
namespace {

int64_t nanosecondsOf(const char* format, const std::string& text) {
  absl::Time time = absl::UnixEpoch();
  absl::ParseTime(format, text, &time, nullptr);
  return absl::ToUnixNanos(time);
}

/// Some servers leave the quotes out of a listing.
std::string withoutQuotes(std::string tag) {
  std::erase(tag, '"');
  return isToken(tag) ? tag : "";
}

void addPage(std::string_view xml, Listing& listing) {
  const bool isEncoded = textOf(xml, "EncodingType") == "url";
  const auto nameIn = [&](std::string_view entry, std::string_view element) {
    const std::string name = textOf(entry, element);
    return isEncoded ? percentDecoded(absl::StrReplaceAll(name, {{"+", " "}})) : name;
  };
  for (const std::string_view entry : elementsIn(xml, "Contents"))
    listing.objects.push_back({.name = nameIn(entry, "Key"),
                               .size = parseDigits(textOf(entry, "Size")).value_or(0),
                               .generation = withoutQuotes(textOf(entry, "ETag")),
                               .updatedNanoseconds = nanosecondsOf(absl::RFC3339_full, textOf(entry, "LastModified"))});
  for (const std::string_view entry : elementsIn(xml, "CommonPrefixes"))
    listing.prefixes.push_back(nameIn(entry, "Prefix"));
}

}  // namespace

Bucket::Bucket(std::string name, const Settings& settings)
    : m_name(std::move(name)),
      m_settings(settings),
      m_profile(settings),
      m_credentials(settings, m_profile),
      m_region(m_profile.region()) {}

absl::StatusOr<Listing> Bucket::list(const std::string& prefix) {
  // A captive portal answers 200 with a page of its own.
  const auto isListing = [](const Response& response) {
    return response.body.find("</ListBucketResult>") != std::string::npos;
  };
  const std::string query = "delimiter=%2F&encoding-type=url&list-type=2&prefix=" + percentEncoded(prefix);
  Listing listing;
  std::set<std::string> pages;
  // A short or empty page is not the end.
  for (std::string page; pages.insert(page).second;) {
    const absl::StatusOr<Response> response = require(
        {.url = "/?" + (page.empty() ? "" : "continuation-token=" + percentEncoded(page) + '&') + query}, isListing);
    if (!response.ok()) return response.status();
    addPage(response->body, listing);
    if (textOf(response->body, "IsTruncated") != "true") return listing;
    page = textOf(response->body, "NextContinuationToken");
  }
  return unavailable(SL_TEXT("reasons", "the listing never ends"));
}

/// By its first byte, since the answer to a HEAD never says why it is a refusal.
absl::StatusOr<Object> Bucket::stat(const std::string& object) {
  const auto hasTag = [](const Response& response) { return !response.header("etag").empty(); };
  absl::StatusOr<Response> response = ask({.url = pathOf(object), .range = ByteRange{0, 1}}, hasTag);
  if (response.ok() && response->status == 416) response = ask({.url = pathOf(object)}, hasTag);
  if (!response.ok()) return response.status();
  if (response->status >= 300) return failureOf(*response);
  const std::string length = response->header(response->status == 206 ? "content-range" : "content-length");
  return Object{.name = object,
                .size = parseDigits(length.substr(length.find('/') + 1)).value_or(0),
                .generation = withoutQuotes(response->header("etag")),
                .updatedNanoseconds = nanosecondsOf("%a, %d %b %Y %H:%M:%S GMT", response->header("last-modified")),
                .mark = response->header("x-amz-meta-savelens-upload")};
}

absl::StatusOr<std::string> Bucket::read(const Object& object, ByteRange range) {
  const auto isReplaced = [&](const Response& response) {
    const std::string tag = withoutQuotes(response.header("etag"));
    return response.status == 404 || response.status == 412 || response.status == 416 ||
           (response.status < 300 && !tag.empty() && tag != object.generation);
  };
  absl::StatusOr<Response> response =
      ask({.url = pathOf(object.name), .headers = {"If-Match: \"" + object.generation + '"'}, .range = range},
          [&](const Response& answer) { return isReplaced(answer) || answer.holds(range); });
  if (!response.ok()) return response.status();
  if (isReplaced(*response)) return absl::AbortedError(object.name);
  if (response->status >= 300) return failureOf(*response);
  return std::move(response->body);
}

/// Not every server honours a condition on a DELETE.
absl::Status Bucket::remove(const Object& object) {
  const absl::StatusOr<Object> now = stat(object.name);
  if (absl::IsNotFound(now.status()) || (now.ok() && now->mark != object.mark)) return absl::OkStatus();
  if (!now.ok()) return now.status();
  absl::StatusOr<Response> response = ask({"DELETE", pathOf(object.name), {"If-Match: \"" + now->generation + '"'}});
  if (response.ok() && response->status == 501) response = ask({"DELETE", pathOf(object.name)});
  if (!response.ok()) return response.status();
  return response->status < 300 || response->status == 404 || response->status == 412 ? absl::OkStatus()
                                                                                      : failureOf(*response);
}

}  // namespace s3

extern constexpr Scheme kS3{
    "s3://", "S3",
    SL_TEXT("cloud",
            "Run “aws configure” or “aws sso login”, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and "
            "AWS_SECRET_ACCESS_KEY. On an AWS machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own role."),
    SL_TEXT("cloud", "Ask for s3:ListBucket and s3:GetObject on the bucket, or choose a profile that has them."),
    [](const std::string& bucket) -> std::unique_ptr<ObjectStore> {
      return std::make_unique<s3::Bucket>(bucket, Settings::fromEnvironment());
    }};

}  // namespace savelens::cloud
