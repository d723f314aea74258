#include "core/platform/process_limits.h"

#include <sys/resource.h>

namespace savelens {

void limitThisProcess(uint64_t processorSeconds, uint64_t memoryBytes) {
  const auto limit = [](auto resource, rlim_t amount) {
    const rlimit both{amount, amount};
    setrlimit(resource, &both);
  };
  limit(RLIMIT_CPU, processorSeconds);
  limit(RLIMIT_AS, memoryBytes);
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE, 0);
}

}  // namespace savelens
