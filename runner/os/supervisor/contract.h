/* What refute hands the supervisor, beyond the descriptors of a server. */
#ifndef REFUTE_SUPERVISOR_CONTRACT_H
#define REFUTE_SUPERVISOR_CONTRACT_H

enum {
  kRulesetFd = 5, /* a Landlock ruleset, if the kernel has Landlock */
  kFilterFd = 6,  /* a file that holds a seccomp filter, if the kernel has seccomp */
  kFirstUnusedFd = 7
};

/* The filter is built once, before these processes exist. The supervisor puts their ids in. */
enum { kServerPlaceholder = 0x7ef00001, kSupervisorPlaceholder = 0x7ef00002 };

#endif
