#include "runner/os/descriptor.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "support/errors.h"

namespace refute::runner {

Descriptor::~Descriptor() {
  if (fd_ >= 0) ::close(fd_);
}

void throw_system_error(std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  throw HarnessError("cannot " + std::string(action) + ": " + cause);
}

Descriptor opened(long result, std::string_view action) {
  if (result < 0) throw_system_error(action);
  return Descriptor(static_cast<int>(result));
}

Descriptor memory_file(const char* name) {
  return opened(::memfd_create(name, MFD_CLOEXEC), "make a file in memory");
}

std::filesystem::path path_of(const Descriptor& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

bool write_from_start(const Descriptor& file, std::string_view bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count =
        ::pwrite(file.get(), bytes.data() + done, bytes.size() - done, static_cast<off_t>(done));
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return true;
}

}  // namespace refute::runner
