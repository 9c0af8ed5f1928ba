/* The server's side of protocol.h, for servers written in C.
 *
 * This code is linked into solutions, whose globals may be called `read`, `write` or `wait`. So it
 * makes every system call through syscall(). */
#ifndef REFUTE_SERVING_H
#define REFUTE_SERVING_H

#include <stddef.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runner/servers/protocol.h"

struct Arguments {
  uint32_t bytes;
  char text[kMaxArgumentBytes];
};

static inline void send_reply(struct Reply reply) {
  syscall(SYS_write, kChannelFd, &reply, sizeof reply);
}

/* Exits when refute has no more to ask. */
static inline void await_request(struct Arguments* arguments) {
  size_t have = 0;
  do {
    const long count =
        syscall(SYS_read, kChannelFd, (char*)arguments + have, sizeof *arguments - have);
    if (count <= 0) syscall(SYS_exit_group, 0);
    have += (size_t)count;
  } while (have < sizeof arguments->bytes || have < sizeof arguments->bytes + arguments->bytes);
}

/* Points one of `slots` at each argument. Returns the slot after the last. */
static inline char** place_arguments(struct Arguments* arguments, char** slots) {
  for (uint32_t at = 0; at < arguments->bytes; ++at) {
    if (at == 0 || arguments->text[at - 1] == '\0') *slots++ = arguments->text + at;
  }
  return slots;
}

static inline int64_t microseconds(struct timeval time) {
  return (int64_t)time.tv_sec * 1000000 + time.tv_usec;
}

/* Waits for the end of a run. `child` is negative if it could not be started. */
static inline struct Reply await_child(long child, struct rusage* usage) {
  struct Reply reply = {0, 0, 0, 0};
  if (child < 0 || syscall(SYS_wait4, child, &reply.status, 0, usage) < 0) {
    reply.flags = kReplyDeclined | kReplyRetire;
    return reply;
  }
  reply.cpu_microseconds = microseconds(usage->ru_utime) + microseconds(usage->ru_stime);
  reply.peak_kb = usage->ru_maxrss;
  /* A server inherits what its child leaves running. That ends when the server does. */
  if (syscall(SYS_wait4, -1, NULL, WNOHANG | __WALL, NULL) >= 0) reply.flags = kReplyRetire;
  return reply;
}

#endif
