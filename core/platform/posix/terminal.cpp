#include "core/platform/terminal.h"

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>
#include <string_view>
#include <sys/ioctl.h>
#include <unistd.h>

#include "core/base/strings.h"

namespace savelens {
namespace {

std::atomic<Progress*> interruptible = nullptr;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

bool isTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

bool wantsColour(std::FILE* stream) {
  return isTerminal(stream) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

int terminalColumns(std::FILE* stream) {
  winsize size{};
  return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

size_t displayWidth(std::string_view text) {
  if (isAscii(text)) return text.size();
  static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t previous = uselocale(kUtf8);
  size_t width = 0;
  for (std::mbstate_t state{}; !text.empty();) {
    wchar_t character = 0;
    const size_t length = std::mbrtowc(&character, text.data(), text.size(), &state);
    const bool isValid = length > 0 && length <= text.size();
    width += isValid ? static_cast<size_t>(std::abs(wcwidth(character))) : 1;
    text.remove_prefix(isValid ? length : 1);
  }
  uselocale(previous);
  return width;
}

std::string wantedLocales(const std::string& chosen) {
  if (const std::string_view forced = environment("SAVELENS_LANGUAGE"); !forced.empty()) return std::string(forced);
  if (!chosen.empty()) return chosen;
  std::string locale;
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
    if (locale.empty()) locale = environment(name);
  // As in gettext, the list of preferences does not count in the C locale, which is how scripts ask for English.
  const bool isPlain = locale.empty() || locale == "C" || locale.starts_with("C.") || locale == "POSIX";
  return isPlain ? "" : std::string(environment("LANGUAGE")) + ':' + locale;
}

void cancelOnInterrupt(Progress& progress) {
  interruptible = &progress;
  struct sigaction action{};
  action.sa_handler = [](int) { interruptible.load()->cancel(); };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // A terminal that closes may send two of these, and under nohup it stays ignored.
  struct sigaction inherited{};
  action.sa_flags = SA_RESTART;
  if (sigaction(SIGHUP, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);
  action.sa_handler = SIG_IGN;
  action.sa_flags = 0;
  sigaction(SIGXFSZ, &action, nullptr);
}

}  // namespace savelens
