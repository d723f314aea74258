#pragma once

#include "core/storage/byte_source.h"

namespace savelens {

/// Lays out a zip without compression, as Keras and NumPy write it. libarchive's writer would take the checksums at a
/// fraction of a disk's rate. Each call returns the bytes that come next in the file.
class ZipLayout {
 public:
  struct Content {
    uint64_t size = 0;
    uint32_t checksum = 0;

    void add(std::string_view bytes);
  };

  /// What precedes a member's bytes. With no content, end() has to follow them.
  std::string begin(const std::string& name, std::optional<Content> content = {});
  std::string end(Content content);
  std::string directory();

 private:
  struct Entry {
    std::string name;
    uint64_t offset = 0;
    Content content;
    bool isStreamed = false;
  };

  static std::string sharedFields(const Entry& entry, uint32_t size, size_t extraBytes);

  std::vector<Entry> m_entries;
  uint64_t m_size = 0;
};

}  // namespace savelens
