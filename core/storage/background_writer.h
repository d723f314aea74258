#pragma once

#include "core/platform/file.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Writes all that `fill` gives it on another thread, so that making the bytes and writing them overlap. Then flushes
/// the file to its device.
absl::Status writeInBackground(File& file, const std::function<absl::Status(const ByteSink&)>& fill);

}  // namespace savelens
