#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace refute::runner {

// A trusted program that may outlive refute. It gets only the processor time that nothing else
// wants, holds none of refute's descriptors, and is known by the files of its two streams.
struct DetachedJob {
  std::filesystem::path output;
  std::filesystem::path errors;

  // Does nothing if the job is running. Throws HarnessError.
  void start(const std::vector<std::string>& command, int max_cpu_seconds) const;

  bool is_running() const;
};

}  // namespace refute::runner
