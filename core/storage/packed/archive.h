#pragma once

#include <map>

#include <absl/status/statusor.h>

#include "core/storage/byte_source.h"
#include "core/storage/packed/allowance.h"
#include "core/storage/packed/container.h"

// Failures here are OutOfRange for a file that is cut off, DataLoss for one that is corrupt, and those of an Allowance.
namespace savelens {

using Members = std::map<std::string, SourcePtr>;

constexpr size_t kMaxMembers = 100'000;
constexpr size_t kLongestMemberName = 1024;
constexpr ptrdiff_t kDeepestMember = 32;
/// Up to this size, reading a zip verifies it too.
constexpr uint64_t kLargestVerifiedZip = uint64_t{64} << 20U;

/// Gives `members` all that could be read of a zip or a plain tar, under names that stay inside a folder.
/// One that is stored as it is stays where it lies.
absl::Status readArchive(const SourcePtr& file, Allowance& allowance, Container& container, Members& members);

/// Checks every member against its checksum.
absl::Status verifyZip(const ByteSource& file, Progress& progress);

/// Replaces `file` with all that could be decompressed of it.
absl::Status decompress(SourcePtr& file, Allowance& allowance);

/// Uncompressed, as Keras writes them. The members are read once for their checksums, and stay where they are.
absl::StatusOr<SourcePtr> writeZip(const Members& members, const Progress& progress);

}  // namespace savelens
