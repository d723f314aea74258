#pragma once

#include "app/cli/command.h"
#include "core/api/export.h"

namespace savelens::cli {

/// What the commands that write a copy share.
struct ExportOptions {
  std::string output;
  bool isDryRun = false;
  PythonOptions python;

  /// `outputNames` spell the option for the folder.
  void declare(CLI::App& app, const char* outputNames);
  /// Opens the model, and refuses an output that cannot be written before any value is read.
  Examination examine(const std::string& path, const Target& target, Console& console) const;
  /// Plans, writes, checks and reports.
  Exit run(const Examination& examined, const RepairChoices& choices, Console& console) const;
};

}  // namespace savelens::cli
