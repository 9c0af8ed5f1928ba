#include "runner/process/environment.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

namespace refute::runner {

namespace {

constexpr std::array kPassedWhenContained = {"PATH", "LD_LIBRARY_PATH", "JAVA_HOME"};

// These add options behind refute's back, so that a program would not run as on a judge.
constexpr std::array kNeverPassed = {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",  "JDK_JAVA_OPTIONS",
                                     "PYTHONUNBUFFERED",  "PYTHONOPTIMIZE", "PYTHONINSPECT",
                                     "PYTHONIOENCODING",  "PYTHONSAFEPATH"};

constexpr std::array kFixedEntries = {"LC_ALL=C.UTF-8", "PYTHONHASHSEED=0", "PYTHONUTF8=1",
                                      "PYTHONDONTWRITEBYTECODE=1", "OPENBLAS_NUM_THREADS=1"};

std::string_view variable_name(std::string_view entry) { return entry.substr(0, entry.find('=')); }

bool is_inherited(std::string_view name, Containment containment) {
  return containment == Containment::contained ? std::ranges::count(kPassedWhenContained, name) > 0
                                               : std::ranges::count(kNeverPassed, name) == 0;
}

}  // namespace

std::vector<std::string> environment_for(Containment containment,
                                         const std::vector<std::string>& extra) {
  std::map<std::string_view, std::string_view> by_name;
  const auto set = [&](std::string_view entry) { by_name[variable_name(entry)] = entry; };
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (is_inherited(variable_name(*entry), containment)) set(*entry);
  }
  std::ranges::for_each(kFixedEntries, set);
  std::ranges::for_each(extra, set);

  std::vector<std::string> entries;
  entries.reserve(by_name.size());
  for (const auto& [name, entry] : by_name) entries.emplace_back(entry);
  return entries;
}

}  // namespace refute::runner
