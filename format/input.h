#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "format/format.h"

namespace refute::format {

// For each field, all the values that it takes, in reading order.
struct Input {
  std::vector<std::vector<Value>> columns;

  bool operator==(const Input&) const = default;
};

// One value of an input: columns[field][index].
struct Cell {
  FieldId field = 0;
  std::size_t index = 0;
};

// Why an input is illegal. Line and column count from 1, and are 0 where they are not known.
struct Violation {
  std::size_t line = 0;
  std::size_t column = 0;
  std::string message;
};

// The clean form: single spaces, LF, a final line feed. Lengths must agree with the columns.
std::string print(const Format& format, const Input& input);

// Parses and validates text, forgiving its whitespace. It does not consult the repair program.
std::variant<Input, Violation> read(const Format& format, std::string_view text);

// The same for text that is clean already, checking its layout, bounds and bags but no constraint.
std::variant<Input, Violation> read_layout(const Format& format, std::string_view text);

// Checks lengths, bounds and constraints, of any columns whatever. Empty if the input is legal.
std::optional<Violation> validate(const Format& format, const Input& input);

// Printed values, each character being one: the size that shrinking lowers first.
std::size_t count_values(const Format& format, const Input& input);

// The last word on legality, where a format has a repair program or a problem a validator: given
// an input that `validate` accepts, a legal one near it, or nothing. May be empty.
using Repair = std::function<std::optional<Input>(Input)>;

}  // namespace refute::format
