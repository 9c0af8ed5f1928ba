#include "runner/os/system.h"

#include <cstring>

namespace refute::runner {

std::filesystem::path own_executable() { return "/proc/self/exe"; }

std::string signal_name(int signal) {
  const char* name = ::sigabbrev_np(signal);
  return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

}  // namespace refute::runner
