#include "core/storage/buckets/block_cache.h"

namespace savelens::cloud {
namespace {

constexpr uint64_t kSmallestBlock = uint64_t{32} << 10U;
constexpr uint64_t kLargestBlock = uint64_t{8} << 20U;
/// Two of the largest for each reading thread.
constexpr uint64_t kMaxBytes = 32 * kLargestBlock;

}  // namespace

BlockCache::Block BlockCache::find(const std::string& object, uint64_t offset) {
  const std::scoped_lock lock(m_mutex);
  const auto after = m_index.upper_bound({object, offset});
  if (after == m_index.begin()) return {};
  const Entries::iterator entry = std::prev(after)->second;
  if (entry->first.first != object || offset - entry->second.offset >= entry->second.bytes->size()) return {};
  m_entries.splice(m_entries.begin(), m_entries, entry);
  return entry->second;
}

ByteRange BlockCache::rangeFor(const std::string& object, ByteRange wanted, uint64_t objectSize) {
  const uint64_t start = wanted.offset / kSmallestBlock * kSmallestBlock;
  const Block before = start > 0 ? find(object, start - 1) : Block();
  const uint64_t length = std::max(wanted.end() - start, before.bytes ? 2 * before.bytes->size() : 0);
  uint64_t end = std::min(
      objectSize, start + std::min(kLargestBlock, (length + kSmallestBlock - 1) / kSmallestBlock * kSmallestBlock));
  const std::scoped_lock lock(m_mutex);
  if (const auto next = m_index.upper_bound({object, wanted.offset});
      next != m_index.end() && next->first.first == object)
    end = std::min(end, next->first.second);
  return {start, end - start};
}

BlockCache::Block BlockCache::add(const std::string& object, uint64_t offset, std::string bytes) {
  Block block{offset, std::make_shared<const std::string>(std::move(bytes))};
  const std::scoped_lock lock(m_mutex);
  const Key key{object, offset};
  // Another thread may have fetched it meanwhile.
  if (m_index.contains(key)) return block;
  m_index[key] = m_entries.emplace(m_entries.begin(), key, block);
  for (m_bytes += block.bytes->size(); m_bytes > kMaxBytes; m_entries.pop_back()) {
    m_bytes -= m_entries.back().second.bytes->size();
    m_index.erase(m_entries.back().first);
  }
  return block;
}

}  // namespace savelens::cloud
