#pragma once

#include <functional>
#include <span>
#include <vector>

#include "format/bounds.h"

// What makes each kind of constraint hold: in an input that is being built, and again in one that
// the shrinker has edited. A kind's code is in the file of its name.
namespace refute::generators {

struct Plan;

// Constraints take their turns in these orders, in which each keeps most of what earlier ones did.
enum class BuildTurn { trees, graphs, balanced, distinct, sum, exactly, prime, sorted };
enum class RestoreTurn { exactly, sum, distinct, prime, sorted, balanced, shapes };

// The values of a constraint's fields in one round of an edited input.
struct EditedRows {
  std::vector<std::span<format::Value>> columns;  // equally long
  std::vector<std::span<const format::Range>> bounds;
  // What must still be added to a total, unless its limit can give way.
  std::function<format::Value(const format::TotalLimits&, format::Value total)> shortfall;

  std::size_t size() const { return columns[0].size(); }
};

// Either function may be empty. Both refer to the constraint.
struct Enforcement {
  // Adds the rules and conditions of the constraint, which the block owns.
  std::function<void(Plan&, format::BlockId)> plan;
  BuildTurn build_turn{};
  // Changes few values, by no random choice, so that the constraint is likely to hold.
  std::function<void(EditedRows&)> restore;
  RestoreTurn restore_turn{};
};

Enforcement enforcement_of(const format::Distinct& distinct);
Enforcement enforcement_of(const format::Sorted& sorted);
Enforcement enforcement_of(const format::Sum& sum);
Enforcement enforcement_of(const format::Exactly& exactly);
Enforcement enforcement_of(const format::Prime& prime);
Enforcement enforcement_of(const format::Balanced& balanced);
Enforcement enforcement_of(const format::Graph& graph);
Enforcement enforcement_of(const format::ParentArray& tree);
Enforcement enforcement_of(const format::Polygon& polygon);
Enforcement enforcement_of(const format::Noncollinear& points);
// plan_conditions makes it a Condition, and nothing restores it.
inline Enforcement enforcement_of(const format::Require& /*require*/) { return {}; }

struct OwnedEnforcement : Enforcement {
  format::BlockId owner = 0;
  std::span<const format::FieldId> fields;
};

// Of all the constraints, block by block. The format must outlive them.
std::vector<OwnedEnforcement> enforcements_in(const format::Format& format);

}  // namespace refute::generators
