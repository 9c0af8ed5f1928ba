#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "format/checks/first_repeat.h"
#include "format/checks/rows.h"
#include "format/spelling.h"
#include "format/syntax/constraint_line.h"

namespace refute::format {
namespace {

std::optional<Fault> check_distinct(const Rows& rows) {
  constexpr std::size_t kManyValues = 1000;  // a hash table of fewer stays in the cache anyway
  if (rows.constraint.fields.size() == 1 && rows.size >= kManyValues) {
    const auto [least, most] = std::ranges::minmax(rows.column(0));
    if (is_dense_and_distinct(rows.column(0), {least, most})) return std::nullopt;
  }
  const auto hash = [&](std::size_t i) {
    std::uint64_t mixed = 0;
    for (const FieldId id : rows.constraint.fields) {
      mixed = mix_hash(mixed, rows.input.columns[id][rows.begin + i]);
    }
    return mixed;
  };
  const auto equal = [&](auto i, auto j) { return std::is_eq(rows.compare(i, j)); };
  const std::optional<std::size_t> row = first_repeat(rows.size, hash, equal);
  if (!row) return std::nullopt;
  return rows.fault(*row, fmt::format("{} is {} again", rows.names(), rows.values(*row)));
}

std::optional<Fault> check_distinct_strings(const Rows& rows) {
  const std::span<const std::size_t> starts = rows.string_starts;
  const auto string = [&](std::size_t i) {
    const std::size_t end = i + 1 < starts.size() ? starts[i + 1] : rows.begin + rows.size;
    return rows.column(0).subspan(starts[i] - rows.begin, end - starts[i]);
  };
  const auto hash = [&](std::size_t i) {
    const std::span<const Value> characters = string(i);
    return std::accumulate(characters.begin(), characters.end(), std::uint64_t{1}, mix_hash);
  };
  const auto equal = [&](auto i, auto j) { return std::ranges::equal(string(i), string(j)); };
  const std::optional<std::size_t> repeated = first_repeat(starts.size(), hash, equal);
  if (!repeated) return std::nullopt;
  std::string text;
  for (const Value symbol : string(*repeated)) text += rows.field(0).alphabet[symbol];
  return rows.fault(starts[*repeated] - rows.begin,
                    fmt::format("{} is {} again", rows.names(), quote(text)));
}

}  // namespace

void Distinct::parse(syntax::ConstraintLine& line) {
  line.names();
  if (line.compares_single_values()) return line.require_of_each_pair(Expr::Op::not_equal);
  const BlockId owner = line.column_owner();
  const bool strings = line.names_several_strings(owner);
  if (strings && line.constraint.fields.size() > 1) {
    line.fail("strings are distinct one name at a time");
  }
  line.add(Distinct{line.constraint, strings}, owner);
}

std::optional<Fault> Distinct::check(const Rows& rows) const {
  return whole_strings ? check_distinct_strings(rows) : check_distinct(rows);
}

}  // namespace refute::format
