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
  bool bipartite = false;
  bool strongly_connected = false;  // then also directed and connected
  std::optional<Value> max_degree;  // edges at a vertex, in or out; a loop counts twice
  // With both, a path leads from one to the other. One alone is reached from, or reaches, every
  // vertex; the graph is then also directed and connected.
  std::optional<Expr> source;
  std::optional<Expr> target;

  bool is_forest() const { return is_tree || (acyclic && !directed); }
  bool promises_paths() const { return source || target || strongly_connected; }

  static constexpr std::array kKeywords{"tree", "graph", "forest", "dag"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The one field holds the parents of the vertices from `first_child` on.
struct ParentArray : ConstraintBase {
  enum class Root {
    first,       // the vertex before those that have a parent
    last,        // the vertex after them
    marked,      // any vertex, whose parent is given as `mark`
    own_parent,  // any vertex
  };

  Value first_child = 0;
  Root root = Root::first;
  Value mark = 0;
  bool is_forest = false;

  bool lists_root() const { return root == Root::marked || root == Root::own_parent; }
  // The value with which a chain of parents ends at that row.
  Value top(std::size_t row, std::size_t rows) const;

  static constexpr std::array<const char*, 0> kKeywords{};  // Graph::parse hands its lines over
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The two fields are the coordinates of the vertices, in order. It is always simple.
struct Polygon : ConstraintBase {
  bool convex = false;
  bool strictly = false;  // no vertex lies on the line through its neighbours
  int direction = 0;      // 1 for counter-clockwise, -1 for clockwise, 0 for either

  static constexpr std::array kKeywords{"polygon"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The two fields are the coordinates of points that differ, and of which no three are on a line.
struct Noncollinear : ConstraintBase {
  static constexpr std::array kKeywords{"noncollinear"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

// The fields are those that vary in `test`. If there are none, it is tested once.
struct Require : ConstraintBase {
  Expr test;

  static constexpr std::array kKeywords{"require", "symmetric"};
  static void parse(syntax::ConstraintLine& line);
  std::optional<Fault> check(const Rows& rows) const;
};

using Constraint = std::variant<Distinct, Sorted, Sum, Exactly, Prime, Balanced, Graph, ParentArray,
                                Polygon, Noncollinear, Require>;

inline const ConstraintBase& base_of(const Constraint& constraint) {
  return std::visit(
      [](const ConstraintBase& base) -> auto& { return base; }, constraint);
}

}  // namespace refute::format
