#pragma once

#include "app/cli/command.h"

namespace savelens::cli {

/// Parses the arguments, and runs the command that they name.
Exit runCommand(int argc, char** argv, Console& console);

}  // namespace savelens::cli
