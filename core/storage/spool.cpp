#include "core/storage/spool.h"

#include "core/base/machine_failure.h"
#include "core/base/reason.h"
#include "core/storage/file_system.h"

namespace savelens {

void Spool::append(std::string_view bytes) {
  constexpr size_t kMaxInMemory = size_t{8} << 20U;
  m_pending.append(bytes);
  if (m_pending.size() > kMaxInMemory) flush();
}

void Spool::flush() {
  absl::StatusOr<File> file = m_file ? *m_file : File::createTemporary();
  if (const absl::Status status = file.ok() ? file->write(m_pending) : file.status(); !status.ok())
    throw MachineFailure(
        {SL_TEXT("reasons",
                 "No temporary file could be written in %1 (%2). Make room there, or set TMPDIR to another folder."),
         temporaryFolder(), reasonOf(status)});
  m_file = *std::move(file);
  m_pending.clear();
}

SourcePtr Spool::finish() {
  if (!m_file) return memorySource(std::move(m_pending));
  flush();
  return fileSource(*m_file);
}

}  // namespace savelens
