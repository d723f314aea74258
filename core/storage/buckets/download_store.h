#pragma once

#include <mutex>

#include "core/platform/file.h"

namespace savelens::cloud {

/// A temporary file for downloads that will be read again, or that came too early. Safe from several threads.
class DownloadStore {
 public:
  /// False if so many more bytes would take too much of the disk.
  bool reserve(uint64_t bytes);
  /// Where they now lie. Nothing if they could not be written, and then nothing more is.
  std::optional<uint64_t> add(std::string_view bytes);
  bool read(uint64_t offset, std::span<char> buffer);

 private:
  std::mutex m_mutex;
  std::optional<uint64_t> m_room;
  std::optional<File> m_file;
  bool m_hasFailed = false;
};

}  // namespace savelens::cloud
