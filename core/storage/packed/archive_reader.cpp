#include "core/storage/packed/archive_reader.h"

#include <absl/strings/strip.h>

#include "core/base/reason.h"
#include "core/base/strings.h"

namespace savelens {

ArchiveReader::ArchiveReader(const ByteSource& file, Progress& progress, void (*enable)(archive*))
    : m_file(file), m_progress(progress), m_buffer(size_t{64} << 10U, '\0') {
  enable(m_archive);
  archive_read_set_read_callback(m_archive, [](archive*, void* self, const void** bytes) -> la_ssize_t {
    const std::string_view block = static_cast<ArchiveReader*>(self)->readOn();
    *bytes = block.data();
    return static_cast<la_ssize_t>(block.size());
  });
  archive_read_set_seek_callback(m_archive, [](archive*, void* self, la_int64_t offset, int whence) -> la_int64_t {
    return static_cast<ArchiveReader*>(self)->seek(offset, whence);
  });
  archive_read_set_skip_callback(m_archive, [](archive*, void* self, la_int64_t bytes) -> la_int64_t {
    auto& reader = *static_cast<ArchiveReader*>(self);
    const auto before = static_cast<int64_t>(reader.m_position);
    return reader.seek(bytes, SEEK_CUR) - before;
  });
  archive_read_set_callback_data(m_archive, this);
  progress.begin(file.size());
  m_failed = archive_read_open1(m_archive) != ARCHIVE_OK;
}

std::string_view ArchiveReader::readOn() {
  const size_t got = m_progress.cancelled() ? 0 : m_file.read(m_position, m_buffer);
  m_position += got;
  m_ranDry = got == 0;
  m_progress.advance(got);
  return {m_buffer.data(), got};
}

int64_t ArchiveReader::seek(int64_t offset, int whence) {
  const auto size = static_cast<int64_t>(m_file.size());
  int64_t base = whence == SEEK_END ? size : 0;
  if (whence == SEEK_CUR) base = static_cast<int64_t>(m_position);
  m_position = static_cast<uint64_t>(base + std::clamp(offset, -base, size - base));
  return static_cast<int64_t>(m_position);
}

archive_entry* ArchiveReader::next() {
  archive_entry* entry = nullptr;
  const int result = m_failed ? ARCHIVE_FATAL : archive_read_next_header(m_archive, &entry);
  // A warning is about a name's encoding.
  if (result == ARCHIVE_OK || result == ARCHIVE_WARN) return entry;
  m_failed = result != ARCHIVE_EOF;
  return nullptr;
}

absl::Status ArchiveReader::drain(Allowance& allowance, Spool* spool) {
  std::string block(ByteSource::kChunkBytes, '\0');
  for (la_ssize_t got = 0; (got = archive_read_data(m_archive, block.data(), block.size())) != 0;) {
    m_failed = got < 0;
    if (m_failed) return status();
    if (spool == nullptr) continue;
    if (absl::Status kept = allowance.take(static_cast<uint64_t>(got)); !kept.ok()) return kept;
    spool->append({block.data(), static_cast<size_t>(got)});
  }
  return absl::OkStatus();
}

absl::Status ArchiveReader::status() const {
  if (m_progress.cancelled()) return absl::CancelledError();
  if (!m_failed) return absl::OkStatus();
  const char* reason = archive_error_string(m_archive);
  const std::string text = reason != nullptr ? reason : "unreadable data";
  if (absl::string_view method = text; absl::ConsumePrefix(&method, "Unsupported ZIP compression method ("))
    return makeError(absl::StatusCode::kUnimplemented,
                     {SL_TEXT("reasons",
                              "It uses a compression method that libarchive does not support (%1), which Windows uses "
                              "for large files. Unpack it with unzip or 7-Zip, and open the result."),
                      std::string(absl::StripSuffix(method, ")"))});
  const bool isCut = lowerCase(text).find("truncated") != std::string::npos || (m_ranDry && reason == nullptr);
  return isCut ? absl::OutOfRangeError(text) : absl::DataLossError(text);
}

}  // namespace savelens
