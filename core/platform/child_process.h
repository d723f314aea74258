#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/message.h"
#include "core/base/progress.h"

namespace savelens {

struct Command {
  std::string program;  ///< Without a slash, it is looked for on the PATH.
  std::vector<std::string> arguments;
  std::string input;
  std::optional<std::chrono::seconds> limit;
  std::vector<std::string> variables;  ///< "NAME=value" is added to our environment, and "NAME" is taken out.
};

struct ChildEnd {
  /// Windows has no signals. There, a program that crashes counts as Signalled.
  enum class Kind : uint8_t { Exited, Signalled, NotStarted, TimedOut, Cancelled };

  Kind kind = Kind::Exited;
  int number = 0;      ///< The exit status, the signal or the crash's code, the system's error, or the seconds.
  std::string errors;  ///< The end of its standard error.

  /// The system ended it for the memory or the processor time that it took.
  [[nodiscard]] bool hitALimit() const;
  /// "It was ended by signal 11 (Segmentation fault). It last printed: …"
  [[nodiscard]] Message describe() const;
};

/// Runs a program, and hands on each line of its standard output. When this returns or throws, and when our own
/// process dies, the program is gone; in the first two cases, so is all that it started.
ChildEnd runChild(const Command& command, const Progress& progress,
                  const std::function<void(std::string_view)>& onLine);

/// Likewise, with what `answer` returns for each line as the program's input. It returns nothing to end the program,
/// which counts as a cancellation.
ChildEnd talkToChild(const Command& command, const Progress& progress,
                     const std::function<std::optional<std::string>(std::string_view)>& answer);

/// The path of the running program.
std::string ownProgram();
std::string programBeside(std::string_view name);

/// In the absolute folders of a PATH. Empty if it is in none.
std::string findProgram(std::string_view name, std::string_view searchPath);

}  // namespace savelens
