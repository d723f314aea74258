#include "core/storage/s3/credentials.h"

#include <absl/strings/ascii.h>

#include "core/base/cancellation.h"
#include "core/base/reason.h"
#include "core/platform/child_process.h"
#include "core/storage/buckets/json_reply.h"

namespace savelens::cloud::s3 {
namespace {

absl::StatusOr<Keys> checked(Keys keys, const Message& source) {
  for (std::string* part : {&keys.id, &keys.secret, &keys.token}) absl::StripAsciiWhitespace(part);
  if (!isToken(keys.id) || !isToken(keys.secret) || (!keys.token.empty() && !isToken(keys.token)))
    return unauthenticated({SL_TEXT("reasons", "%1 gave no access key with its secret"), source});
  keys.source = {SL_TEXT("reasons", "with the credentials from %1"), source};
  return keys;
}

absl::StatusOr<Keys> keysIn(const std::string& text, const char* tokenName, const Message& source) {
  const Json json = parseReply(text);
  return checked({textIn(json, "AccessKeyId"), textIn(json, "SecretAccessKey"), textIn(json, tokenName)}, source);
}

}  // namespace

absl::StatusOr<Keys> Credentials::keys() {
  const std::scoped_lock lock(m_mutex);
  if (m_keys) return *m_keys;
  absl::StatusOr<Keys> found = find();
  if (CancelScope::cancelled()) return absl::CancelledError();
  if (found.ok()) m_keys = *found;
  return found;
}

void Credentials::forget(const Keys& keys) {
  const std::scoped_lock lock(m_mutex);
  if (m_keys && m_keys->token == keys.token) m_keys.reset();
}

absl::StatusOr<Keys> Credentials::find() const {
  const auto& variable = m_settings.variable;
  const auto has = [&](const char* key) { return !m_profile.value(key).empty(); };
  // Its endpoint would be lost too, and the model would go to another server.
  if (m_profile.isMissing())
    return unauthenticated({SL_TEXT("reasons", "AWS's files have no profile called “%1”"), m_profile.name()});
  if (!variable("AWS_ACCESS_KEY_ID").empty())
    return checked({variable("AWS_ACCESS_KEY_ID"), variable("AWS_SECRET_ACCESS_KEY"), variable("AWS_SESSION_TOKEN")},
                   SL_TEXT("reasons", "the environment"));
  if (has("role_arn") || has("sso_account_id") || has("login_session") ||
      !variable("AWS_WEB_IDENTITY_TOKEN_FILE").empty() || (has("credential_process") && !has("aws_access_key_id")))
    return fromAwsCommand();
  // Read anew, since a tool may have put fresh keys in place of expired ones.
  if (const Profile now(m_settings); has("aws_access_key_id"))
    return checked({now.value("aws_access_key_id"), now.value("aws_secret_access_key"), now.value("aws_session_token")},
                   {SL_TEXT("reasons", "the profile “%1”"), m_profile.name()});
  if (m_settings.mayAskMetadataServer()) return fromMetadataServer();
  return Keys{.source = SL_TEXT("reasons", "with no credentials")};
}

/// Roles and single sign-on. This command finds the same profile that we did.
absl::StatusOr<Keys> Credentials::fromAwsCommand() const {
  Command command{findProgram("aws", m_settings.variable("PATH")),
                  {"configure", "export-credentials"},
                  {},
                  std::chrono::seconds(60)};
  if (command.program.empty())
    return Keys{.source = {SL_TEXT("reasons", "with no credentials, since %1"),
                           Message(SL_TEXT("reasons", "the profile “%1” needs the aws command"), m_profile.name())}};
  if (!m_settings.mayAskMetadataServer())
    command.variables = {"AWS_EC2_METADATA_DISABLED=true", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
                         "AWS_CONTAINER_CREDENTIALS_FULL_URI"};
  const Progress uninterrupted;
  std::string output;
  runChild(command, CancelScope::current() != nullptr ? *CancelScope::current() : uninterrupted,
           [&](std::string_view line) { output += line; });
  return keysIn(output, "SessionToken", Message::verbatim("aws configure export-credentials"));
}

/// That of a container, or else of the machine.
absl::StatusOr<Keys> Credentials::fromMetadataServer() const {
  constexpr Text kSource = SL_TEXT("reasons", "the metadata server");
  if (const std::string path = m_settings.variable("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"); path.starts_with('/'))
    return keysIn(ask({.url = "http://169.254.170.2" + path}), "Token", kSource);
  if (!m_settings.variable("AWS_CONTAINER_CREDENTIALS_FULL_URI").empty()) return fromAwsCommand();
  const std::string server = "http://169.254.169.254/latest/";
  const std::string session = ask({"PUT", server + "api/token", {"X-aws-ec2-metadata-token-ttl-seconds: 60"}});
  Request request{"GET", server + "meta-data/iam/security-credentials/", {"X-aws-ec2-metadata-token: " + session}};
  const std::string role = isToken(session) ? ask(request) : "";
  request.url += role;
  return keysIn(isToken(role) ? ask(request) : "", "Token", kSource);
}

std::string Credentials::ask(const Request& request) const {
  Response response = m_settings.transport(request);
  for (Backoff backoff(m_settings.firstPause);
       response.isWorthRetrying() && backoff.waitAfter(response, Patience::Untried);)
    response = m_settings.transport(request);
  return response.status == 200 ? response.body : "";
}

}  // namespace savelens::cloud::s3
