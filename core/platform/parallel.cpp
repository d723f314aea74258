#include "core/platform/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

#include "core/base/cancellation.h"
#include "core/platform/machine.h"

namespace savelens {

void parallelFor(size_t count, const std::function<void(size_t)>& work) {
  // Past this, storage is the limit and more threads only cost memory.
  constexpr size_t kMaxThreads = 16;
  static const size_t kCores = usableCores();
  parallelFor(count, std::min(kMaxThreads, kCores), work);
}

void parallelFor(size_t count, size_t mostThreads, const std::function<void(size_t)>& work) {
  const size_t threads = std::min(count, mostThreads);
  std::atomic<size_t> next = 0;
  const auto drain = [&, progress = CancelScope::current()] {
    const CancelScope scope(progress);
    for (size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::future<void>> helpers;
  // With no thread to be had, a helper is put off, and then finds nothing left to do.
  for (size_t i = 1; i < threads; ++i) helpers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
  drain();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace savelens
