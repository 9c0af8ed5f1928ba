/* Shared by refute and the supervisor, which tidies up if refute is killed. */
#ifndef REFUTE_REMOVE_TREE_H
#define REFUTE_REMOVE_TREE_H

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Removes `name` in the folder `parent`, with all it holds. Returns whether it is gone. */
static inline int remove_tree_at(int parent, const char* name) {
  if (unlinkat(parent, name, 0) == 0 || errno == ENOENT) return 1;
  if (errno != EISDIR) return 0;
  if (unlinkat(parent, name, AT_REMOVEDIR) == 0) return 1;
  if (fchmodat(parent, name, S_IRWXU, 0) != 0 && errno == ENOENT) return 1;
  DIR* folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (!folder) return 0;
  for (const struct dirent* entry = readdir(folder); entry; entry = readdir(folder)) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
      remove_tree_at(dirfd(folder), entry->d_name);
    }
  }
  closedir(folder);
  return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

#endif
