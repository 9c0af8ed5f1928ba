#include "runner/os/cores.h"

#include <pthread.h>
#include <sched.h>

namespace refute::runner {

std::vector<int> usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return {0};
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

void keep_thread_on(std::thread::native_handle_type thread, const std::vector<int>& cores) {
  cpu_set_t set;
  CPU_ZERO(&set);
  for (const int core : cores) CPU_SET(core, &set);
  pthread_setaffinity_np(thread, sizeof set, &set);
}

std::thread::native_handle_type this_thread_handle() { return pthread_self(); }

}  // namespace refute::runner
