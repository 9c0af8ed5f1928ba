#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "format/checks/fault.h"

namespace refute::format {

// The values that a constraint's fields took during one round of its block.
struct Rows {
  const Format& format;
  const Input& input;
  const Constraint& constraint;
  std::span<const Value> current;
  std::span<const std::size_t> taken;  // of each column, by the end of the round
  std::size_t begin = 0;               // in each column, as they are all of one shape
  std::size_t size = 0;

  const Field& field(std::size_t k) const { return format.fields[constraint.fields[k]]; }

  std::span<const Value> column(std::size_t k) const {
    return std::span(input.columns[constraint.fields[k]]).subspan(begin, size);
  }

  // "WHAT, which breaks 'THE CONSTRAINT'", at that row if there is one.
  Fault fault(std::size_t row, const std::string& what) const;
};

// `string_starts` is only for Constraint::whole_strings: where in the column each string begins.
std::optional<Fault> check_constraint(const Rows& rows, std::span<const std::size_t> string_starts);

std::optional<Fault> check_graph(const Rows& edges);

}  // namespace refute::format
