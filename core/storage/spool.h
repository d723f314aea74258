#pragma once

#include <absl/status/statusor.h>

#include "core/platform/file.h"
#include "core/storage/byte_source.h"

namespace savelens {

/// Gathers bytes of any amount: in memory while they are few, and then in a temporary file that has no name.
/// Throws MachineFailure if that cannot be written.
class Spool {
 public:
  void append(std::string_view bytes);
  [[nodiscard]] uint64_t size() const { return (m_file ? m_file->size() : 0) + m_pending.size(); }
  SourcePtr finish();

 private:
  void flush();

  std::string m_pending;
  std::optional<File> m_file;
};

}  // namespace savelens
