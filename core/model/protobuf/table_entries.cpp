#include "core/model/protobuf/table_entries.h"

#include "core/base/cancellation.h"
#include "core/model/protobuf/table.h"

namespace savelens {

TableEntries::Found TableEntries::find(ByteRange block, std::string_view key) {
  std::unique_lock lock(m_mutex);
  std::shared_ptr<Block>& place = m_blocks[block.offset];
  if (!place) place = std::make_shared<Block>();
  const std::shared_ptr<Block> own = place;
  lock.unlock();
  const std::scoped_lock turn(own->mutex);
  if (!own->isRead) read(block, *own);
  if (!own->source) return {.isBlockSound = false};
  const auto found = own->values.find(key);
  return found != own->values.end() ? Found{true, own->source, found->second} : Found();
}

void TableEntries::read(ByteRange range, Block& block) {
  constexpr uint64_t kMostHeldBytes = uint64_t{16} << 20U;
  constexpr uint64_t kBytesPerEntry = 100;
  // TensorFlow writes every sixteenth key in full. Keys that share more could fill any memory.
  constexpr uint64_t kMostSharing = 16;
  SourcePtr source = m_file;
  uint64_t bytes = 0;
  uint64_t keyBytes = 0;
  const auto isTooLong = [&](uint64_t blockBytes) { return keyBytes > kMostHeldBytes + kMostSharing * blockBytes; };
  bool isSound = true;
  const auto visit = [&](std::string_view key, ReadWindow& window, ByteRange value) {
    if (&window.source() != m_file.get() && source == m_file) {
      source = memorySource(window.source().readRange(window.source().whole()));
      bytes += source->size();
    }
    keyBytes += key.size();
    isSound = isSound && !isTooLong(source == m_file ? range.size : source->size());
    if (!isSound) return;
    block.values.emplace(key, value);
    bytes += key.size() + kBytesPerEntry;
  };
  if (!readTableBlock(*m_file, range, visit) && isSound) block.source = source;
  // A download that was cancelled looks like damage.
  block.isRead = block.source || !CancelScope::cancelled();

  const std::scoped_lock lock(m_mutex);
  m_held.emplace_back(range.offset, bytes);
  for (m_heldBytes += bytes; m_heldBytes - bytes > kMostHeldBytes; m_held.pop_front()) {
    m_blocks.erase(m_held.front().first);
    m_heldBytes -= m_held.front().second;
  }
}

}  // namespace savelens
