#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "format/arithmetic.h"
#include "format/checks/fault.h"

namespace refute::format {

// The values that a constraint's fields took during one round of its block.
struct Rows {
  const Format& format;
  const Input& input;
  const ConstraintBase& constraint;
  std::span<const Value> current;
  std::span<const std::size_t> taken;  // of each column, by the end of the round
  std::size_t begin = 0;               // in each column, as they are all of one shape
  std::size_t size = 0;
  std::span<const std::size_t> string_starts;  // in the column, for Distinct::whole_strings

  const Field& field(std::size_t k) const { return format.fields[constraint.fields[k]]; }

  std::span<const Value> column(std::size_t k) const {
    return std::span(input.columns[constraint.fields[k]]).subspan(begin, size);
  }

  std::strong_ordering compare(std::size_t i, std::size_t j) const {
    for (const FieldId id : constraint.fields) {
      const std::strong_ordering order =
          input.columns[id][begin + i] <=> input.columns[id][begin + j];
      if (std::is_neq(order)) return order;
    }
    return std::strong_ordering::equal;
  }

  // "a" or "(a, b)", and likewise their values.
  std::string names() const;
  std::string values(std::size_t row) const;

  // "WHAT, which breaks 'THE CONSTRAINT'", at that row if there is one.
  Fault fault(std::size_t row, const std::string& what) const;
};

// Gives the names in a term the values of one row after another.
class RowScope {
 public:
  explicit RowScope(const Rows& rows) : rows_(rows) {}

  std::span<const Value> at(std::size_t row);

  std::optional<Wide> evaluate(const Expr& term, std::size_t row) {
    const bool is_column = term.op == Expr::Op::field && rows_.constraint.fields.size() == 1;
    return is_column ? rows_.column(0)[row] : evaluate_wide(term, at(row));
  }

 private:
  void set_positions(const std::vector<Extent>& dimensions, Value offset);

  const Rows& rows_;
  std::vector<Value> values_;
};

// Adds up `amount(row)`. A total that is too large is blamed on the row that first makes it so.
template <class Amount, class Describe>
std::optional<Fault> check_total(const Rows& rows, const TotalLimits& limits, Amount amount,
                                 Describe describe) {
  const auto low = limits.low ? evaluate_wide(*limits.low, rows.current) : -kHuge;
  const auto high = limits.high ? evaluate_wide(*limits.high, rows.current) : kHuge;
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

}  // namespace refute::format
