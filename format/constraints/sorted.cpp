#include <fmt/format.h>

#include <algorithm>

#include "format/checks/rows.h"
#include "format/syntax/constraint_line.h"

namespace refute::format {

void Sorted::parse(syntax::ConstraintLine& line) {
  const bool flag_first =
      line.tokens.peek(1).kind == syntax::Token::Kind::name && line.tokens.accept("descending");
  line.names();
  const std::set<std::string> flags =
      line.flags({"ascending", "descending", "strictly", "asc", "desc"});
  const bool strictly = flags.contains("strictly");
  const bool descending = flag_first || flags.contains("descending") || flags.contains("desc");
  if (line.compares_single_values()) {
    if (descending) std::ranges::reverse(line.constraint.fields);
    return line.require_of_each_pair(strictly ? Expr::Op::less : Expr::Op::less_equal);
  }
  const BlockId owner = line.column_owner();
  if (line.names_several_strings(owner)) {
    line.fail("only the characters of one string can be sorted; a repair program can sort strings");
  }
  line.add(Sorted{line.constraint, descending}, owner);
  if (strictly) line.add(Distinct{line.constraint}, owner);
}

std::optional<Fault> Sorted::check(const Rows& rows) const {
  for (std::size_t i = 1; i < rows.size; ++i) {
    const std::strong_ordering order = rows.compare(i - 1, i);
    if (descending ? std::is_lt(order) : std::is_gt(order)) {
      return rows.fault(
          i, fmt::format("{} is {} after {}", rows.names(), rows.values(i), rows.values(i - 1)));
    }
  }
  return std::nullopt;
}

}  // namespace refute::format
