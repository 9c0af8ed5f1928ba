#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/hash.h"

namespace refute::campaign {

// How much an input deserves the time of a slow solution.
enum class Worth {
  ordinary,
  near_edge,  // a worst case, or just past an input with one of the most extreme answers
  novel,      // the reference said something new
  essential,  // a record answer, a first worst case or a stored case: never skipped
};

// A legal input in its clean form.
struct Case {
  std::string input;
  std::optional<std::string> expected;  // without it, only the way a run ends is judged
  bool answered_by_reference = false;   // rather than by a file
  std::string origin;                   // empty for an input of the search, which is numbered
  std::string file;
  Worth worth = Worth::essential;
};

// Names a case by its content, in reports and on disk.
inline std::string case_id(std::string_view input) { return hex_digest(input).substr(0, 12); }

}  // namespace refute::campaign
