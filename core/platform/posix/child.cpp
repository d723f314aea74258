#include "core/platform/child.h"

#include <array>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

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
class Process {
 public:
  Process(const Command& command, const std::array<int, 3>& streams) {
    std::vector<char*> arguments;
    if (!command.variables.empty()) arguments.push_back(const_cast<char*>("/usr/bin/env"));
    for (const std::string& variable : command.variables)
      if (variable.find('=') == std::string::npos)
        arguments.insert(arguments.begin() + 1, {const_cast<char*>("-u"), const_cast<char*>(variable.c_str())});
      else
        arguments.push_back(const_cast<char*>(variable.c_str()));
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
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() { end(); }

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

class PipedChild final : public Child {
 public:
  PipedChild(const Command& command, bool converses) {
    const Descriptor input = converses ? std::move(m_input.emplace(true).reader) : inputFile(command.input);
    m_process.emplace(command, std::array{input.get(), m_output.writer.get(), m_errors.writer.get()});
    m_output.writer = Descriptor();
    m_errors.writer = Descriptor();
  }

  [[nodiscard]] bool hasEnded() const override { return m_process->hasEnded(); }

  ChildEnd end() override {
    const int status = m_process->end();
    return WIFSIGNALED(status) ? ChildEnd{Kind::Signalled, WTERMSIG(status)}
                               : ChildEnd{Kind::Exited, WEXITSTATUS(status)};
  }

  bool listen(int milliseconds, std::string& output, std::string& errors) override {
    // With both streams closed the end is near, and nothing would cut the wait short.
    if (m_streams[0].fd < 0 && m_streams[1].fd < 0) milliseconds = std::min(milliseconds, 1);
    if (poll(m_streams.data(), m_streams.size(), milliseconds) <= 0) return false;
    take(m_streams[0], output);
    take(m_streams[1], errors);
    return true;
  }

  void send(std::string_view bytes) override {
    while (!bytes.empty()) {
      const ssize_t sent = ::send(m_input->writer.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) return;
      bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(sent, 0)));
    }
  }

 private:
  void take(pollfd& stream, std::string& text) {
    if (stream.revents == 0) return;
    const ssize_t got = read(stream.fd, m_buffer.data(), m_buffer.size());
    if (got > 0) text.append(m_buffer.data(), static_cast<size_t>(got));
    if (got == 0 || (got < 0 && errno != EINTR)) stream.fd = -1;
  }

  std::optional<Pipe> m_input;
  Pipe m_output;
  Pipe m_errors;
  std::array<pollfd, 2> m_streams{{{m_output.reader.get(), POLLIN}, {m_errors.reader.get(), POLLIN}}};
  std::optional<Process> m_process;
  std::string m_buffer = std::string(size_t{64} << 10U, '\0');
};

}  // namespace

std::unique_ptr<Child> Child::start(const Command& command, bool converses) {
  return std::make_unique<PipedChild>(command, converses);
}

bool ChildEnd::hitALimit() const {
  return kind == Kind::Signalled && (number == SIGKILL || number == SIGXCPU);
}

Message describeCrash(int number) {
  return {number == SIGKILL
              ? SL_TEXT("process", "It was killed by signal %1 (%2), which the system sends when memory runs out.")
              : SL_TEXT("process", "It was killed by signal %1 (%2)."),
          number, strsignal(number)};
}

}  // namespace savelens
