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
  std::optional<ByteRange> range;  ///< If the server ignores it, it is cut out of the whole.
};

struct Response {
  int status = 0;                              ///< 0 if no whole answer came.
  std::map<std::string, std::string> headers;  ///< By names in lower case.
  std::string body;
  Message error;             ///< Why none came. Never holds the URL, which may be a credential.
  bool unconnected = false;  ///< Not even a connection was made.

  [[nodiscard]] std::string header(const std::string& name) const {
    return headers.contains(name) ? headers.at(name) : "";
  }
  [[nodiscard]] bool isWorthRetrying() const { return status == 0 || status == 408 || status == 429 || status >= 500; }
};

/// Safe from several threads. Follows no redirect, so a header never reaches another host.
using Transport = std::function<Response(const Request&)>;

/// Gives up on a connection that is silent for `patience`. Plain HTTP never goes through a proxy.
Transport curlTransport(std::chrono::seconds patience);

std::string percentEncoded(const std::string& text);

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
