#include "core/platform/child_process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "core/base/strings.h"
#include "core/platform/file.h"
#include "core/platform/path.h"
#include "core/platform/posix/descriptor.h"

namespace savelens {
namespace {

using Kind = ChildEnd::Kind;

/// Above the standard streams, which are free numbers in a program that was started without them.
Descriptor checked(int number) {
  const Descriptor low(number);
  Descriptor high(number < 0 ? -1 : fcntl(number, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  if (!high.valid()) throw std::system_error(errno, std::generic_category());
  return high;
}

struct Pipe {
  /// Writing to a socket whose reader has died can be done without a signal.
  explicit Pipe(bool asSocket = false) {
    std::array ends{-1, -1};
    const int result =
        asSocket ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) : pipe2(ends.data(), O_CLOEXEC);
    if (result != 0) throw std::system_error(errno, std::generic_category());
    const Descriptor low(ends[1]);
    reader = checked(ends[0]);
    writer = checked(fcntl(low.get(), F_DUPFD_CLOEXEC, 0));
  }

  Descriptor reader;
  Descriptor writer;
};

/// A file and not a pipe, so that neither side can wait for the other.
Descriptor inputFile(std::string_view input) {
  Descriptor file = checked(memfd_create("input", MFD_CLOEXEC));
  for (size_t done = 0; done < input.size();) {
    const ssize_t written = pwrite(file.get(), input.data() + done, input.size() - done, static_cast<off_t>(done));
    if (written < 0) throw std::system_error(errno, std::generic_category());
    done += static_cast<size_t>(written);
  }
  return file;
}

/// A child in a process group of its own, which ends with this object.
class Child {
 public:
  Child(const Command& command, const std::array<int, 3>& streams) {
    std::vector<char*> arguments;
    if (!command.variables.empty()) arguments.push_back(const_cast<char*>("/usr/bin/env"));
    for (const std::string& variable : command.variables) arguments.push_back(const_cast<char*>(variable.c_str()));
    arguments.push_back(const_cast<char*>(command.program.c_str()));
    for (const std::string& argument : command.arguments) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);
    Pipe failure;
    const pid_t parent = getpid();
    m_id = fork();
    if (m_id == 0) become(arguments.data(), streams, parent, failure.writer.get());
    if (m_id < 0) throw std::system_error(errno, std::generic_category());
    failure.writer = Descriptor();
    int error = 0;
    while (read(failure.reader.get(), &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error == 0) return;
    end();
    throw std::system_error(error, std::generic_category());
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { end(); }

  /// Leaves it unreaped, so that its group's number stays ours.
  [[nodiscard]] bool hasEnded() const {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(m_id), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  int end() {
    int status = 0;
    if (m_id <= 0) return status;
    kill(-m_id, SIGKILL);
    kill(m_id, SIGKILL);
    // One that is stuck inside a driver outlives even that, and must not hold us up for good.
    constexpr int kMaxWaits = 10'000;
    for (int waits = 0; waits < kMaxWaits && waitpid(m_id, &status, WNOHANG) == 0; ++waits) poll(nullptr, 0, 1);
    m_id = -1;
    return status;
  }

 private:
  /// Runs after fork in a program with threads, so it makes system calls only.
  [[noreturn]] static void become(char** arguments, const std::array<int, 3>& streams, pid_t parent, int failure) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    if (getppid() == parent) execvp(arguments[0], arguments);
    const int error = errno;
    _exit(write(failure, &error, sizeof error) < 0 ? 126 : 127);
  }

  pid_t m_id = -1;
};

class Listener {
 public:
  Listener(int output, int errorOutput, const std::function<void(std::string_view)>& onLine)
      : m_streams{{{output, POLLIN}, {errorOutput, POLLIN}}}, m_onLine(onLine) {}

  /// False if nothing came.
  bool listen(int milliseconds) {
    // With both streams closed the end is near, and nothing would cut the wait short.
    if (m_streams[0].fd < 0 && m_streams[1].fd < 0) milliseconds = std::min(milliseconds, 1);
    if (poll(m_streams.data(), m_streams.size(), milliseconds) <= 0) return false;
    take(m_streams[1], errors);
    if (errors.size() > 2 * kKeptErrors) errors.erase(0, errors.size() - kKeptErrors);
    const size_t old = m_output.size();
    take(m_streams[0], m_output);
    size_t start = 0;
    for (size_t end = m_output.find('\n', old); end != std::string::npos; end = m_output.find('\n', start = end + 1))
      m_onLine(std::string_view(m_output).substr(start, end - start));
    m_output.erase(0, m_output.size() > kLongestLine ? m_output.size() : start);
    return true;
  }

  std::string errors;

 private:
  static constexpr size_t kKeptErrors = 4096;
  static constexpr size_t kLongestLine = size_t{256} << 20U;

  void take(pollfd& stream, std::string& text) {
    if (stream.revents == 0) return;
    const ssize_t got = read(stream.fd, m_buffer.data(), m_buffer.size());
    if (got > 0) text.append(m_buffer.data(), static_cast<size_t>(got));
    if (got == 0 || (got < 0 && errno != EINTR)) stream.fd = -1;
  }

  std::array<pollfd, 2> m_streams;
  const std::function<void(std::string_view)>& m_onLine;
  std::string m_buffer = std::string(size_t{64} << 10U, '\0');
  std::string m_output;
};

ChildEnd watch(Child& child, Listener& listener, const Command& command, const std::function<bool()>& isCancelled) {
  constexpr int kMaxLateReads = 64;
  const auto start = std::chrono::steady_clock::now();
  while (!child.hasEnded()) {
    if (isCancelled()) return {Kind::Cancelled};
    if (command.limit && std::chrono::steady_clock::now() - start > *command.limit)
      return {Kind::TimedOut, static_cast<int>(command.limit->count())};
    listener.listen(20);
  }
  const int status = child.end();
  for (int reads = 0; reads < kMaxLateReads && listener.listen(0); ++reads) continue;
  return WIFSIGNALED(status) ? ChildEnd{Kind::Signalled, WTERMSIG(status)}
                             : ChildEnd{Kind::Exited, WEXITSTATUS(status)};
}

ChildEnd supervise(const Command& command, const std::function<Descriptor()>& makeInput,
                   const std::function<bool()>& isCancelled, const std::function<void(std::string_view)>& onLine) {
  std::optional<Pipe> output;
  std::optional<Pipe> errors;
  std::optional<Child> child;
  try {
    const Descriptor input = makeInput();
    child.emplace(command, std::array{input.get(), output.emplace().writer.get(), errors.emplace().writer.get()});
  } catch (const std::system_error& error) {
    return {Kind::NotStarted, error.code().value()};
  }
  output->writer = Descriptor();
  errors->writer = Descriptor();
  Listener listener(output->reader.get(), errors->reader.get(), onLine);
  ChildEnd end = watch(*child, listener, command, isCancelled);
  end.errors = std::move(listener.errors);
  return end;
}

/// A failure means that the reader is gone, which its end will tell.
void sendAll(const Descriptor& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return;
    bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(sent, 0)));
  }
}

std::string_view lastLine(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

bool ChildEnd::hitALimit() const {
  return kind == Kind::Signalled && (number == SIGKILL || number == SIGXCPU);
}

Message ChildEnd::describe() const {
  Message text;
  switch (kind) {
    case Kind::Exited: text = {SL_TEXT("process", "It exited with status %1."), number}; break;
    case Kind::Signalled:
      text = {number == SIGKILL
                  ? SL_TEXT("process", "It was killed by signal %1 (%2), which the system sends when memory runs out.")
                  : SL_TEXT("process", "It was killed by signal %1 (%2)."),
              number, strsignal(number)};
      break;
    case Kind::NotStarted:
      return {SL_TEXT("process", "It could not be started: %1."), std::generic_category().message(number)};
    case Kind::TimedOut: return {SL_TEXT("process", "It was stopped at the time limit of %1 s."), number};
    case Kind::Cancelled: return SL_TEXT("process", "It was cancelled.");
  }
  return lastLine(errors).empty() ? text : text.then({SL_TEXT("process", "It last printed: %1"), lastLine(errors)});
}

ChildEnd runChild(const Command& command, const Progress& progress,
                  const std::function<void(std::string_view)>& onLine) {
  return supervise(command, [&] { return inputFile(command.input); }, [&] { return progress.cancelled(); }, onLine);
}

ChildEnd talkToChild(const Command& command, const Progress& progress,
                     const std::function<std::optional<std::string>(std::string_view)>& answer) {
  std::optional<Pipe> input;
  bool stopped = false;
  return supervise(
      command, [&] { return std::move(input.emplace(true).reader); }, [&] { return stopped || progress.cancelled(); },
      [&](std::string_view line) {
        const std::optional<std::string> reply = stopped ? std::nullopt : answer(line);
        stopped = !reply;
        if (reply) sendAll(input->writer, *reply);
      });
}

std::string ownProgram() {
  std::error_code error;
  std::string path = std::filesystem::read_symlink("/proc/self/exe", error);
  // The kernel's mark on a program that was upgraded while it ran.
  constexpr std::string_view kReplaced = " (deleted)";
  if (path.ends_with(kReplaced)) path.resize(path.size() - kReplaced.size());
  return path;
}

std::string programBeside(std::string_view name) {
  return joinPath(folderOf(ownProgram()), name);
}

std::string findProgram(std::string_view name, std::string_view searchPath) {
  for (const std::string_view folder : split(searchPath, ':'))
    if (isAbsolute(folder) && fileInfo(joinPath(folder, name)).kind == EntryKind::File) return joinPath(folder, name);
  return {};
}

}  // namespace savelens
