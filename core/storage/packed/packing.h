#pragma once

#include <string_view>

#include "core/base/message.h"
#include "core/storage/byte_source.h"

namespace savelens {

constexpr std::string_view kHdf5Signature = "\x89HDF\r\n\x1a\n";

/// The kinds of file that are read by way of another library or another file system.
enum class Packing : uint8_t { None, Hdf5, Zip, Tar, Compressed, Pickle };

/// "a zip archive". Not for HDF5, which a format has to recognise.
Text namePacking(Packing packing);

/// By the first 512 bytes; for a zip or the oldest pickles, by the end too.
Packing sniffPacking(const ByteSource& file);

/// HDF5 may follow a block of the user's own, of 512 bytes or twice that and so on, which sniffPacking does not see
/// past.
std::optional<uint64_t> startOfHdf5(const ByteSource& file);

/// "gzip", "xz" and so on; empty if the bytes begin no compressed stream.
std::string_view compressionOf(std::string_view head);

}  // namespace savelens
