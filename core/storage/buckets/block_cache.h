#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "core/storage/byte_source.h"

namespace savelens::cloud {

/// The most recently used blocks of some objects. Safe from several threads.
class BlockCache {
 public:
  struct Block {
    uint64_t offset = 0;
    std::shared_ptr<const std::string> bytes;  ///< Null for none.
  };

  /// The block that holds this byte.
  Block find(const std::string& object, uint64_t offset);
  /// What to fetch for a miss: little for a glance, and twice the last block for whoever reads straight on.
  ByteRange rangeFor(const std::string& object, ByteRange wanted, uint64_t objectSize);
  Block add(const std::string& object, uint64_t offset, std::string bytes);

 private:
  using Key = std::pair<std::string, uint64_t>;
  using Entries = std::list<std::pair<Key, Block>>;

  std::mutex m_mutex;
  Entries m_entries;  ///< The newest first.
  std::map<Key, Entries::iterator> m_index;
  uint64_t m_bytes = 0;
};

}  // namespace savelens::cloud
