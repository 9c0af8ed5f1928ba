#include "shrinker/model/indexed_input.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "format/walk.h"

namespace refute::shrinker {
namespace {

// The entry of `firsts` whose stretch holds `index`.
std::size_t stretch_of(const std::vector<std::size_t>& firsts, std::size_t index) {
  return static_cast<std::size_t>(std::ranges::upper_bound(firsts, index) - firsts.begin()) - 1;
}

}  // namespace

// Fills the tables during one walk of the input.
class IndexedInput::Indexer : public format::Visitor {
 public:
  explicit Indexer(IndexedInput& indexed)
      : indexed_(indexed), format_(indexed.format()), rounds_(format_.blocks.size()) {
    children_.resize(rounds_.size());
    fields_.resize(rounds_.size());
    for (BlockId id = 0; id < rounds_.size(); ++id) {
      if (const auto parent = format_.blocks[id].parent) children_[*parent].push_back(id);
      indexed_.first_round_[id].push_back(0);
    }
    for (FieldId id = 0; id < format_.fields.size(); ++id) {
      fields_[format_.fields[id].block].push_back(id);
      indexed_.first_value_[id].push_back(0);
    }
  }

  bool leave(BlockId block, const format::Cursor& cursor) {
    ++rounds_[block];
    for (BlockId child : children_[block]) indexed_.first_round_[child].push_back(rounds_[child]);
    for (FieldId id : fields_[block]) {
      indexed_.first_value_[id].push_back(cursor.taken[id]);
      const std::vector<ListId>& lists = indexed_.axes().lists_of_field[id];
      if (lists.size() < 2) continue;
      for (ListId list : lists) {
        const format::Expr& extent = indexed_.axes().lists[list].extent.length;
        const Value length = format::evaluate(extent, cursor.current).value_or(0);
        indexed_.lengths_[list].push_back(static_cast<std::size_t>(std::max<Value>(0, length)));
      }
    }
    return true;
  }

  bool value(FieldId id, std::size_t, const format::Cursor& cursor) {
    indexed_.bounds_[id].push_back(format::current_bounds(format_.fields[id], cursor.current));
    return true;
  }

 private:
  IndexedInput& indexed_;
  const format::Format& format_;
  std::vector<std::size_t> rounds_;  // so far, by block
  std::vector<std::vector<BlockId>> children_;
  std::vector<std::vector<FieldId>> fields_;
};

IndexedInput::IndexedInput(const FormatFacts& facts, format::Input input)
    : facts_(facts),
      input_(std::move(input)),
      size_(format::count_values(facts.format, input_)),
      first_round_(facts.format.blocks.size()),
      first_value_(facts.format.fields.size()),
      lengths_(facts.axes.lists.size()),
      bounds_(facts.format.fields.size()),
      payload_(cells(facts.payload)) {
  Indexer indexer(*this);
  if (!format::walk(facts.format, input_, indexer)) {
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

Value IndexedInput::simplest(Cell cell) const {
  return std::clamp<Value>(0, low(cell), high(cell));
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

Span IndexedInput::rounds(BlockId block, BlockId outer, std::size_t round) const {
  const std::optional<BlockId> parent = format().blocks[block].parent;
  if (block == outer || !parent) return {round, round + 1};
  const Span above = rounds(*parent, outer, round);
  return {first_round_[block][above.begin], first_round_[block][above.end]};
}

Span IndexedInput::values(FieldId field, BlockId outer, std::size_t round) const {
  if (input_.columns[field].empty()) return {};
  const Span within = rounds(format().fields[field].block, outer, round);
  return {first_value_[field][within.begin], first_value_[field][within.end]};
}

Span IndexedInput::elements(ListId list, std::size_t round) const {
  const format::List& about = axes().lists[list];
  if (about.body) return rounds(*about.body, about.owner, round);
  if (format().fields[about.field].dimensions.size() == 2) return {0, lengths_[list][round]};
  return values(about.field, about.owner, round);
}

std::size_t IndexedInput::enclosing(BlockId block, std::size_t round, BlockId outer) const {
  const std::optional<BlockId> parent = format().blocks[block].parent;
  if (block == outer || !parent) return round;
  return enclosing(*parent, stretch_of(first_round_[block], round), outer);
}

std::size_t IndexedInput::enclosing(Cell cell, BlockId outer) const {
  return enclosing(format().fields[cell.field].block,
                   stretch_of(first_value_[cell.field], cell.index), outer);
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
