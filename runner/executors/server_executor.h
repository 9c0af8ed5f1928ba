#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "runner/executor.h"

namespace refute::runner {

// How to start a long-lived process that runs one program on request, as servers/protocol.h says.
struct ServerSetup {
  // "{memory}" in a word stands for the limit in MB, and says that the runtime enforces it.
  std::vector<std::string> command;
  std::vector<std::string> environment;         // NAME=value
  std::vector<std::filesystem::path> readable;  // beyond Program::readable
  // The server is started with as many further words as a request has arguments, to overwrite.
  bool needs_argument_slots = false;
};

// An executor that starts the server when first needed, contains it, enforces the limits, and
// restarts it after a run that broke one. A run that the server declines or dies in is repeated
// cold, and so is every run if the server does not start.
std::unique_ptr<Executor> start_warm(const Program& program, Containment containment,
                                     const ServerSetup& setup);

// An executor that starts Program::command afresh for each run.
std::unique_ptr<Executor> start_cold(const Program& program, Containment containment);

}  // namespace refute::runner
