#include "core/storage/gcs/credentials.h"

#include <algorithm>
#include <openssl/pem.h>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/base/strings.h"
#include "core/platform/child_process.h"
#include "core/platform/path.h"
#include "core/storage/buckets/json_reply.h"
#include "core/storage/file_system.h"

namespace savelens::cloud {
namespace {

/// Always this one, whatever a file names: a secret goes nowhere else.
constexpr const char* kTokenUrl = "https://oauth2.googleapis.com/token";
constexpr const char* kMetadataUrl =
    "http://metadata.google.internal/computeMetadata/v1/instance/service-accounts/default/token";

/// Empty if the key is of no use.
std::string signedWith(const std::string& privateKey, const std::string& text) {
  const std::unique_ptr<BIO, int (*)(BIO*)> pem(BIO_new_mem_buf(privateKey.c_str(), -1), BIO_free);
  const auto noPassword = [](char*, int, int, void*) { return -1; };
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> key(
      PEM_read_bio_PrivateKey(pem.get(), nullptr, noPassword, nullptr), EVP_PKEY_free);
  const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (!key || EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) != 1) return {};
  auto size = static_cast<size_t>(EVP_PKEY_size(key.get()));
  std::string signature(size, '\0');
  const int result = EVP_DigestSign(context.get(), reinterpret_cast<unsigned char*>(signature.data()), &size,
                                    reinterpret_cast<const unsigned char*>(text.data()), text.size());
  return signature.substr(0, result == 1 ? size : 0);
}

/// A JSON Web Token in which the account vouches for itself.
std::string assertionOf(const Json& account) {
  const int64_t now = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
  const Json header{{"alg", "RS256"}, {"typ", "JWT"}, {"kid", textIn(account, "private_key_id")}};
  const Json claims{{"iss", textIn(account, "client_email")},
                    {"scope", "https://www.googleapis.com/auth/devstorage.read_write"},
                    {"aud", kTokenUrl},
                    {"iat", now},
                    {"exp", now + 3600}};
  const std::string text = absl::WebSafeBase64Escape(header.dump()) + '.' + absl::WebSafeBase64Escape(claims.dump());
  const std::string signature = signedWith(textIn(account, "private_key"), text);
  return signature.empty() ? "" : text + '.' + absl::WebSafeBase64Escape(signature);
}

}  // namespace

absl::StatusOr<std::string> Credentials::token() {
  const std::scoped_lock lock(m_mutex);
  if (m_token) return *m_token;
  absl::StatusOr<std::string> found = find();
  if (CancelScope::cancelled()) return absl::CancelledError();
  if (found.ok()) m_token = *found;
  return found;
}

void Credentials::forget(const std::string& token) {
  const std::scoped_lock lock(m_mutex);
  if (m_token == token) m_token.reset();
}

Message Credentials::describe() {
  const std::scoped_lock lock(m_mutex);
  if (!m_whyNone.empty()) return {SL_TEXT("reasons", "with no credentials, since %1"), m_whyNone};
  return m_source.empty() ? Message(SL_TEXT("reasons", "with no credentials"))
                          : Message(SL_TEXT("reasons", "with the credentials from %1"), m_source);
}

std::string Credentials::billingProject() {
  const std::scoped_lock lock(m_mutex);
  const std::string named = m_settings.variable("GOOGLE_CLOUD_QUOTA_PROJECT");
  return named.empty() ? m_billingProject : named;
}

absl::StatusOr<std::string> Credentials::find() {
  m_source = m_whyNone = {};
  if (!m_settings.variable(kEmulatorVariable).empty()) return "";
  for (const char* name : {"GOOGLE_OAUTH_ACCESS_TOKEN", "CLOUDSDK_AUTH_ACCESS_TOKEN"}) {
    std::string token = m_settings.variable(name);
    absl::StripAsciiWhitespace(&token);
    if (token.empty()) continue;
    m_source = Message::verbatim(name);
    return isToken(token) ? absl::StatusOr<std::string>(token)
                          : unauthenticated({SL_TEXT("reasons", "%1 holds no token"), m_source});
  }
  if (const std::string named = asPath(m_settings.variable("GOOGLE_APPLICATION_CREDENTIALS")); !named.empty())
    return fromFile(named);
  std::string folder = asPath(m_settings.variable("CLOUDSDK_CONFIG"));
  if (folder.empty()) folder = joinPath(configFolder(m_settings.variable), "gcloud");
  const std::string usual = joinPath(folder, "application_default_credentials.json");
  // If that fails, gcloud's own login is not tried: it may be another identity.
  if (diskFileSystem()->info(usual).kind == EntryKind::File) return fromFile(usual);
  if (std::string fromCommand = fromGcloud({"auth"}); !fromCommand.empty()) {
    m_source = SL_TEXT("reasons", "the gcloud command");
    return fromCommand;
  }
  if (!m_settings.mayAskMetadataServer()) return "";
  m_source = SL_TEXT("reasons", "the metadata server");
  return exchange({.url = kMetadataUrl, .headers = {"Metadata-Flavor: Google"}});
}

absl::StatusOr<std::string> Credentials::fromFile(const std::string& path) {
  m_source = Message::verbatim(path);
  const absl::StatusOr<SourcePtr> file = diskFileSystem()->open(path);
  if (!file.ok()) return unauthenticated(reasonOf(file.status(), path));
  const Json account = parseReply((*file)->readRange({0, uint64_t{1} << 20U}));
  m_billingProject = textIn(account, "quota_project_id");
  if (const std::string kind = textIn(account, "type"); !isOneOf(kind, {"", "authorized_user", "service_account"}))
    return ofOtherKind(path, kind);
  Request request{"POST", kTokenUrl};
  if (textIn(account, "type") == "authorized_user") {
    request.body = "grant_type=refresh_token";
    for (const char* key : {"client_id", "client_secret", "refresh_token"})
      request.body.append("&").append(key).append("=").append(percentEncoded(textIn(account, key)));
  } else if (const std::string assertion = textIn(account, "type") == "service_account" ? assertionOf(account) : "";
             !assertion.empty()) {
    request.body =
        "grant_type=" + percentEncoded("urn:ietf:params:oauth:grant-type:jwt-bearer") + "&assertion=" + assertion;
  } else {
    return unauthenticated(
        {SL_TEXT("reasons", "%1 holds neither a user's credentials nor a service account's key"), path});
  }
  return exchange(request);
}

/// Federation and impersonation. This command finds the same file that we did.
absl::StatusOr<std::string> Credentials::ofOtherKind(const std::string& path, const std::string& kind) {
  if (findProgram("gcloud", m_settings.variable("PATH")).empty()) {
    m_whyNone = {SL_TEXT("reasons", "%1 is of the type %2, which needs the gcloud command"), path, kind};
    return "";
  }
  if (std::string token = fromGcloud({"auth", "application-default"}); !token.empty()) return token;
  return unauthenticated(
      {SL_TEXT("reasons", "“gcloud auth application-default print-access-token” gave no token for %1"), path});
}

absl::StatusOr<std::string> Credentials::exchange(const Request& request) {
  Response response = m_settings.transport(request);
  for (Backoff backoff(m_settings.firstPause); response.isWorthRetrying() && backoff.waitAfter(response, m_patience);)
    response = m_settings.transport(request);
  if (response.isWorthRetrying())
    return unavailable(
        {SL_TEXT("reasons", "could not get a token for %1: %2"), m_source,
         response.status == 0 ? response.error : Message::verbatim("HTTP " + std::to_string(response.status))});
  m_patience = Patience::Answered;
  const Json reply = parseReply(response.body);
  if (std::string token = textIn(reply, "access_token"); response.status == 200 && isToken(token)) return token;
  return unauthenticated({SL_TEXT("reasons", "Google returned no token for %1: %2"), m_source, textIn(reply, "error")});
}

std::string Credentials::fromGcloud(std::vector<std::string> words) const {
  words.insert(words.end(), {"print-access-token", "--quiet"});
  Command command{findProgram("gcloud", m_settings.variable("PATH")), std::move(words), {}, std::chrono::seconds(60)};
  if (command.program.empty()) return {};
  // Or the command would ask the metadata server by itself.
  if (!m_settings.mayAskMetadataServer()) command.variables = {"CLOUDSDK_CORE_CHECK_GCE_METADATA=false"};
  const Progress uninterrupted;
  std::string token;
  const ChildEnd end = runChild(command, CancelScope::current() != nullptr ? *CancelScope::current() : uninterrupted,
                                [&](std::string_view line) { token = isToken(line) ? line : token; });
  return end.kind == ChildEnd::Kind::Exited && end.number == 0 ? token : std::string();
}

}  // namespace savelens::cloud
