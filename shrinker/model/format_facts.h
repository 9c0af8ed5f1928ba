#pragma once

#include <vector>

#include "format/axes.h"
#include "generators/relations/restorer.h"
#include "generators/rules/kinds.h"

namespace refute::shrinker {

using format::Axis;
using format::BlockId;
using format::FieldId;
using format::ListId;

// Fields whose values are comparable, and so are worth changing together.
using Group = std::vector<FieldId>;

// What the passes need to know of a format. The format must outlive it.
struct FormatFacts {
  explicit FormatFacts(const format::Format& parsed);

  const format::Format& format;
  format::Axes axes;
  std::vector<FieldId> payload;   // the printed fields that size nothing
  std::vector<bool> is_quantity;  // by field: a number that neither counts nor points
  std::vector<bool> is_endpoint;  // by field: of an edge
  bool has_kinds = false;         // of line
  std::vector<Group> groups;      // each family of several like fields, then each field alone
  // Outer axes first, as they take the most with them; then those that nothing points into.
  std::vector<format::AxisId> axis_order;
  std::vector<generators::OwnedEnforcement> restorable;  // constraints, in their turns
  generators::RelationRestorer relations;
};

}  // namespace refute::shrinker
