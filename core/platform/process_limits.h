#pragma once

#include <cstdint>

namespace savelens {

/// Ends this process when it passes either limit, and lets it write no file. Needs nothing else of the core.
void limitThisProcess(uint64_t processorSeconds, uint64_t memoryBytes);

}  // namespace savelens
