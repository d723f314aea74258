#include "core/storage/buckets/download_store.h"

namespace savelens::cloud {

bool DownloadStore::reserve(uint64_t bytes) {
  const std::scoped_lock lock(m_mutex);
  // A copy, and a second model, must fit beside it.
  if (!m_room) m_room = freeBytesIn(temporaryFolder()) / 3;
  if (bytes > *m_room) return false;
  *m_room -= bytes;
  return true;
}

std::optional<uint64_t> DownloadStore::add(std::string_view bytes) {
  const std::scoped_lock lock(m_mutex);
  if (!m_file && !m_hasFailed)
    if (absl::StatusOr<File> file = File::createTemporary(); file.ok()) m_file = *std::move(file);
  m_hasFailed = m_hasFailed || !m_file || !m_file->write(bytes).ok();
  return m_file && !m_hasFailed ? std::optional(m_file->size() - bytes.size()) : std::nullopt;
}

bool DownloadStore::read(uint64_t offset, std::span<char> buffer) {
  const std::scoped_lock lock(m_mutex);
  return m_file && m_file->read(offset, buffer) == buffer.size();
}

}  // namespace savelens::cloud
