#pragma once

#include "core/base/message.h"
#include "core/storage/buckets/object_store.h"
#include "core/storage/file_system.h"

namespace savelens {

/// Null if no store has the URL's scheme.
const cloud::Scheme* schemeOf(std::string_view url);
/// Has such a scheme, and a name after it.
bool isBucketUrl(std::string_view path);
/// Up to the end of that name: "gs://bucket".
std::string_view bucketUrlOf(std::string_view url);
/// What follows the bucket, with no slash at either end.
std::string_view objectOf(std::string_view url);
std::unique_ptr<cloud::ObjectStore> connectTo(std::string_view url);

/// The bucket of that URL as it is now, and the disk for any path that is no URL. No other bucket exists in it.
/// Folders are listed once and each file stays at its generation, so a later look needs a new one.
FileSystemPtr bucketFileSystem(const std::string& url, Reading reading = Reading::Structure);

/// A failure of the store at that URL, in plain words.
Message describeOutage(const absl::Status& outage, const std::string& url);

}  // namespace savelens
