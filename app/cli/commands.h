#pragma once

#include <string>
#include <vector>

#include "app/cli/console.h"
#include "core/edit/checkpoint/key_edits.h"
#include "core/model/registry/release.h"
#include "core/restore/gpus.h"

namespace savelens {
enum class Colouring : uint8_t;
}

namespace savelens::cli {

/// Scripts depend on these numbers.
enum class Exit : uint8_t { Fine = 0, ModelHasErrors = 1, CouldNotRun = 2 };

struct Options {
  struct Picture {
    std::string function;
    std::string signature;
    std::optional<Colouring> colouring;
    bool topLevel = false;
    bool expandAll = false;
    bool dark = false;
  };

  std::string path;
  std::string other;  ///< The second model of a diff, or the log.
  std::vector<std::string> morePaths;
  std::string against;
  std::string report;
  Picture picture;
  std::vector<std::pair<std::string, std::string>> pairs;
  KeyChoices keys;
  bool all = false;
  std::string output;
  std::vector<std::string> names;
  std::vector<std::string> only;
  Target target;
  DeviceChoice device;
  std::string python;
  std::optional<uint32_t> timeLimit;
  bool measure = false;
  bool clearDevices = false;
  bool stats = false;
  bool quick = false;
  bool dryRun = false;
};

Exit inspect(const Options& options, Console& console);
Exit diagnose(const Options& options, Console& console);
Exit fix(const Options& options, Console& console);
Exit restore(const Options& options, Console& console);
Exit extract(const Options& options, Console& console);
Exit graph(const Options& options, Console& console);
Exit explain(const Options& options, Console& console);
Exit diff(const Options& options, Console& console);
Exit steps(const Options& options, Console& console);
Exit rules(const Options& options, Console& console);

/// Says why the command could not run, in JSON too if that was asked for.
Exit giveUp(Console& console, const Message& reason, Exit status = Exit::CouldNotRun);

}  // namespace savelens::cli
