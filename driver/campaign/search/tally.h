#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "driver/campaign/case.h"
#include "driver/campaign/results.h"

namespace refute::campaign {

// Counts what a search has covered, so that a pass can say what it is worth.
class Tally {
 public:
  // The format, if any, gives the bounds to compare with.
  explicit Tally(const format::Format* format);

  void add(const Case& test);
  Coverage coverage() const;

 private:
  struct FieldReach {
    format::FieldId field;
    Reach reach;
    bool seen = false;
  };

  Coverage totals_;
  std::vector<FieldReach> fields_;
  std::unordered_map<std::uint64_t, AnswerCount> answers_;
};

}  // namespace refute::campaign
