/* The supervisor stands between refute and a server. It outlives a refute that is killed, and ends
 * everything below it as soon as the channel closes or the server ends. It is also small: a process
 * reports the peak memory of whichever process started it, if that is higher than its own.
 *
 *   supervisor warm contained|free COMMAND...   COMMAND is the server
 *   supervisor cold contained|free COMMAND...   a built-in server starts COMMAND for each request
 *   supervisor tidy FOLDER                      removes FOLDER when the channel closes */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>

#include "runner/os/remove_tree.h"
#include "runner/os/supervisor/contract.h"
#include "runner/os/supervisor/parts.h"
#include "runner/servers/protocol.h"

void fail_to(const char* action) {
  fprintf(stderr, "cannot %s: %s\n", action, strerror(errno));
  _exit(EXIT_FAILURE);
}

/* Those that refute inherited or opened without close-on-exec. */
static void close_stray_descriptors(void) {
  DIR* list = opendir("/proc/self/fd");
  if (!list) return;
  for (const struct dirent* entry = readdir(list); entry; entry = readdir(list)) {
    const int fd = atoi(entry->d_name);
    if (fd >= kFirstUnusedFd && fd != dirfd(list)) close(fd);
  }
  closedir(list);
}

static void mask_signals(int (*fill)(sigset_t*)) {
  sigset_t mask;
  fill(&mask);
  sigprocmask(SIG_SETMASK, &mask, NULL);
}

/* Returns when the channel closes, a child ends or the supervisor is told to terminate. */
static void await_end(void) {
  sigset_t awaited;
  sigemptyset(&awaited);
  sigaddset(&awaited, SIGCHLD);
  sigaddset(&awaited, SIGTERM);
  struct pollfd events[] = {{kChannelFd, 0, 0}, {signalfd(-1, &awaited, 0), POLLIN, 0}};
  while (poll(events, 2, -1) < 0 && errno == EINTR) continue;
}

static _Noreturn void become_server(int cold, int contained, char** command) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  /* With huge pages, one touched cell of a sparse array would count as 2 MB of memory. */
  prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  mask_signals(sigemptyset);
  if (contained) confine_self();
  if (cold) serve_cold(command);
  execv(command[0], command);
  fail_to("start the server");
}

/* Returns 0 if the kernel does not list children. */
static int kill_children(void) {
  FILE* children = fopen("/proc/thread-self/children", "r");
  if (!children) return 0;
  for (int child; fscanf(children, "%d", &child) == 1;) kill(child, SIGKILL);
  fclose(children);
  return 1;
}

/* A contained program cannot leave the group. What others moved out of it falls to the supervisor
 * as each parent dies. */
static void end_descendants(pid_t server) {
  kill(-server, SIGKILL);
  while (waitpid(-server, NULL, __WALL) > 0) continue;
  while (waitpid(-1, NULL, WNOHANG | __WALL) >= 0 && kill_children()) waitpid(-1, NULL, __WALL);
}

static int supervise(int cold, int contained, char** command) {
  const struct sigaction only_exits = {.sa_handler = SIG_DFL, .sa_flags = SA_NOCLDSTOP};
  sigaction(SIGCHLD, &only_exits, NULL);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t server = fork();
  if (server < 0) fail_to("start a process");
  if (server == 0) become_server(cold, contained, command);
  setpgid(server, server); /* the server may not have got that far */
  await_end();
  end_descendants(server);
  return EXIT_SUCCESS;
}

/* Programs may still be writing there for a moment, until their own supervisors have ended them. */
static int tidy(const char* folder) {
  enum { kAttempts = 100, kPauseMicroseconds = 20000 }; /* two seconds, far more than that takes */
  await_end();
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    if (remove_tree_at(AT_FDCWD, folder)) return EXIT_SUCCESS;
    usleep(kPauseMicroseconds);
  }
  return EXIT_FAILURE;
}

int main(int argc, char** argv) {
  mask_signals(sigfillset);
  prctl(PR_SET_NAME, "supervisor");
  close_stray_descriptors();
  if (argc == 3 && strcmp(argv[1], "tidy") == 0) return tidy(argv[2]);
  if (argc < 4) return EXIT_FAILURE;
  return supervise(strcmp(argv[1], "cold") == 0, strcmp(argv[2], "free") != 0, argv + 3);
}
