#pragma once

#include <string>

namespace savelens {

struct RestoreResult;

/// What `restore --json` prints, and what the window saves.
std::string restoreReport(const RestoreResult& result);

}  // namespace savelens
