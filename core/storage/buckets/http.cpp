#include "core/storage/buckets/http.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <curl/curl.h>
#include <mutex>
#include <random>
#include <thread>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>

#include "core/base/cancellation.h"
#include "core/base/strings.h"
#include "core/platform/certificates.h"

namespace savelens::cloud {
namespace {

constexpr uint64_t kLongestAnswer = uint64_t{64} << 20U;
constexpr long kBufferBytes = 128L << 10U;

struct Exchange {
  using Clock = std::chrono::steady_clock;

  CURL* handle;
  const Request& request;
  std::chrono::seconds patience;
  Response response;
  uint64_t seen = 0;
  bool hasEnough = false;
  uint64_t sent = 0;
  curl_off_t moved = 0;
  Clock::time_point lastMove = Clock::now();
  std::optional<Clock::time_point> sentAt;
  bool isSilent = false;

  /// A server that joins parts sends a blank now and then, which is less than the lowest speed that libcurl knows.
  bool mustStop(curl_off_t received, curl_off_t toSend, curl_off_t sentSoFar) {
    constexpr std::chrono::seconds kGrace(10);
    if (request.wentUnanswered == nullptr) return CancelScope::cancelled();
    const Clock::time_point now = Clock::now();
    if (std::exchange(moved, received + sentSoFar) != received + sentSoFar) lastMove = now;
    long headerBytes = 0;
    curl_easy_getinfo(handle, CURLINFO_REQUEST_SIZE, &headerBytes);
    if (!sentAt && headerBytes > 0 && sentSoFar >= toSend) sentAt = now;
    isSilent = now - lastMove > patience;
    return isSilent || (CancelScope::cancelled() && (!sentAt || now - *sentAt > kGrace));
  }

  size_t giveContent(std::span<char> room) {
    room = room.first(std::min<uint64_t>(room.size(), request.part.size - sent));
    response.lostContent = request.content->read(request.part.offset + sent, room) != room.size();
    sent += room.size();
    return response.lostContent ? CURL_READFUNC_ABORT : room.size();
  }

  size_t takeBody(std::string_view bytes) {
    long status = 0;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    const ByteRange wanted = request.range && status == 200 ? *request.range : ByteRange{0, kLongestAnswer};
    const uint64_t skip = std::min<uint64_t>(bytes.size(), wanted.offset - std::min(wanted.offset, seen));
    response.body.append(bytes.substr(skip, wanted.size - response.body.size()));
    seen += bytes.size();
    hasEnough = seen > wanted.end() && request.range && status == 200;
    return seen > wanted.end() ? 0 : bytes.size();
  }

  size_t takeHeader(std::string_view line) {
    if (const size_t colon = line.find(':'); colon != std::string_view::npos) {
      std::string& value = response.headers[lowerCase(line.substr(0, colon))] = line.substr(colon + 1);
      absl::StripAsciiWhitespace(&value);
    }
    return line.size();
  }
};

template <size_t (Exchange::*Take)(std::string_view)>
size_t receive(char* bytes, size_t /*one*/, size_t size, void* exchange) {
  return (static_cast<Exchange*>(exchange)->*Take)({bytes, size});
}

size_t send(char* room, size_t /*one*/, size_t size, void* exchange) {
  return static_cast<Exchange*>(exchange)->giveContent({room, size});
}

/// libcurl sends again when a connection that it has kept turns out to be closed.
int rewind(void* exchange, curl_off_t offset, int /*origin*/) {
  static_cast<Exchange*>(exchange)->sent = static_cast<uint64_t>(offset);
  return CURL_SEEKFUNC_OK;
}

int watch(void* exchange, curl_off_t /*total*/, curl_off_t received, curl_off_t toSend, curl_off_t sent) {
  return static_cast<Exchange*>(exchange)->mustStop(received, toSend, sent) ? 1 : 0;
}

using Handle = std::unique_ptr<CURL, void (*)(CURL*)>;

/// Handles that are not in use, with their open connections. Never destroyed, since a thread may outlive main().
struct IdleHandles {
  IdleHandles() { curl_global_init(CURL_GLOBAL_DEFAULT); }

  static IdleHandles& get() {
    static auto* const kIdle = new IdleHandles;
    return *kIdle;
  }

  std::mutex mutex;
  std::vector<CURL*> handles;
};

void giveBack(CURL* handle) {
  curl_easy_reset(handle);
  const std::scoped_lock lock(IdleHandles::get().mutex);
  IdleHandles::get().handles.push_back(handle);
}

Handle borrowHandle() {
  IdleHandles& idle = IdleHandles::get();
  const std::scoped_lock lock(idle.mutex);
  CURL* handle = idle.handles.empty() ? curl_easy_init() : idle.handles.back();
  if (handle == nullptr) throw std::bad_alloc();
  if (!idle.handles.empty()) idle.handles.pop_back();
  return {handle, giveBack};
}

/// The detail tells why a proxy or TLS failed, but may quote a URL, and so a password or an upload's session.
Message describeFailure(CURLcode result, std::string_view detail) {
  const bool mayHoldASecret =
      detail.find("://") != std::string_view::npos || detail.find('@') != std::string_view::npos;
  return Message::verbatim(detail.empty() || mayHoldASecret ? curl_easy_strerror(result) : detail);
}

Response perform(const Request& request, std::chrono::seconds patience) {
  // ".." must lead to no other bucket. libcurl 8 refuses to sign with CURLOPT_PATH_AS_IS, but takes a URL parsed so.
  const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
  const CURLUcode fault =
      curl_url_set(url.get(), CURLUPART_URL, request.url.c_str(), CURLU_PATH_AS_IS | CURLU_GUESS_SCHEME);
  if (fault != CURLUE_OK) return {.error = Message::verbatim(curl_url_strerror(fault)), .unconnected = true};
  const Handle handle = borrowHandle();
  Exchange exchange{handle.get(), request, patience};
  if (request.range) exchange.response.body.reserve(request.range->size);
  const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(exchange.handle, option, value); };
  curl_slist* list = nullptr;
  for (const std::string& header : request.headers) list = curl_slist_append(list, header.c_str());
  // libcurl 7 would sign that header without sending it.
  if (!request.signing) list = curl_slist_append(list, "Expect:");
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(list, curl_slist_free_all);
  const std::string range =
      request.range ? absl::StrFormat("%d-%d", request.range->offset, request.range->end() - 1) : "";
  set(CURLOPT_CURLU, url.get());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_USERAGENT, "savelens/" SAVELENS_VERSION);
  set(CURLOPT_HTTPHEADER, headers.get());
  if (request.range) set(CURLOPT_RANGE, range.c_str());
  if (!request.url.starts_with("https:")) set(CURLOPT_PROXY, "");
  if (const std::string file = request.authorities.empty() ? certificateFile() : request.authorities; !file.empty())
    set(CURLOPT_CAINFO, file.c_str());
  if (request.signing) {
    set(CURLOPT_AWS_SIGV4, ("aws:amz:" + request.signing->region + ":s3").c_str());
    set(CURLOPT_USERNAME, request.signing->key.c_str());
    set(CURLOPT_PASSWORD, request.signing->secret.c_str());
  }
  // Windows's TLS would refuse a certificate whose revocation it cannot look up, as behind a company's proxy.
  set(CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
  if (request.content != nullptr) {
    set(CURLOPT_UPLOAD, 1L);
    set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(request.part.size));
    set(CURLOPT_UPLOAD_BUFFERSIZE, kBufferBytes);
    set(CURLOPT_READFUNCTION, send);
    set(CURLOPT_READDATA, &exchange);
    set(CURLOPT_SEEKFUNCTION, rewind);
    set(CURLOPT_SEEKDATA, &exchange);
  } else if (request.method != "GET") {
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
    set(CURLOPT_POSTFIELDS, request.body.c_str());
    set(CURLOPT_CUSTOMREQUEST, request.method.c_str());
  }
  set(CURLOPT_BUFFERSIZE, kBufferBytes);
  set(CURLOPT_NOSIGNAL, 1L);
  set(CURLOPT_CONNECTTIMEOUT, static_cast<long>(patience.count()));
  if (request.wentUnanswered == nullptr) set(CURLOPT_LOW_SPEED_LIMIT, 1L);
  set(CURLOPT_LOW_SPEED_TIME, static_cast<long>(patience.count()));
  set(CURLOPT_WRITEFUNCTION, receive<&Exchange::takeBody>);
  set(CURLOPT_WRITEDATA, &exchange);
  set(CURLOPT_HEADERFUNCTION, receive<&Exchange::takeHeader>);
  set(CURLOPT_HEADERDATA, &exchange);
  set(CURLOPT_XFERINFOFUNCTION, watch);
  set(CURLOPT_XFERINFODATA, &exchange);
  set(CURLOPT_NOPROGRESS, 0L);

  std::array<char, CURL_ERROR_SIZE> detail{};
  set(CURLOPT_ERRORBUFFER, detail.data());
  const CURLcode result = curl_easy_perform(exchange.handle);
  long status = 0;
  long sent = 0;
  curl_easy_getinfo(exchange.handle, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(exchange.handle, CURLINFO_REQUEST_SIZE, &sent);
  if (result != CURLE_OK && exchange.sentAt) *request.wentUnanswered = true;
  if (result != CURLE_OK && !exchange.hasEnough)
    return {.error = exchange.isSilent ? describeFailure(CURLE_OPERATION_TIMEDOUT, "")
                                       : describeFailure(result, detail.data()),
            .unconnected = sent == 0,
            .lostContent = exchange.response.lostContent};
  exchange.response.status = static_cast<int>(status);
  return std::move(exchange.response);
}

}  // namespace

bool Response::holds(ByteRange range) const {
  return body.size() == range.size &&
         (status == 200 || header("content-range").starts_with("bytes " + std::to_string(range.offset) + '-'));
}

std::string Response::describe(std::string reason) const {
  constexpr size_t kLongestReason = 400;
  reason.resize(std::min(reason.size(), kLongestReason));
  absl::RemoveExtraAsciiWhitespace(&reason);
  return "HTTP " + std::to_string(status) + (reason.empty() ? "" : ": " + reason);
}

Transport curlTransport(std::chrono::seconds patience) {
  return [patience](const Request& request) { return perform(request, patience); };
}

std::string withoutUser(std::string url) {
  const size_t start = url.find("://") + 3;
  const size_t sign = url.rfind('@');
  return sign != std::string::npos && sign >= start ? url.erase(start, sign + 1 - start) : url;
}

std::string percentEncoded(const std::string& text) {
  const std::unique_ptr<char, void (*)(void*)> encoded(
      curl_easy_escape(nullptr, text.c_str(), static_cast<int>(text.size())), curl_free);
  return encoded.get();
}

std::string percentDecoded(const std::string& text) {
  int size = 0;
  const std::unique_ptr<char, void (*)(void*)> decoded(
      curl_easy_unescape(nullptr, text.c_str(), static_cast<int>(text.size()), &size), curl_free);
  return {decoded.get(), static_cast<size_t>(size)};
}

bool isToken(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, absl::ascii_isgraph);
}

bool Backoff::waitAfter(const Response& response, Patience patience) {
  constexpr int kMaxDoublings = 7;
  int tries = patience == Patience::Untried && response.unconnected ? 3 : 6;
  if (patience == Patience::Answered) tries = 16;
  const std::chrono::milliseconds pause = m_first * (1 << std::min(m_failures, kMaxDoublings));
  if (++m_failures >= tries) return false;
  thread_local std::minstd_rand random(std::random_device{}());
  const auto end = std::chrono::steady_clock::now() + pause * std::uniform_real_distribution(0.5, 1.5)(random);
  while (!CancelScope::cancelled() && std::chrono::steady_clock::now() < end)
    std::this_thread::sleep_for(std::min(pause, std::chrono::milliseconds(20)));
  return !CancelScope::cancelled();
}

}  // namespace savelens::cloud
