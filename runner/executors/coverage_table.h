#pragma once

#include "runner/os/descriptor.h"
#include "runner/run.h"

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

  // Fills in the edges and the features, and leaves the table clear. There is a feature for each
  // edge with the size of its count, and for each side of each comparison with how near it came; in
  // rising order.
  void move_into(RunResult& result);

 private:
  Descriptor file_;
  Coverage* table_;
};

}  // namespace refute::runner
