#include "runner/process/spawn.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "runner/process/boost_process.h"
#include "support/errors.h"

namespace refute::runner {

namespace {

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// The next three run between vfork and exec, so they must not allocate or throw.

bool arrange_descriptors(std::array<int, kFirstUnusedFd> sources) {
  // One descriptor's target may be another's source, so all move out of the way first.
  for (int& source : sources) {
    if (source < 0) continue;
    source = ::fcntl(source, F_DUPFD_CLOEXEC, kFirstUnusedFd);
    if (source < 0) return false;
  }
  for (int target = 0; target < kFirstUnusedFd; ++target) {
    ::close(target);
    if (sources[target] >= 0 && ::dup2(sources[target], target) < 0) return false;
  }
  return true;
}

bool apply_limit(const ResourceLimit& limit) {
  rlimit bounds{};
  if (::getrlimit(limit.resource, &bounds) != 0) return false;
  bounds.rlim_cur = std::min(limit.value, bounds.rlim_max);
  // Solutions that raise their own stack limit check that the call succeeds.
  if (limit.resource != RLIMIT_STACK) bounds.rlim_max = bounds.rlim_cur;
  return ::setrlimit(limit.resource, &bounds) == 0;
}

bool prepare_child(const Launch& launch) {
  return ::setsid() >= 0 && ::chdir(launch.folder.c_str()) == 0 &&
         arrange_descriptors(launch.descriptors) &&
         std::all_of(launch.limits.begin(), launch.limits.end(), apply_limit);
}

// Hands Boost the words as they are: its own `args` property drops and unquotes some.
class LaunchHandler : public bp::extend::handler {
 public:
  LaunchHandler(const std::filesystem::path& executable, const Launch& launch)
      : executable_(executable),
        launch_(launch),
        words_(c_strings(launch.words)),
        environment_(c_strings(launch.environment)) {}

  template <typename Launcher>
  void on_setup(Launcher& launcher) {
    launcher.exe = executable_.c_str();
    launcher.cmd_line = words_.data();
    launcher.env = environment_.data();
  }

  template <typename Launcher>
  void on_exec_setup(Launcher& /*launcher*/) {
    if (!prepare_child(launch_)) give_up(errno);
  }

  template <typename Launcher>
  void on_exec_error(Launcher& /*launcher*/, const std::error_code& error) {
    give_up(error.value());
  }

  int child_error() const { return child_error_; }

 private:
  [[noreturn]] void give_up(int error) {
    child_error_ = error;
    ::_exit(EXIT_FAILURE);
  }

  const std::filesystem::path& executable_;
  const Launch& launch_;
  std::vector<char*> words_;
  std::vector<char*> environment_;
  volatile int child_error_ = 0;  // written by the child, which shares this memory
};

}  // namespace

pid_t spawn(const std::filesystem::path& executable, const Launch& launch) {
  LaunchHandler handler(executable, launch);
  std::error_code error;
  bp::child child(handler, bp::posix::use_vfork, error);
  if (handler.child_error() != 0) {
    child.wait(error);
    error.assign(handler.child_error(), std::generic_category());
  }
  if (error) {
    throw HarnessError("cannot start a process in " + launch.folder.string() + ": " +
                       error.message());
  }
  child.detach();
  return child.id();
}

}  // namespace refute::runner
