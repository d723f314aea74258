#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/storage/byte_source.h"

namespace savelens::cloud {

struct Request {
  std::string method = "GET";
  std::string url;
  std::vector<std::string> headers;
  std::string body;
  std::optional<ByteRange> range;       ///< If the server ignores it, it is cut out of the whole.
  const ByteSource* content = nullptr;  ///< For a PUT: that part of it is sent in place of the body.
  ByteRange part;

  struct Signing {
    std::string region;
    std::string key;
    std::string secret;
  };
  std::optional<Signing> signing;  ///< As S3 wants it.
  std::string authorities;         ///< A file of them, in place of the usual.
  /// For a request that makes an object. Once all of it is sent, a cancel waits some seconds for the answer. Set if
  /// none came, since the server may yet act on it.
  bool* wentUnanswered = nullptr;
};

struct Response {
  int status = 0;                              ///< 0 if no whole answer came.
  std::map<std::string, std::string> headers;  ///< By names in lower case.
  std::string body;
  Message error;             ///< Why none came. Never holds the URL, which may be a credential.
  bool unconnected = false;  ///< Not even a connection was made.
  bool lostContent = false;  ///< What was to be sent could not be read.

  [[nodiscard]] std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
  }
  [[nodiscard]] bool isWorthRetrying() const {
    return (status == 0 && !lostContent) || status == 408 || status == 429 || (status >= 500 && status != 501);
  }
  /// For a status of success: whether the body is just that range.
  [[nodiscard]] bool holds(ByteRange range) const;
  /// The status, with the server's reason cut to a line.
  [[nodiscard]] std::string describe(std::string reason) const;
};

/// Safe from several threads. Follows no redirect, so a header never reaches another host.
using Transport = std::function<Response(const Request&)>;

/// Gives up on a connection that is silent for `patience`. Plain HTTP never goes through a proxy.
Transport curlTransport(std::chrono::seconds patience);

/// For a message: with no user's name or password.
std::string withoutUser(std::string url);
std::string percentEncoded(const std::string& text);
std::string percentDecoded(const std::string& text);
/// Not empty, and with nothing that could break out of a header.
bool isToken(std::string_view text);

/// How long a server is waited for.
enum class Patience : uint8_t {
  Untried,   ///< It has never answered. With no network at all, the user should hear so soon.
  Answered,  ///< Minutes.
  Hurried,   ///< Seconds, for work that cannot be cancelled.
};

/// Waits longer after each failure, with jitter.
class Backoff {
 public:
  explicit Backoff(std::chrono::milliseconds first) : m_first(first) {}

  /// False if there have been enough tries, or the work was cancelled.
  bool waitAfter(const Response& response, Patience patience);

 private:
  std::chrono::milliseconds m_first;
  int m_failures = 0;
};

}  // namespace savelens::cloud
