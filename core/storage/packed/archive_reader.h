#pragma once

#include <archive.h>

#include "core/storage/packed/allowance.h"
#include "core/storage/spool.h"

namespace savelens {

/// libarchive's reader over a ByteSource.
class ArchiveReader {
 public:
  /// `enable` turns on the formats and filters.
  ArchiveReader(const ByteSource& file, Progress& progress, void (*enable)(archive*));
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;
  ~ArchiveReader() { archive_read_free(m_archive); }

  /// Null at the end, and after a failure.
  archive_entry* next();
  /// Reads the current entry's data, which checks it. With no spool, nothing is kept.
  absl::Status drain(Allowance& allowance, Spool* spool);

  [[nodiscard]] archive* get() const { return m_archive; }
  [[nodiscard]] absl::Status status() const;

 private:
  std::string_view readOn();
  int64_t seek(int64_t offset, int whence);

  const ByteSource& m_file;
  Progress& m_progress;
  archive* m_archive = archive_read_new();
  std::string m_buffer;
  uint64_t m_position = 0;
  bool m_failed = false;
  bool m_ranDry = false;
};

}  // namespace savelens
