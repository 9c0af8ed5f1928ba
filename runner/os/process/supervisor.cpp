#include "runner/os/process/supervisor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

#include "runner/embedded.h"
#include "runner/os/containment/landlock.h"
#include "runner/os/containment/seccomp.h"
#include "runner/os/process/boost_process.h"
#include "runner/os/process/resources.h"
#include "runner/os/supervisor/contract.h"
#include "runner/os/temporary.h"
#include "runner/servers/protocol.h"
#include "support/errors.h"

namespace refute::runner {

namespace {

constexpr const char* kSupervisorName = "supervisor";

constexpr std::array kPassedWhenContained = {"PATH", "LD_LIBRARY_PATH", "JAVA_HOME"};

// These add options behind refute's back, so that a program would not run as on a judge.
constexpr std::array kNeverPassed = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",  "JDK_JAVA_OPTIONS",
                                     "PYTHONUNBUFFERED",  "PYTHONOPTIMIZE", "PYTHONINSPECT",
                                     "PYTHONIOENCODING",  "PYTHONSAFEPATH"};

constexpr std::array kFixedEntries = {"LC_ALL=C.UTF-8", "PYTHONHASHSEED=0", "PYTHONUTF8=1",
                                      "PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"};

// The variables that a program starts with: refute's own, or if it is contained only the few that
// find programs and libraries; then fixed ones that make runs repeatable; then `extra`, each
// NAME=value. Of two with one name, the later stays.
bp::environment environment_for(bool contained, const std::vector<std::string>& extra) {
  bp::environment environment;
  if (contained) {
    // Node and others stop if they cannot read it, wherever it lies; no solution needs its
    // settings.
    environment.set("OPENSSL_CONF", "/dev/null");
    for (const char* name : kPassedWhenContained) {
      if (const char* value = std::getenv(name)) environment.set(name, value);
    }
  } else {
    environment = bp::environment(bp::native_environment());
    for (const char* name : kNeverPassed) environment.erase(name);
  }
  const auto set = [&](const std::string& entry) {
    const std::size_t equals = entry.find('=');
    environment.set(entry.substr(0, equals), entry.substr(equals + 1));
  };
  std::ranges::for_each(kFixedEntries, set);
  std::ranges::for_each(extra, set);
  return environment;
}

// A copy that is out of the way of the descriptors that a child is given.
Descriptor high_copy(int fd) { return Descriptor(::fcntl(fd, F_DUPFD_CLOEXEC, kFirstUnusedFd)); }

// Empty where the system forbids executables in memory.
Descriptor supervisor_in_memory() {
  constexpr unsigned kExecutable = 0x10;  // MFD_EXEC, which kernels before 6.3 reject
  Descriptor file(::memfd_create(kSupervisorName, MFD_CLOEXEC | kExecutable));
  if (!file && errno == EINVAL) file = Descriptor(::memfd_create(kSupervisorName, MFD_CLOEXEC));
  if (!file || !write_from_start(file, embedded_text(kSupervisorName))) return Descriptor();
  return high_copy(file.get());
}

// In memory if possible, where no full or damaged disk can affect it.
const std::filesystem::path& supervisor_executable() {
  static const Descriptor in_memory = supervisor_in_memory();
  static const std::filesystem::path path = [] {
    if (in_memory) return path_of(in_memory);
    auto file = embedded_file(kSupervisorName);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return file;
  }();
  return path;
}

}  // namespace

class Supervisor::Process {
 public:
  // `mode` is the supervisor's own arguments, which come before the command.
  Process(std::vector<std::string> mode, const Launch& launch,
          const std::vector<ResourceLimit>& limits) {
    const std::string action = "start a process in " + launch.folder.string();
    // start_dir ignores a folder that cannot be entered.
    if (::access((launch.folder / "").c_str(), X_OK) != 0) throw_system_error(action);

    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      throw_system_error("open a channel");
    }
    channel = Descriptor(ends[0]);
    const Descriptor far_end(ends[1]);
    const auto& sandbox = launch.sandbox;
    if (sandbox) ruleset = make_ruleset(sandbox->readable, sandbox->writable);

    // The list of bindings is fixed, so an absent descriptor is bound to a stand-in, then closed.
    std::array<Descriptor, kFirstUnusedFd> copies;
    std::vector<int> absent;
    const auto bound = [&](int target, int source) {
      if (source < 0) absent.push_back(target);
      copies[target] = high_copy(source < 0 ? far_end.get() : source);
      if (!copies[target]) throw_system_error(action);
      return bp::posix::fd.bind(target, copies[target].get());
    };
    const auto [input, output, errors, coverage] = launch.descriptors;
    const auto bindings =
        std::tuple(bound(STDIN_FILENO, input), bound(STDOUT_FILENO, output),
                   bound(STDERR_FILENO, errors), bound(kChannelFd, far_end.get()),
                   bound(kCoverageFd, coverage), bound(kRulesetFd, ruleset.rules.get()),
                   bound(kFilterFd, sandbox ? seccomp_filter().get() : -1));
    const auto enter_limited_session = [&](auto& launcher) {
      if (::setsid() >= 0 && std::ranges::all_of(limits, apply_limit)) return;
      launcher.set_error({errno, std::generic_category()}, "");
      ::_exit(EXIT_FAILURE);
    };

    mode.insert(mode.end(), launch.command.begin(), launch.command.end());
    std::error_code error;
    // A fork would copy refute's page tables, and the locks of its other threads.
    child = std::apply(
        [&](const auto&... binding) {
          return bp::child(
              bp::exe = supervisor_executable().string(), bp::args = mode,
              environment_for(sandbox.has_value(), launch.environment),
              bp::start_dir = launch.folder.string(), binding..., bp::posix::fd.close(absent),
              bp::extend::on_exec_setup = enter_limited_session, bp::posix::use_vfork, error);
        },
        bindings);
    if (error) throw HarnessError("cannot " + action + ": " + error.message());
  }

  ~Process() {
    ::shutdown(channel.get(), SHUT_RDWR);
    std::error_code ignored;
    child.wait(ignored);
  }

  Ruleset ruleset;
  Descriptor channel;
  bp::child child;
};

Supervisor::Supervisor(const Launch& launch) {
  prepare();
  process_ =
      std::make_unique<Process>(std::vector<std::string>{launch.cold ? "cold" : "warm",
                                                         launch.sandbox ? "contained" : "free"},
                                launch, resource_limits(launch));
}

Supervisor::~Supervisor() = default;

int Supervisor::channel() const { return process_->channel.get(); }

ProcessUsage Supervisor::usage() const { return usage_below(process_->child.id()); }

void Supervisor::prepare() {
  static const Process cleaner = [] {
    raise_descriptor_limit();
    return Process({"tidy", temporary_root()}, {.folder = "/"}, {});
  }();
}

}  // namespace refute::runner
