#include <algorithm>
#include <utility>

#include "format/syntax/constraints/constraint_line.h"
#include "format/syntax/constraints/ownership.h"

namespace refute::format::syntax {

void add_requirement(ConstraintLine& line, Term test) {
  const Format& format = line.format;
  Constraint& requirement = line.constraint;
  requirement.term = line.terms.integer(std::move(test), "a condition");
  const std::vector<FieldId> mentioned = mentioned_fields(requirement.term);
  if (mentioned.empty()) {
    if (requirement.term.constant == 0) line.fail("this is never true");
    return;
  }
  const auto is_known_here = [&](FieldId id) { return is_single(format, id, line.block); };
  // Otherwise the last of them to be read decides when the test can be made.
  const BlockId owner = std::ranges::all_of(mentioned, is_known_here)
                            ? line.block
                            : format.fields[mentioned.back()].block;
  requirement.fields = varying_fields(format, requirement.term, owner);
  line.add(Constraint::Kind::require, owner);
}

void parse_require(ConstraintLine& line) {
  add_requirement(line, line.expressions(line.tokens).condition());
}

}  // namespace refute::format::syntax
