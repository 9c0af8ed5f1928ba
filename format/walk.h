#pragma once

#include <cstddef>
#include <optional>
#include <variant>
#include <vector>

#include "format/input.h"
#include "format/limits.h"

// Goes through an input in reading order. Safe on any columns whatever: it checks their lengths,
// but neither bounds nor constraints.
namespace refute::format {

// Where a walk stands. Both are indexed by field.
struct Cursor {
  std::vector<Value> current;      // the latest value, positions included: what `evaluate` takes
  std::vector<std::size_t> taken;  // how much of the column lies behind
};

// Derive from this and hide the hooks that you need. One that returns false ends the walk.
struct Visitor {
  // Around the whole input, each round of a repeat, and the kind that a choice took.
  bool enter(BlockId, const Cursor&) { return true; }
  bool leave(BlockId, const Cursor&) { return true; }
  // Before the values of an array, and of each row of a grid.
  bool row(FieldId, std::size_t /*length*/, const Cursor&) { return true; }
  // columns[field][index], which is already in `current`. Also for lengths and selectors.
  bool value(FieldId, std::size_t /*index*/, const Cursor&) { return true; }
  bool literal(const Literal&) { return true; }
  bool end_line() { return true; }
};

struct WalkResult {
  enum class End {
    finished,
    stopped,          // by a hook
    bad_length,       // negative, or it overflows
    too_few_values,   // in the column of `field`
    too_many_values,  // likewise
    bad_selector,     // `field` names no kind of line
    too_many_lines,
    wrong_columns,  // not one for each field
  };

  End end = End::finished;
  FieldId field = 0;

  explicit operator bool() const { return end == End::finished; }
};

template <class Hooks>
class Walker {
 public:
  Walker(const Format& format, const Input& input, Hooks& hooks)
      : format_(format), columns_(input.columns), hooks_(hooks) {}

  WalkResult run() {
    if (columns_.size() != format_.fields.size()) return {End::wrong_columns};
    cursor_.current.resize(columns_.size());
    cursor_.taken.resize(columns_.size());
    if (!block(0)) return failure_;
    for (FieldId id = 0; id < columns_.size(); ++id) {
      if (cursor_.taken[id] != columns_[id].size()) return {End::too_many_values, id};
    }
    return {};
  }

 private:
  using End = WalkResult::End;

  bool fail(End end, FieldId id = 0) {
    failure_ = {end, id};
    return false;
  }

  bool block(BlockId id) {
    if (!hooks_.enter(id, cursor_)) return false;
    for (const Statement& statement : format_.blocks[id].statements) {
      if (!std::visit([this](const auto& s) { return this->visit(s); }, statement)) return false;
    }
    return hooks_.leave(id, cursor_);
  }

  bool visit(const Line& line) {
    for (const auto& item : line.items) {
      const FieldId* id = std::get_if<FieldId>(&item);
      if (id == nullptr) {
        if (!hooks_.literal(std::get<Literal>(item))) return false;
        continue;
      }
      const std::vector<Extent>& dimensions = format_.fields[*id].dimensions;
      if (dimensions.size() == 2) return grid(*id, dimensions);
      if (!(dimensions.empty() ? value(*id) : row(*id, dimensions[0]))) return false;
    }
    return end_line();
  }

  bool visit(const Repeat& repeat) {
    if (repeat.hidden_count && !value(*repeat.hidden_count)) return false;
    const std::optional<Positions> rounds = positions(repeat.extent);
    return rounds && each(repeat.extent, *rounds, [&] { return step() && block(repeat.body); });
  }

  bool visit(const Choice& choice) {
    if (!value(choice.selector)) return false;
    const auto kind = static_cast<std::size_t>(cursor_.current[choice.selector]);
    if (kind >= choice.kinds.size()) return fail(End::bad_selector, choice.selector);
    return block(choice.kinds[kind]);
  }

  bool grid(FieldId id, const std::vector<Extent>& dimensions) {
    const std::optional<Positions> rows = positions(dimensions[0]);
    return rows && each(dimensions[0], *rows, [&] { return row(id, dimensions[1]) && end_line(); });
  }

  bool row(FieldId id, const Extent& extent) {
    const std::optional<Positions> cells = positions(extent);
    if (!cells) return false;
    const auto length = static_cast<std::size_t>(cells->count);
    if (length > columns_[id].size() - cursor_.taken[id]) return fail(End::too_few_values, id);
    return hooks_.row(id, length, cursor_) && each(extent, *cells, [&] { return take(id); });
  }

  bool value(FieldId id) {
    return cursor_.taken[id] < columns_[id].size() ? take(id) : fail(End::too_few_values, id);
  }

  bool take(FieldId id) {
    const std::size_t index = cursor_.taken[id]++;
    cursor_.current[id] = columns_[id][index];
    return hooks_.value(id, index, cursor_);
  }

  bool end_line() {
    return (++lines_ <= kMaxInputLines || fail(End::too_many_lines)) && hooks_.end_line();
  }

  // A round may hold no line, when all that it holds is a repeat of no rounds.
  bool step() { return ++rounds_ <= kMaxInputValues || fail(End::too_many_lines); }

  std::optional<Positions> positions(const Extent& extent) {
    const std::optional<Positions> found = positions_of(extent, cursor_.current);
    if (!found) fail(End::bad_length);
    return found;
  }

  template <class Body>
  bool each(const Extent& extent, Positions range, Body body) {
    for (Value i = 0; i < range.count; ++i) {
      if (extent.position) cursor_.current[*extent.position] = range.first + i;
      if (!body()) return false;
    }
    return true;
  }

  const Format& format_;
  const std::vector<std::vector<Value>>& columns_;
  Hooks& hooks_;
  Cursor cursor_;
  std::size_t lines_ = 0;
  std::size_t rounds_ = 0;
  WalkResult failure_{End::stopped};
};

template <class Hooks>
WalkResult walk(const Format& format, const Input& input, Hooks& hooks) {
  return Walker<Hooks>(format, input, hooks).run();
}

}  // namespace refute::format
