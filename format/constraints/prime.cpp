#include <fmt/format.h>

#include "format/checks/rows.h"
#include "format/syntax/constraint_line.h"
#include "support/primes.h"

namespace refute::format {

void Prime::parse(syntax::ConstraintLine& line) {
  line.names();
  for (const FieldId id : line.constraint.fields) {
    line.terms.integer(line.terms.field(id, line.constraint.where), "a prime");
    if (line.format.fields[id].role != Role::printed)
      line.fail("only a printed value can be prime");
    line.add(Prime{{{id}, line.constraint.where}}, line.format.fields[id].block);
  }
}

std::optional<Fault> Prime::check(const Rows& rows) const {
  const std::span<const Value> values = rows.column(0);
  const auto other = std::ranges::find_if_not(values, is_prime);
  if (other == values.end()) return std::nullopt;
  return rows.fault(static_cast<std::size_t>(other - values.begin()),
                    fmt::format("{} is {}", rows.names(), *other));
}

}  // namespace refute::format
