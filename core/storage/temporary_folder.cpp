#include "core/storage/temporary_folder.h"

#include <cstdlib>
#include <filesystem>

#include "core/platform/path.h"
#include "core/platform/posix/descriptor.h"

namespace savelens {

std::string temporaryFolder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder == '/' ? folder : "/tmp";
}

TemporaryFolder::TemporaryFolder() : m_path(joinPath(temporaryFolder(), "savelens-XXXXXX")) {
  if (mkdtemp(m_path.data()) == nullptr) m_status = lastSystemError();
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (m_status.ok()) std::filesystem::remove_all(m_path, ignored);
}

}  // namespace savelens
