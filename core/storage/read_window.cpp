#include "core/storage/read_window.h"

namespace savelens {

ReadWindow::ReadWindow(const ByteSource& source, size_t readAhead)
    : m_source(source), m_readAhead(readAhead), m_bytes(source.inMemory().value_or(std::string_view())) {}

std::string_view ReadWindow::refill(uint64_t offset, uint64_t size) {
  const uint64_t total = m_source.size();
  // A field that is absent lies at 0, and must not take the window there.
  if (offset >= total || size == 0) return {};
  const bool holdsTheRest = offset >= m_offset && m_offset + m_bytes.size() == total;
  if (holdsTheRest) return m_bytes.substr(offset - m_offset, size);

  const size_t wanted = std::min(std::max<uint64_t>(size, m_readAhead), total - offset);
  if (m_buffer.size() < wanted) m_buffer.resize(wanted);
  m_offset = offset;
  m_bytes = {m_buffer.data(), m_source.read(offset, std::span(m_buffer).first(wanted))};
  return m_bytes.substr(0, size);
}

}  // namespace savelens
