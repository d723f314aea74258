#include "core/storage/gcs/bucket.h"

#include <set>

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <absl/time/time.h>

#include "core/base/cancellation.h"
#include "core/base/endian.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/path.h"
#include "core/storage/buckets/json_reply.h"

namespace savelens::cloud {
namespace {

constexpr const char* kObjectFields = "name,size,generation,crc32c,updated,contentEncoding";

Object objectIn(const Json& json) {
  absl::Time updated = absl::UnixEpoch();
  absl::ParseTime(absl::RFC3339_full, textIn(json, "updated"), &updated, nullptr);
  return {textIn(json, "name"),
          parseDigits(textIn(json, "size")).value_or(0),
          textIn(json, "generation"),
          textIn(json, "crc32c"),
          absl::ToUnixNanos(updated),
          textIn(json, "contentEncoding") == "gzip",
          json.contains("metadata") ? textIn(json["metadata"], "savelens-upload") : ""};
}

bool wantsAPayer(const Response& response) {
  const std::string words = lowerCase(response.status == 400 ? response.body : "");
  return words.find("userprojectmissing") != std::string::npos || words.find("requester pays") != std::string::npos;
}

/// The status, and the server's own words.
std::string wordsOf(const Response& response) {
  const Json reply = parseReply(response.body);
  if (!reply.is_object()) return response.describe(response.body);
  return response.describe(reply.contains("error") ? textIn(reply["error"], "message") : "");
}

std::string withPayer(const std::string& url, const std::string& project) {
  return url + (url.find('?') == std::string::npos ? '?' : '&') + "userProject=" + percentEncoded(project);
}

void screen(Response& response, const std::string& token, const std::function<bool(const Response&)>& isWhole) {
  if (response.status != 0 && isWhole && !isWhole(response))
    response = {.error = SL_TEXT("reasons", "unexpected response")};
  // A server may quote what it was sent.
  if (response.status >= 300 && !token.empty()) absl::StrReplaceAll({{token, "…"}}, &response.body);
}

/// With no slash at its end.
std::string endpointOf(const Settings& settings) {
  const std::string host(withoutTrailingSlashes(settings.variable(kEmulatorVariable)));
  if (host.empty()) return "https://storage.googleapis.com";
  return isUrl(host) ? host : "http://" + host;
}

/// A captive portal answers 200 with a page of its own.
bool isJson(const Response& response) {
  return response.status != 200 || parseReply(response.body).is_object();
}

}  // namespace

Bucket::Bucket(std::string name, Settings settings)
    : m_name(std::move(name)),
      m_settings(settings),
      m_endpoint(endpointOf(settings)),
      m_credentials(std::move(settings)) {}

std::string Bucket::urlOf(const std::string& object, std::string_view service) const {
  return m_endpoint + std::string(service) + "/storage/v1/b/" + percentEncoded(m_name) + "/o" +
         (object.empty() ? "" : '/' + percentEncoded(object));
}

Object Bucket::objectOf(const std::string& json) {
  return objectIn(parseReply(json));
}

std::string Bucket::spelled(uint32_t crc) {
  std::string bytes = littleEndianBytes(crc);
  std::ranges::reverse(bytes);
  return absl::Base64Escape(bytes);
}

absl::StatusOr<Response> Bucket::ask(Request request, const std::function<bool(const Response&)>& isWhole) {
  const size_t ownHeaders = request.headers.size();
  const std::string url = request.url;
  Backoff backoff(m_settings.firstPause);
  for (bool refreshed = false;;) {
    const absl::StatusOr<std::string> token = m_credentials.token();
    if (!token.ok()) return token.status();
    request.headers.resize(ownHeaders);
    if (!token->empty()) request.headers.push_back("Authorization: Bearer " + *token);
    // Only a bucket that insists is told, since any other would charge that project too.
    const bool pays = m_isRequesterPays;
    if (pays) request.url = withPayer(url, m_credentials.billingProject());
    Response response = m_settings.transport(request);
    if (CancelScope::cancelled()) return absl::CancelledError();
    if (!pays && wantsAPayer(response) && !m_credentials.billingProject().empty()) {
      m_isRequesterPays = true;
      continue;
    }
    if (response.status == 401 && !token->empty() && !std::exchange(refreshed, true)) {
      m_credentials.forget(*token);
      continue;
    }
    screen(response, *token, isWhole);
    noteAnswer(response);
    if (!response.isWorthRetrying()) return response;
    if (!backoff.waitAfter(response, patience())) return failureOf(response);
  }
}

absl::Status Bucket::failureOf(const Response& response) {
  if (CancelScope::cancelled()) return absl::CancelledError();
  if (response.status == 0) return unavailable({SL_TEXT("reasons", "%1: %2"), withoutUser(m_endpoint), response.error});
  const std::string text = wordsOf(response);
  const Message with(SL_TEXT("lists", "%1, %2"), m_credentials.describe(), text);
  if (response.status == 401) return makeError(absl::StatusCode::kUnauthenticated, with);
  if (response.status == 403) return makeError(absl::StatusCode::kPermissionDenied, with);
  if (response.status == 404) return absl::NotFoundError(text);
  if (wantsAPayer(response))
    return makeError(
        absl::StatusCode::kFailedPrecondition,
        SL_TEXT("reasons", "this is a Requester Pays bucket; set GOOGLE_CLOUD_QUOTA_PROJECT to the project to bill"));
  return response.status >= 400 && !response.isWorthRetrying() ? absl::FailedPreconditionError(text)
                                                               : absl::UnavailableError(text);
}

absl::StatusOr<Listing> Bucket::list(const std::string& prefix) {
  const std::string url = urlOf("") + "?delimiter=%2F&prefix=" + percentEncoded(prefix) + "&fields=" +
                          percentEncoded("nextPageToken,prefixes,items(" + std::string(kObjectFields) + ")");
  Listing listing;
  std::set<std::string> pages;
  // A short or empty page is not the end: only the lack of a token is.
  for (std::string page; pages.insert(page).second;) {
    const absl::StatusOr<Response> response =
        ask({.url = page.empty() ? url : url + "&pageToken=" + percentEncoded(page)}, isJson);
    if (!response.ok()) return response.status();
    if (response->status != 200) return failureOf(*response);
    Json reply = parseReply(response->body);
    for (const Json& item : reply["items"]) listing.objects.push_back(objectIn(item));
    for (const Json& folder : reply["prefixes"])
      if (folder.is_string()) listing.prefixes.push_back(folder);
    page = textIn(reply, "nextPageToken");
    if (page.empty()) return listing;
  }
  return unavailable(SL_TEXT("reasons", "the listing never ends"));
}

absl::StatusOr<Object> Bucket::stat(const std::string& object) {
  const absl::StatusOr<Response> response = ask({.url = urlOf(object)}, isJson);
  if (!response.ok()) return response.status();
  if (response->status != 200) return failureOf(*response);
  return objectOf(response->body);
}

absl::StatusOr<std::string> Bucket::read(const Object& object, ByteRange range) {
  const auto isReplaced = [&](const Response& response) {
    const std::string generation = response.header("x-goog-generation");
    return response.status == 404 || response.status == 416 || (!generation.empty() && generation != object.generation);
  };
  const auto isWhole = [&](const Response& response) {
    return response.status >= 300 || isReplaced(response) || response.holds(range);
  };
  absl::StatusOr<Response> response =
      ask({.url = urlOf(object.name, "/download") + "?alt=media&generation=" + percentEncoded(object.generation),
           .range = range},
          isWhole);
  if (!response.ok()) return response.status();
  if (isReplaced(*response)) return absl::AbortedError(object.name);
  if (response->status >= 300) return failureOf(*response);
  return std::move(response->body);
}

absl::Status Bucket::remove(const Object& object) {
  // Unless its generation is named, a bucket with versions keeps it.
  const std::string generation = percentEncoded(object.generation);
  const absl::StatusOr<Response> response =
      ask({"DELETE", urlOf(object.name) + "?generation=" + generation + "&ifGenerationMatch=" + generation});
  if (!response.ok()) return response.status();
  return response->status < 300 || response->status == 404 ? absl::OkStatus() : failureOf(*response);
}

extern constexpr Scheme kGcs{
    "gs://", "Cloud Storage",
    SL_TEXT("cloud",
            "Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file. "
            "On a Google Cloud machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own account."),
    SL_TEXT("cloud", "Ask for the role Storage Object Viewer on the bucket, or sign in with an account that has it."),
    [](const std::string& bucket) -> std::unique_ptr<ObjectStore> {
      return std::make_unique<Bucket>(bucket, Settings::fromEnvironment());
    }};

}  // namespace savelens::cloud
