#include "core/base/names.h"
#include "core/base/reason.h"
#include "core/storage/buckets/bucket_file_system.h"

namespace savelens {

const cloud::Scheme* schemeOf(std::string_view url) {
  for (const cloud::Scheme* scheme : cloud::schemes())
    if (url.starts_with(scheme->prefix)) return scheme;
  return nullptr;
}

std::string_view bucketUrlOf(std::string_view url) {
  return schemeOf(url) != nullptr ? url.substr(0, url.find('/', schemeOf(url)->prefix.size())) : "";
}

bool isBucketUrl(std::string_view path) {
  return !leafName(bucketUrlOf(path)).empty();
}

std::string_view objectOf(std::string_view url) {
  return withoutTrailingSlashes(url.substr(std::min(url.size(), url.find_first_not_of('/', bucketUrlOf(url).size()))));
}

std::unique_ptr<cloud::ObjectStore> connectTo(std::string_view url) {
  return schemeOf(url)->connect(std::string(leafName(bucketUrlOf(url))));
}

Message describeOutage(const absl::Status& outage, const std::string& url) {
  const Message detail = reasonOf(outage);
  const std::string_view service = schemeOf(url) != nullptr ? schemeOf(url)->service : "";
  switch (outage.code()) {
    case absl::StatusCode::kUnauthenticated:
      return {SL_TEXT("cloud", "You are not signed in to reach %1 (%2)."), url, detail};
    case absl::StatusCode::kPermissionDenied: return {SL_TEXT("cloud", "Access to %1 was denied (%2)."), url, detail};
    case absl::StatusCode::kNotFound:
      return {SL_TEXT("cloud", "There is no bucket called “%1”."), leafName(bucketUrlOf(url))};
    case absl::StatusCode::kFailedPrecondition:
      return {SL_TEXT("cloud", "%3 refused a request for %1 (%2)."), url, detail, service};
    case absl::StatusCode::kAborted:
      return {SL_TEXT("cloud", "%1 was replaced or deleted while it was being read."), detail};
    default: return {SL_TEXT("cloud", "%3 could not be reached for %1 (%2)."), url, detail, service};
  }
}

}  // namespace savelens
