#include "core/storage/packed/zip_writer.h"

#include <archive.h>
#include <archive_entry.h>

#include "core/base/reason.h"
#include "core/storage/packed/archive.h"
#include "core/storage/spliced_source.h"

namespace savelens {

ZipWriter::ZipWriter(ByteSink sink) : m_sink(std::move(sink)), m_archive(archive_write_new(), archive_write_free) {
  archive_write_set_format_zip(m_archive.get());
  archive_write_set_options(m_archive.get(), "zip:compression=store,zip:hdrcharset=UTF-8");
  archive_write_set_bytes_per_block(m_archive.get(), 0);
  const auto forward = [](archive*, void* self, const void* data, size_t size) -> la_ssize_t {
    auto& writer = *static_cast<ZipWriter*>(self);
    if (writer.m_status.ok()) writer.m_status = writer.m_sink({static_cast<const char*>(data), size});
    return writer.m_status.ok() ? static_cast<la_ssize_t>(size) : -1;
  };
  archive_write_open(m_archive.get(), this, nullptr, forward, nullptr);
}

absl::Status ZipWriter::beginEntry(const std::string& name, std::optional<int64_t> size) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(), archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  if (size) archive_entry_set_size(entry.get(), *size);
  return check(archive_write_header(m_archive.get(), entry.get()) >= ARCHIVE_WARN);
}

absl::Status ZipWriter::write(std::string_view bytes) {
  return check(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

absl::Status ZipWriter::close() {
  return check(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

absl::Status ZipWriter::check(bool good) {
  if (good || !m_status.ok()) return m_status;
  const char* reason = archive_error_string(m_archive.get());
  return absl::InternalError(reason != nullptr ? reason : "zip error");
}

absl::StatusOr<SourcePtr> writeZip(const Members& members, const Progress& progress) {
  Splice file;
  uint64_t values = 0;  // A member's bytes come through unchanged, and right after they were given.
  ZipWriter zip([&](std::string_view bytes) {
    const uint64_t own = std::min<uint64_t>(values, bytes.size());
    values -= own;
    if (own < bytes.size()) file.append(std::string(bytes.substr(own)));
    return absl::OkStatus();
  });
  bool isWhole = true;
  for (const auto& [name, source] : members) {
    isWhole = isWhole && zip.beginEntry(name, source->size()).ok();
    file.append(source, source->whole());
    values = source->size();
    isWhole = isWhole && source->forEachChunk(source->whole(), [&](std::string_view chunk) {
      return !progress.cancelled() && zip.write(chunk).ok();
    });
  }
  if (!zip.close().ok() || !isWhole)
    return dataLoss(SL_TEXT("reasons", "it shrank or had a read error while it was being read"));
  return file.toSource();
}

}  // namespace savelens
