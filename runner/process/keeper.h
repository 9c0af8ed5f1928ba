#pragma once

#include "runner/os/descriptor.h"
#include "runner/process/spawn.h"

namespace refute::runner {

// Owns one keeper process (keeper/main.c) and, through it, every process below. They belong to no
// thread, and end with this object or with refute, however refute ends.
class Keeper {
 public:
  // `launch.words` are the keeper's arguments. The channel is added to its descriptors.
  explicit Keeper(Launch launch);
  // Returns when all the processes are gone.
  ~Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;

  pid_t pid() const { return pid_; }
  int channel() const { return channel_.get(); }

 private:
  Descriptor channel_;
  pid_t pid_ = 0;
};

// Once in each process, before its first server: raises the limit on open files, and starts a
// keeper that removes temporary_root() if refute is killed.
void prepare_for_servers();

}  // namespace refute::runner
