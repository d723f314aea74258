#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "core/storage/byte_source.h"

namespace savelens {

/// Finds values in the blocks of one table. A block may hold thousands, and is checked and walked once for them all.
/// Safe from several threads.
class TableEntries {
 public:
  struct Found {
    bool isBlockSound = true;
    SourcePtr source;  ///< The file, or a decompressed block. Null if there is no such key.
    ByteRange value;
  };

  explicit TableEntries(SourcePtr file) : m_file(std::move(file)) {}

  Found find(ByteRange block, std::string_view key);

 private:
  struct Block {
    std::mutex mutex;
    bool isRead = false;
    SourcePtr source;  ///< Null unless it is sound.
    std::map<std::string, ByteRange, std::less<>> values;
  };

  void read(ByteRange range, Block& block);

  SourcePtr m_file;
  std::mutex m_mutex;
  std::map<uint64_t, std::shared_ptr<Block>> m_blocks;  ///< By their offsets.
  std::deque<std::pair<uint64_t, uint64_t>> m_held;     ///< The offset of each that was read, and the memory it takes.
  uint64_t m_heldBytes = 0;
};

}  // namespace savelens
