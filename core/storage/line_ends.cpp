#include "core/storage/line_ends.h"

#include <vector>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"

namespace savelens {
namespace {

constexpr uint64_t kBlockBytes = uint64_t{64} << 10U;

std::string convertedBlock(const ByteSource& source, size_t index) {
  const std::string bytes = source.readRange({index * kBlockBytes, kBlockBytes + 1});
  std::string kept;
  for (size_t i = 0; i < std::min<size_t>(bytes.size(), kBlockBytes); ++i)
    if (bytes[i] != '\r' || bytes[i + 1] != '\n') kept += bytes[i];
  return kept;
}

/// Remembers only where each block ends, so a shard of any size needs no memory.
SourcePtr withUnixLines(const SourcePtr& source, const std::vector<uint64_t>& ends) {
  return sourceOf(ends.back(), [=](uint64_t offset, std::span<char> buffer) {
    size_t done = 0;
    for (auto i = static_cast<size_t>(std::ranges::upper_bound(ends, offset) - ends.begin()); done < buffer.size();
         ++i) {
      const std::string bytes = convertedBlock(*source, i);
      const uint64_t start = i == 0 ? 0 : ends[i - 1];
      if (bytes.size() != ends[i] - start) break;
      done += bytes.copy(buffer.data() + done, buffer.size() - done, offset + done - start);
    }
    return done;
  });
}

}  // namespace

SourcePtr withoutInsertedCarriageReturns(const SourcePtr& source) {
  std::vector<uint64_t> blockEnds;
  uint64_t removed = 0;
  for (uint64_t offset = 0; offset < source->size(); offset += kBlockBytes) {
    // One byte more, to see the LF after a CR that ends the block.
    const std::string bytes = source->readRange({offset, kBlockBytes + 1});
    if (offset == 0 && bytes.starts_with('\n')) return nullptr;
    for (size_t at = bytes.find('\n', 1); at != std::string::npos; at = bytes.find('\n', at + 1)) {
      if (bytes[at - 1] != '\r') return nullptr;
      ++removed;
    }
    blockEnds.push_back(std::min(offset + kBlockBytes, source->size()) - removed);
  }
  return removed == 0 ? nullptr : withUnixLines(source, blockEnds);
}

bool isFullOfReplacementCharacters(const ByteSource& source) {
  const std::string head = source.readRange({0, kBlockBytes});
  const bool decodesCleanly = validUtf8Length(head) + kReplacementCharacter.size() >= head.size();
  return decodesCleanly && head.find(kReplacementCharacter) != std::string::npos;
}

}  // namespace savelens
