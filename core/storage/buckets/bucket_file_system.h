#pragma once

#include "core/base/message.h"
#include "core/storage/file_system.h"

namespace savelens {

/// The bucket of that gs:// URL as it is now, and the disk for any path that is no URL. No other bucket exists in it.
/// Folders are listed once and each file stays at its generation, so a later look needs a new one.
FileSystemPtr bucketFileSystem(const std::string& url);

/// A failure of Cloud Storage at that URL, in plain words.
Message describeOutage(const absl::Status& outage, const std::string& url);

}  // namespace savelens
