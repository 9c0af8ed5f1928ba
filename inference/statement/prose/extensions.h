#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "inference/statement/prose/descriptions.h"
#include "inference/statement/prose/outline.h"

namespace refute::inference::prose {

// What the statement says, whichever outline is tried.
struct Wording {
  std::string text;  // of the Input section
  std::vector<Description> descriptions;
  std::vector<std::vector<QueryForm>> query_forms;  // those of the Input section, then of the story
  std::vector<Mention> bounded_only;  // in the Constraints section and not in the Input section
  std::set<std::string> stems;        // of every name in the statement
  bool names_lines = false;
  bool has_tests = false;
  bool counts_tests = false;  // "the number of test cases"
  bool may_run_to_end = false;
};

// How far an outline departs from the wording. The unit is a step that is exactly as described.
using Cost = int;

// An outline that reads the start of every sample; in a block, its first round.
struct PartialOutline {
  std::vector<Step> steps;
  std::vector<Cursor> cursors;
  Cost cost = 0;
  bool has_closing_line = false;
  // The description that the last step came from, and what has been taken from it.
  std::size_t description = 0;
  std::set<std::string> taken_names, taken_counts;
  std::size_t taken_steps = 0;

  const Step* block() const;
};

// Each way to add one step, taken from the current description.
std::vector<PartialOutline> extensions(const PartialOutline& outline, const Wording& wording);

// Goes on to the next description, at the cost of what this one says in vain.
void leave_description(PartialOutline& outline, const Wording& wording);

}  // namespace refute::inference::prose
