#pragma once

#include "core/platform/file.h"

namespace savelens {

/// Empty if it is not set.
std::string environmentVariable(const char* name);

/// The GPUs that a process started from here would see. Asks no driver, so it is instant. Nothing where device files
/// do not tell, as under WSL2 and Windows.
std::optional<uint32_t> localGpuCount();
/// Likewise, from a machine's /dev and its CUDA_VISIBLE_DEVICES, which may be null.
std::optional<uint32_t> countGpus(const std::vector<FolderEntry>& devices, const char* visible);

/// Within this process's affinity and its container's quota.
uint32_t usableCores();

struct MemoryState {
  uint64_t totalBytes = 0;
  uint64_t freeBytes = 0;
};

/// What this process could take without swapping, within its container's limit.
MemoryState hostMemory();

/// Whole pages that cost nothing until they are written. Null if the system refuses.
std::shared_ptr<char> allocatePages(uint64_t bytes);

/// Should memory run out after all, this process is ended and not one of the user's.
void volunteerForMemoryKill();

/// From now on, a large block goes back to the system when it is freed. glibc would keep it for its own thread.
void returnLargeBlocks();

/// Asks for the memory in pages of 2 MiB, whose first touch costs a small part of what 512 small ones do.
void preferHugePages(const void* start, size_t bytes);

/// For a list that will be large, and filled from its start.
template <class Item>
void reserveLarge(std::vector<Item>& items, size_t count) {
  items.reserve(count);
  preferHugePages(static_cast<const void*>(items.data()), count * sizeof(Item));
}

/// While the result lives, C libraries on this thread take names to be UTF-8, whatever the user's locale is.
[[nodiscard]] std::shared_ptr<void> useUtf8Names();

}  // namespace savelens
