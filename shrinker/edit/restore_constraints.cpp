#include "shrinker/edit/restore_constraints.h"

#include <algorithm>
#include <set>
#include <utility>

namespace refute::shrinker {
namespace {

using Kind = format::Constraint::Kind;
using Tuple = std::vector<Value>;

// In this order, so that sorting comes after whatever changes values.
constexpr Kind kRestorableKinds[] = {Kind::exactly, Kind::sum, Kind::distinct, Kind::sorted};

// Restores one constraint in one round of its block.
class ConstraintRestorer {
 public:
  ConstraintRestorer(Editor& editor, const Editor& edit, const format::Constraint& constraint,
                     BlockId block, std::size_t round)
      : editor_(editor),
        edit_(edit),
        indexed_(editor.indexed()),
        constraint_(constraint),
        block_(block),
        round_(round),
        fields_(constraint.fields) {
    if (constraint.kind == Kind::sum) {
      fields_.clear();
      if (constraint.term.op == format::Expr::Op::field) fields_.push_back(constraint.term.field);
    }
    for (FieldId field : fields_) {
      const Span span = indexed_.values(field, block, round);
      rows_ = begins_.empty() ? span.size() : std::min(rows_, span.size());
      begins_.push_back(span.begin);
    }
  }

  void run() {
    if (fields_.empty()) return;
    switch (constraint_.kind) {
      case Kind::exactly: return restore_symbols();
      case Kind::sum: return restore_sum();
      case Kind::distinct: return separate();
      default: return sort();
    }
  }

 private:
  Cell cell(std::size_t row, std::size_t part = 0) const {
    return {fields_[part], begins_[part] + row};
  }

  Tuple tuple(std::size_t row) const {
    Tuple values;
    for (std::size_t part = 0; part < fields_.size(); ++part) {
      values.push_back(editor_.get(cell(row, part)));
    }
    return values;
  }

  void write(std::size_t row, const Tuple& values) {
    for (std::size_t part = 0; part < values.size(); ++part) {
      editor_.set(cell(row, part), values[part]);
    }
  }

  // What must still be added to `total` to bring it within the constraint's bounds.
  Value shortfall(Value total) {
    const std::vector<Value> current = indexed_.context(block_, round_);
    const auto bound = [&](const std::optional<format::Expr>& expr) {
      return expr ? format::evaluate(*expr, current).value_or(total) : total;
    };
    const Value wanted = std::min(std::max(total, bound(constraint_.low)), bound(constraint_.high));
    if (wanted == total) return 0;
    const std::optional<format::Expr>& broken = wanted > total ? constraint_.low : constraint_.high;
    return broken && gives_way(*broken, total) ? 0 : minus(wanted, total);
  }

  bool gives_way(const format::Expr& bound, Value total) {
    if (bound.op != format::Expr::Op::field || edit_.was_set(bound.field) ||
        indexed_.axes().sizes_something[bound.field] ||
        indexed_.format().fields[bound.field].role != format::Role::printed) {
      return false;
    }
    const BlockId home = indexed_.format().fields[bound.field].block;
    const Cell stated{bound.field, indexed_.enclosing(block_, round_, home)};
    if (total < indexed_.low(stated) || total > indexed_.high(stated)) return false;
    editor_.set(stated, total);
    return true;
  }

  void restore_sum() {
    Value total = 0;
    for (std::size_t row = 0; row < rows_; ++row) total = plus(total, editor_.get(cell(row)));
    Value missing = shortfall(total);
    for (std::size_t row = rows_; missing != 0 && row-- > 0;) {
      const Value old = editor_.get(cell(row));
      const Value now =
          std::clamp(plus(old, missing), indexed_.low(cell(row)), indexed_.high(cell(row)));
      editor_.set(cell(row), now);
      missing = minus(missing, minus(now, old));
    }
  }

  void restore_symbols() {
    const Value symbol = constraint_.symbol;
    Value total = 0;
    for (std::size_t row = 0; row < rows_; ++row) total += editor_.get(cell(row)) == symbol ? 1 : 0;
    Value missing = shortfall(total);
    for (std::size_t row = 0; missing < 0 && row < rows_; ++row) {
      if (editor_.get(cell(row)) != symbol) continue;
      const Value simplest = indexed_.simplest(cell(row));
      editor_.set(cell(row), symbol == simplest ? simplest + 1 : simplest);
      ++missing;
    }
    // Background cells are taken first, as the others are more likely to matter.
    for (const bool background_only : {true, false}) {
      for (std::size_t row = rows_; missing > 0 && row-- > 0;) {
        const Value old = editor_.get(cell(row));
        if (old == symbol || (background_only && old != indexed_.simplest(cell(row)))) continue;
        editor_.set(cell(row), symbol);
        --missing;
      }
    }
  }

  // Each repeat of an earlier tuple moves up to the next free one. One cursor serves them all.
  void separate() {
    std::set<Tuple> taken;
    std::vector<std::pair<Tuple, std::size_t>> repeats;
    for (std::size_t row = 0; row < rows_; ++row) {
      if (!taken.insert(tuple(row)).second) repeats.emplace_back(tuple(row), row);
    }
    std::ranges::sort(repeats);
    std::size_t steps_left = 4 * rows_;  // twice round the taken tuples; more means no room
    Tuple cursor;
    bool wrapped = false;
    for (const auto& [values, row] : repeats) {
      if (!wrapped) cursor = std::max(cursor, values);
      while (!taken.insert(cursor).second) {
        if (steps_left-- == 0) return;
        wrapped |= !advance(cursor, row);
      }
      write(row, cursor);
    }
  }

  // False when it starts again from the lowest tuple.
  bool advance(Tuple& values, std::size_t row) const {
    for (std::size_t part = values.size(); part-- > 0;) {
      if (values[part] < indexed_.high(cell(row, part))) {
        ++values[part];
        return true;
      }
      values[part] = indexed_.low(cell(row, part));
    }
    return false;
  }

  void sort() {
    std::vector<Tuple> tuples;
    tuples.reserve(rows_);
    for (std::size_t row = 0; row < rows_; ++row) tuples.push_back(tuple(row));
    std::ranges::sort(tuples);
    if (constraint_.descending) std::ranges::reverse(tuples);
    for (std::size_t row = 0; row < rows_; ++row) write(row, tuples[row]);
  }

  Editor& editor_;
  const Editor& edit_;
  const IndexedInput& indexed_;
  const format::Constraint& constraint_;
  BlockId block_;
  std::size_t round_;
  std::vector<FieldId> fields_;
  std::vector<std::size_t> begins_;
  std::size_t rows_ = 0;
};

}  // namespace

bool can_restore_constraints(const format::Format& format) {
  return std::ranges::any_of(format.blocks, [](const format::Block& block) {
    return std::ranges::any_of(block.constraints, [](const format::Constraint& constraint) {
      return std::ranges::count(kRestorableKinds, constraint.kind) > 0;
    });
  });
}

void restore_constraints(Editor& editor, const Editor& edit) {
  const IndexedInput& indexed = editor.indexed();
  for (const Kind kind : kRestorableKinds) {
    for (BlockId block = 0; block < indexed.format().blocks.size(); ++block) {
      for (const format::Constraint& constraint : indexed.format().blocks[block].constraints) {
        if (constraint.kind != kind || constraint.whole_strings) continue;
        for (std::size_t round = 0; round < indexed.rounds(block).end; ++round) {
          ConstraintRestorer(editor, edit, constraint, block, round).run();
        }
      }
    }
  }
}

}  // namespace refute::shrinker
