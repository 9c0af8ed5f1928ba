#include "runner/process/keeper.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <cerrno>

#include "runner/embedded.h"
#include "runner/helpers/protocol.h"
#include "runner/os/temporary.h"

namespace refute::runner {

namespace {

constexpr const char* kKeeperName = "keeper";

// Empty where the system forbids executables in memory.
Descriptor keeper_in_memory() {
  constexpr unsigned kExecutable = 0x10;  // MFD_EXEC, which kernels before 6.3 reject
  Descriptor file(::memfd_create(kKeeperName, MFD_CLOEXEC | kExecutable));
  if (!file && errno == EINVAL) file = Descriptor(::memfd_create(kKeeperName, MFD_CLOEXEC));
  if (!file || !write_from_start(file, embedded_text(kKeeperName))) return Descriptor();
  return Descriptor(::fcntl(file.get(), F_DUPFD_CLOEXEC, kFirstUnusedFd));
}

// In memory if possible, where no full or damaged disk can affect it.
const std::filesystem::path& keeper_executable() {
  static const Descriptor in_memory = keeper_in_memory();
  static const std::filesystem::path path = [] {
    if (in_memory) return path_of(in_memory);
    auto file = embedded_file(kKeeperName);
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
    return file;
  }();
  return path;
}

// A campaign may hold hundreds of executors, at five descriptors each.
void raise_descriptor_limit() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace

Keeper::Keeper(Launch launch) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_system_error("open a channel");
  }
  channel_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  launch.descriptors[kChannelFd] = far_end.get();
  launch.words.insert(launch.words.begin(), kKeeperName);
  pid_ = spawn(keeper_executable(), launch);
}

Keeper::~Keeper() {
  ::shutdown(channel_.get(), SHUT_RDWR);
  while (::waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

void prepare_for_servers() {
  static const Keeper janitor([] {
    raise_descriptor_limit();
    return Launch{.words = {"tidy", temporary_root()}};
  }());
}

}  // namespace refute::runner
