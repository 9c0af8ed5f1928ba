#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runner/os/process/usage.h"
#include "runner/run.h"

namespace refute::runner {

// What a contained server and its runs may reach, beyond the system's folders.
struct Sandbox {
  std::vector<std::filesystem::path> readable;
  int max_threads = 0;
  std::filesystem::path writable;
};

// All that a server starts with. It inherits nothing else that matters.
struct Launch {
  std::vector<std::string> command;
  bool cold = false;  // the command is no server, but a program to start for each request
  std::vector<std::string> environment;  // NAME=value
  std::filesystem::path folder;
  Limits limits;
  std::uintmax_t file_bytes = 0;  // of any one file, if above the output limit
  std::optional<Sandbox> sandbox;
  // Descriptors of refute's, which the server gets as servers/protocol.h says; -1 for none.
  struct {
    int input = -1, output = -1, errors = -1, coverage = -1;
  } descriptors;
};

// Owns one supervisor (os/supervisor/main.c) and, through it, a server and every process below.
// They belong to no thread, and end with this object or with refute, however refute ends.
class Supervisor {
 public:
  // Throws HarnessError.
  explicit Supervisor(const Launch& launch);
  // Returns when all the processes are gone.
  ~Supervisor();

  int channel() const;
  ProcessUsage usage() const;

  // Once in each process, before its first server: raises the limit on open files, and starts a
  // supervisor that removes temporary_root() if refute is killed.
  static void prepare();

 private:
  class Process;
  std::unique_ptr<Process> process_;
};

}  // namespace refute::runner
