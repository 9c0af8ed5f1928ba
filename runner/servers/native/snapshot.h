/* Records the writable memory of this process, and puts it back after a child that shared it.
 *
 * Pages in use are kept and copied back. The rest, such as large global arrays, are handed back to
 * the kernel, which supplies zeros again on demand. Whatever the child mapped is unmapped. */
#ifndef REFUTE_SNAPSHOT_H
#define REFUTE_SNAPSHOT_H

#include <fcntl.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
  kPageBytes = 4096,
  kMaxMappings = 64,           /* a static program has about ten */
  kMaxSavedPages = 192,        /* to copy more after each run would cost more than a fork */
  kMaxZeroedPages = 128,       /* clearing a page is ten times cheaper than faulting it in again */
  kLearningRuns = 32,          /* how many runs are studied for pages worth clearing */
  kMaxKeptHeapBytes = 1 << 18, /* malloc's first extension, which the C++ streams cause */
  kMapsTextBytes = 1 << 14
};

/* Only sanitizers reserve more, and a search through that much takes too long. */
static const uintptr_t kMaxMappingBytes = (uintptr_t)1 << 34;

struct Mapping {
  char* begin;
  char* end;
  int restored; /* writable, private and not the server's own */
  int from_file;
};

struct KeptPage {
  char* address;
  const char* content; /* NULL for zeros */
};

struct Snapshot {
  long heap_end;
  int mapping_count, kept_count, saved_count, runs_studied;
  struct Mapping mappings[kMaxMappings];
  struct KeptPage kept[kMaxSavedPages + kMaxZeroedPages]; /* in order of address */
  char saved[kMaxSavedPages][kPageBytes] __attribute__((aligned(kPageBytes)));
};

static char* parse_address(const char** text) {
  uintptr_t value = 0;
  for (char c; (c = *(*text)++) != '-' && c != ' ';) {
    value = value * 16 + (uintptr_t)(c <= '9' ? c - '0' : c - 'a' + 10);
  }
  return (char*)value; /* NOLINT(performance-no-int-to-ptr) */
}

/* A line reads "begin-end rw-p offset device inode name". */
static struct Mapping parse_mapping(const char* line, const void* own_memory) {
  struct Mapping mapping;
  mapping.begin = parse_address(&line);
  mapping.end = parse_address(&line);
  const int own = (const char*)own_memory >= mapping.begin && (const char*)own_memory < mapping.end;
  mapping.restored = line[1] == 'w' && line[3] == 'p' && !own;
  for (int spaces = 0; spaces < 3; ++line) spaces += *line == ' ';
  mapping.from_file = *line != '0';
  return mapping;
}

static int list_mappings(struct Snapshot* snapshot) {
  char text[kMapsTextBytes];
  const long file = syscall(SYS_openat, AT_FDCWD, "/proc/self/maps", O_RDONLY);
  long size = 0;
  for (long count; (count = syscall(SYS_read, file, text + size, sizeof text - size)) > 0;) {
    size += count;
  }
  syscall(SYS_close, file);
  if (size == 0 || size == sizeof text) return 0;

  for (long at = 0; at < size; ++at) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const struct Mapping mapping = parse_mapping(text + at, snapshot);
    if ((intptr_t)mapping.begin < 0) break; /* the kernel's half */
    if (snapshot->mapping_count == kMaxMappings) return 0;
    if ((uintptr_t)(mapping.end - mapping.begin) > kMaxMappingBytes) return 0;
    snapshot->mappings[snapshot->mapping_count++] = mapping;
  }
  return 1;
}

/* The visitors below return 0 when they have no room for the page. */
typedef int PageVisitor(struct Snapshot* snapshot, char* page);

static int save_page(struct Snapshot* snapshot, char* page) {
  if (snapshot->saved_count == kMaxSavedPages) return 0;
  char* copy = snapshot->saved[snapshot->saved_count++];
  __builtin_memcpy(copy, page, kPageBytes);
  snapshot->kept[snapshot->kept_count++] = (struct KeptPage){page, copy};
  return 1;
}

static int keep_as_zeros(struct Snapshot* snapshot, char* page) {
  int place = 0;
  while (place < snapshot->kept_count && snapshot->kept[place].address < page) ++place;
  if (place < snapshot->kept_count && snapshot->kept[place].address == page) return 1;
  if (snapshot->kept_count - snapshot->saved_count == kMaxZeroedPages) return 0;
  for (int i = snapshot->kept_count++; i > place; --i) snapshot->kept[i] = snapshot->kept[i - 1];
  snapshot->kept[place] = (struct KeptPage){page, NULL};
  return 1;
}

/* Visits each page of a mapping that may hold something other than zeros. */
static int visit_mapping(struct Snapshot* snapshot, const struct Mapping* mapping,
                         PageVisitor* visit) {
  unsigned char resident[4096];
  for (char* page = mapping->begin; page < mapping->end;) {
    size_t count = (size_t)(mapping->end - page) / kPageBytes;
    if (count > sizeof resident) count = sizeof resident;
    if (syscall(SYS_mincore, page, count * kPageBytes, resident) != 0) return 0;
    for (size_t i = 0; i < count; ++i, page += kPageBytes) {
      if ((mapping->from_file || (resident[i] & 1)) && !visit(snapshot, page)) return 0;
    }
  }
  return 1;
}

static int visit_used_pages(struct Snapshot* snapshot, PageVisitor* visit) {
  for (int i = 0; i < snapshot->mapping_count; ++i) {
    const struct Mapping* mapping = &snapshot->mappings[i];
    if (mapping->restored && !visit_mapping(snapshot, mapping, visit)) return 0;
  }
  return 1;
}

/* `snapshot` starts as zeros, in a mapping that also holds the caller's stack. Returns 0 if the
 * process is too large to be worth restoring. */
static int take_snapshot(struct Snapshot* snapshot) {
  snapshot->heap_end = syscall(SYS_brk, 0L);
  return list_mappings(snapshot) && visit_used_pages(snapshot, save_page);
}

/* Leaves the heap as long as the first run made it, so that later runs find their pages in place.
 * malloc's own idea of the end is restored, and it asks for the same extension again. */
static void keep_heap_extension(struct Snapshot* snapshot) {
  const long end = syscall(SYS_brk, 0L);
  if (end <= snapshot->heap_end || end - snapshot->heap_end > kMaxKeptHeapBytes) return;
  for (int i = 0; i < snapshot->mapping_count; ++i) {
    struct Mapping* mapping = &snapshot->mappings[i];
    if ((long)mapping->end != snapshot->heap_end || end % kPageBytes != 0) continue;
    mapping->end += end - snapshot->heap_end;
    snapshot->heap_end = end;
    return;
  }
}

static void unmap_new_memory(const struct Snapshot* snapshot) {
  for (int i = 1; i < snapshot->mapping_count; ++i) {
    char* gap = snapshot->mappings[i - 1].end;
    if (gap < snapshot->mappings[i].begin) {
      syscall(SYS_munmap, gap, snapshot->mappings[i].begin - gap);
    }
  }
}

static void drop_range(char* begin, char* end) {
  if (begin < end) syscall(SYS_madvise, begin, end - begin, MADV_DONTNEED);
}

static void drop_unkept_pages(const struct Snapshot* snapshot) {
  const struct KeptPage* page = snapshot->kept;
  for (int i = 0; i < snapshot->mapping_count; ++i) {
    const struct Mapping* mapping = &snapshot->mappings[i];
    if (!mapping->restored) continue;
    char* from = mapping->begin;
    for (; page < snapshot->kept + snapshot->kept_count && page->address < mapping->end; ++page) {
      drop_range(from, page->address);
      from = page->address + kPageBytes;
    }
    drop_range(from, mapping->end);
  }
}

/* The supervisor turns huge pages off, so a run that had no page fault touched only kept pages.
 * That spares nearly every system call. */
static void restore_snapshot(struct Snapshot* snapshot, int faulted) {
  if (snapshot->runs_studied == 0) keep_heap_extension(snapshot);
  syscall(SYS_brk, snapshot->heap_end);
  if (faulted) {
    unmap_new_memory(snapshot);
    if (snapshot->runs_studied < kLearningRuns) {
      ++snapshot->runs_studied;
      visit_used_pages(snapshot, keep_as_zeros);
    }
    drop_unkept_pages(snapshot);
  }
  for (int i = 0; i < snapshot->kept_count; ++i) {
    const struct KeptPage page = snapshot->kept[i];
    if (page.content) {
      __builtin_memcpy(page.address, page.content, kPageBytes);
    } else {
      __builtin_memset(page.address, 0, kPageBytes);
    }
  }
}

#endif
