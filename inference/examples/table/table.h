#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "inference/examples/layout/layout.h"

// The values of all examples, sorted by a layout into columns. A column becomes a field.
namespace refute::inference {

// Indices into Table::columns and Table::scopes. Scope 0 is a whole example.
using ColumnId = std::size_t;
using ScopeId = std::size_t;

using Length = LengthFormula<ColumnId>;

// A whole example, the body of a repeat, or one kind of line.
struct Scope {
  ScopeId parent = 0;
  StepId step = kTop;
  std::optional<Length> count;       // of a repeat
  std::optional<ColumnId> position;  // of a repeat
  std::string lead;                  // of a kind of line
  // For each of its rounds in all examples, the round of the parent that it is in.
  std::vector<std::size_t> outer;

  std::size_t rounds() const { return outer.size(); }
};

struct Column {
  enum class Role {
    printed,
    length,    // of an array, a string or a repeat, where the input does not print it
    selector,  // which kind a line is of
    position,  // the number of a repeat's round
  };
  enum class Type {
    integer,
    real,
    // In the next four, a value only tells a token from the others.
    listed,        // one of a few words
    words,         // an array of words
    joined,        // numbers with marks between them, such as 12:30
    long_integer,  // some do not fit a Value
    text,          // one token, a value for each character
    spaced,        // a token for each character
    sentence,      // the rest of the line, with its spaces
  };

  Role role = Role::printed;
  ScopeId scope = 0;
  StepId step = 0;
  std::optional<Length> length;  // of an array or a string
  Type type = Type::integer;
  int decimals = 0;
  std::optional<ColumnId> measures;  // the array or string that it is the length of

  std::vector<const ExampleToken*> tokens;
  std::vector<Value> values;        // text as character codes
  std::vector<std::size_t> starts;  // where the values of each round begin, then their end

  bool is_scalar() const { return role == Role::printed && !length; }
  bool has_characters() const { return type >= Type::text; }
  bool has_whole_tokens() const { return type > Type::real && type < Type::text; }
  bool is_integer() const { return role == Role::printed && type == Type::integer; }
  std::span<const Value> in_round(std::size_t round) const {
    return std::span(values).subspan(starts[round], starts[round + 1] - starts[round]);
  }
};

bool all_equal(std::span<const Value> values);

// The different items, if they are few and recur so often that there are probably no others.
template <typename Item, typename Items>
std::optional<std::set<Item>> closed_set(const Items& items, auto item_of) {
  constexpr std::size_t kRepeatsOfEach = 8;
  constexpr std::size_t kMostItems = 64;
  std::set<Item> seen;
  for (const auto& item : items) {
    if (seen.emplace(item_of(item)).second && seen.size() > kMostItems) return std::nullopt;
  }
  if (std::size(items) < kRepeatsOfEach * seen.size()) return std::nullopt;
  return seen;
}

struct Table {
  LineLayout layout;
  std::vector<Scope> scopes;
  std::vector<Column> columns;  // the printed ones in reading order

  // Empty if an example does not fit the layout, or a column holds what no field can.
  static std::optional<Table> build(LineLayout layout, std::span<const Example> examples);

  // The same scopes and columns with no rounds or values.
  Table emptied() const;

  // Fills an emptied table. False if the example does not fit it.
  bool load(const Example& example);

  std::size_t examples() const { return scopes[0].rounds(); }
  bool encloses(ScopeId outer, ScopeId inner) const;

  // Whether the column is an array or string whose length is not printed, nor any other's.
  bool has_own_length(ColumnId column) const;

  // The integer scalars, positions and lengths of strings that are known when `column` is read.
  std::vector<ColumnId> known_before(ColumnId column) const;

  // The value that `scalar` has in each round of a scope that its own encloses.
  std::vector<Value> seen_from(ScopeId scope, ColumnId scalar) const;

  // The column's values in each round of a scope that encloses its own.
  std::vector<std::span<const Value>> groups(ColumnId column, ScopeId scope) const;

  // Of the column's array or, if it is a scalar, of the repeat that it is in.
  const std::optional<Length>& list_length(ColumnId column) const {
    return columns[column].length ? columns[column].length : scopes[columns[column].scope].count;
  }

  // Whether the scalar is part of any length or count.
  bool sizes_something(ColumnId scalar) const;

  // The printed columns of one line, or of one kind of it.
  std::vector<ColumnId> on_line(StepId step, ScopeId scope) const;
};

// Queries such as "1 i x" and "2 l r" have one width, so only their values tell them apart. Gives
// the table's layout with such lines split by their first token, or nothing if there are none.
std::optional<LineLayout> split_kinds(const Table& table);

}  // namespace refute::inference
