#include "shrinker/mend.h"

#include <algorithm>
#include <set>
#include <utility>

namespace refute::shrinker {
namespace {

using Kind = format::Constraint::Kind;
using Tuple = std::vector<Value>;

// In this order, so that sorting comes after whatever changes values.
constexpr Kind kMendableKinds[] = {Kind::exactly, Kind::sum, Kind::distinct, Kind::sorted};

// Mends one constraint in one round of its block.
class Mender {
 public:
  Mender(Draft& draft, const Draft& edit, const format::Constraint& constraint, BlockId block,
         std::size_t round)
      : draft_(draft),
        edit_(edit),
        scene_(draft.scene()),
        constraint_(constraint),
        block_(block),
        round_(round),
        fields_(constraint.fields) {
    if (constraint.kind == Kind::sum) {
      fields_.clear();
      if (constraint.term.op == format::Expr::Op::field) fields_.push_back(constraint.term.field);
    }
    for (FieldId field : fields_) {
      const Span span = scene_.values(field, block, round);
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
      values.push_back(draft_.get(cell(row, part)));
    }
    return values;
  }

  void write(std::size_t row, const Tuple& values) {
    for (std::size_t part = 0; part < values.size(); ++part) {
      draft_.set(cell(row, part), values[part]);
    }
  }

  // What must still be added to `total` to bring it within the constraint's bounds.
  Value shortfall(Value total) {
    const std::vector<Value> current = scene_.context(block_, round_);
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
        scene_.axes().sizes_something[bound.field] ||
        scene_.format().fields[bound.field].role != format::Role::printed) {
      return false;
    }
    const BlockId home = scene_.format().fields[bound.field].block;
    const Cell stated{bound.field, scene_.enclosing(block_, round_, home)};
    if (total < scene_.low(stated) || total > scene_.high(stated)) return false;
    draft_.set(stated, total);
    return true;
  }

  void restore_sum() {
    Value total = 0;
    for (std::size_t row = 0; row < rows_; ++row) total = plus(total, draft_.get(cell(row)));
    Value missing = shortfall(total);
    for (std::size_t row = rows_; missing != 0 && row-- > 0;) {
      const Value old = draft_.get(cell(row));
      const Value now =
          std::clamp(plus(old, missing), scene_.low(cell(row)), scene_.high(cell(row)));
      draft_.set(cell(row), now);
      missing = minus(missing, minus(now, old));
    }
  }

  void restore_symbols() {
    const Value symbol = constraint_.symbol;
    Value total = 0;
    for (std::size_t row = 0; row < rows_; ++row) total += draft_.get(cell(row)) == symbol ? 1 : 0;
    Value missing = shortfall(total);
    for (std::size_t row = 0; missing < 0 && row < rows_; ++row) {
      if (draft_.get(cell(row)) != symbol) continue;
      const Value simplest = scene_.simplest(cell(row));
      draft_.set(cell(row), symbol == simplest ? simplest + 1 : simplest);
      ++missing;
    }
    // Background cells are taken first, as the others are more likely to matter.
    for (const bool background_only : {true, false}) {
      for (std::size_t row = rows_; missing > 0 && row-- > 0;) {
        const Value old = draft_.get(cell(row));
        if (old == symbol || (background_only && old != scene_.simplest(cell(row)))) continue;
        draft_.set(cell(row), symbol);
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
      if (values[part] < scene_.high(cell(row, part))) {
        ++values[part];
        return true;
      }
      values[part] = scene_.low(cell(row, part));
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

  Draft& draft_;
  const Draft& edit_;
  const Scene& scene_;
  const format::Constraint& constraint_;
  BlockId block_;
  std::size_t round_;
  std::vector<FieldId> fields_;
  std::vector<std::size_t> begins_;
  std::size_t rows_ = 0;
};

}  // namespace

bool can_mend(const format::Format& format) {
  return std::ranges::any_of(format.blocks, [](const format::Block& block) {
    return std::ranges::any_of(block.constraints, [](const format::Constraint& constraint) {
      return std::ranges::count(kMendableKinds, constraint.kind) > 0;
    });
  });
}

void mend(Draft& draft, const Draft& edit) {
  const Scene& scene = draft.scene();
  for (const Kind kind : kMendableKinds) {
    for (BlockId block = 0; block < scene.format().blocks.size(); ++block) {
      for (const format::Constraint& constraint : scene.format().blocks[block].constraints) {
        if (constraint.kind != kind || constraint.whole_strings) continue;
        for (std::size_t round = 0; round < scene.rounds(block).end; ++round) {
          Mender(draft, edit, constraint, block, round).run();
        }
      }
    }
  }
}

}  // namespace refute::shrinker
