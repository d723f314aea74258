#include <algorithm>
#include <span>

#include "app/cli/command_line.h"
#include "app/cli/examine.h"
#include "app/cli/worker.h"
#include "core/base/cancellation.h"
#include "core/base/machine_failure.h"
#include "core/base/strings.h"
#include "core/platform/machine.h"
#include "core/platform/standard_streams.h"
#include "core/platform/terminal.h"

namespace savelens::cli {
namespace {

Exit run(int argc, char** argv) {
  static Progress progress;
  cancelOnInterrupt(progress);
  const CancelScope scope(&progress);
  // Known before parsing, so that bad usage is reported in JSON too.
  const bool json = std::ranges::count(std::span(argv, static_cast<size_t>(argc)), std::string_view("--json")) > 0;
  if (!json) useLanguage(languageAmong(wantedLocales()));
  Console console(json, progress);
  try {
    const Exit status = runCommand(argc, argv, console);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
    std::perror("savelens-cli: standard output");
    return Exit::CouldNotRun;
  } catch (const Refusal& refusal) {
    return giveUp(console, refusal.reason);
  } catch (const MachineFailure& failure) {
    return giveUp(console, failure.reason());
  } catch (const Interrupted&) {
    return giveUp(console, SL_TEXT("cli", "Cancelled."));
  } catch (const std::bad_alloc&) {
    return giveUp(console,
                  {SL_TEXT("cli", "There is not enough memory for “%1”."), joined({argv + 1, argv + argc}, " ")});
  } catch (const std::exception& error) {
    return giveUp(console, {SL_TEXT("cli", "Stopped by an unexpected error: %1"), error.what()});
  }
}

}  // namespace
}  // namespace savelens::cli

int main(int argc, char** argv) {
  savelens::prepareStandardStreams();
  savelens::returnLargeBlocks();
  if (const std::optional<int> status = savelens::cli::runWorker(argc == 2 ? argv[1] : "")) return *status;
  return static_cast<int>(savelens::cli::run(argc, argv));
}
