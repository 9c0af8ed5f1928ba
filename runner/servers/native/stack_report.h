/* Under a hard `ulimit -s`, says on stderr when a crash is the stack reaching its end. Nothing else
 * tells that crash, which may be the machine's fault, from a wild pointer, which is not. */
#ifndef REFUTE_STACK_REPORT_H
#define REFUTE_STACK_REPORT_H

#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner/servers/protocol.h"

extern int libc_sigaction(int, const struct sigaction*, struct sigaction*) __asm__("__sigaction");

enum {
  kMostStackBytes = 1 << 30, /* that refute ever gives; a higher ulimit does no harm */
  kStackForSignalBytes = 1 << 16
};

static uintptr_t stack_start;

/* The signal is then raised again, to end the program as it would have. */
static void report_stack_fault(int number, siginfo_t* fault, void* context) {
  (void)context;
  const uintptr_t address = (uintptr_t)fault->si_addr;
  /* The kernel maps the stack as it is touched, so a fault in its range is past its end. */
  if (fault->si_code > 0 && address < stack_start && stack_start - address < kMostStackBytes) {
    syscall(SYS_write, 2, REFUTE_STACK_OVERFLOW_LINE, sizeof REFUTE_STACK_OVERFLOW_LINE - 1);
  }
  syscall(SYS_tgkill, syscall(SYS_getpid), syscall(SYS_gettid), number);
}

static void report_overflow_of_capped_stack(const void* start) {
  struct rlimit limit;
  struct sigaction action;
  if (syscall(SYS_prlimit64, 0, RLIMIT_STACK, NULL, &limit) != 0 ||
      limit.rlim_max >= kMostStackBytes || libc_sigaction(SIGSEGV, NULL, &action) != 0 ||
      action.sa_handler != SIG_DFL) { /* a sanitizer has its own report */
    return;
  }
  const long memory = syscall(SYS_mmap, NULL, (long)kStackForSignalBytes, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0L);
  if (memory == -1) return;
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  const stack_t spare = {.ss_sp = (void*)memory, .ss_flags = 0, .ss_size = kStackForSignalBytes};
  syscall(SYS_sigaltstack, &spare, NULL);
  stack_start = (uintptr_t)start;
  action.sa_sigaction = report_stack_fault;
  action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  libc_sigaction(SIGSEGV, &action, NULL);
}

#endif
