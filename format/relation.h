#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "format/expression.h"

// Tests that pick from many values or sum them up: `a[i] != a[i + 1]`, `max(a) <= k`.
namespace refute::format {

// One subscript of an element: a dimension of its array, or the rounds of its repeat.
struct Subscript {
  Expr value;  // over the relation's operands
  Expr first;  // over fields, as is `length`
  Expr length;
  // The letter that `value` rises or falls with evenly, if it has no other part that varies.
  std::optional<std::size_t> letter;
};

struct Operand {
  enum class Kind { single, letter, element, min, max, sum, gcd, count, distinct };

  bool is_aggregate() const { return kind > Kind::element; }
  bool needs_a_value() const { return kind == Kind::min || kind == Kind::max; }
  bool is_a_count() const { return kind == Kind::count || kind == Kind::distinct; }

  Kind kind = Kind::single;
  FieldId field = 0;  // of all but a letter
  std::string name;   // of a letter
  // The block in one round of which the field takes the values that are picked from or summed up.
  std::size_t scope = 0;
  std::vector<Subscript> subscripts;
  bool sparse = false;  // an element of a kind of line: there may be fewer than there are rounds
  Expr symbol;          // what is counted, over the relation's operands
  std::optional<Expr> count;  // of its values, over fields; empty if that varies within the scope
  Location where;
};

// Holds at the end of each round of `owner`, for every value of its letters at which all of its
// elements exist. The min or max of no values does not exist either.
struct Relation {
  std::vector<Operand> operands;  // each mentions only those before it
  Expr test;                      // its `field`s are indices into `operands`
  std::size_t owner = 0;
  std::optional<FieldId> defines;  // a Role::length field: the test is LENGTH == that field
  Location where;
};

}  // namespace refute::format
