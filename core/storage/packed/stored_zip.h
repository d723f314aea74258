#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/storage/byte_source.h"

// A zip that compresses nothing, as Keras writes it. libarchive would take its checksums on one core, at a fifth of the
// rate at which the weights are read, and cannot replace a member.
namespace savelens {

struct StoredMember {
  std::string name;
  ByteRange bytes;
  uint32_t checksum = 0;
  std::vector<uint64_t> checksumPlaces;  ///< Rising.
};

/// Nothing unless it is such a zip, with a sound directory.
std::optional<std::vector<StoredMember>> listStoredZip(const ByteSource& zip);

/// A zip's kind of CRC-32, on all cores. Nothing if the range cannot be read.
std::optional<uint32_t> zipChecksumOf(const ByteSource& source, ByteRange range, const Progress& progress);

/// The zip with other content in that member, of the same size. Null if that cannot be read.
SourcePtr withMemberReplaced(const SourcePtr& zip, const StoredMember& member, const SourcePtr& content,
                             const Progress& progress);

}  // namespace savelens
