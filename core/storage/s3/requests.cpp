#include <array>
#include <openssl/evp.h>

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/storage/s3/bucket.h"
#include "core/storage/s3/xml.h"

namespace savelens::cloud::s3 {
namespace {

/// Fit to be one label of a host's name.
bool isLabel(std::string_view text) {
  return !text.empty() && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

std::string codeOf(const Response& response) {
  return response.status >= 300 ? textOf(response.body, "Code") : "";
}

/// The server holds the body against it. Empty if the content cannot be read.
std::string digestOf(const Request& request) {
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const auto add = [&](std::string_view bytes) {
    return EVP_DigestUpdate(context.get(), bytes.data(), bytes.size()) == 1;
  };
  std::string digest(32, '\0');
  const bool isWhole =
      EVP_DigestInit(context.get(), EVP_sha256()) == 1 &&
      (request.content != nullptr ? request.content->forEachChunk(request.part, add) : add(request.body)) &&
      EVP_DigestFinal(context.get(), reinterpret_cast<unsigned char*>(digest.data()), nullptr) == 1;
  return isWhole ? absl::BytesToHexString(digest) : "";
}

/// Where a refusal says that the bucket is. Empty if it does not.
std::string regionIn(const Response& response) {
  if (response.status < 300) return {};
  const std::string named = response.header("x-amz-bucket-region");
  const std::string region = named.empty() ? textOf(response.body, "Region") : named;
  return isLabel(region) ? region : "";
}

bool isPassing(const Response& response) {
  return response.isWorthRetrying() ||
         isOneOf(codeOf(response), {"RequestTimeout", "OperationAborted", "ConditionalRequestConflict"});
}

}  // namespace

std::string Bucket::pathOf(const std::string& object) {
  return '/' + absl::StrReplaceAll(percentEncoded(object), {{"%2F", "/"}});
}

std::string Bucket::urlIn(const std::string& region) const {
  if (const std::string endpoint = m_profile.endpoint(); !endpoint.empty())
    return endpoint + '/' + percentEncoded(m_name);
  const std::string host = "s3." + region + (region.starts_with("cn-") ? ".amazonaws.com.cn" : ".amazonaws.com");
  // The certificate covers no name with a dot in it.
  return "https://" + (isLabel(m_name) ? m_name + '.' + host : host + '/' + percentEncoded(m_name));
}

std::string Bucket::region() {
  const std::scoped_lock lock(m_mutex);
  return m_region;
}

Response Bucket::send(Request request, const Keys& keys, const std::string& region, const std::string& digest) {
  request.url.insert(0, urlIn(region));
  request.authorities = m_profile.authorities();
  request.headers.push_back("x-amz-content-sha256: " + digest);
  if (!keys.token.empty()) request.headers.push_back("x-amz-security-token: " + keys.token);
  if (!keys.id.empty()) request.signing = {region, keys.id, keys.secret};
  Response response = m_settings.transport(request);
  // A server may quote what it was sent.
  if (response.status >= 300 && !keys.token.empty()) absl::StrReplaceAll({{keys.token, "…"}}, &response.body);
  // Joining parts takes long, so the server says 200 first and fails after that.
  if (response.status == 200 && request.method == "POST" && !elementsIn(response.body, "Error").empty())
    response.status =
        isOneOf(textOf(response.body, "Code"), {"InternalError", "SlowDown", "ServiceUnavailable"}) ? 503 : 400;
  return response;
}

absl::StatusOr<Response> Bucket::ask(const Request& request, const Check& isWhole) {
  const std::string digest = digestOf(request);
  if (digest.empty()) return failureOf({.lostContent = true});
  if (!isLabel(region()))
    return makeError(absl::StatusCode::kFailedPrecondition, {SL_TEXT("reasons", "“%1” is not a region"), region()});
  Backoff backoff(m_settings.firstPause);
  for (bool refreshed = false, moved = false;;) {
    const absl::StatusOr<Keys> keys = m_credentials.keys();
    if (!keys.ok()) return keys.status();
    const std::string tried = region();
    Response response = send(request, *keys, tried, digest);
    if (CancelScope::cancelled()) return absl::CancelledError();
    if (const std::string own = regionIn(response); !own.empty() && own != tried && !std::exchange(moved, true)) {
      const std::scoped_lock lock(m_mutex);
      m_region = own;
      continue;
    }
    if (isOneOf(codeOf(response), {"ExpiredToken", "TokenRefreshRequired"}) && !std::exchange(refreshed, true)) {
      m_credentials.forget(*keys);
      continue;
    }
    if (response.status / 100 == 2 && isWhole && !isWhole(response))
      response = {.error = SL_TEXT("reasons", "unexpected response")};
    noteAnswer(response);
    // After that conflict, parts cannot be joined again.
    if (!isPassing(response) || (request.method == "POST" && codeOf(response) == "ConditionalRequestConflict"))
      return response;
    if (!backoff.waitAfter(response, patience())) return failureOf(response);
  }
}

absl::StatusOr<Response> Bucket::require(const Request& request, const Check& isWhole) {
  absl::StatusOr<Response> response = ask(request, isWhole);
  return response.ok() && response->status / 100 != 2 ? failureOf(*response) : response;
}

absl::Status Bucket::failureOf(const Response& response) {
  if (CancelScope::cancelled()) return absl::CancelledError();
  if (response.lostContent)
    return dataLoss(SL_TEXT("reasons", "it shrank or had a read error while it was being read"));
  if (response.status == 0)
    return unavailable({SL_TEXT("reasons", "%1: %2"), withoutUser(urlIn(region())), response.error});
  const std::string code = codeOf(response);
  const std::string text = response.describe(code.empty() ? "" : code + ", " + textOf(response.body, "Message"));
  const Keys keys = m_credentials.keys().value_or(Keys());
  const Message with(SL_TEXT("lists", "%1, %2"), keys.source, text);
  const bool isDenied = response.status == 403 && !isOneOf(code, {"InvalidObjectState", "RequestTimeTooSkewed"});
  if (response.status == 401 || (isDenied && keys.id.empty()) ||
      isOneOf(code, {"InvalidAccessKeyId", "SignatureDoesNotMatch", "ExpiredToken", "InvalidToken", "InvalidTokenId",
                     "TokenRefreshRequired"}))
    return unauthenticated(with);
  if (isDenied) return makeError(absl::StatusCode::kPermissionDenied, with);
  if (response.status == 404 && code != "NoSuchUpload") return absl::NotFoundError(text);
  return isPassing(response) ? absl::UnavailableError(text) : absl::FailedPreconditionError(text);
}

}  // namespace savelens::cloud::s3
