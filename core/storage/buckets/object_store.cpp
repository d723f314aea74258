#include "core/storage/buckets/object_store.h"

#include <random>

#include <absl/strings/str_format.h>

namespace savelens::cloud {

std::string newUploadMark() {
  std::random_device random;
  return absl::StrFormat("%08x%08x", random(), random());
}

}  // namespace savelens::cloud
