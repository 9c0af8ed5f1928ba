#include "runner/os/process/detached.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "runner/os/descriptor.h"
#include "runner/os/process/boost_process.h"
#include "runner/os/process/resources.h"
#include "support/errors.h"

namespace refute::runner {
namespace {

Descriptor open_stream(const std::filesystem::path& file) {
  return opened(::open(file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666),
                "write " + file.string());
}

// A caller that waits for the end of a pipe that it gave refute must not wait for the job.
void close_descriptors_at_exec() {
  for (const auto& entry : std::filesystem::directory_iterator("/proc/self/fd")) {
    const int fd = std::stoi(entry.path().filename());
    if (fd > STDERR_FILENO) ::fcntl(fd, F_SETFD, FD_CLOEXEC);
  }
}

}  // namespace

void DetachedJob::start(const std::vector<std::string>& command, int max_cpu_seconds) const {
  // The job inherits the lock with its stdout, and so holds it for as long as it lives.
  const Descriptor out = open_stream(output);
  if (::flock(out.get(), LOCK_EX | LOCK_NB) != 0) return;
  const Descriptor err = open_stream(errors);
  std::filesystem::resize_file(output, 0);
  std::filesystem::resize_file(errors, 0);
  const Descriptor in = opened(::open("/dev/null", O_RDONLY | O_CLOEXEC), "open /dev/null");
  close_descriptors_at_exec();

  const auto step_back = [&](auto& /*launcher*/) {
    const sched_param no_priority{};
    ::sched_setscheduler(0, SCHED_IDLE, &no_priority);
    ::setpgid(0, 0);  // out of reach of a later Ctrl-C
    apply_limit({RLIMIT_CPU, static_cast<rlim_t>(max_cpu_seconds)});
  };
  std::error_code error;
  bp::child child(bp::exe = command.front(),
                  bp::args = std::vector<std::string>(command.begin() + 1, command.end()),
                  bp::env["LC_ALL"] = "C", bp::posix::fd.bind(STDIN_FILENO, in.get()),
                  bp::posix::fd.bind(STDOUT_FILENO, out.get()),
                  bp::posix::fd.bind(STDERR_FILENO, err.get()),
                  bp::extend::on_exec_setup = step_back, bp::posix::use_vfork, error);
  if (error) throw HarnessError("cannot start " + command.front() + ": " + error.message());
  child.detach();
}

bool DetachedJob::is_running() const {
  const Descriptor out(::open(output.c_str(), O_RDONLY | O_CLOEXEC));
  return ::flock(out.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace refute::runner
