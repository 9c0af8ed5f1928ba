#include <fmt/format.h>

#include "format/checks/rows.h"
#include "format/constraints/graph.h"
#include "format/limits.h"
#include "format/syntax/constraint_line.h"
#include "format/syntax/ownership.h"

namespace refute::format {
namespace {

// Whether the bound is a position plus something of that sign.
bool is_beyond_position(const Format& format, const Expr& bound, int sign) {
  return std::ranges::any_of(mentioned_fields(bound), [&](FieldId id) {
    return format.fields[id].role == Role::position &&
           constant_difference(bound, value_of(id)).value_or(0) * sign > 0;
  });
}

// Of the array, or of the repeat that has one of its values in each round.
const Extent* extent_of_parents(const Format& format, const Field& field) {
  if (field.dimensions.size() == 1) return &field.dimensions.front();
  return field.dimensions.empty() ? syntax::extent_of_rounds(format, field.block) : nullptr;
}

// The bounds tell where the root is. False if they fit no way to list parents.
bool find_root(const Field& field, const Extent& extent, ParentArray& tree) {
  using enum ParentArray::Root;
  const std::optional<Wide> low = constant_difference(field.low, number(0));
  const std::optional<Wide> above_length = constant_difference(field.high, extent.length);
  if (!low || !above_length) return false;
  const Wide last_is_high = *above_length + 1;
  const std::optional<Wide> child =
      extent.position ? constant_difference(extent.first, number(0)) : last_is_high;
  if (!child || !fits_value(*child - 1) || !fits_value(*child + kMaxInputValues)) return false;
  tree.first_child = static_cast<Value>(*child);
  tree.mark = static_cast<Value>(*low);
  if (*child == *low) {
    tree.root = *child == last_is_high ? own_parent : last;
    return *child == last_is_high || *child + 1 == last_is_high;
  }
  // 0 is a vertex where n - 1 parents lie in 0..n - 1, and a mark where n lie in 0..n.
  const std::vector<FieldId> counts = mentioned_fields(extent.length);
  const bool one_short =
      counts.size() == 1 && constant_difference(extent.length, value_of(counts[0])) == -1;
  tree.root = *child == *low + 1 && (*low > 0 || one_short) ? first : marked;
  return *child == last_is_high && *child > *low && (tree.root == first || *child <= 1);
}

}  // namespace

Value ParentArray::top(std::size_t row, std::size_t rows) const {
  if (root == Root::own_parent) return first_child + static_cast<Value>(row);
  return root == Root::last ? first_child + static_cast<Value>(rows) : mark;
}

void ParentArray::parse(syntax::ConstraintLine& line) {
  const Field& field = line.subject();
  if (is_beyond_position(line.format, field.high, -1) ||
      is_beyond_position(line.format, field.low, 1)) {
    return;  // its bounds make it a tree already
  }
  const Extent* extent = extent_of_parents(line.format, field);
  ParentArray tree{line.constraint};
  tree.is_forest = line.all_tokens.front().is("forest");
  if (extent == nullptr || field.decimals > 0 || !field.alphabet.empty() ||
      field.role != Role::printed || !find_root(field, *extent, tree)) {
    line.fail(fmt::format(
        "name the two ends of an edge, as in '{0} a, b', or an array of parents, such as "
        "'{1}[i in 2..n] in 1..n', or '{1}[n] in 0..n' where 0 marks the root",
        line.all_tokens.front().text, field.name));
  }
  const BlockId around = line.format.blocks[field.block].parent.value_or(0);
  line.add(std::move(tree), field.dimensions.empty() ? around : field.block);
}

std::optional<Fault> ParentArray::check(const Rows& rows) const {
  const std::span<const Value> parents = rows.column(0);
  const auto vertex = [&](std::size_t row) { return first_child + static_cast<Value>(row); };
  DisjointSets trees(rows.size);
  std::optional<std::size_t> root_row;
  for (std::size_t row = 0; row < rows.size; ++row) {
    const Wide parent_row = Wide{parents[row]} - first_child;
    if (parents[row] == top(row, rows.size)) {
      if (root_row && lists_root() && !is_forest) {
        return rows.fault(
            row, fmt::format("{} is a second root, after {}", vertex(row), vertex(*root_row)));
      }
      root_row = row;
    } else if (parent_row < 0 || parent_row >= rows.size) {
      return rows.fault(row, fmt::format("the parent of {} is {}, and there is no such vertex",
                                         vertex(row), parents[row]));
    } else if (!trees.join(row, static_cast<std::size_t>(parent_row))) {
      return rows.fault(row, fmt::format("{} is its own ancestor", vertex(row)));
    }
  }
  return std::nullopt;
}

}  // namespace refute::format
