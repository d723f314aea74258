#pragma once

#include <string_view>

#include "core/base/message.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// The kinds of file that are read by way of another library or another file system.
enum class Packing : uint8_t { None, Hdf5, KerasZip, Zip, Tar, Compressed, Pickle };

constexpr bool isKeras(Packing packing) {
  return packing == Packing::Hdf5 || packing == Packing::KerasZip;
}
constexpr bool isContainer(Packing packing) {
  return packing > Packing::KerasZip;
}

/// "a zip archive"
Text namePacking(Packing packing);

/// By the first 512 bytes; for a zip or the oldest pickles, by the end too.
Packing sniffPacking(const ByteSource& file);

/// HDF5 may follow a block of the user's own, of 512 bytes or twice that and so on, which sniffPacking does not see
/// past.
std::optional<uint64_t> startOfHdf5(const ByteSource& file);

/// "gzip", "xz" and so on; empty if the bytes begin no compressed stream.
std::string_view compressionOf(std::string_view head);

}  // namespace savelens
