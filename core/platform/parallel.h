#pragma once

#include <cstddef>
#include <functional>

namespace savelens {

/// Calls work(0) to work(count - 1), in that order of starting, on all cores. Rethrows what a call throws.
void parallelFor(size_t count, const std::function<void(size_t)>& work);

/// Likewise on so many threads, for work that waits for a network.
void parallelFor(size_t count, size_t mostThreads, const std::function<void(size_t)>& work);

inline void inParallel(const std::function<void()>& first, const std::function<void()>& second) {
  parallelFor(2, [&](size_t task) { task == 0 ? first() : second(); });
}

}  // namespace savelens
