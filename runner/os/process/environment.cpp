#include "runner/os/process/environment.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace refute::runner {

namespace {

constexpr std::array kPassedWhenContained = {"PATH", "LD_LIBRARY_PATH", "JAVA_HOME"};

// These add options behind refute's back, so that a program would not run as on a judge.
constexpr std::array kNeverPassed = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",  "JDK_JAVA_OPTIONS",
                                     "PYTHONUNBUFFERED",  "PYTHONOPTIMIZE", "PYTHONINSPECT",
                                     "PYTHONIOENCODING",  "PYTHONSAFEPATH"};

constexpr std::array kFixedEntries = {"LC_ALL=C.UTF-8", "PYTHONHASHSEED=0", "PYTHONUTF8=1",
                                      "PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"};

}  // namespace

bp::environment environment_for(bool contained, const std::vector<std::string>& extra) {
  bp::environment environment;
  if (contained) {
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

}  // namespace refute::runner
