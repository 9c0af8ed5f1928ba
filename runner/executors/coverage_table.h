#pragma once

#include <cstdint>
#include <vector>

#include "runner/os/descriptor.h"

struct Coverage;

namespace refute::runner {

// The memory that a coverage build fills as it runs (servers/native/coverage.c).
class CoverageTable {
 public:
  CoverageTable();
  ~CoverageTable();
  CoverageTable(const CoverageTable&) = delete;
  CoverageTable& operator=(const CoverageTable&) = delete;

  Descriptor release_file() { return std::move(file_); }

  // One number for each edge with the size of its count, and one for each side of each comparison
  // with how near it came; in rising order. Leaves the table clear.
  std::vector<std::uint32_t> take_features();

 private:
  Descriptor file_;
  Coverage* table_;
};

}  // namespace refute::runner
