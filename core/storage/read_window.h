#pragma once

#include <string>
#include <string_view>

#include "core/storage/byte_source.h"

namespace savelens {

/// A sliding buffer that makes many small reads cheap. It serves one thread, and the source must outlive it.
class ReadWindow {
 public:
  explicit ReadWindow(const ByteSource& source, size_t readAhead = kDefaultReadAhead);
  ReadWindow(const ReadWindow&) = delete;
  ReadWindow& operator=(const ReadWindow&) = delete;

  /// Up to `size` bytes: fewer at the end of the source. The view is valid until the next call.
  std::string_view view(uint64_t offset, uint64_t size) {
    const uint64_t skip = offset - m_offset;
    if (offset >= m_offset && skip <= m_bytes.size() && size <= m_bytes.size() - skip)
      return {m_bytes.data() + skip, size};
    return refill(offset, size);
  }

  [[nodiscard]] const ByteSource& source() const { return m_source; }

  static constexpr size_t kDefaultReadAhead = size_t{64} << 10U;

 private:
  std::string_view refill(uint64_t offset, uint64_t size);

  const ByteSource& m_source;
  size_t m_readAhead;
  std::string m_buffer;
  std::string_view m_bytes;
  uint64_t m_offset = 0;
};

}  // namespace savelens
