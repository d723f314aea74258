#include "core/platform/file.h"
#include "core/platform/native_path.h"

namespace savelens {

uint64_t freeBytesIn(const std::string& folder) {
  std::error_code error;
  const std::filesystem::space_info space = std::filesystem::space(nativePath(folder), error);
  return error ? 0 : space.available;
}

}  // namespace savelens
