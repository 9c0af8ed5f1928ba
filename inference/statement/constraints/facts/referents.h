#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <vector>

#include "inference/statement/constraints/facts/slots.h"

namespace refute::inference::clauses {

// Where a reader of the statement is, for words such as "it" and "the string".
struct Focus {
  // What the clause says of its subject. It is likelier to speak of a variable that lacks this.
  enum class Topic { other, lower_bound, bounds, characters, length };

  std::vector<VariableId> mentioned;  // by this sentence
  std::vector<VariableId> previous;   // the last subjects
  bool has_subject = false;           // those are of this sentence
  VariableId next = 0;                // the first variable that no earlier sentence has introduced
  std::size_t position = 0;           // of the sentence's end, as in an Origin
  Topic topic = Topic::other;
  // The variables that some sentence bounds by name. Not known in the first pass.
  std::optional<std::set<VariableId>> bounded_by_name;
};

// The variables that a "noun" of the phrase table stands for, by where it stands and by the words
// that describe each line. Empty if those do not tell, as for a layout from a template.
std::vector<VariableId> find_referents(const Slots& slots, const Focus& focus, const Term& noun);

}  // namespace refute::inference::clauses
