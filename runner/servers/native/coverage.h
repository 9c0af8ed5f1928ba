/* The table that a coverage build fills and refute reads. */
#ifndef REFUTE_COVERAGE_H
#define REFUTE_COVERAGE_H

#include <stdint.h>

/* Contest programs have a few hundred edges; every slot is scanned after every run. */
enum { kEdgeSlots = 1 << 13, kComparisonSlots = 1 << 13 };

struct Coverage {
  uint32_t edge_hits[kEdgeSlots];
  /* For each comparison and each side, how near the operands came. 0 if it never ran. */
  uint8_t closeness[kComparisonSlots];
};

#endif
