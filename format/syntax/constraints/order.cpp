#include <algorithm>
#include <utility>

#include "format/syntax/constraints/constraint_line.h"
#include "format/syntax/constraints/ownership.h"

namespace refute::format::syntax {
namespace {

// `distinct u, v` beside u and v compares them with each other. The halves of a cell never are.
bool compares_single_values(const ConstraintLine& line) {
  const auto is_one = [&](FieldId id) {
    return is_single(line.format, id, line.block) && !line.format.fields[id].coordinate;
  };
  return line.constraint.fields.size() > 1 && std::ranges::all_of(line.constraint.fields, is_one);
}

// Turns the constraint into `require a OP b and a OP c and b OP c`.
void require_of_each_pair(ConstraintLine& line, Expr::Op op) {
  const std::vector<FieldId> ids = std::exchange(line.constraint.fields, {});
  const auto term = [&](std::size_t i) { return line.terms.field(ids[i], line.constraint.where); };
  Term all = line.terms.binary(op, term(0), term(1));
  for (std::size_t j = 2; j < ids.size(); ++j) {
    for (std::size_t i = 0; i < j; ++i) {
      all = line.terms.binary(Expr::Op::both, std::move(all),
                              line.terms.binary(op, term(i), term(j)));
    }
  }
  add_requirement(line, std::move(all));
}

bool names_several_strings(const Field& field, BlockId owner) {
  return !field.alphabet.empty() && !field.dimensions.empty() &&
         (field.dimensions.size() == 2 || field.block != owner);
}

}  // namespace

void parse_distinct(ConstraintLine& line) {
  line.names();
  if (compares_single_values(line)) return require_of_each_pair(line, Expr::Op::not_equal);
  const BlockId owner = line.column_owner();
  line.constraint.whole_strings = names_several_strings(line.subject(), owner);
  if (line.constraint.whole_strings && line.constraint.fields.size() > 1) {
    line.fail("strings are distinct one name at a time");
  }
  line.add(Constraint::Kind::distinct, owner);
}

void parse_sorted(ConstraintLine& line) {
  const bool flag_first =
      line.tokens.peek(1).kind == Token::Kind::name && line.tokens.accept("descending");
  line.names();
  const std::set<std::string> flags =
      line.flags({"ascending", "descending", "strictly", "asc", "desc"});
  const bool strictly = flags.contains("strictly");
  const bool descending = flag_first || flags.contains("descending") || flags.contains("desc");
  if (compares_single_values(line)) {
    if (descending) std::ranges::reverse(line.constraint.fields);
    return require_of_each_pair(line, strictly ? Expr::Op::less : Expr::Op::less_equal);
  }
  const BlockId owner = line.column_owner();
  if (names_several_strings(line.subject(), owner)) {
    line.fail("only the characters of one string can be sorted; a repair program can sort strings");
  }
  line.constraint.descending = descending;
  line.add(Constraint::Kind::sorted, owner);
  if (strictly) line.add(Constraint::Kind::distinct, owner);
}

}  // namespace refute::format::syntax
