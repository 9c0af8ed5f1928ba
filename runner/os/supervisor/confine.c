#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runner/os/supervisor/contract.h"
#include "runner/os/supervisor/parts.h"

static int is_open(int fd) { return fcntl(fd, F_GETFD) >= 0; }

/* Root keeps only its access to other users' files, which Landlock narrows like anyone's. */
static void drop_capabilities(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {0};
  if (syscall(SYS_capget, &header, sets) != 0) fail_to("read capabilities");
  const __u32 kept = geteuid() == 0 ? sets[0].permitted & CAP_TO_MASK(CAP_DAC_OVERRIDE) : 0;
  sets[0] = (struct __user_cap_data_struct){.effective = kept, .permitted = kept};
  sets[1] = (struct __user_cap_data_struct){0};
  if (syscall(SYS_capset, &header, sets) != 0) fail_to("drop capabilities");
}

static void load_filter(void) {
  struct sock_filter code[BPF_MAXINSNS];
  const ssize_t bytes = pread(kFilterFd, code, sizeof code, 0);
  if (bytes <= 0) fail_to("read the seccomp filter");
  const struct sock_fprog filter = {(unsigned short)((size_t)bytes / sizeof code[0]), code};
  for (int i = 0; i < filter.len; ++i) {
    if (code[i].k == kServerPlaceholder) code[i].k = (__u32)getpid();
    if (code[i].k == kSupervisorPlaceholder) code[i].k = (__u32)getppid();
  }
  /* Without the flag, older kernels slow the program down with a speculation barrier. */
  if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &filter) != 0) {
    fail_to("load the seccomp filter");
  }
}

void confine_self(void) {
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) fail_to("give up privileges");
  drop_capabilities();
  if (is_open(kRulesetFd) && syscall(SYS_landlock_restrict_self, kRulesetFd, 0) != 0) {
    fail_to("apply the Landlock rules");
  }
  if (is_open(kFilterFd)) load_filter();
  close(kRulesetFd);
  close(kFilterFd);
}
