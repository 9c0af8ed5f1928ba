#include "format/checks/rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "format/arithmetic.h"
#include "format/checks/first_repeat.h"
#include "format/spelling.h"

namespace refute::format {
namespace {

// "a" or "(a, b)".
template <class Part>
std::string tuple_text(const Rows& rows, Part part) {
  std::string text = part(0);
  for (std::size_t k = 1; k < rows.constraint.fields.size(); ++k) text += ", " + part(k);
  return rows.constraint.fields.size() == 1 ? text : "(" + text + ")";
}

std::string row_names(const Rows& rows) {
  return tuple_text(rows, [&](std::size_t k) { return rows.field(k).name; });
}

std::string row_values(const Rows& rows, std::size_t row) {
  return tuple_text(rows, [&](std::size_t k) { return spell(rows.field(k), rows.column(k)[row]); });
}

std::strong_ordering compare_rows(const Rows& rows, std::size_t i, std::size_t j) {
  for (const FieldId id : rows.constraint.fields) {
    const std::vector<Value>& column = rows.input.columns[id];
    const std::strong_ordering order = column[rows.begin + i] <=> column[rows.begin + j];
    if (std::is_neq(order)) return order;
  }
  return std::strong_ordering::equal;
}

// A bit for each value, which stays in the cache where a hash table of a long permutation does not.
bool is_distinct_and_dense(std::span<const Value> column) {
  constexpr std::size_t kManyValues = 1000;
  constexpr Wide kBitsPerValue = 64;
  if (column.size() < kManyValues) return false;
  const auto [least, most] = std::ranges::minmax(column);
  if (Wide{most} - least >= kBitsPerValue * column.size()) return false;
  std::vector<bool> seen(most - least + 1);
  for (const Value value : column) {
    if (seen[value - least]) return false;
    seen[value - least] = true;
  }
  return true;
}

std::optional<Fault> check_distinct(const Rows& rows) {
  if (rows.constraint.fields.size() == 1 && is_distinct_and_dense(rows.column(0)))
    return std::nullopt;
  const auto hash = [&](std::size_t i) {
    std::uint64_t mixed = 0;
    for (const FieldId id : rows.constraint.fields) {
      mixed = mix_hash(mixed, rows.input.columns[id][rows.begin + i]);
    }
    return mixed;
  };
  const auto equal = [&](auto i, auto j) { return std::is_eq(compare_rows(rows, i, j)); };
  const std::optional<std::size_t> row = first_repeat(rows.size, hash, equal);
  if (!row) return std::nullopt;
  return rows.fault(*row, fmt::format("{} is {} again", row_names(rows), row_values(rows, *row)));
}

std::optional<Fault> check_distinct_strings(const Rows& rows, std::span<const std::size_t> starts) {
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
                    fmt::format("{} is {} again", row_names(rows), quote(text)));
}

std::optional<Fault> check_sorted(const Rows& rows) {
  for (std::size_t i = 1; i < rows.size; ++i) {
    const std::strong_ordering order = compare_rows(rows, i - 1, i);
    if (rows.constraint.descending ? std::is_lt(order) : std::is_gt(order)) {
      return rows.fault(i, fmt::format("{} is {} after {}", row_names(rows), row_values(rows, i),
                                       row_values(rows, i - 1)));
    }
  }
  return std::nullopt;
}

// Gives the names of a constraint's term the values of one row after another.
class RowScope {
 public:
  explicit RowScope(const Rows& rows) : rows_(rows) {}

  std::span<const Value> at(std::size_t row) {
    if (rows_.constraint.fields.empty()) return rows_.current;
    if (values_.empty()) values_.assign(rows_.current.begin(), rows_.current.end());
    for (const FieldId id : rows_.constraint.fields) {
      values_[id] = rows_.input.columns[id][rows_.begin + row];
      set_positions(rows_.format.fields[id].dimensions, static_cast<Value>(row));
    }
    return values_;
  }

  std::optional<Wide> term(std::size_t row) {
    const Constraint& constraint = rows_.constraint;
    const bool is_column = constraint.term.op == Expr::Op::field && constraint.fields.size() == 1;
    return is_column ? rows_.column(0)[row] : evaluate_wide(constraint.term, at(row));
  }

 private:
  void set_positions(const std::vector<Extent>& dimensions, Value offset) {
    if (dimensions.empty() || (!dimensions.front().position && !dimensions.back().position)) return;
    for (auto extent = dimensions.rbegin(); extent != dimensions.rend(); ++extent) {
      const std::optional<Positions> positions = positions_of(*extent, rows_.current);
      if (!positions || positions->count == 0) return;
      if (extent->position)
        values_[*extent->position] = positions->first + offset % positions->count;
      offset /= positions->count;
    }
  }

  const Rows& rows_;
  std::vector<Value> values_;
};

// For sum and exactly. A total that is too large is blamed on the row that first makes it so.
template <class Amount, class Describe>
std::optional<Fault> check_total(const Rows& rows, Amount amount, Describe describe) {
  const Constraint& constraint = rows.constraint;
  const auto low = constraint.low ? evaluate_wide(*constraint.low, rows.current) : -kHuge;
  const auto high = constraint.high ? evaluate_wide(*constraint.high, rows.current) : kHuge;
  if (!low || !high) return rows.fault(0, "the limit overflows or divides by zero");
  Wide total = 0;
  std::size_t blamed = rows.size - 1;
  for (std::size_t i = 0; i < rows.size; ++i) {
    const std::optional<Wide> part = amount(i);
    if (!part || !fits_value(*part)) return rows.fault(i, "a term overflows or divides by zero");
    total += *part;
    if (total > *high) blamed = std::min(blamed, i);
  }
  if (total >= *low && total <= *high) return std::nullopt;
  return rows.fault(total < *low ? rows.size - 1 : blamed, describe(total));
}

std::optional<Fault> check_sum(const Rows& rows) {
  RowScope scope(rows);
  const auto describe = [&](Wide total) {
    if (!fits_value(total)) return std::string("the sum does not fit in 64 bits");
    std::string text = "the sum is ";
    append_number(text, static_cast<Value>(total), rows.constraint.decimals);
    return text;
  };
  return check_total(
      rows, [&](std::size_t i) { return scope.term(i); }, describe);
}

std::optional<Fault> check_exactly(const Rows& rows) {
  const Value symbol = rows.constraint.symbol;
  const std::span<const Value> column = rows.column(0);
  const auto describe = [&](Wide total) {
    return fmt::format("{} has {} of {}", row_names(rows), static_cast<Value>(total),
                       spell(rows.field(0), symbol));
  };
  return check_total(
      rows, [&](std::size_t i) { return Wide{column[i] == symbol}; }, describe);
}

Fault failed_requirement(const Rows& rows, std::size_t row, std::span<const Value> values) {
  std::string what;
  std::optional<Place> latest;
  for (const FieldId id : mentioned_fields(rows.constraint.term)) {
    const Field& field = rows.format.fields[id];
    what += fmt::format("{}{} is {}", what.empty() ? "" : " and ", field.name,
                        spell(field, values[id]));
    if (field.role != Role::position) latest = Place{id, rows.taken[id] - 1};
  }
  Fault fault = rows.fault(row, what);
  fault.place = fault.place ? Place{rows.constraint.fields.back(), fault.place->index} : latest;
  return fault;
}

std::optional<Fault> check_require(const Rows& rows) {
  RowScope scope(rows);
  const std::size_t tests = rows.constraint.fields.empty() ? 1 : rows.size;
  for (std::size_t i = 0; i < tests; ++i) {
    if (scope.term(i).value_or(0) == 0) return failed_requirement(rows, i, scope.at(i));
  }
  return std::nullopt;
}

}  // namespace

Fault Rows::fault(std::size_t row, const std::string& what) const {
  Fault found{fmt::format("{}, which breaks '{}'", what, source_text(format, constraint.where))};
  if (row < size) found.place = Place{constraint.fields.front(), begin + row};
  return found;
}

std::optional<Fault> check_constraint(const Rows& rows,
                                      std::span<const std::size_t> string_starts) {
  using enum Constraint::Kind;
  switch (rows.constraint.kind) {
    case distinct:
      return rows.constraint.whole_strings ? check_distinct_strings(rows, string_starts)
                                           : check_distinct(rows);
    case sorted: return check_sorted(rows);
    case sum: return check_sum(rows);
    case exactly: return check_exactly(rows);
    case tree:
    case graph: return check_graph(rows);
    case require: return check_require(rows);
  }
  return std::nullopt;
}

}  // namespace refute::format
