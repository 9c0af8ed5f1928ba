#include "runner/os/containment/seccomp.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <initializer_list>
#include <memory>

#include "runner/os/supervisor/contract.h"

namespace refute::runner {

namespace {

using CallNames = std::initializer_list<const char*>;

// The kernel reads only the low half of an int argument, so a rule must too.
scmp_arg_cmp int_argument_is(unsigned index, std::uint32_t value) {
  return {index, SCMP_CMP_MASKED_EQ, UINT32_MAX, value};
}

scmp_arg_cmp argument_has_bits(unsigned index, std::uint32_t bits) {
  return {index, SCMP_CMP_MASKED_EQ, bits, bits};
}

class FilterBuilder {
 public:
  void deny(CallNames calls, int error = EPERM) {
    for (const char* call : calls) add(call, error, nullptr);
  }

  void deny_if(CallNames calls, const scmp_arg_cmp& condition) {
    for (const char* call : calls) add(call, EPERM, &condition);
  }

  // For calls newer than libseccomp may be. Their numbers are the same on every architecture.
  void deny_number(int number) {
    ::seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(ENOSYS), number, 0, nullptr);
  }

  Descriptor to_file() const {
    Descriptor file = memory_file("filter");
    check(::seccomp_export_bpf(context_.get(), file.get()));
    return file;
  }

 private:
  static void check(int result) {
    if (result >= 0) return;
    errno = -result;
    throw_system_error("build the seccomp filter");
  }

  void add(const char* call, int error, const scmp_arg_cmp* condition) {
    const int number = ::seccomp_syscall_resolve_name(call);
    if (number < 0) return;  // this architecture lacks it
    check(::seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), number,
                                   condition != nullptr ? 1 : 0, condition));
  }

  std::unique_ptr<void, void (*)(void*)> context_{::seccomp_init(SCMP_ACT_ALLOW),
                                                  ::seccomp_release};
};

void deny_network(FilterBuilder& filter) {
  filter.deny({"socket", "connect", "bind"}, EACCES);
  // A connected pair is harmless, and the JVM needs one; a datagram pair can still send anywhere.
  filter.deny_if({"socketpair"}, argument_has_bits(1, SOCK_DGRAM));
}

// A program may signal itself and its children, as abort() and raise() do.
void deny_signals_to_harness(FilterBuilder& filter) {
  const CallNames senders = {"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"};
  for (const pid_t target :
       {pid_t{kServerPlaceholder}, pid_t{kSupervisorPlaceholder}, ::getpid()}) {
    filter.deny_if(senders, int_argument_is(0, static_cast<std::uint32_t>(target)));
  }
  filter.deny_if({"kill"}, int_argument_is(0, 0));            // its own group has the server
  filter.deny_if({"kill"}, argument_has_bits(0, 1U << 31U));  // any group, or everyone
  filter.deny({"pidfd_send_signal"});
  // The owner of a descriptor gets a signal when it is ready.
  filter.deny_if({"fcntl"}, int_argument_is(1, F_SETOWN));
  filter.deny_if({"fcntl"}, int_argument_is(1, F_SETOWN_EX));
  filter.deny_if({"ioctl"}, int_argument_is(1, FIOSETOWN));
  filter.deny_if({"ioctl"}, int_argument_is(1, SIOCSPGRP));
}

void deny_control_of_other_processes(FilterBuilder& filter) {
  filter.deny({"ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "process_madvise",
               "setpriority", "ioprio_set", "migrate_pages", "move_pages"});
  filter.deny_if(
      {"prlimit64", "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr"},
      {0, SCMP_CMP_NE, 0, 0});
}

// So that one signal to the group ends all of a run.
void deny_leaving_the_group(FilterBuilder& filter) {
  filter.deny({"setsid", "setpgid", "unshare", "setns"});
  filter.deny_if({"clone"}, argument_has_bits(0, CLONE_NEWUSER));
}

// Landlock does not cover a file's metadata, nor truncation before its third version.
void deny_changes_to_files(FilterBuilder& filter) {
  filter.deny({"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime",
               "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr",
               "removexattr", "lremovexattr", "fremovexattr", "truncate", "fallocate"});
  constexpr std::array kNewerCalls = {452 /* fchmodat2 */, 463 /* setxattrat */,
                                      466 /* removexattrat */, 469 /* file_setattr */};
  for (const int number : kNewerCalls) filter.deny_number(number);
  filter.deny_if({"open"}, {1, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC});
  filter.deny_if({"openat"}, {2, SCMP_CMP_MASKED_EQ, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC});
}

// These would outlast the run, or reach what other programs keep there.
void deny_shared_kernel_objects(FilterBuilder& filter) {
  filter.deny({"shmget", "shmat",   "shmctl",          "msgget",      "msgsnd",
               "msgrcv", "msgctl",  "semget",          "semop",       "semtimedop",
               "semctl", "mq_open", "mq_unlink",       "add_key",     "request_key",
               "keyctl", "bpf",     "perf_event_open", "userfaultfd", "syslog"});
}

// A filter cannot see their arguments. Told that they do not exist, libraries use the older calls.
void deny_opaque_calls(FilterBuilder& filter) {
  filter.deny({"clone3", "openat2", "io_uring_setup"}, ENOSYS);
}

bool kernel_can_filter() {
  // With no filter to load, a kernel that knows the call and the flag objects to the address.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, nullptr) <
             0 &&
         errno == EFAULT;
}

Descriptor build_seccomp_filter() {
  FilterBuilder filter;
  deny_network(filter);
  deny_signals_to_harness(filter);
  deny_control_of_other_processes(filter);
  deny_leaving_the_group(filter);
  deny_changes_to_files(filter);
  deny_shared_kernel_objects(filter);
  deny_opaque_calls(filter);
  return filter.to_file();
}

}  // namespace

const Descriptor& seccomp_filter() {
  static const Descriptor filter = kernel_can_filter() ? build_seccomp_filter() : Descriptor();
  return filter;
}

}  // namespace refute::runner
