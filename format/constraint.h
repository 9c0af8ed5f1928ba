#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "format/brackets.h"
#include "format/expression.h"

// The kinds of constraint. Each has a file in format/constraints that defines its `parse`, which
// starts after one of its keywords, and its `check` of one round.
namespace refute::format {

namespace syntax {
struct ConstraintLine;
}
struct Fault;
struct Rows;

// A constraint holds over the values that its fields take during one round of the block that owns
// it, which is their block or one around it. Several fields are of one block and one shape, so
// their values pair up into rows. Any other name in an expression has its value at the end of the
// round.
struct ConstraintBase {
  std::vector<FieldId> fields;
  Location where;
};

// Both ends included.
struct TotalLimits {
  std::optional<Expr> low;
  std::optional<Expr> high;
};

struct Distinct : ConstraintBase {
  bool whole_strings = false;  // the strings of the one field differ, not their characters

  static constexpr std::array kKeywords{"distinct"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// Equal neighbours are allowed: `strictly` adds a Distinct.
struct Sorted : ConstraintBase {
  bool descending = false;

  static constexpr std::array kKeywords{"sorted"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The fields are those that vary in `term`.
struct Sum : ConstraintBase {
  Expr term;  // what each row adds, such as n or n * m
  TotalLimits limits;
  int decimals = 0;  // of the term and the limits

  static constexpr std::array kKeywords{"sum"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// How often the one field, which may be the selector of a choice, has the value `symbol`.
struct Exactly : ConstraintBase {
  Value symbol = 0;
  TotalLimits limits;

  static constexpr std::array kKeywords{"exactly", "at"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// Each string of the one field, or else its single characters together, has properly nested
// brackets.
struct Balanced : ConstraintBase {
  Brackets brackets;

  static constexpr std::array kKeywords{"balanced"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// Each value of the one field.
struct Prime : ConstraintBase {
  static constexpr std::array kKeywords{"prime"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The two fields are the ends of an edge.
struct Graph : ConstraintBase {
  Expr first_vertex;
  Expr last_vertex;
  bool simple = false;     // no loop and no edge twice; directed, 1 2 and 2 1 differ
  bool connected = false;  // whatever the directions
  bool directed = false;
  bool acyclic = false;
  bool is_tree = false;  // written as `tree`, which is connected and acyclic

  bool is_forest() const { return acyclic && !directed; }

  static constexpr std::array kKeywords{"tree", "graph"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The fields are those that vary in `test`. If there are none, it is tested once.
struct Require : ConstraintBase {
  Expr test;

  static constexpr std::array kKeywords{"require"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

using Constraint = std::variant<Distinct, Sorted, Sum, Exactly, Prime, Balanced, Graph, Require>;

inline const ConstraintBase& base_of(const Constraint& constraint) {
  return std::visit(
      [](const ConstraintBase& base) -> auto& { return base; }, constraint);
}

}  // namespace refute::format
