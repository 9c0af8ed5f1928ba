#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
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
  // Before the value of a size that the step measures.
  bool step(const BagStep&, const Cursor&) { return true; }
  bool literal(const Literal&) { return true; }
  bool end_line() { return true; }
};

struct WalkResult {
  bool finished = false;
  std::string fault;  // why the columns do not fit the format; empty if they do or a hook stopped

  explicit operator bool() const { return finished; }
};

template <class Hooks>
class Walker {
 public:
  Walker(const Format& format, const Input& input, Hooks& hooks)
      : format_(format), columns_(input.columns), hooks_(hooks) {}

  WalkResult run() {
    if (columns_.size() != format_.fields.size()) return {.fault = kOtherFormat};
    cursor_.current.resize(columns_.size());
    cursor_.taken.resize(columns_.size());
    if (!block(0)) return {.fault = std::move(fault_)};
    for (FieldId id = 0; id < columns_.size(); ++id) {
      if (cursor_.taken[id] == columns_[id].size()) continue;
      return {.fault = format_.fields[id].name + " has too many values"};
    }
    return {.finished = true};
  }

 private:
  static constexpr const char* kOtherFormat = "the input is not of this format";

  bool fail(std::string_view why) {
    fault_ = why;
    return false;
  }

  bool too_few_values(FieldId id) { return fail(format_.fields[id].name + " has too few values"); }
  bool too_many_lines() {
    return fail("the input has over " + std::to_string(kMaxInputLines) + " lines");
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
    return line.continues || end_line();
  }

  bool visit(const Repeat& repeat) {
    if (repeat.hidden_count && !value(*repeat.hidden_count)) return false;
    const std::optional<Positions> rounds = positions(repeat.extent);
    std::span<const Literal> separator;
    return rounds && each(repeat.extent, *rounds, [&] {
             for (const Literal& literal : std::exchange(separator, repeat.separator)) {
               if (!hooks_.literal(literal)) return false;
             }
             return step() && block(repeat.body);
           });
  }

  bool visit(const Choice& choice) {
    if (!value(choice.selector)) return false;
    const auto kind = static_cast<std::size_t>(cursor_.current[choice.selector]);
    if (kind >= choice.kinds.size()) return fail(kOtherFormat);
    return block(choice.kinds[kind]);
  }

  bool visit(const BagStep& bag_step) {
    return hooks_.step(bag_step, cursor_) && (!bag_step.size || value(*bag_step.size));
  }

  bool grid(FieldId id, const std::vector<Extent>& dimensions) {
    const std::optional<Positions> rows = positions(dimensions[0]);
    return rows && each(dimensions[0], *rows, [&] { return row(id, dimensions[1]) && end_line(); });
  }

  bool row(FieldId id, const Extent& extent) {
    const std::optional<Positions> cells = positions(extent);
    if (!cells) return false;
    const auto length = static_cast<std::size_t>(cells->count);
    if (length > columns_[id].size() - cursor_.taken[id]) return too_few_values(id);
    return hooks_.row(id, length, cursor_) && each(extent, *cells, [&] { return take(id); });
  }

  bool value(FieldId id) {
    return cursor_.taken[id] < columns_[id].size() ? take(id) : too_few_values(id);
  }

  bool take(FieldId id) {
    const std::size_t index = cursor_.taken[id]++;
    cursor_.current[id] = columns_[id][index];
    return hooks_.value(id, index, cursor_);
  }

  bool end_line() { return (++lines_ <= kMaxInputLines || too_many_lines()) && hooks_.end_line(); }

  // A round may hold no line, when all that it holds is a repeat of no rounds.
  bool step() { return ++rounds_ <= kMaxInputValues || too_many_lines(); }

  std::optional<Positions> positions(const Extent& extent) {
    const std::optional<Positions> found = positions_of(extent, cursor_.current);
    if (!found) fail("a length is negative or overflows");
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
  std::string fault_;
};

template <class Hooks>
WalkResult walk(const Format& format, const Input& input, Hooks& hooks) {
  return Walker<Hooks>(format, input, hooks).run();
}

}  // namespace refute::format
