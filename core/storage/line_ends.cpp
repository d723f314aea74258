#include "core/storage/line_ends.h"

#include <vector>

#include "core/base/strings.h"
#include "core/base/text_encoding.h"

namespace savelens {
namespace {

constexpr uint64_t kBlockBytes = uint64_t{64} << 10U;

/// Remembers only where each block lands, so a shard of any size needs no memory.
class UnixLineSource final : public ByteSource {
 public:
  UnixLineSource(SourcePtr source, std::vector<uint64_t> blockEnds)
      : m_source(std::move(source)), m_blockEnds(std::move(blockEnds)) {}

  [[nodiscard]] uint64_t size() const override { return m_blockEnds.back(); }

  [[nodiscard]] size_t read(uint64_t offset, std::span<char> buffer) const override {
    size_t done = 0;
    auto index = static_cast<size_t>(std::ranges::upper_bound(m_blockEnds, offset) - m_blockEnds.begin());
    for (; index < m_blockEnds.size() && done < buffer.size(); ++index) {
      const std::string bytes = block(index);
      const uint64_t start = index == 0 ? 0 : m_blockEnds[index - 1];
      if (bytes.size() != m_blockEnds[index] - start) break;
      done += bytes.copy(buffer.data() + done, buffer.size() - done, offset + done - start);
    }
    return done;
  }

 private:
  [[nodiscard]] std::string block(size_t index) const {
    const std::string bytes = m_source->readRange({index * kBlockBytes, kBlockBytes + 1});
    std::string kept;
    for (size_t i = 0; i < std::min<size_t>(bytes.size(), kBlockBytes); ++i)
      if (bytes[i] != '\r' || bytes[i + 1] != '\n') kept += bytes[i];
    return kept;
  }

  SourcePtr m_source;
  std::vector<uint64_t> m_blockEnds;
};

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
  return removed == 0 ? nullptr : std::make_shared<UnixLineSource>(source, std::move(blockEnds));
}

bool isFullOfReplacementCharacters(const ByteSource& source) {
  const std::string head = source.readRange({0, kBlockBytes});
  const bool decodesCleanly = validUtf8Length(head) + kReplacementCharacter.size() >= head.size();
  return decodesCleanly && head.find(kReplacementCharacter) != std::string::npos;
}

}  // namespace savelens
