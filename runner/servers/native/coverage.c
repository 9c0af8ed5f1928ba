/* The callbacks of -fsanitize-coverage=trace-pc,trace-cmp. They fill a table that refute shares. */
#include "runner/servers/native/coverage.h"

#include <sys/mman.h>
#include <sys/syscall.h>

#include "runner/servers/protocol.h"

extern long syscall(long number, ...);
extern const char __executable_start[];

/* Aligned for the largest pages in use, so that the shared table can be mapped over it. */
static union {
  struct Coverage table;
  char pages[1 << 16];
} shared __attribute__((aligned(1 << 16)));
_Static_assert(sizeof shared == sizeof shared.pages, "the table must fit in its pages");

static uint32_t previous_block;

/* Called by fork_server.c before anything else runs. */
void refute_share_coverage(void) {
  syscall(SYS_mmap, &shared, sizeof shared.table, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
          kCoverageFd, 0L);
  syscall(SYS_close, kCoverageFd);
}

/* A hash of the caller's place in the program, the same wherever the program is loaded. */
#define SITE() \
  ((uint32_t)((const char*)__builtin_return_address(0) - __executable_start) * 0x9E3779B1u >> 16)

/* NOLINTBEGIN(readability-identifier-naming): the compiler chooses these names. */

void __sanitizer_cov_trace_pc(void) {
  const uint32_t block = SITE();
  ++shared.table.edge_hits[(block ^ previous_block) % kEdgeSlots];
  previous_block = block >> 1; /* the shift tells A to B from B to A */
}

/* 255 for a distance of 1, then four steps down for each doubling. */
static inline uint8_t closeness(uint64_t distance) {
  if (distance < 4) return (uint8_t)(256 - distance);
  const int magnitude = 63 - __builtin_clzll(distance);
  return (uint8_t)(256 - (4 * (magnitude - 1) + (int)((distance >> (magnitude - 2)) & 3)));
}

/* Equal operands are left out: the branch that they take is an edge already. */
static inline void compared(uint32_t site, int64_t left, int64_t right) {
  if (left == right) return;
  const int below = left < right;
  const uint8_t now =
      closeness(below ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right);
  uint8_t* best = &shared.table.closeness[(2 * site + (uint32_t)below) % kComparisonSlots];
  if (now > *best) *best = now;
}

#define TRACE_INTEGERS(bytes, type)                                                 \
  void __sanitizer_cov_trace_cmp##bytes(type a, type b) { compared(SITE(), a, b); } \
  void __sanitizer_cov_trace_const_cmp##bytes(type a, type b) { compared(SITE(), a, b); }

TRACE_INTEGERS(1, int8_t)
TRACE_INTEGERS(2, int16_t)
TRACE_INTEGERS(4, int32_t)
TRACE_INTEGERS(8, int64_t)

/* Doubles of one sign are ordered like their bits. */
static inline int64_t bits_of(double value) {
  int64_t bits;
  __builtin_memcpy(&bits, &value, sizeof bits);
  return bits;
}

void __sanitizer_cov_trace_cmpf(float a, float b) { compared(SITE(), bits_of(a), bits_of(b)); }
void __sanitizer_cov_trace_cmpd(double a, double b) { compared(SITE(), bits_of(a), bits_of(b)); }

/* `cases` holds their number, their width in bits, and then the values. */
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  const uint32_t site = SITE();
  for (uint32_t i = 0; i < cases[0]; ++i) compared(site + i, (int64_t)value, (int64_t)cases[2 + i]);
}

/* NOLINTEND(readability-identifier-naming) */
