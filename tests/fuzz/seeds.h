#pragma once

#include <string>
#include <vector>

#include "tests/support/models.h"

namespace savelens::test {

/// A folder as one message, with each table taken apart, so that a changed entry still has a good checksum.
std::string messageOfFolder(const Files& files);
Files folderOfMessage(const std::string& message);

std::vector<std::string> tableSeeds();
std::vector<std::string> bundleSeeds();
std::vector<std::string> wireSeeds();
std::vector<std::string> arraySeeds();
std::vector<std::string> stateSeeds();
std::vector<std::string> pickleSeeds();
std::vector<std::string> logSeeds();
std::vector<std::string> deviceSeeds();
std::vector<std::string> kerasSeeds();
std::vector<std::string> npzSeeds();
std::vector<std::string> moduleSeeds();
std::vector<std::string> eventSeeds();
std::vector<std::string> modelSeeds();

}  // namespace savelens::test
