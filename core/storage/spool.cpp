#include "core/storage/spool.h"

#include <cstdlib>
#include <fcntl.h>

#include "core/base/machine_failure.h"
#include "core/base/reason.h"
#include "core/platform/path.h"
#include "core/storage/temporary_folder.h"

namespace savelens {
namespace {

constexpr size_t kMostInMemory = size_t{8} << 20U;

[[noreturn]] void fail() {
  const absl::Status error = lastSystemError();
  throw MachineFailure(
      {SL_TEXT("reasons",
               "No temporary file could be written in %1 (%2). Make room there, or set TMPDIR to another folder."),
       temporaryFolder(), reasonOf(error)});
}

}  // namespace

void Spool::append(std::string_view bytes) {
  m_pending.append(bytes);
  if (m_pending.size() > kMostInMemory) flush();
}

void Spool::flush() {
  if (!m_file.valid()) {
    std::string path = joinPath(temporaryFolder(), "savelens-XXXXXX");
    m_file = Descriptor(mkostemp(path.data(), O_CLOEXEC));
    if (!m_file.valid()) fail();
    unlink(path.c_str());
  }
  for (size_t done = 0; done < m_pending.size();) {
    const ssize_t written = write(m_file.get(), m_pending.data() + done, m_pending.size() - done);
    if (written < 0 && errno != EINTR) fail();
    done += static_cast<size_t>(std::max<ssize_t>(written, 0));
  }
  m_written += m_pending.size();
  m_pending.clear();
}

SourcePtr Spool::finish() {
  if (!m_file.valid()) return memorySource(std::move(m_pending));
  flush();
  return descriptorSource(std::move(m_file), m_written);
}

}  // namespace savelens
