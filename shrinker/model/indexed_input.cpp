#include "shrinker/model/indexed_input.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "format/walk.h"

namespace refute::shrinker {
namespace {

struct BoundsCollector : format::Visitor {
  bool value(FieldId id, std::size_t /*index*/, const format::Cursor& cursor) {
    bounds[id].push_back(format::current_bounds(fields[id], cursor.current));
    return true;
  }

  const std::vector<format::Field>& fields;
  std::vector<std::vector<format::Range>>& bounds;
};

}  // namespace

IndexedInput::IndexedInput(const FormatFacts& facts, format::Input input)
    : InputIndex(facts.format, input),
      facts_(facts),
      input_(std::move(input)),
      size_(format::count_values(facts.format, input_)),
      bounds_(facts.format.fields.size()),
      payload_(cells(facts.payload)) {
  BoundsCollector collector{{}, facts.format.fields, bounds_};
  if (!format::walk(facts.format, input_, collector)) {
    throw std::invalid_argument("the lengths of an input to shrink disagree with its values");
  }
  const bool is_uniform = std::ranges::all_of(input_.columns, [](const auto& column) {
    return std::ranges::adjacent_find(column, std::not_equal_to{}) == column.end();
  });
  for (format::AxisId id : facts.axis_order) {
    const Axis& axis = facts.axes.axes[id];
    for (std::size_t round = 0; round < input_.columns[axis.count].size(); ++round) {
      Track found = track(axis, round);
      // Of far more labels than values nearly all are unused: such a count is just a number.
      if (axis.lists.empty() && found.size > 2 * size_) found.size = found.spare = 0;
      found.alike = is_uniform && axis.references.empty();
      tracks_.push_back(found);
    }
  }
}

Track IndexedInput::track(const Axis& axis, std::size_t round) const {
  const Cell count{axis.count, round};
  const Value size = std::max<Value>(0, value(count));
  const Value least = std::clamp<Value>(low(count), 0, size);
  return {&axis, round, static_cast<std::size_t>(size), static_cast<std::size_t>(size - least)};
}

std::vector<Cell> IndexedInput::cells(const Group& group) const {
  std::vector<Cell> found;
  for (FieldId field : group) {
    for (std::size_t index = 0; index < input_.columns[field].size(); ++index) {
      found.push_back({field, index});
    }
  }
  return found;
}

bool IndexedInput::holds_only_ranks(const Group& group) const {
  std::unordered_set<Value> distinct;
  Value furthest = 0;
  for (const Cell cell : cells(group)) {
    distinct.insert(value(cell));
    furthest = std::max(furthest, excess(cell));
  }
  return furthest == 0 || furthest < std::ssize(distinct);
}

Span IndexedInput::elements(ListId list, std::size_t round) const {
  const format::List& about = axes().lists[list];
  if (about.body) return rounds(*about.body, about.owner, round);
  if (format().fields[about.field].dimensions.size() == 1)
    return values(about.field, about.owner, round);
  const format::Shape grid = shape(about.field, round);
  return {0, about.dimension == 0 ? grid.rows : grid.columns};
}

std::size_t IndexedInput::count_elements(ListId list) const {
  const format::List& about = axes().lists[list];
  return about.body ? rounds(*about.body).end : input_.columns[about.field].size();
}

const Links& IndexedInput::links() const {
  if (!links_) links_ = find_links(*this);
  return *links_;
}

std::vector<Value> IndexedInput::context(BlockId block, std::size_t round) const {
  std::vector<Value> current(format().fields.size());
  for (FieldId id = 0; id < current.size(); ++id) {
    const format::Field& field = format().fields[id];
    if (field.dimensions.empty() && !input_.columns[id].empty() &&
        format::encloses(format(), field.block, block)) {
      current[id] = value({id, enclosing(block, round, field.block)});
    }
  }
  return current;
}

}  // namespace refute::shrinker
